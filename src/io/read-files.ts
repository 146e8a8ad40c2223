import { readFileSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getSystemErrorMap } from 'node:util';
import type { ParseError } from 'jsonc-parser';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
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

export function refuseLfsPointer(bytes: Uint8Array, name: string): Uint8Array {
  if (bytes.length < 1024 && /^version https:\/\/git-lfs/.test(decodeText(bytes))) {
    throw new InputError(`${name} is a Git LFS pointer, not the file itself; run "git lfs pull"`);
  }
  return bytes;
}

export function readText(path: string): string {
  return decodeText(refuseLfsPointer(readBytes(path, textFileBytes), path));
}

export function readPicture(path: string): Bitmap {
  return decodePng(refuseLfsPointer(readBytes(path), path), path);
}

/** JSON, which may have comments and trailing commas. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseLenientJson(text, name);
  }
}

function parseLenientJson(text: string, name: string): unknown {
  const jsonc: typeof import('jsonc-parser') = createRequire(import.meta.url)('jsonc-parser');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true });
    value = tree && jsonc.getNodeValue(tree);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${name} is nested too deeply`) : error;
  }
  if (errors.length === 0) return value;
  const line = text.slice(0, errors[0].offset).split('\n').length;
  const problem = jsonc.printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw new InputError(`${name}, line ${line}: not valid JSON: ${problem.toLowerCase()}`);
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), path);
}
