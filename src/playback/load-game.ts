import { basename, dirname, join, posix } from 'node:path';
import { readDataFile } from '../datafile/read.ts';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { GameData } from '../game/game-data.ts';
import type { Report } from '../game/notices.ts';
import { parseVersion } from '../game/version.ts';
import { DiskFolder, folderWithin } from '../io/disk-folder.ts';
import { isArchive, isProject, onlyGameIn, onlyGameOnDisk } from '../io/find-game.ts';
import { readBytes, statOf } from '../io/read-files.ts';
import { refuseLfsPointer } from '../media/lfs.ts';
import { limitsOf } from './options.ts';
import type { RunOptions } from './public.ts';

export interface LoadedGame {
  /** Its path, as messages show it. */
  readonly name: string;
  readonly data: GameData;
  /** What the game sees as its own folder. */
  readonly folder: FileSource;
}

export interface LoadListener {
  readonly notice: Report;
  /** Told of each file on disk that is read, now or while the game plays. */
  onRead?(path: string): void;
}

type LoadOptions = Pick<RunOptions, 'gmVersion' | 'config' | 'limits'>;

interface GameFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly folder: FileSource;
}

async function locate(given: string, options: LoadOptions, { onRead }: LoadListener): Promise<GameFile> {
  const { fileBytes, unpackedBytes } = limitsOf(options);
  const path = statOf(given)?.isDirectory() ? onlyGameOnDisk(given) : given;
  const bytes = refuseLfsPointer(readBytes(path, fileBytes), path);
  onRead?.(path);
  if (!isArchive(path)) return { name: path, bytes, folder: new DiskFolder(dirname(path), { fileBytes, onRead }) };
  const archive = (await import('./archive.ts')).openArchive(bytes, path, unpackedBytes);
  const inner = onlyGameIn(archive, path);
  const folder = folderWithin(archive, posix.dirname(inner));
  return { name: join(path, inner), bytes: folder.read(basename(inner)) ?? new Uint8Array(), folder };
}

async function load(file: GameFile, options: LoadOptions, { notice }: LoadListener): Promise<LoadedGame> {
  const { name, bytes, folder } = file;
  const common = { fileName: name, folder, version: options.gmVersion ? parseVersion(options.gmVersion) : undefined };
  if (isProject(name)) {
    const { loadProject } = await import('../project/index.ts');
    const { game, includedFiles } = await loadProject({ ...common, config: options.config, notice });
    return { name, data: game, folder: includedFiles };
  }
  if (options.config) notice('unused-config', options.config, name);
  return { name, data: await readDataFile(bytes, common), folder };
}

/** Opens a data file, a project, or a folder or archive that holds one. */
export async function loadGame(path: string, options: LoadOptions, listener: LoadListener): Promise<LoadedGame> {
  return load(await locate(path, options, listener), options, listener);
}

/** Opens the data file that `game_change` names, by its path in the first game's folder. */
export function loadSibling(
  first: LoadedGame,
  path: string,
  options: LoadOptions,
  listener: LoadListener,
): Promise<LoadedGame> {
  const name = join(dirname(first.name), path);
  const bytes = first.folder.read(path);
  if (!bytes) throw new InputError(`game_change asks for ${path}, which is not in the folder of ${first.name}`);
  const folder = folderWithin(first.folder, posix.dirname(path));
  return load({ name, bytes: refuseLfsPointer(bytes, name), folder }, { ...options, config: undefined }, listener);
}
