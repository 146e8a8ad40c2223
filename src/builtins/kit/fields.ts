import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from './declare.ts';

/** The fields of `Thing` that hold a `Type`. */
export type FieldOf<Thing, Type> = { [Field in keyof Thing]: Thing[Field] extends Type ? Field : never }[keyof Thing];

/** Declares the functions that read and write one field. A thing that does not exist reads as `missing`. */
export function fieldAccessors<Thing extends object>(
  thing: Param<Thing | undefined>,
  missing: Value | ((field: keyof Thing) => Value) = -1,
) {
  return <Type extends Value>(
    getters: string,
    setters: string,
    field: FieldOf<Thing, Type>,
    type: Param<Type>,
    show: (run: Runner, value: Type) => Value = (_, value) => value,
  ): Builtin[] => [
    builtin(getters, [thing], (run, it) =>
      it ? show(run, it[field] as Type) : typeof missing === 'function' ? missing(field) : missing,
    ),
    builtin(setters, [thing, type], (_, it, value) => {
      if (it) it[field] = value as Thing[typeof field];
    }),
  ];
}

/** Shows an index as a handle of this kind, in the versions that have them. */
export function asHandle(kind: string): (run: Runner, index: number) => Value {
  return (run, index) => run.vm.handle(kind, index);
}
