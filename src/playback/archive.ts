import { unzipSync } from 'fflate';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import { isSevenZip, readSevenZip } from '../media/seven-zip.ts';
import { Files } from '../runner/files.ts';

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

function unpackSevenZip(bytes: Uint8Array, name: string, limit: number): [string, Uint8Array][] {
  const entries = [...readSevenZip(bytes, name, limit)];
  // 7-Zip packs machine code by methods of its own, and gmrun never runs any.
  return entries.map(([path, read]) => [path, /\.(dll|exe|so|dylib)$/i.test(path) ? new Uint8Array(0) : read()]);
}

/** Unpacks a zip or 7z archive into memory. Entries whose names lead out of it are left out. */
export function openArchive(bytes: Uint8Array, name: string, limit: number): FileSource {
  const entries = isSevenZip(bytes) ? unpackSevenZip(bytes, name, limit) : Object.entries(unzip(bytes, name, limit));
  const folder = new Files(empty, undefined, Infinity);
  for (const [path, content] of entries) {
    folder.write(path, /[\\/]$/.test(path) ? undefined : content);
  }
  return folder;
}
