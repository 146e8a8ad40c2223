// Cameras, views, the window, the display, and GIFs of what they show.

import type { Subject } from '../kit/declare.ts';
import { cameraBuiltins, viewVariables } from './cameras.ts';
import { gifBuiltins } from './gifs.ts';
import { windowBuiltins, windowVariables } from './window.ts';

export const display: Subject = {
  functions: [cameraBuiltins, gifBuiltins, windowBuiltins],
  variables: [viewVariables, windowVariables],
};
