// One run: a game, its recording and its options, wired to a runner. `Playback` holds the only loop that plays
// frames, and turns whatever a game throws into a `GameError`. The folders above import this file and no other here.

export { Allowances } from './allowances.ts';
export { buildFiles } from './build.ts';
export { expandFrames } from './frame-list.ts';
export { type Loader, rememberingLoader, sharingLoader } from './game-shelf.ts';
export { type LoadedGame, loadGame } from './load-game.ts';
export { actionOf, inputOf, loadRecording } from './load-recording.ts';
export { escapeRegExp, listOf, pairsOf, wildcard } from './option-values.ts';
export { checkOptions, limitsOf, settingsOf, stubsOf } from './options.ts';
export { sha256Of } from './picture-hash.ts';
export { type Director, type Listener, Playback } from './playback.ts';
export type { PlaybackOptions } from './prepare.ts';
export type {
  FrameList,
  GmlValue,
  OneOrMany,
  Pairs,
  ReadOptions,
  RunOptions,
  Tolerances,
  TraceRecord,
} from './public.ts';
export { GameError } from './public.ts';
export type { RecordingProgress } from './recording-player.ts';
export type { Painted } from './render-workers/messages.ts';
export { RenderWorkers } from './render-workers/render-workers.ts';
export { tracedKinds } from './trace-options.ts';
export { Transcriber } from './transcriber.ts';
