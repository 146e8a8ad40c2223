// zip.js reads the list of files: their names in any encoding, Zip64, and a program before the archive.
// zlib unpacks them, since zip.js sets up web streams for each, which takes many times longer than a small file does.
import { createRequire } from 'node:module';
import { crc32, inflateRawSync } from 'node:zlib';
import type { Entry, FileEntry } from '@zip.js/zip.js';
import { InputError } from '../game/errors.ts';
import { type ArchiveEntry, encryptedArchive, sizeCounter } from './archive-entry.ts';
import { asBuffer } from './bytes.ts';
import { type Bunzip, loadBunzip } from './bzip2.ts';

const Method = { stored: 0, deflate: 8, deflate64: 9, bzip2: 12 } as const;
const otherMethods: Partial<Record<number, string>> = {
  6: 'Implode',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
const localHeader = { signature: 0x04034b50, length: 30 };

function zipJs(): typeof import('@zip.js/zip.js') {
  return createRequire(import.meta.url)('@zip.js/zip.js/index-native.cjs');
}

/** Whether a file ends in a zip archive, as a self-extracting one does. */
export function isZip(bytes: Uint8Array): Promise<boolean> {
  const { isZipFile, Uint8ArrayReader } = zipJs();
  return isZipFile(new Uint8ArrayReader(bytes));
}

async function listEntries(bytes: Uint8Array, name: string, limit: number): Promise<Entry[]> {
  const { ZipReader, Uint8ArrayReader } = zipJs();
  // Names that lead out of the archive are the caller's to leave out.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, filenameValidation: 'tolerant' });
  const count = sizeCounter(name, limit);
  const entries: Entry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    const method = entry.compressionMethod;
    count(Math.max(entry.compressedSize, entry.uncompressedSize));
    if (entry.encrypted) throw encryptedArchive(name);
    if (!Object.values<number>(Method).includes(method)) {
      const what = `${entry.filename} is compressed with ${otherMethods[method] ?? `method ${method}`}`;
      throw new InputError(`${name} cannot be unpacked: ${what}; unpack it with 7-Zip, and give gmrun the folder`);
    }
    entries.push(entry);
  }
  return entries;
}

async function unpack(archive: Buffer, entry: FileEntry, bunzip: Bunzip | undefined): Promise<Uint8Array> {
  const { offset, compressionMethod: method, uncompressedSize: size } = entry;
  if (archive.readUInt32LE(offset) !== localHeader.signature) throw new Error('its header is missing');
  const start = offset + localHeader.length + archive.readUInt16LE(offset + 26) + archive.readUInt16LE(offset + 28);
  const packed = archive.subarray(start, start + entry.compressedSize);
  if (method === Method.stored || size === 0) return new Uint8Array(packed.subarray(0, size));
  if (method === Method.deflate) return inflateRawSync(packed, { chunkSize: size + 64, maxOutputLength: size });
  if (method === Method.bzip2 && bunzip) return bunzip(packed, size);
  return new Uint8Array(await entry.arrayBuffer());
}

/** Every entry, with its checksum verified. `limit` bounds their total size, before any is unpacked. */
export async function readZip(bytes: Uint8Array, name: string, limit: number): Promise<ArchiveEntry[]> {
  const entries = await listEntries(bytes, name, limit).catch((error: Error) => {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is not a zip archive, or is damaged: ${error.message}`);
  });
  const needsBzip2 = entries.some(({ compressionMethod }) => compressionMethod === Method.bzip2);
  const bunzip = needsBzip2 ? await loadBunzip() : undefined;
  const unpacked: ArchiveEntry[] = [];
  for (const entry of entries) {
    try {
      const content = entry.directory ? undefined : await unpack(asBuffer(bytes), entry, bunzip);
      if (content && crc32(content) !== entry.crc32) throw new Error('its checksum is wrong');
      unpacked.push([entry.filename, content]);
    } catch (error) {
      throw new InputError(`${entry.filename} in ${name} is damaged: ${(error as Error).message}`);
    }
  }
  return unpacked;
}
