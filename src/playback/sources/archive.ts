import { unzipSync } from 'fflate';
import { InputError } from '../../game/errors.ts';
import type { FileSource } from '../../game/files.ts';
import { Files } from '../../runner/files.ts';

const empty: FileSource = { read: () => undefined, kind: () => undefined, list: () => [] };

function unzip(bytes: Uint8Array, name: string, limit: number): Record<string, Uint8Array> {
  let total = 0;
  const count = ({ size, originalSize }: { size: number; originalSize: number }): boolean => {
    // Every entry costs something, so that a false number of entries meets the limit too.
    total += Math.max(size, originalSize, 1024);
    if (total > limit) throw new InputError(`${name} unpacks to more than ${limit} bytes (the unpackedBytes limit)`);
    return false;
  };
  try {
    unzipSync(bytes, { filter: count });
    return unzipSync(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is not a zip archive, or is damaged: ${(error as Error).message}`);
  }
}

/** Unpacks a zip archive into memory. Entries whose names lead out of it are left out. */
export function openArchive(bytes: Uint8Array, name: string, limit: number): FileSource {
  if (bytes[0] === 0x37 && bytes[1] === 0x7a) {
    throw new InputError(`${name} is a 7-Zip archive, which gmrun cannot open; unpack it and name the folder`);
  }
  const folder = new Files(empty, undefined, Infinity);
  for (const [path, content] of Object.entries(unzip(bytes, name, limit))) {
    folder.write(path, /[\\/]$/.test(path) ? undefined : content);
  }
  return folder;
}
