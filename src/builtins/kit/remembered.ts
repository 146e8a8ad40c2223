import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from './declare.ts';
import { anything } from './parameters.ts';

/** Settings that change nothing else in a headless run, kept so that a game reads back what it set. */
export class Remembered {
  readonly values = new Map<string, Value>();
}

export function remembered(
  getter: string,
  setter: string,
  initial: (run: Runner) => Value,
  type: Param<Value> = anything,
): Builtin[] {
  return [
    builtin(getter, [], (run) => run.service(Remembered).values.get(getter) ?? initial(run)),
    builtin(setter, [type], (run, value) => void run.service(Remembered).values.set(getter, value)),
  ];
}
