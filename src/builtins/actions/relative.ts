import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { bool } from '../kit/parameters.ts';

/** The "Relative" box of the drag-and-drop action that is running. */
class Relative {
  isOn = false;
}

export const isRelative = (run: Runner): boolean => run.service(Relative).isOn;

/** An action's value: added to the present one when the action is relative. */
export function relativeTo(run: Runner, present: number, value: number): number {
  return isRelative(run) ? present + value : value;
}

/** An action's position: from the instance's own when the action is relative. */
export function positionOf(run: Runner, self: Instance, x: number, y: number): [number, number] {
  return [relativeTo(run, self.x, x), relativeTo(run, self.y, y)];
}

export const relativeBuiltins: readonly Builtin[] = [
  builtin.moderate('action_set_relative', [bool], (run, isOn) => {
    run.service(Relative).isOn = isOn;
  }),
];

export const actionVariables: readonly Variable[] = [globalVariable('argument_relative', isRelative)];
