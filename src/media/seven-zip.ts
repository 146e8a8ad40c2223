// 7z archives, which is what a .gmz is. 7-Zip itself unpacks them, as WebAssembly that sees only a disk in memory.
import { createRequire } from 'node:module';
import type { FileSystem, SevenZipModuleFactory } from '7z-wasm';
import { InputError } from '../game/errors.ts';
import { type ArchiveEntry, encryptedArchive, sizeCounter } from './archive-entry.ts';
import { asBuffer } from './bytes.ts';

export function isSevenZip(bytes: Uint8Array): boolean {
  return asBuffer(bytes).toString('latin1', 0, 6) === "7z\xbc\xaf'\x1c";
}

/** Runs one command of 7-Zip on the archive, and gives what it printed and its disk. */
async function sevenZip(
  bytes: Uint8Array,
  name: string,
  words: string[],
): Promise<{ lines: string[]; disk: FileSystem }> {
  const start: SevenZipModuleFactory = createRequire(import.meta.url)('7z-wasm');
  const lines: string[] = [];
  const complaints: string[] = [];
  const program = await start({ print: (line) => lines.push(line), printErr: (line) => complaints.push(line) });
  // Files keep the modes that they were packed with.
  const disk = Object.assign(program.FS, { ignorePermissions: true });
  disk.writeFile('/archive', bytes);
  // biome-ignore lint/style/noRestrictedGlobals: this only undoes what the package does to the process
  const host = process;
  const { exitCode } = host;
  let status: unknown;
  try {
    // With a password, however wrong, it never asks for one.
    status = program.callMain([...words, '-t7z', '-y', '-bsp0', '-pnone', '/archive']);
  } catch {
    status = undefined;
  } finally {
    host.exitCode = exitCode;
  }
  if (status === 0) return { lines, disk };
  if (complaints.some((line) => /Wrong password\?/.test(line))) throw encryptedArchive(name);
  const cause = complaints.findLast((line) => line.trim() !== '') ?? 'it cannot be read';
  throw new InputError(`${name} is damaged, or its list of files is encrypted: ${cause.replace(/^ERROR: /, '')}`);
}

/** Links are left out. */
function* entriesIn(disk: FileSystem, folder: string): Generator<ArchiveEntry> {
  for (const name of disk.readdir(`/out/${folder}`)) {
    if (name === '.' || name === '..') continue;
    const path = folder + name;
    const { mode } = disk.lstat(`/out/${path}`);
    if (disk.isFile(mode)) yield [path, disk.readFile(`/out/${path}`)];
    else if (disk.isDir(mode)) {
      yield [path, undefined];
      yield* entriesIn(disk, `${path}/`);
    }
  }
}

/** Every entry, with its checksum verified. `limit` bounds their total size, before any is unpacked. */
export async function readSevenZip(bytes: Uint8Array, name: string, limit: number): Promise<ArchiveEntry[]> {
  const count = sizeCounter(name, limit);
  for (const line of (await sevenZip(bytes, name, ['l', '-slt'])).lines) {
    if (line === 'Encrypted = +') throw encryptedArchive(name);
    if (/^Size = \d+$/.test(line)) count(Number(line.slice('Size = '.length)));
  }
  const { disk } = await sevenZip(bytes, name, ['x', '-o/out']);
  return disk.readdir('/').includes('out') ? [...entriesIn(disk, '')] : [];
}
