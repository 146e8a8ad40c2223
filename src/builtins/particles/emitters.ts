import type { EmitterSettings } from '../../particles/emitter.ts';
import type { ParticleSystem } from '../../particles/system.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, int, maybeIndex, real } from '../kit/parameters.ts';
import { alive, Kind, maybeSystem, system, timeUnit } from './parameters.ts';

const emitter = [system, maybeIndex] as const;

export function setEmitter(it: ParticleSystem | undefined, id: number, change: Partial<EmitterSettings>): void {
  Object.assign(it?.emitter(id)?.settings ?? {}, change);
}

export function burst(it: ParticleSystem | undefined, id: number, type: number, count: number): void {
  const slot = it?.emitter(id);
  if (slot) it?.burst(slot, type, count);
}

function liveId(run: Runner, it: ParticleSystem | undefined, id: number): number {
  alive(run, it?.slots[id], Kind.emitter);
  return id;
}

function timer(name: string, method: 'setDelay' | 'setInterval'): Builtin {
  return builtin(name, [...emitter, real, real, timeUnit], (run, it, id, min, max, unit) =>
    it?.emitter(liveId(run, it, id))?.[method]({ min, max, unit }, it.shared.rules.random),
  );
}

export const emitterBuiltins: readonly Builtin[] = [
  builtin.moderate('part_emitter_create', [system], (run, it) =>
    run.vm.handle(Kind.emitter, it?.createEmitter().id ?? -1),
  ),
  builtin('part_emitter_exists', [maybeSystem, maybeIndex], (_, it, id) => it?.emitter(id) !== undefined),
  builtin('part_emitter_destroy', [maybeSystem, maybeIndex], (run, it, id) =>
    it?.emitter(id)?.retire(run.quirks.emitterIdsRestAStep),
  ),
  builtin('part_emitter_destroy_all', [system], (run, it) => {
    for (const slot of it?.slots ?? []) if (slot.hasEmitter) slot.retire(run.quirks.emitterIdsRestAStep);
  }),
  builtin('part_emitter_clear', emitter, (run, it, id) => {
    const slot = it?.emitter(liveId(run, it, id));
    slot?.reset(true);
    if (slot && !it?.shared.rules.isOfficial) it?.clearParticles([slot]);
  }),
  builtin(
    'part_emitter_region',
    [...emitter, real, real, real, real, int, int],
    (run, it, id, left, right, top, bottom, shape, distribution) =>
      setEmitter(it, liveId(run, it, id), { left, right, top, bottom, shape, distribution }),
  ),
  builtin('part_emitter_burst', [...emitter, maybeIndex, real], (run, it, id, type, count) =>
    burst(it, liveId(run, it, id), type, count),
  ),
  builtin('part_emitter_stream', [...emitter, maybeIndex, real], (run, it, id, type, count) =>
    setEmitter(it, liveId(run, it, id), { type, count, mode: 'stream' }),
  ),
  timer('part_emitter_delay', 'setDelay'),
  timer('part_emitter_interval', 'setInterval'),
  builtin('part_emitter_relative', [...emitter, bool], (run, it, id, relative) =>
    setEmitter(it, liveId(run, it, id), { relative }),
  ),
  builtin('part_emitter_enable', [...emitter, bool], (run, it, id, enabled) =>
    setEmitter(it, liveId(run, it, id), { enabled }),
  ),
];
