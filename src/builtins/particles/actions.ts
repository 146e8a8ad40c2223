import {
  colourStops,
  fade,
  type ParticleType,
  range,
  sizes,
  type TypeChange,
  TypeSettings,
} from '../../particles/type.ts';
import type { Runner } from '../../runner/runner.ts';
import { ActionParticles } from '../../runner/systems/action-particles.ts';
import { approximate, type Builtin, builtin } from '../kit/declare.ts';
import { bool, float, int, parameter, real, toInt } from '../kit/parameters.ts';
import { burst, setEmitter } from './emitters.ts';
import { particlesOf } from './parameters.ts';
import { colourMix } from './types.ts';

const stateOf = (run: Runner): ActionParticles => run.service(ActionParticles);

/** Made on first mention, as one action may name a type that a later one describes. */
const type = parameter((value, run): ParticleType => {
  const { types } = stateOf(run);
  const number = toInt(value, run);
  const known = types.get(number);
  const found = known && !known.destroyed ? known : particlesOf(run).shared.types.create();
  types.set(number, found);
  return found;
});

const emitter = parameter((value, run) => stateOf(run).emitters.get(toInt(value, run)) ?? -1);

function change(it: ParticleType, ...changes: TypeChange[]): void {
  it.change(Object.assign({}, ...changes));
}

export const particleActions: readonly Builtin[] = [
  builtin.moderate('action_partsyst_create', [float], (run, depth) =>
    particlesOf(run).move(stateOf(run).requireSystem(), depth),
  ),
  builtin.moderate('action_partsyst_destroy', [], (run) => {
    const { system } = stateOf(run);
    if (system) particlesOf(run).destroy(system);
  }),
  builtin.moderate('action_partsyst_clear', [], (run) => stateOf(run).system?.clearParticles()),
  approximate.moderate(
    'particle-shapes',
    'action_parttype_create',
    [type, int, int, real, real, real],
    (_, it, shape, sprite, min, max, growth) =>
      change(it, new TypeSettings(), { shape, sprite }, sizes(range(min, max, growth))),
  ),
  approximate.moderate(
    'particle-shapes',
    'action_parttype_create_old',
    [type, int, real, real, int, int],
    (_, it, shape, min, max, start, end) =>
      change(it, new TypeSettings(), { shape }, sizes(range(min, max)), colourStops(start, end)),
  ),
  builtin.moderate(
    'action_parttype_colour',
    [type, bool, int, int, real, real],
    (_, it, changes, first, second, start, end) =>
      change(it, changes ? colourStops(first, second) : colourMix(first, second), fade(start, end)),
  ),
  builtin.moderate('action_parttype_life', [type, int, int], (_, it, lifeMin, lifeMax) =>
    change(it, { lifeMin, lifeMax }),
  ),
  builtin.moderate(
    'action_parttype_speed',
    [type, real, real, real, real, real],
    (_, it, min, max, from, to, friction) =>
      change(it, { speed: range(min, max, -friction), direction: range(from, to) }),
  ),
  builtin.moderate('action_parttype_gravity', [type, real, real], (_, it, gravity, gravityDirection) =>
    change(it, { gravity, gravityDirection }),
  ),
  builtin.moderate(
    'action_parttype_secondary',
    [type, type, int, type, int],
    (_, it, step, stepCount, death, deathCount) =>
      change(it, { stepType: step.id, stepCount, deathType: death.id, deathCount }),
  ),
  builtin.moderate(
    'action_partemit_create',
    [int, int, real, real, real, real],
    (run, number, shape, left, right, top, bottom) => {
      const state = stateOf(run);
      const system = state.requireSystem();
      const { id } = system.emitter(state.emitters.get(number) ?? -1) ?? system.createEmitter();
      state.emitters.set(number, id);
      setEmitter(system, id, { shape, left, right, top, bottom });
    },
  ),
  builtin.moderate('action_partemit_destroy', [int], (run, number) => {
    const { system, emitters } = stateOf(run);
    system?.emitter(emitters.get(number) ?? -1)?.reset(false);
    emitters.delete(number);
  }),
  builtin.moderate('action_partemit_burst', [emitter, type, real], (run, id, it, count) =>
    burst(stateOf(run).system, id, it.id, count),
  ),
  builtin.moderate('action_partemit_stream', [emitter, type, real], (run, id, it, count) =>
    setEmitter(stateOf(run).system, id, { type: it.id, count }),
  ),
];
