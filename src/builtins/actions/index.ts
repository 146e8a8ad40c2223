// The drag-and-drop actions of GameMaker 1.4, which compile to calls of `action_*` functions.

import type { Subject } from '../kit/declare.ts';
import { controlActions } from './control.ts';
import { drawingActions } from './drawing.ts';
import { movingActions } from './moving.ts';
import { actionVariables, relativeBuiltins } from './relative.ts';

export const actions: Subject = {
  functions: [controlActions, drawingActions, movingActions, relativeBuiltins],
  variables: [actionVariables],
};
