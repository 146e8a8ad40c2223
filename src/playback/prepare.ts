import { InputError } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import { NoticeLog } from '../game/notices.ts';
import type { SourceText } from '../game/source.ts';
import { DiskFolder } from '../io/disk-folder.ts';
import { readText, statOf } from '../io/read-files.ts';
import { createBackend } from '../raster/index.ts';
import { type Recording, usesGamepad } from '../recording/recording.ts';
import type { HostServices, Settings } from '../runner/settings.ts';
import { checkNames } from './check-names.ts';
import { type LoadedGame, loadGame } from './load-game.ts';
import { loadRecording } from './load-recording.ts';
import { loadRunnerAssets } from './load-runner-assets.ts';
import { yogaFor } from './load-yoga.ts';
import { limitsOf, settingsOf } from './options.ts';
import type { Listener } from './playback.ts';
import type { RunOptions } from './public.ts';
import { snippetsOf } from './recording-player.ts';
import { evalsOf, loadSnippets, type Snippets } from './snippets.ts';
import { checkCode } from './strict.ts';

export interface PlaybackOptions extends RunOptions {
  /** Connects a gamepad even if the recording never uses one. */
  readonly gamepad?: boolean;
  /** Lets `evaluate` be called even if neither the options nor the recording hold GML. */
  readonly evaluates?: boolean;
}

/** All that a run needs, loaded and checked. */
export interface Prepared {
  readonly game: LoadedGame;
  readonly recording: Recording;
  readonly settings: Settings;
  readonly devices: Pick<HostServices, 'backend' | 'saveFolder' | 'runnerAssets' | 'yoga'>;
  readonly notices: NoticeLog;
  /** That of the options and the recording. */
  readonly givenGml: readonly SourceText[];
  readonly stubs: SourceText | undefined;
  readonly snippetsFor: ((game: GameData) => Snippets) | undefined;
}

export function backendFor({ data }: LoadedGame, options: RunOptions): Promise<HostServices['backend']> {
  return createBackend(options.backend ?? 'exact', data.shaders.length > 0, !options.noShortcuts);
}

export async function prepare(path: string, options: PlaybackOptions, listener: Listener): Promise<Prepared> {
  const { onRead } = listener;
  const recording = options.recording ? loadRecording(options.recording, onRead) : [];
  const settings = settingsOf(options, options.gamepad === true || usesGamepad(recording));
  const { saveFolder: saves } = options;
  if (saves && !statOf(saves)?.isDirectory()) throw new InputError(`the save folder ${saves} is not a folder`);
  const saveFolder = saves ? new DiskFolder(saves, { ...limitsOf(options), onRead }) : undefined;
  const stubs = options.stubs ? { file: options.stubs, text: readText(options.stubs) } : undefined;
  if (stubs) onRead?.(stubs.file);
  const notices = new NoticeLog(listener.notice);
  const game = await (listener.load ?? loadGame)(path, options, { notice: notices.report, onRead });
  checkNames(game, options.room, settings.hide);
  checkCode(game.data, settings.strict, notices.report);
  const backend = await backendFor(game, options);
  const givenGml = [...evalsOf(options), ...snippetsOf(recording)];
  const snippetsFor = options.evaluates || stubs || givenGml.length > 0 ? await loadSnippets() : undefined;
  const yoga = await yogaFor(game.data, snippetsFor !== undefined);
  const devices = { backend, saveFolder, yoga, runnerAssets: loadRunnerAssets(game.data, options, onRead) };
  return { game, recording, settings, devices, notices, givenGml, stubs, snippetsFor };
}
