import type { CollisionMask, SpriteAsset } from '../../game/images.ts';
import type { Picture } from './picture.ts';

export type MaskShape = 'precise' | 'precisePerFrame' | 'rectangle' | 'ellipse' | 'diamond';
type Bounds = Pick<SpriteAsset, 'width' | 'height' | 'bboxLeft' | 'bboxTop' | 'bboxRight' | 'bboxBottom'>;
type Covers = (x: number, y: number) => boolean;

function emptyMask({ width, height }: Bounds): CollisionMask {
  return { left: 0, top: 0, width, height, bits: new Uint8Array(Math.ceil(width / 8) * height) };
}

/** Sets the bits inside the bounding box for which `covers` holds. */
function paint(mask: CollisionMask, bounds: Bounds, covers: Covers): CollisionMask {
  const stride = Math.ceil(mask.width / 8);
  for (let y = Math.max(bounds.bboxTop, 0); y <= Math.min(bounds.bboxBottom, mask.height - 1); y++) {
    for (let x = Math.max(bounds.bboxLeft, 0); x <= Math.min(bounds.bboxRight, mask.width - 1); x++) {
      if (covers(x, y)) mask.bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7);
    }
  }
  return mask;
}

function opaqueIn(frame: Picture, tolerance: number): Covers {
  const { data, width } = frame.decode();
  return (x, y) => data[(y * width + x) * 4 + 3] > tolerance;
}

function roundShape(shape: 'ellipse' | 'diamond', bounds: Bounds): Covers {
  const centreX = Math.trunc((bounds.bboxLeft + bounds.bboxRight) / 2);
  const centreY = Math.trunc((bounds.bboxTop + bounds.bboxBottom) / 2);
  const radiusX = centreX - bounds.bboxLeft + 0.5;
  const radiusY = centreY - bounds.bboxTop + 0.5;
  return (x, y) => {
    const across = Math.abs(x - centreX) / radiusX;
    const down = Math.abs(y - centreY) / radiusY;
    return shape === 'ellipse' ? across * across + down * down < 1 : across + down < 1;
  };
}

export function computeMasks(
  shape: MaskShape,
  bounds: Bounds,
  frames: readonly Picture[],
  tolerance: number,
): CollisionMask[] {
  if (frames.length === 0) return [];
  switch (shape) {
    case 'precisePerFrame':
      return frames.map((frame) => paint(emptyMask(bounds), bounds, opaqueIn(frame, tolerance)));
    case 'precise':
      return [frames.reduce((mask, frame) => paint(mask, bounds, opaqueIn(frame, tolerance)), emptyMask(bounds))];
    case 'rectangle':
      return [paint(emptyMask(bounds), bounds, () => true)];
    default:
      return [paint(emptyMask(bounds), bounds, roundShape(shape, bounds))];
  }
}
