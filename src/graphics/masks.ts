import type { Bitmap, CollisionMask, SpriteAsset } from '../game/images.ts';
import { type Area, areaAt, intersect, type Size, union } from './area.ts';

/** The values of the `bboxmode_*` constants. */
export const BoxMode = { automatic: 0, fullImage: 1, manual: 2 } as const;
/** The values of the `bboxkind_*` constants. */
export const MaskShape = { precise: 0, rectangle: 1, ellipse: 2, diamond: 3 } as const;

export type SpriteBox = Pick<SpriteAsset, 'bboxLeft' | 'bboxTop' | 'bboxRight' | 'bboxBottom'>;

export function spriteBox({ left, top, right, bottom }: Area): SpriteBox {
  return { bboxLeft: left, bboxTop: top, bboxRight: right - 1, bboxBottom: bottom - 1 };
}

function isSolid({ data, width }: Bitmap, x: number, y: number, tolerance: number): boolean {
  return data[(y * width + x) * 4 + 3] > tolerance;
}

/** The smallest area that holds every pixel whose alpha is above the tolerance, if there is one. */
export function solidPart({ data, width, height }: Bitmap, tolerance: number): Area | undefined {
  let area: Area | undefined;
  for (let y = 0; y < height; y++) {
    const alphas = y * width * 4 + 3;
    let [left, right] = [0, width];
    while (left < right && data[alphas + left * 4] <= tolerance) left++;
    while (left < right && data[alphas + right * 4 - 4] <= tolerance) right--;
    const row = { left, top: y, right, bottom: y + 1 };
    if (left < right) area = area ? union(area, row) : row;
  }
  return area;
}

/** The smallest area that holds the parts; one pixel if there are none. */
export function areaAround(parts: readonly (Area | undefined)[]): Area {
  const areas = parts.filter((part) => part !== undefined);
  return areas.length > 0 ? areas.reduce((all, area) => union(all, area)) : areaAt(0, 0, 1, 1);
}

export function solidArea(frames: readonly Bitmap[], tolerance: number): Area {
  return areaAround(frames.map((frame) => solidPart(frame, tolerance)));
}

/** One mask for all the frames, holding a shape inside a box. */
export function buildMask(
  size: Size,
  frames: readonly Bitmap[],
  box: Area,
  shape: number,
  tolerance: number,
): CollisionMask {
  const { width, height } = size;
  const stride = (width + 7) >> 3;
  const bits = new Uint8Array(stride * height);
  const holds = (x: number, y: number): boolean => {
    if (shape === MaskShape.precise) return frames.some((frame) => isSolid(frame, x, y, tolerance));
    if (shape === MaskShape.rectangle) return true;
    const across = (2 * x + 1 - box.left - box.right) / (box.right - box.left);
    const down = (2 * y + 1 - box.top - box.bottom) / (box.bottom - box.top);
    return (shape === MaskShape.ellipse ? across * across + down * down : Math.abs(across) + Math.abs(down)) < 1;
  };
  const { left, top, right, bottom } = intersect(box, areaAt(0, 0, width, height));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (holds(x, y)) bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
  }
  return { left: 0, top: 0, width, height, bits };
}
