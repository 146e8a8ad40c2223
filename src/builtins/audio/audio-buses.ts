import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { anything, int, real } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';
import { power } from '../maths/power.ts';
import { type Emitter, emitter, spaceOf } from './audio-space.ts';

const filter = { cutoff: 500, q: 1.5 };
const band = { freq: 1500, q: 1, gain: 0.01 };
const EffectType = { highPass: 3, lowPass: 4, peak: 7, highShelf: 8, lowShelf: 9, equaliser: 10 } as const;

/** The settings of each effect, by the values of `AudioEffectType`. */
const effectSettings: readonly Readonly<Record<string, Value>>[] = [
  { gain: 1, factor: 20, resolution: 8, mix: 0.8 },
  { time: 0.2, feedback: 0.5, mix: 0.35 },
  { gain: 0.5 },
  { ...filter, cutoff: 1500 },
  filter,
  { size: 0.7, damp: 0.1, mix: 0.35 },
  { rate: 5, intensity: 1, offset: 0, shape: 0 },
  band,
  { ...band, freq: 5000 },
  { ...band, freq: 500 },
  {},
  { ingain: 1, threshold: 0.125, ratio: 4, attack: 0.05, release: 0.25, outgain: 1 },
];

function createEffect(run: Runner, type: number, given: Value = undefined): Struct {
  const { highPass, lowPass, peak, highShelf, lowShelf, equaliser } = EffectType;
  if (!effectSettings[type]) throw new GameFault(`${type} is not an audio effect type`);
  const bands = {
    locut: highPass,
    loshelf: lowShelf,
    eq1: peak,
    eq2: peak,
    eq3: peak,
    eq4: peak,
    hishelf: highShelf,
    hicut: lowPass,
  };
  const parts = type === equaliser ? Object.entries(bands).map(([name, part]) => [name, createEffect(run, part)]) : [];
  const chosen = given instanceof Struct ? run.vm.variables.entries(given) : [];
  return structOf(run, { type, bypass: false, ...effectSettings[type], ...Object.fromEntries([...parts, ...chosen]) });
}

const createBus = (run: Runner): Struct =>
  structOf(run, { bypass: false, gain: 1, effects: new Array(8).fill(undefined) });

class MainBus {
  readonly struct: Struct;
  constructor(run: Runner) {
    this.struct = createBus(run);
  }
}

function emittersOn(run: Runner, bus: Value): [number, Emitter][] {
  return spaceOf(run)
    .emitters.entries()
    .filter(([, it]) => (it.bus ?? run.service(MainBus).struct) === bus);
}

/** Buses and effects keep their settings, and there is no sound for them to change. */
export const audioBusBuiltins: readonly Builtin[] = [
  builtin.moderate('audio_bus_create', [], createBus),
  builtin.moderate('audio_effect_create', [int, anything], createEffect),
  builtin('audio_emitter_bus', [emitter, anything], (_, it, bus) => void (it && Object.assign(it, { bus }))),
  builtin('audio_emitter_get_bus', [emitter], (run, it) => it && (it.bus ?? run.service(MainBus).struct)),
  builtin('audio_bus_get_emitters', [anything], (run, bus) => emittersOn(run, bus).map(([id]) => id)),
  builtin('audio_bus_clear_emitters', [anything], (run, bus) => {
    for (const [, it] of emittersOn(run, bus)) it.bus = undefined;
  }),
  builtin('db_to_lin', [real], (_, decibels) => power(10, decibels / 20)),
  builtin('lin_to_db', [real], (_, gain) => 20 * Math.log10(gain)),
];

export const audioBusVariables: readonly Variable[] = [
  globalVariable('audio_bus_main', (run) => run.service(MainBus).struct),
];
