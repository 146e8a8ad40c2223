import { closeSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { parseJson } from '../media/json.ts';
import { refuseLfsPointer } from '../media/lfs.ts';
import { decodePng } from '../media/png.ts';
import { decodeText } from '../media/text.ts';

export const defaultFileBytes = 2 ** 31 - 1;
const textFileBytes = 2 ** 28;

/** Why the system refused a file, in its own words but without the call and the path. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Undefined for a path that cannot be reached, whatever the reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function readBytes(path: string, limit: number = defaultFileBytes): Uint8Array {
  const stats = statOf(path);
  if (stats?.isDirectory()) throw new InputError(`${path} is a folder, not a file`);
  // A link to /dev/zero would be read for ever.
  const isDevice = stats && (stats.isCharacterDevice() || stats.isBlockDevice());
  if (isDevice && stats.rdev !== statOf('/dev/null')?.rdev) throw new InputError(`${path} is a device, not a file`);
  if (stats && stats.size > limit) {
    throw new InputError(`${path} is too large: it has ${stats.size} bytes, and the limit is ${limit}`);
  }
  try {
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${causeOf(error)}`);
  }
}

const smallFile = Buffer.allocUnsafeSlow(2 ** 16);

/** For a path that is known to be a regular file. A project has thousands of small ones, whose size is not worth asking. */
export function readRegularFile(path: string, limit: number): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    let length = 0;
    for (let read = -1; read !== 0 && length < smallFile.length; length += read)
      read = readSync(file, smallFile, length, smallFile.length - length, length);
    if (length < Math.min(smallFile.length, limit)) return Buffer.from(smallFile.subarray(0, length));
  } catch {
    // readBytes names the cause.
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return readBytes(path, limit);
}

export function readText(path: string): string {
  return decodeText(refuseLfsPointer(readBytes(path, textFileBytes), path));
}

export function readPicture(path: string): Bitmap {
  return decodePng(refuseLfsPointer(readBytes(path), path), path);
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), path);
}
