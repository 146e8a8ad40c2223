// The public API. docs/api.md describes it, and what is exported here keeps working in every later release.

export { openGame } from './api/open-game.ts';
export { comparePictures, readPicture, writePicture } from './api/pictures.ts';
export type { Comparison, Game, GameOptions, Picture } from './api/types.ts';
export { InputError } from './game/errors.ts';
export {
  GameError,
  type GmlValue,
  type ReadOptions,
  type RunOptions,
  type Tolerances,
  type TraceRecord,
} from './playback/public.ts';
