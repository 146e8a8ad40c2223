import { GameFault } from '../game/errors.ts';
import type { Size } from './area.ts';
import { checkPictureSize } from './bitmap.ts';
import type { Store } from './list/store.ts';
import { type SurfaceKind, standardKind } from './planes.ts';
import { Surface } from './surface.ts';

/** The game's surfaces by id, and the window. */
export class Surfaces {
  readonly window: Surface;
  private readonly store: Store;
  private readonly byId = new Map<number, Surface>();
  private lastId = -1;

  constructor(store: Store, windowSize: Size) {
    this.store = store;
    this.window = new Surface(store, -1, standardKind);
    this.window.resize(Math.max(1, windowSize.width), Math.max(1, windowSize.height));
  }

  /** Ids are never reused, as in the official runner. */
  create(width: number, height: number, kind: SurfaceKind = standardKind): Surface {
    checkPictureSize(width, height);

    const surface = new Surface(this.store, ++this.lastId, kind);
    surface.resize(width, height);
    this.byId.set(surface.id, surface);
    return surface;
  }

  /** How many have been made, including those that are gone. */
  get made(): number {
    return this.lastId + 1;
  }

  get(id: number): Surface | undefined {
    return this.byId.get(id);
  }

  require(id: number): Surface {
    const surface = this.get(id);
    if (!surface) throw new GameFault('Trying to use non-existing surface.');
    return surface;
  }

  resize(surface: Surface, width: number, height: number): void {
    checkPictureSize(width, height);
    surface.resize(width, height);
  }

  free(id: number): void {
    const surface = this.get(id);
    if (!surface) return;
    this.byId.delete(id);
    surface.free();
  }

  all(): Surface[] {
    return [...this.byId.values(), this.window];
  }

  /** Paints everything pending, so that the commands and all that they hold can go. */
  flatten(): void {
    for (const surface of this.all()) surface.version.flatten();
    this.store.retiredBytes = 0;
  }
}
