import { dirname } from 'node:path';
import { readDataFile } from '../datafile/read.ts';
import type { Cache } from '../game/cache.ts';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { GameData } from '../game/game-data.ts';
import type { Report } from '../game/notices.ts';
import { parseVersion } from '../game/version.ts';
import { openCache } from '../io/disk-cache.ts';
import { isProject } from '../io/find-game.ts';
import { type GameFile, readGameFile, readGameFileBeside } from '../io/game-file.ts';
import { Translations } from '../vm/translate/translations.ts';
import { limitsOf } from './options.ts';
import type { RunOptions } from './public.ts';

export interface LoadedGame {
  /** Its path, as messages show it. */
  readonly name: string;
  readonly data: GameData;
  /** What the game sees as its own folder. */
  readonly folder: FileSource;
  readonly cache?: Cache;
  readonly translations?: Translations;
}

export interface LoadListener {
  readonly notice: Report;
  /** Told of each file on disk that is read, now or while the game plays. */
  onRead?(path: string, isReal?: boolean): void;
}

type LoadOptions = Pick<RunOptions, 'gmVersion' | 'config' | 'limits' | 'noCache' | 'noShortcuts'>;

async function load(file: GameFile, options: LoadOptions, { notice }: LoadListener): Promise<LoadedGame> {
  const { name, bytes, folder } = file;
  const cache = options.noCache || options.noShortcuts ? undefined : openCache(dirname(name), notice);
  const common = {
    fileName: name,
    folder,
    cache,
    version: options.gmVersion ? parseVersion(options.gmVersion) : undefined,
  };
  const loaded = (data: GameData, own: FileSource): LoadedGame => {
    const translations = cache && new Translations(cache, data.general.name, data.code);
    return { name, data, folder: own, cache, translations };
  };
  if (isProject(name)) {
    const { loadProject } = await import('../project/index.ts');
    const { game, includedFiles } = await loadProject({ ...common, config: options.config, notice });
    return loaded(game, includedFiles);
  }
  if (options.config) notice('unused-config', options.config, name);
  return loaded(await readDataFile(bytes, common), folder);
}

/** Opens a data file, a project, or a folder or archive that holds one. */
export async function loadGame(path: string, options: LoadOptions, listener: LoadListener): Promise<LoadedGame> {
  const { fileBytes, unpackedBytes } = limitsOf(options);
  return load(await readGameFile(path, { fileBytes, unpackedBytes, onRead: listener.onRead }), options, listener);
}

/** Opens the data file that `game_change` names, by its path in the first game's folder. */
export function loadSibling(
  first: LoadedGame,
  path: string,
  options: LoadOptions,
  listener: LoadListener,
): Promise<LoadedGame> {
  const file = readGameFileBeside(first, path);
  if (!file) throw new InputError(`game_change asks for ${path}, which is not in the folder of ${first.name}`);
  return load(file, { ...options, config: undefined }, listener);
}
