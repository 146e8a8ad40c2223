import type { Builtin, Variable } from '../declare.ts';
import { assetBuiltins } from './assets.ts';
import { cameraBuiltins, viewVariables } from './cameras.ts';
import { collisionBuiltins } from './collisions.ts';
import { gestureBuiltins } from './gestures.ts';
import { gifBuiltins } from './gifs.ts';
import { highScoreBuiltins } from './high-scores.ts';
import { inputBuiltins, inputVariables } from './input.ts';
import { instanceVariables } from './instance-variables.ts';
import { instanceBuiltins, instanceGlobals } from './instances.ts';
import { layerElementBuiltins } from './layer-elements.ts';
import { layerTextBuiltins } from './layer-text.ts';
import { layerBuiltins } from './layers.ts';
import { legacyBackgroundVariables, legacyTileBuiltins } from './legacy-scenery.ts';
import { movementBuiltins } from './movement.ts';
import { objectBuiltins } from './objects.ts';
import { pathGridBuiltins } from './path-grids.ts';
import { pathBuiltins, pathVariables } from './paths.ts';
import { platformBuiltins } from './platforms.ts';
import { roomBuiltins, roomVariables } from './rooms.ts';
import { savedGameBuiltins } from './saved-games.ts';
import { scoreVariables } from './scores.ts';
import { steeringBuiltins } from './steering.ts';
import { tilemapBuiltins } from './tilemaps.ts';
import { timelineBuiltins, timelineVariables } from './timelines.ts';
import { windowBuiltins, windowVariables } from './window.ts';

export const worldBuiltins: readonly Builtin[] = [
  assetBuiltins,
  gestureBuiltins,
  gifBuiltins,
  platformBuiltins,
  highScoreBuiltins,
  layerTextBuiltins,
  savedGameBuiltins,
  pathGridBuiltins,
  steeringBuiltins,
  cameraBuiltins,
  collisionBuiltins,
  inputBuiltins,
  instanceBuiltins,
  layerBuiltins,
  layerElementBuiltins,
  legacyTileBuiltins,
  movementBuiltins,
  objectBuiltins,
  pathBuiltins,
  roomBuiltins,
  tilemapBuiltins,
  timelineBuiltins,
  windowBuiltins,
].flat();

export const worldVariables: readonly Variable[] = [
  inputVariables,
  instanceGlobals,
  instanceVariables,
  legacyBackgroundVariables,
  pathVariables,
  roomVariables,
  scoreVariables,
  timelineVariables,
  viewVariables,
  windowVariables,
].flat();
