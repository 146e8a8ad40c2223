import type { EffectDefinition } from '../../game/effects.ts';
import { isTruthy } from '../../vm/convert.ts';
import { Struct, type Value } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';

/** The effects' own scripts read this name. */
export const singleLayerVariable = 'gmAffectsSingleLayerOnly';

/** A filter or an effect, as `fx_create` gives it. */
export class Effect extends Struct {
  readonly type: string;
  /** Undefined when the game does not carry it, and it cannot be drawn. */
  readonly definition: EffectDefinition | undefined;
  /** Holds the parameters. For an effect that is written in GML, this is what its constructor made. */
  readonly state: Struct;
  /** In microseconds of the run's clock. */
  startTime: number | undefined = undefined;
  steppedFrame = -1;

  constructor(type: string, definition: EffectDefinition | undefined, state: Struct) {
    super();
    this.type = type;
    this.definition = definition;
    this.state = state;
  }

  parameterNames({ vm }: Runner): string[] {
    const names =
      this.definition?.parameters.map(({ name }) => name) ?? vm.variables.entries(this.state).map(([name]) => name);
    return names.filter((name) => name !== singleLayerVariable);
  }

  isSingleLayer({ vm }: Runner): boolean {
    return isTruthy(vm.variables.get(this.state, singleLayerVariable));
  }

  /** Calls one of the script's methods, if it has it. */
  call({ vm }: Runner, method: string, ...args: Value[]): void {
    const { state } = this;
    if (vm.variables.has(state, method)) vm.functions.call(vm.variables.get(state, method), state, state, args);
  }
}
