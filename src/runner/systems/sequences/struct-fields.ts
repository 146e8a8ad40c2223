import { GameFault } from '../../../game/errors.ts';
import { numericValue, toNumber } from '../../../vm/convert.ts';
import { Struct, type Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';

/** What a field holds once a value is assigned to it. */
export type Rule = (value: Value, old: Value) => Value;

export const asFloat = (value: Value): number => Math.fround(toNumber(value));
export const notNegative = (value: Value): number => Math.max(0, asFloat(value));
export const asFlag: Rule = (value) => Number(toNumber(value) > 0.5);
export const asWhole: Rule = (value) => Math.trunc(toNumber(value));
/** Only gmrun's own code sets it. */
export const readOnly: Rule = (value) => value;

/** Any other value leaves the field as it was. */
export function oneOf(count: number): Rule {
  return (value, old) => {
    const chosen = Math.trunc(toNumber(value)) + 0;
    return chosen >= 0 && chosen < count ? chosen : old;
  };
}

/** Curves and sequences are structs that a game may edit, so they are played from the structs themselves. */
export class StructFields {
  private readonly run: Runner;
  private isSetting = false;

  constructor(run: Runner) {
    this.run = run;
  }

  make(fields: Readonly<Record<string, Value>>, rules: Readonly<Record<string, Rule | undefined>> = {}): Struct {
    const struct = new Struct();
    for (const [name, initial] of Object.entries(fields)) {
      const key = this.run.vm.variables.names.keyOf(name);
      const rule = rules[name];
      if (!rule) {
        struct.vars[key] = initial;
        continue;
      }
      let held = initial;
      const set = (value: Value): void => {
        if (rule === readOnly && !this.isSetting) throw new GameFault(`${name} cannot be set`);
        held = rule(value, held);
      };
      Object.defineProperty(struct.vars, key, { enumerable: true, configurable: true, get: () => held, set });
    }
    return struct;
  }

  get(struct: Value, name: string): Value {
    return struct instanceof Struct ? this.run.vm.variables.get(struct, name) : undefined;
  }

  set(struct: Struct, fields: Readonly<Record<string, Value>>): void {
    this.isSetting = true;
    for (const [name, value] of Object.entries(fields)) this.run.vm.variables.set(struct, name, value);
    this.isSetting = false;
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
