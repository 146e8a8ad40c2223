import { loosenFields } from '../../game/loose-fields.ts';
import type { Area } from '../../graphics/area.ts';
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

export class Cameras {
  private readonly byId = new Map<number, Camera>();
  private lastId = -1;
  /** Shows the whole room when views are off, unless the game names another. */
  readonly builtIn: Camera = loosenFields(this.create());
  defaultId: number = this.builtIn.id;
  /** Set by `d3d_start` and `d3d_set_perspective`. Views start in perspective when both are. */
  is3d = false;
  hasPerspective = true;
  /** The one being drawn through. */
  active: Camera | undefined = undefined;

  create(): Camera {
    const camera = new Camera(++this.lastId);
    this.byId.set(camera.id, camera);
    return camera;
  }

  get(id: number): Camera | undefined {
    return this.byId.get(id);
  }

  all(): Camera[] {
    return [...this.byId.values()];
  }

  destroy(id: number): void {
    if (id !== this.builtIn.id) this.byId.delete(id);
  }
}
