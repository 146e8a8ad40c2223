// Keyboard, mouse, gamepads and gestures. All input comes from the recording.

import type { Subject } from '../kit/declare.ts';
import { gamepadBuiltins } from './gamepads.ts';
import { gestureBuiltins } from './gestures.ts';
import { inputBuiltins, inputVariables } from './input.ts';

export const input: Subject = {
  functions: [gamepadBuiltins, gestureBuiltins, inputBuiltins],
  variables: [inputVariables],
};
