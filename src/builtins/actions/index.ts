import type { Builtin } from '../declare.ts';
import { controlActions } from './control.ts';
import { drawingActions } from './drawing.ts';
import { movingActions } from './moving.ts';
import { relativeBuiltins } from './relative.ts';

/** The drag-and-drop actions of 1.4. Later ones compile to ordinary GML. */
export const actionBuiltins: readonly Builtin[] = [
  ...relativeBuiltins,
  ...movingActions,
  ...controlActions,
  ...drawingActions,
];
export { actionVariables } from './relative.ts';
