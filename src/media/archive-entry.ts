import { InputError } from '../game/errors.ts';

/** A path as the archive spells it, with the file's bytes; a folder has none. */
export type ArchiveEntry = readonly [path: string, bytes: Uint8Array | undefined];

/** Every entry costs something, so that millions of empty ones meet the limit too. */
const leastEntryBytes = 1024;

/** Gives a function that adds up the sizes that an archive declares, and refuses it once they pass the limit. */
export function sizeCounter(name: string, limit: number): (size: number) => void {
  let total = 0;
  return (size) => {
    total += Math.max(size, leastEntryBytes);
    if (total > limit) throw new InputError(`${name} unpacks to more than ${limit} bytes (the unpackedBytes limit)`);
  };
}

export function encryptedArchive(name: string): InputError {
  return new InputError(`${name} is encrypted; unpack it with its password, and give gmrun the folder`);
}
