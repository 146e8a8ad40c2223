import { InputError } from '../game/errors.ts';
import { decodeText } from './text.ts';

/** Git LFS's specification keeps a pointer below this size. */
const pointerBytes = 1024;

/** Gives the bytes back, unless they are what a checkout without Git LFS leaves in a file's place. */
export function refuseLfsPointer(bytes: Uint8Array, name: string): Uint8Array {
  if (bytes.length < pointerBytes && decodeText(bytes).startsWith('version https://git-lfs')) {
    throw new InputError(`${name} is a Git LFS pointer, not the file itself; run "git lfs pull"`);
  }
  return bytes;
}
