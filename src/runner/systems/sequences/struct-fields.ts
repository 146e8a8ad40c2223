import { numericValue } from '../../../vm/convert.ts';
import { Struct, type Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';

/** Curves and sequences are structs that a game may edit, so they are played from the structs themselves. */
export class StructFields {
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  make(fields: Readonly<Record<string, Value>>): Struct {
    return this.run.vm.variables.createStruct(Object.entries(fields));
  }

  get(struct: Value, name: string): Value {
    return struct instanceof Struct ? this.run.vm.variables.get(struct, name) : undefined;
  }

  set(struct: Struct, fields: Readonly<Record<string, Value>>): void {
    for (const [name, value] of Object.entries(fields)) this.run.vm.variables.set(struct, name, value);
  }

  number(struct: Value, name: string, fallback: number = 0): number {
    return numericValue(this.get(struct, name)) ?? fallback;
  }

  list(struct: Value, name: string): Value[] {
    const value = this.get(struct, name);
    return Array.isArray(value) ? value : [];
  }
}

export const fieldsOf = (run: Runner): StructFields => run.service(StructFields);
