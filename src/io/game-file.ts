import { basename, dirname, join, posix } from 'node:path';
import type { FileSource } from '../game/files.ts';
import { refuseLfsPointer } from '../media/lfs.ts';
import { DiskFolder, type DiskOptions, folderWithin } from './disk-folder.ts';
import { isArchive, onlyGameIn, onlyGameOnDisk } from './find-game.ts';
import { readBytes, statOf } from './read-files.ts';

/** A data file or a project file, not yet parsed. */
export interface GameFile {
  /** Its path, as messages show it. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The folder that it lies in. */
  readonly folder: FileSource;
}

export interface GameFileOptions extends DiskOptions {
  readonly unpackedBytes: number;
}

async function isSelfExtracting(path: string, bytes: Uint8Array): Promise<boolean> {
  return /\.exe$/i.test(path) && (await import('../media/zip.ts')).isZip(bytes);
}

/** Reads a game's file, or finds it in a folder or an archive. */
export async function readGameFile(given: string, options: GameFileOptions): Promise<GameFile> {
  const path = statOf(given)?.isDirectory() ? onlyGameOnDisk(given) : given;
  const bytes = refuseLfsPointer(readBytes(path, options.fileBytes), path);
  options.onRead?.(path);
  if (!isArchive(path) && !(await isSelfExtracting(path, bytes))) {
    return { name: path, bytes, folder: new DiskFolder(dirname(path), options) };
  }
  const archive = await (await import('./archive.ts')).openArchive(bytes, path, options.unpackedBytes);
  const inner = onlyGameIn(archive, path);
  const folder = folderWithin(archive, posix.dirname(inner));
  return { name: join(path, inner), bytes: folder.read(basename(inner)) ?? new Uint8Array(), folder };
}

/** Another game's file, by its path in a game's folder; undefined if there is none. */
export function readGameFileBeside(first: Omit<GameFile, 'bytes'>, path: string): GameFile | undefined {
  const bytes = first.folder.read(path);
  return (
    bytes && { name: join(dirname(first.name), path), bytes, folder: folderWithin(first.folder, posix.dirname(path)) }
  );
}
