import type { Runner } from '../../runner/runner.ts';
import type { Struct, Value } from '../../vm/values.ts';

export function structOf(run: Runner, fields: Readonly<Record<string, Value>>): Struct {
  return run.vm.variables.createStruct(Object.entries(fields));
}
