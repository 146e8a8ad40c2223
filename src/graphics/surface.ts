import type { TextureRegion } from '../game/images.ts';
import type { Bitmap } from './backend.ts';
import { Drawing } from './list/drawing.ts';
import type { Store } from './list/store.ts';
import type { Pixels, SurfaceKind } from './planes.ts';
import { wholeRegion } from './textures.ts';
import { Transform } from './transform.ts';

/** What an empty display list counts for, with room to spare. */
const listAllowance = 4096;

/** Something to draw on. Its pixels are worked out only when they are read. */
export class Surface {
  /** -1 for the window. */
  readonly id: number;
  readonly label: string;
  readonly kind: SurfaceKind;
  /** Whether its depth or stencil may differ from a new surface's. */
  usesDepth = false;
  width = 0;
  height = 0;
  /** Its picture, on no page. */
  region: TextureRegion = wholeRegion(-1, this);
  /** One unit to a pixel. */
  transform: Transform = Transform.over(this);
  isFreed = false;
  /** The present version. */
  drawing: Drawing;
  private readonly store: Store;

  constructor(store: Store, id: number, kind: SurfaceKind) {
    this.kind = kind;
    this.store = store;
    store.limit += listAllowance;
    this.id = id;
    this.label = id < 0 ? 'window' : `surface ${id}`;
    this.drawing = new Drawing(store, this);
  }

  /** Also makes it transparent. */
  resize(width: number, height: number): void {
    this.store.limit += (width * height - this.width * this.height) * 4;
    this.width = width;
    this.height = height;
    this.region = wholeRegion(-1, this);
    this.transform = Transform.over(this);
    this.discard();
  }

  /** Gives back all that it holds. It must not be used again. */
  free(): void {
    this.store.limit -= this.width * this.height * 4 + listAllowance;
    this.isFreed = true;
    this.drawing.release();
  }

  /** Starts afresh. Commands that sampled the surface keep the version that they saw. */
  discard(): void {
    this.usesDepth = false;
    this.drawing.release();
    this.drawing = new Drawing(this.store, this);
  }

  /** The version to add commands to. */
  writable(): Drawing {
    if (this.drawing.isShared) this.drawing = new Drawing(this.store, this, this.drawing);
    return this.drawing;
  }

  /** The pixels, on loan until the next draw. */
  peek(): Pixels {
    return this.drawing.pixels();
  }

  /** A copy of the pixels. */
  read(): Bitmap {
    return { width: this.width, height: this.height, data: this.peek().data.slice() };
  }

  /** Replaces the pixels with those of a bitmap of the same size. */
  write(bitmap: Pixels): void {
    this.discard();
    this.drawing.load(bitmap);
  }
}
