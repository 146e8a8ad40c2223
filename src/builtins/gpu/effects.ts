import { missingEffect } from '../../game/effects.ts';
import { GameFault } from '../../game/errors.ts';
import { Effect, singleLayerVariable } from '../../runner/drawing/effect.ts';
import { LayerEffects } from '../../runner/drawing/layer-effects.ts';
import type { Runner } from '../../runner/runner.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, parameter, rest, text } from '../kit/parameters.ts';
import { layer } from '../rooms/layers.ts';

const effect = parameter((value): Effect => {
  if (value instanceof Effect) return value;
  throw new GameFault('this is not a filter or an effect');
});

function parameterOf(run: Runner, source: Effect, name: string): Value {
  const value = run.vm.variables.has(source.state, name) ? run.vm.variables.get(source.state, name) : undefined;
  return Array.isArray(value) ? [...value] : value;
}

function setParameter(run: Runner, target: Effect, name: string, values: readonly Value[]): void {
  const list = Array.isArray(values[0]) ? values[0] : values;
  run.vm.variables.set(target.state, name, list.length === 1 ? list[0] : [...list]);
}

export const effectBuiltins: readonly Builtin[] = [
  {
    ...builtin.moderate('fx_create', [text], (run, type) => run.service(LayerEffects).create(type)),
    noticeOfLiteral: missingEffect,
  },
  builtin('fx_get_name', [effect], (_, { type }) => type),
  builtin('fx_get_parameter_names', [effect], (run, source) => source.parameterNames(run)),
  builtin('fx_get_parameter', [effect, text], parameterOf),
  builtin('fx_get_parameters', [effect], (run, source) =>
    run.vm.variables.createStruct(source.parameterNames(run).map((name) => [name, parameterOf(run, source, name)])),
  ),
  builtin('fx_set_parameter', [effect, text, rest(anything)], setParameter),
  builtin('fx_set_parameters', [effect, anything], (run, target, values) => {
    if (!(values instanceof Struct)) throw new GameFault('the parameters must be a struct');
    for (const [name, value] of run.vm.variables.entries(values)) setParameter(run, target, name, [value]);
  }),
  builtin('fx_get_single_layer', [effect], (run, source) => source.isSingleLayer(run)),
  builtin('fx_set_single_layer', [effect, bool], (run, target, isSingle) =>
    setParameter(run, target, singleLayerVariable, [isSingle]),
  ),
  builtin('layer_get_fx', [layer], (run, it) => (it && run.service(LayerEffects).of(it)) ?? -1),
  builtin('layer_set_fx', [layer, effect], (run, it, given) => it && run.service(LayerEffects).set(it, given)),
  builtin('layer_clear_fx', [layer], (run, it) => it && run.service(LayerEffects).set(it, undefined)),
  builtin('layer_enable_fx', [layer, bool], (_, it, enabled) => {
    if (it?.effect) it.effect = { ...it.effect, enabled };
  }),
  builtin('layer_fx_is_enabled', [layer], (_, it) => it?.effect?.enabled ?? true),
];
