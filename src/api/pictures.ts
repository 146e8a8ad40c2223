import { InputError } from '../game/errors.ts';
import { readPicture as readPng } from '../io/read-files.ts';
import { writeWhole } from '../io/write-files.ts';
import { comparePictures as compareBitmaps } from '../job/compare.ts';
import { encodePng } from '../media/png.ts';
import type { Tolerances } from '../playback/public.ts';
import type { Comparison, Picture } from './types.ts';

function checkPicture(picture: Picture | undefined): void {
  if (picture?.data && picture.data.length === picture.width * picture.height * 4) return;
  throw new InputError(
    'expected a picture, as from capture or readPicture: { width, height, data }, with 4 bytes a pixel',
  );
}

export async function comparePictures(
  expected: Picture,
  actual: Picture,
  tolerances?: Tolerances,
): Promise<Comparison> {
  for (const picture of [expected, actual]) checkPicture(picture);
  const { tolerancesSchema, parseWith } = await import('../job/schema.ts');
  parseWith(tolerancesSchema, tolerances ?? {}, 'the tolerances');
  const { matches, differentPixels, message } = await compareBitmaps(expected, actual, tolerances);
  return { matches, differentPixels, message };
}

/** Reads any PNG file. */
export function readPicture(file: string): Picture {
  return readPng(file);
}

/** Writes a PNG file whole or not at all, and makes its folder. */
export function writePicture(file: string, picture: Picture): void {
  checkPicture(picture);
  writeWhole(file, encodePng(picture));
}
