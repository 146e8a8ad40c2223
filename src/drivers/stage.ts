import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { GameData } from '../game/game-data.ts';
import type { NoticeLog } from '../game/notices.ts';
import { DiskFolder } from '../io/disk-folder.ts';
import { isProject } from '../io/find-game.ts';
import { causeOf, statOf } from '../io/read-files.ts';
import type { Job } from '../job/job.ts';
import { buildFiles, type Listener, limitsOf, loadGame } from '../playback/index.ts';

/** A game as other runners take it: a data file, with its files beside it. They are given a copy, never the user's. */
export interface StagedGame {
  /** Its path, as messages show it. */
  readonly name: string;
  readonly data: GameData;
  /** The data file. */
  readonly bytes: Uint8Array;
  /** Writes the data file, or these bytes for it, as `data.win` in a new folder, and gives its path. */
  copyTo(folder: string, bytes?: Uint8Array): string;
}

/** A game's programs and native code are left behind, and so is what belongs to its repository. */
const leftOut = /\.(exe|dll|so|dylib)$|^(\.git|\.hg|\.svn|node_modules|gmrun-results)$/i;

/** A Windows or Linux binary, under whatever name. */
function isNativeCode({ buffer, byteOffset, length }: Uint8Array): boolean {
  const file = Buffer.from(buffer, byteOffset, length);
  const has = (text: string, at: number): boolean => file.toString('latin1', at, at + text.length) === text;
  return has('\x7fELF', 0) || (length >= 64 && has('MZ', 0) && has('PE\0\0', file.readUInt32LE(60)));
}

function copyFiles(source: FileSource, target: string, name: string, mostBytes: number, skip?: string): void {
  let total = 0;
  const copy = (folder: string): void => {
    mkdirSync(join(target, folder), { recursive: true });
    for (const entry of source.list(folder).filter((it) => !leftOut.test(it) && folder + it !== skip)) {
      const path = folder + entry;
      // The temporary folder may lie in the game's.
      if (source.kind(path) === 'folder' && !entry.startsWith('gmrun-runner-')) copy(`${path}/`);
      const bytes = source.read(path);
      total += bytes?.length ?? 0;
      if (total > mostBytes) throw new InputError(`${name} holds over ${mostBytes} bytes, the unpackedBytes limit`);
      if (bytes && !isNativeCode(bytes)) writeFileSync(join(target, path), bytes);
    }
  };
  try {
    copy('');
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} cannot be copied to ${target}: ${causeOf(error)}`);
  }
}

/** Loads a game, and builds it if it is a project. */
export async function stageGame(job: Job, notices: NoticeLog, { onRead }: Listener): Promise<StagedGame> {
  let isLoading = true;
  // What is only copied, such as a golden beside the game, is no input that must be kept from being written.
  const listener = { notice: notices.report, onRead: (path: string) => isLoading && onRead?.(path) };
  const game = await loadGame(job.game, job, listener);
  const { name, data, folder } = game;
  const isBuilt = isProject(name);
  const bytes = isBuilt ? buildFiles(game, 'data.win').get('data.win') : folder.read(basename(name));
  if (!bytes) throw new InputError(`${name} is a link out of its folder; name the file that it leads to`);
  // What the build leaves out is missing on any runner.
  if (isBuilt) for (const notice of data.unsupported) notices.add(notice);
  isLoading = false;
  return {
    name,
    data,
    bytes,
    copyTo(target, content = bytes): string {
      copyFiles(folder, target, `the folder of ${name}`, limitsOf(job).unpackedBytes, basename(name));
      writeFileSync(join(target, 'data.win'), content);
      return join(target, 'data.win');
    },
  };
}

/** Makes a save folder that the game may write to, with the files of the job's. */
export function stageSaves(job: Job, target: string): string {
  const { saveFolder: saves } = job;
  const limits = limitsOf(job);
  if (saves && !statOf(saves)?.isDirectory()) throw new InputError(`the save folder ${saves} is not a folder`);
  mkdirSync(target, { recursive: true });
  if (saves) copyFiles(new DiskFolder(saves, limits), target, saves, limits.unpackedBytes);
  return target;
}
