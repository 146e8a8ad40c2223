import { createMap } from '../../runner/data-structures/structures.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { audioOf, type Voice } from '../../runner/systems/audio.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, nothing } from '../kit/declare.ts';
import { fieldAccessors } from '../kit/fields.ts';
import { float, int, optional, parameter, rest } from '../kit/parameters.ts';

export class Emitter {
  /** Undefined for the main bus. */
  bus: Value = undefined;
  x = 0;
  y = 0;
  z = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  gain = 1;
  pitch = 1;
  listenerMask = 1;
}

/** Emitters and the listener. Nothing is heard, so they only keep what the game tells them. */
class AudioSpace {
  readonly emitters = new Pool<Emitter>('audio_emitter');
  readonly listener: Record<string, number> = {
    x: 0,
    y: 0,
    z: 0,
    vx: 0,
    vy: 0,
    vz: 0,
    lookat_x: 0,
    lookat_y: 0,
    lookat_z: 1,
    up_x: 0,
    up_y: 1,
    up_z: 0,
  };
  gain = 1;
  listenerMask = 1;
}

export const spaceOf = (run: Runner): AudioSpace => run.service(AudioSpace);
export const emitter = parameter((value, run) => {
  const id = int.convert(value, run);
  return spaceOf(run).emitters.get(id) ?? audioOf(run).missing('emitter', id);
});
/** There is one listener. */
const isListener = parameter((value, run) => {
  const index = int.convert(value, run);
  return index === 0 || (audioOf(run).missing('listener', index) ?? false);
});
const notNegative = parameter((value, run) => Math.max(0, float.convert(value, run)));

export function stop(run: Runner, stopped: Iterable<Voice>): void {
  for (const voice of [...stopped]) audioOf(run).end(voice, true);
}

const field = fieldAccessors(emitter, 0);
const listenerParts = {
  position: 'x y z',
  velocity: 'vx vy vz',
  orientation: 'lookat_x lookat_y lookat_z up_x up_y up_z',
} as const;

function assign(to: object | undefined, names: string, values: readonly number[]): void {
  if (to) Object.assign(to, Object.fromEntries(names.split(' ').map((name, at) => [name, values[at] ?? 0])));
}

export const audioSpaceBuiltins: readonly Builtin[] = [
  builtin.moderate('audio_emitter_create', [], (run) => spaceOf(run).emitters.add(new Emitter())),
  builtin('audio_emitter_exists', [int], (run, id) => spaceOf(run).emitters.get(id) !== undefined),
  builtin('audio_emitter_free', [int], (run, id) => {
    if (emitter.convert(id, run) && spaceOf(run).emitters.remove(id))
      stop(
        run,
        [...audioOf(run).voices.values()].filter((voice) => voice.emitter === id),
      );
  }),
  builtin('audio_emitter_position', [emitter, rest(float)], (_, it, values) =>
    assign(it, listenerParts.position, values),
  ),
  builtin('audio_emitter_velocity', [emitter, rest(float)], (_, it, values) =>
    assign(it, listenerParts.velocity, values),
  ),
  ...(['x', 'y', 'z', 'vx', 'vy', 'vz'] as const).map((name) =>
    builtin(`audio_emitter_get_${name}`, [emitter], (_, it) => it?.[name] ?? 0),
  ),
  ...field('audio_emitter_get_gain', 'audio_emitter_gain', 'gain', notNegative),
  ...field('audio_emitter_get_pitch', 'audio_emitter_pitch', 'pitch', notNegative),
  ...field('audio_emitter_get_listener_mask', 'audio_emitter_set_listener_mask', 'listenerMask', int),
  builtin('audio_emitter_falloff', [emitter], nothing),
  ...Object.entries(listenerParts).flatMap(([part, names]) => [
    builtin(`audio_listener_${part}`, [rest(float)], (run, values) => assign(spaceOf(run).listener, names, values)),
    builtin(`audio_listener_set_${part}`, [isListener, rest(float)], (run, exists, values) =>
      assign(exists ? spaceOf(run).listener : undefined, names, values),
    ),
  ]),
  builtin('audio_listener_get_data', [isListener], (run, exists) =>
    exists ? createMap(run, spaceOf(run).listener) : -1,
  ),
  builtin('audio_get_listener_count', [], () => 1),
  builtin('audio_get_listener_info', [isListener], (run, exists) =>
    exists ? createMap(run, { name: 'default', mask: 1, index: 0 }) : -1,
  ),
  builtin('audio_get_listener_mask', [], (run) => spaceOf(run).listenerMask),
  builtin('audio_set_listener_mask', [int], (run, listenerMask) => void Object.assign(spaceOf(run), { listenerMask })),
  builtin('audio_get_master_gain', [optional(isListener, true)], (run, exists) => (exists ? spaceOf(run).gain : 0)),
  builtin('audio_master_gain audio_set_master_gain', [float, optional(float)], (run, first, second) => {
    if (second === undefined || isListener.convert(first, run)) spaceOf(run).gain = Math.max(0, second ?? first);
  }),
];
