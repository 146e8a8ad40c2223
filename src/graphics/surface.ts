import type { TextureRegion } from '../game/images.ts';
import { areaAt } from './area.ts';
import type { Bitmap } from './backend.ts';
import type { Store } from './list/store.ts';
import { SurfaceVersion } from './list/surface-version.ts';
import type { Pixels, SurfaceKind } from './planes.ts';
import { wholeRegion } from './textures.ts';
import { Transform } from './transform.ts';

/** What an empty display list counts for, with room to spare. */
const listAllowance = 4096;
/** A smaller surface, or one of which more pixels are read between two clears, is cheaper to paint whole. */
const partReads = { leastPixels: 64 * 64, most: 4 } as const;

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
  version: SurfaceVersion;
  private readonly store: Store;
  /** How many single pixels have been read since it last started afresh, and the time before that. */
  private pixelReads = 0;
  private earlierPixelReads = 0;

  constructor(store: Store, id: number, kind: SurfaceKind) {
    this.kind = kind;
    this.store = store;
    store.limit += listAllowance;
    this.id = id;
    this.label = id < 0 ? 'window' : `surface ${id}`;
    this.version = new SurfaceVersion(store, this);
  }

  /** Also makes it transparent. */
  resize(width: number, height: number): void {
    this.store.limit += (width * height - this.width * this.height) * 4;
    this.width = width;
    this.height = height;
    this.region = wholeRegion(-1, this);
    this.transform = Transform.over(this, this.store.device);
    this.discard();
  }

  /** Gives back all that it holds. It must not be used again. */
  free(): void {
    this.store.limit -= this.width * this.height * 4 + listAllowance;
    this.isFreed = true;
    this.version.release();
  }

  /** Starts afresh. Commands that sampled the surface keep the version that they saw. */
  discard(): void {
    if (this.pixelReads > 0) this.earlierPixelReads = this.pixelReads;
    this.pixelReads = 0;
    this.usesDepth = false;
    this.version.release();
    this.version = new SurfaceVersion(this.store, this);
  }

  /** The plain twin of `discard`: forgets the commands so far, but keeps their pixels. */
  restart(): void {
    const { version } = this;
    const pixels = version.pixels();
    this.version = new SurfaceVersion(this.store, this);
    this.version.load(pixels);
    this.version.historyLost = false;
    version.release();
  }

  /** The version to add commands to. */
  writable(): SurfaceVersion {
    if (this.version.isShared) this.version = new SurfaceVersion(this.store, this, this.version);
    return this.version;
  }

  /** Starts a version on top for a new frame, so that earlier frames can be dropped or left unpainted. */
  branch(): void {
    const { version } = this;
    if (version.list.length > 0) this.version = new SurfaceVersion(this.store, this, version);
  }

  /** The pixels, on loan until the next draw. */
  peek(): Pixels {
    return this.version.pixels();
  }

  /** Like `peek`, but only one pixel is sure to be right. */
  peekAt(x: number, y: number): Pixels {
    const isRare = Math.max(++this.pixelReads, this.earlierPixelReads) <= partReads.most;
    return (
      (isRare && this.width * this.height >= partReads.leastPixels && this.version.part(areaAt(x, y, 1, 1))) ||
      this.peek()
    );
  }

  /** A copy of the pixels. */
  read(): Bitmap {
    return { width: this.width, height: this.height, data: this.peek().data.slice() };
  }

  /** Replaces the pixels with those of a bitmap of the same size. */
  write(bitmap: Pixels): void {
    this.discard();
    this.version.load(bitmap);
    this.usesDepth = Boolean(bitmap.planes?.depth ?? bitmap.planes?.patches ?? bitmap.planes?.stencil);
  }
}
