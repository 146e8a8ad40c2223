import type { Point } from '../game/point.ts';
import { type Area, areaAt, boundsOf, isSameArea, type Size } from './area.ts';
import { identity, type Matrix, multiply, radians, transformAxis } from './matrix.ts';
import { lookAt } from './matrix-builders.ts';

const { fround } = Math;

const eyeDistance = 16000;

const farPlane = 32000;

/** Keeps a z within the default camera's range. */
export function withinSight(z: number): number {
  return Math.max(-eyeDistance, Math.min(eyeDistance, z));
}

/** View and projection. Clip space has y upwards, so a flat projection has a negative y scale. */
export interface Lens {
  readonly view: Matrix;
  readonly projection: Matrix;
}

/** Looks at a rectangle of the room, turned about its centre. Its matrices are made only if something asks. */
class FlatLens implements Lens {
  readonly area: Area;
  readonly angle: number;

  constructor(area: Area, angle: number) {
    this.area = area;
    this.angle = angle;
  }

  get view(): Matrix {
    const { left, top, right, bottom } = this.area;
    const [x, y] = [fround((left + right) / 2), fround((top + bottom) / 2)];
    const [sin, cos] = [fround(Math.sin(radians(this.angle))), fround(Math.cos(radians(this.angle)))];
    if (this.angle !== 0) return lookAt([x, y, -eyeDistance], [x, y, 0], [-sin, cos, 0]);
    return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0 - x, 0 - y, eyeDistance, 1];
  }

  get projection(): Matrix {
    const { left, top, right, bottom } = this.area;
    const [scaleX, scaleY] = [fround(2 / (right - left)), fround(-2 / (bottom - top))];
    const scaleZ = fround(1 / farPlane);
    return [scaleX, 0, 0, 0, 0, scaleY, 0, 0, 0, 0, scaleZ, 0, 0, 0, 0, 1];
  }
}

const subPixels = 256;

/** Moves a projected coordinate onto the grid on which coverage is decided. */
export function snap(coordinate: number): number {
  return Math.round(coordinate * subPixels) / subPixels;
}

/** A vertex in pixels, and in clip space, where the viewport reaches from -1 to 1. */
export interface Projected extends Point {
  clipX: number;
  clipY: number;
}

function toClipSpace(matrix: Matrix, x: number, y: number, z: number, w: number, vertex: Projected): void {
  const isAffine = matrix[3] === 0 && matrix[7] === 0 && matrix[11] === 0 && matrix[15] * w === 1;
  const scale = isAffine ? 1 : fround(1 / transformAxis(matrix, 3, x, y, z, w));
  vertex.clipX = fround(transformAxis(matrix, 0, x, y, z, w) * scale);
  vertex.clipY = fround(transformAxis(matrix, 1, x, y, z, w) * scale);
}

export function toPixels(viewport: Area, vertex: Projected): void {
  const halfWidth = (viewport.right - viewport.left) / 2;
  const halfHeight = (viewport.bottom - viewport.top) / 2;
  vertex.x = fround(viewport.left + halfWidth + vertex.clipX * halfWidth);
  vertex.y = fround(viewport.top + halfHeight - vertex.clipY * halfHeight);
}

/** How the runner that is followed rounds its vertices. It decides little but texel ties. */
export interface Device {
  /** Its fixed pipeline applies the projection apart from the other matrices. */
  readonly isDirect3d9: boolean;
  /** A 32-bit program, whose rasteriser clips in extended precision. */
  readonly is32Bit: boolean;
}

export const modernDevice: Device = { isDirect3d9: false, is32Bit: false };

/** A transform as data that can pass between threads. */
export interface PlainTransform {
  /** Undefined for the identity. */
  readonly world: Matrix | undefined;
  readonly lens: Lens | Pick<FlatLens, 'area' | 'angle'>;
  readonly device: Device;
  readonly viewport: Area;
}

/** The way from world space to the pixels of a target. Never changed: commands keep the one they were issued with. */
export class Transform {
  readonly world: Matrix;
  readonly lens: Lens;
  readonly viewport: Area;
  readonly device: Device;
  private steps: { readonly toEye: Matrix; readonly projection: Matrix } | undefined = undefined;
  private combined: Matrix | undefined = undefined;

  constructor(world: Matrix, lens: Lens, viewport: Area, device: Device) {
    this.device = device;
    this.world = world;
    this.lens = lens;
    this.viewport = viewport;
  }

  /** One unit to a pixel, over a whole target. */
  static over({ width, height }: Size, device: Device = modernDevice): Transform {
    const area = areaAt(0, 0, width, height);
    return new Transform(identity, new FlatLens(area, 0), area, device);
  }

  static fromPlain({ world = identity, lens, viewport, device }: PlainTransform): Transform {
    return new Transform(world, 'area' in lens ? new FlatLens(lens.area, lens.angle) : lens, viewport, device);
  }

  toPlain(): PlainTransform {
    const { world, lens, viewport } = this;
    const plainLens = lens instanceof FlatLens ? { area: lens.area, angle: lens.angle } : lens;
    return { world: world === identity ? undefined : world, lens: plainLens, viewport, device: this.device };
  }

  /** Shows a rectangle of the room, turned by `angle` degrees, in a port. */
  withView(view: Area, angle: number, viewport: Area = this.viewport): Transform {
    const { lens } = this;
    const isSame = lens instanceof FlatLens && lens.angle === angle && isSameArea(lens.area, view);
    return isSame && isSameArea(this.viewport, viewport)
      ? this
      : new Transform(this.world, new FlatLens(view, angle), viewport, this.device);
  }

  withLens(view: Matrix, projection: Matrix, viewport: Area = this.viewport): Transform {
    return new Transform(
      this.world,
      { view: view.map(fround), projection: projection.map(fround) },
      viewport,
      this.device,
    );
  }

  withWorld(world: Matrix): Transform {
    const isIdentity = world.every((value, index) => value === identity[index]);
    return new Transform(isIdentity ? identity : world.map(fround), this.lens, this.viewport, this.device);
  }

  /** World, view and projection in one. */
  get matrix(): Matrix {
    this.combined ??= multiply(multiply(this.world, this.lens.view), this.lens.projection);
    return this.combined;
  }

  get hasPerspective(): boolean {
    const { matrix } = this;
    return matrix[3] !== 0 || matrix[7] !== 0 || matrix[11] !== 0;
  }

  /** Whether, at one depth, where a vertex lands across depends on its x alone, and down on its y alone. */
  get keepsAxes(): boolean {
    const { matrix } = this;
    return matrix[1] === 0 && matrix[4] === 0 && !this.hasPerspective;
  }

  /** Whether it looks at the room in the runner's own way, not through the game's matrices. */
  get isFlat(): boolean {
    return this.lens instanceof FlatLens;
  }

  /** The rectangle of world space that exactly fills the viewport, where there plainly is one. */
  get uprightArea(): Area | undefined {
    const { lens } = this;
    return lens instanceof FlatLens && lens.angle === 0 && this.world === identity ? lens.area : undefined;
  }

  /** Bounds of the part of world space, at depth 0, that can be seen. */
  get visibleArea(): Area {
    return this.uprightArea ?? boundsOf([-1, 1].flatMap((x) => [-1, 1].map((y) => this.fromClipSpace(x, y))));
  }

  /** Where a vertex lands. */
  project(x: number, y: number, z: number, landed: Projected): void {
    if (this.device.isDirect3d9) this.projectInTwoSteps(x, y, z, landed);
    else toClipSpace(this.matrix, x, y, z, 1, landed);
    toPixels(this.viewport, landed);
  }

  private projectInTwoSteps(x: number, y: number, z: number, landed: Projected): void {
    this.steps ??= { toEye: multiply(this.world, this.lens.view), projection: this.lens.projection };
    const { toEye, projection } = this.steps;
    const eyeX = transformAxis(toEye, 0, x, y, z, 1);
    const eyeY = transformAxis(toEye, 1, x, y, z, 1);
    toClipSpace(
      projection,
      eyeX,
      eyeY,
      transformAxis(toEye, 2, x, y, z, 1),
      transformAxis(toEye, 3, x, y, z, 1),
      landed,
    );
  }

  private fromClipSpace(clipX: number, clipY: number): Point {
    const { matrix } = this;
    const determinant = matrix[0] * matrix[5] - matrix[1] * matrix[4];
    const [x, y] = [clipX - matrix[12], clipY - matrix[13]];
    return { x: (x * matrix[5] - y * matrix[4]) / determinant, y: (y * matrix[0] - x * matrix[1]) / determinant };
  }
}
