import { loosenFields } from '../../game/loose-fields.ts';
import type { RoomView } from '../../game/rooms.ts';
import type { Area, Size } from '../../graphics/area.ts';
import { type Matrix, radians } from '../../graphics/matrix.ts';
import { lookAt, perspective } from '../../graphics/matrix-builders.ts';
import type { Transform } from '../../graphics/transform.ts';
import type { Value } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';

/** What a view shows. In 1.4 it stands behind the `view_*` variables. */
export class Camera {
  readonly id: number;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  angle = 0;
  borderX = 0;
  borderY = 0;
  speedX = -1;
  speedY = -1;
  /** An object or an instance. */
  target = -1;
  /** Set by the game, each in place of the one that the numbers above give. */
  viewMatrix: Matrix | undefined = undefined;
  projectionMatrix: Matrix | undefined = undefined;
  updateScript: Value = undefined;
  beginScript: Value = undefined;
  endScript: Value = undefined;

  constructor(id: number) {
    this.id = id;
  }

  get area(): Area {
    return { left: this.x, top: this.y, right: this.x + this.width, bottom: this.y + this.height };
  }

  /** Looks through this camera into a port. */
  transform(base: Transform, port: Area = base.viewport): Transform {
    const flat = base.withView(this.area, this.angle, port);
    if (!this.viewMatrix && !this.projectionMatrix) return flat;
    // GML's projections have y downwards, and the runner turns them over.
    const projection = this.projectionMatrix && flipped(this.projectionMatrix);
    return flat.withLens(this.viewMatrix ?? flat.lens.view, projection ?? flat.lens.projection);
  }

  follow(run: Runner): void {
    const target = this.target >= 0 ? run.instances.first(this.target) : undefined;
    if (!target) return;
    this.x = chase(this.x, Math.floor(target.x), this.width, this.borderX, this.speedX, run.room.width);
    this.y = chase(this.y, Math.floor(target.y), this.height, this.borderY, this.speedY, run.room.height);
    this.viewMatrix = undefined;
  }
}

type Lens = Pick<Camera, 'x' | 'y' | 'width' | 'height' | 'borderX' | 'borderY' | 'speedX' | 'speedY' | 'target'>;

function lensOf({ x, y, width, height, borderX, borderY, speedX, speedY, target }: Lens): Lens {
  return { x, y, width, height, borderX, borderY, speedX, speedY, target };
}

export function flipped(projection: Matrix): Matrix {
  return projection.map((value, at) => (at % 4 === 1 ? 0 - value : value));
}

/** 1.4's default view in 3D: a rectangle of the room, seen from as far away as it is wide. */
export function inPerspective(base: Transform, { left, top, right, bottom }: Area, angle: number): Transform {
  const centre = [(left + right) / 2, (top + bottom) / 2];
  const view = lookAt(
    [...centre, left - right],
    [...centre, 0],
    [Math.sin(radians(-angle)), Math.cos(radians(-angle)), 0],
  );
  return base.withLens(view, perspective(1, (bottom - top) / (right - left), 1, 32000));
}

/** Where one edge of a view goes to keep a target inside its border, and itself inside the room. */
function chase(edge: number, target: number, size: number, border: number, speed: number, roomSize: number): number {
  const wanted =
    2 * border >= size ? target - size / 2 : Math.min(target - border, Math.max(edge, target + border - size));
  const inRoom = Math.min(Math.max(0, wanted), roomSize - size);
  return Math.fround(speed < 0 ? inRoom : Math.max(edge - speed, Math.min(edge + speed, inRoom)));
}

export const viewCount = 8;

/** After the default camera come eight for each room, which its views copy. Others take the lowest free id after those. */
export class Cameras {
  private readonly run: Runner;
  private readonly byId = new Map<number, Camera>();
  private readonly firstOwnId: number;
  /** No id of a camera made in play is free below this. */
  private firstFree: number;
  /** Shows the whole room when views are off, unless the game names another. */
  readonly builtIn: Camera = loosenFields(this.add(0));
  defaultId: number = this.builtIn.id;
  /** Set by `d3d_start` and `d3d_set_perspective`. Views start in perspective when both are. */
  is3d = false;
  hasPerspective = true;
  /** The one being drawn through. */
  active: Camera | undefined = undefined;
  /** Given to `camera_apply` since then. */
  applied: Camera | undefined = undefined;
  /** Those moved, sized or turned since the mouse was last placed through them. */
  readonly reframed = new Set<Camera>();

  constructor(run: Runner) {
    this.run = run;
    this.firstFree = this.firstOwnId = 1 + viewCount * run.game.rooms.length;
    Object.assign(this.builtIn, { speedX: 0, speedY: 0 });
  }

  /** The runner aims the default camera anew at whatever it is about to draw on, and games read it as camera 0. */
  fitBuiltIn({ width, height }: Size): void {
    const { builtIn } = this;
    builtIn.x = builtIn.y = 0;
    builtIn.width = width;
    builtIn.height = height;
  }

  create(): Camera {
    while (this.byId.has(this.firstFree)) this.firstFree++;
    return this.add(this.firstFree);
  }

  /** A room's own camera is made when the game first asks for it. */
  get(id: number): Camera | undefined {
    const known = this.byId.get(id);
    if (known || id < 1 || id >= this.firstOwnId) return known;
    const view = this.run.game.rooms[Math.floor((id - 1) / viewCount)]?.views[(id - 1) % viewCount];
    return view && Object.assign(this.add(id), lensOf(view));
  }

  /** The id of the camera that a view of a room starts as a copy of, or -1. */
  idInRoom(room: number, view: number): number {
    return view >= 0 && view < viewCount && this.run.game.rooms[room] ? 1 + viewCount * room + view : -1;
  }

  /** Makes the camera of a view in a room that is about to be played. */
  createForView(room: number, view: number, settings: RoomView | undefined): Camera {
    const source = this.byId.get(this.idInRoom(room, view)) ?? settings;
    return Object.assign(this.create(), source && lensOf(source));
  }

  all(): Camera[] {
    return [...this.byId.values()];
  }

  destroy(id: number): void {
    if (id < this.firstOwnId || !this.byId.delete(id)) return;
    this.firstFree = Math.min(this.firstFree, id);
    if (this.applied?.id === id) this.applied = undefined;
  }

  private add(id: number): Camera {
    const camera = new Camera(id);
    this.byId.set(id, camera);
    return camera;
  }
}
