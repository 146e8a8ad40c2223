import { InputError } from '../game/errors.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The area of GameMaker's largest texture page. */
const maxPixels = 16384 * 16384;

/** A view of the same memory, for Buffer's reading methods. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function checkPictureSize(size: Size, name: string): Size {
  const pixels = size.width * size.height;
  if (pixels === 0 || pixels > maxPixels) {
    throw new InputError(`${name} has the impossible size ${size.width} by ${size.height}`);
  }
  return size;
}
