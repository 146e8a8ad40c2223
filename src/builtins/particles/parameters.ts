import { GameFault } from '../../game/errors.ts';
import type { EmitterTiming } from '../../game/particles.ts';
import type { ParticleSystem } from '../../particles/system.ts';
import type { ParticleType } from '../../particles/type.ts';
import { Particles, type Place } from '../../runner/particles/particles.ts';
import type { Runner } from '../../runner/runner.ts';
import { Handle, type Value } from '../../vm/values.ts';
import { maybeIndex, parameter, toInt } from '../kit/parameters.ts';
import { layer, targetLayers } from '../rooms/layers.ts';

export const particlesOf = (run: Runner): Particles => run.service(Particles);

/** The kinds of handle. */
export const Kind = {
  asset: 'particlesystem',
  system: 'particle_system_instance',
  emitter: 'particle_emitter',
  type: 'particle_type',
} as const;

function idOf(kind: string, value: Value, run: Runner): number {
  return value instanceof Handle && value.kind !== kind ? -1 : maybeIndex.convert(value, run);
}

/** What an id names. On a dead one the particle functions do nothing, or fail on a newer runner. */
export function alive<T>(run: Runner, found: T | undefined, kind: string): T | undefined {
  if (found === undefined && run.quirks.deadParticleIdsFail) throw new GameFault(`the ${kind} does not exist`);
  return found;
}

export const maybeSystem = parameter((value, run) => particlesOf(run).system(idOf(Kind.system, value, run)));
export const maybeType = parameter((value, run) => particlesOf(run).shared.types.get(idOf(Kind.type, value, run)));
export const system = parameter((value, run) => alive(run, maybeSystem.convert(value, run), 'particle system'));
export const type = parameter((value, run) => alive(run, maybeType.convert(value, run), Kind.type));
export const asset = parameter((value, run) => particlesOf(run).assets.get(idOf(Kind.asset, value, run)));

export const systemHandle = (run: Runner, it: ParticleSystem | undefined): Value =>
  run.vm.handle(Kind.system, it?.id ?? -1);
export const typeHandle = (run: Runner, it: ParticleType): Value => run.vm.handle(Kind.type, it.id);

export const layerPlace = parameter((value, run): Place => {
  const found = layer.convert(value, run);
  if (!found) throw new GameFault(`the layer ${run.vm.display(value)} does not exist`);
  return { stack: targetLayers(run), layer: found };
});

/** By the values of the `time_source_units_*` constants. */
export const timeUnits = ['seconds', 'frames'] as const;

export const timeUnit = parameter((value, run): EmitterTiming['unit'] => {
  const unit = timeUnits[toInt(value, run)];
  if (!unit) throw new GameFault('the unit must be time_source_units_seconds or time_source_units_frames');
  return unit;
});
