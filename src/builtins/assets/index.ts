// Assets by name and tag, paths and timelines.

import type { Subject } from '../kit/declare.ts';
import { assetBuiltins } from './assets.ts';
import { pathBuiltins, pathVariables } from './paths.ts';
import { timelineBuiltins, timelineVariables } from './timelines.ts';

export const assets: Subject = {
  functions: [assetBuiltins, pathBuiltins, timelineBuiltins],
  variables: [pathVariables, timelineVariables],
};
