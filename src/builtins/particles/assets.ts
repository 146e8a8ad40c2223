import { GameFault } from '../../game/errors.ts';
import { white } from '../../graphics/colour.ts';
import type { SystemAsset } from '../../particles/assets.ts';
import { EmitterSettings } from '../../particles/emitter.ts';
import { colourStops, type ParticleType, range, TypeSettings } from '../../particles/type.ts';
import type { Runner } from '../../runner/runner.ts';
import { Handle, Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { anything, array, bool, int, real, text } from '../kit/parameters.ts';
import { describeAsset, describeSystem } from './describe.ts';
import { emitterFields, emitterTimers, type InfoFields, typeFields, typeRanges } from './info-fields.ts';
import { asset, Kind, maybeSystem, particlesOf, timeUnit } from './parameters.ts';

/** Reads one field of an info struct. Every field may be left out. */
type Read = <T>(name: string, type: Param<T>, fallback: T) => T;

function readerOf(run: Runner, info: Value): Read {
  if (!(info instanceof Struct)) throw new GameFault(`a particle info struct is needed, not ${run.vm.display(info)}`);
  return (name, type, fallback) => {
    const value = run.vm.variables.get(info, name);
    return value === undefined ? fallback : type.convert(value, run);
  };
}

function readFields<Settings>(
  read: Read,
  settings: Settings,
  { reals, integers, flags }: InfoFields<Settings>,
): Settings {
  const readAll = (fields: Readonly<Record<string, keyof Settings>>, type: Param<unknown>): void => {
    for (const [name, field] of Object.entries(fields)) settings[field] = read(name, type, settings[field]) as never;
  };
  readAll(reals, real);
  readAll(integers, int);
  readAll(flags, bool);
  return settings;
}

function readType(read: Read): TypeSettings {
  const settings = readFields(read, new TypeSettings(), typeFields);
  for (const [name, field] of Object.entries(typeRanges)) {
    const part = (suffix: string, fallback: number): number => read(name + suffix, real, fallback);
    const { min, max } = settings[field];
    settings[field] = range(part('min', min), part('max', max), part('incr', 0), part('wiggle', 0));
  }
  return Object.assign(settings, colourStops(...[1, 2, 3].map((stop) => read(`color${stop}`, int, white))));
}

/** A type that is made for the emitter is added to `ownTypes`. */
function readEmitter(run: Runner, read: Read, ownTypes: ParticleType[]): EmitterSettings {
  const emitter = readFields(read, new EmitterSettings(), emitterFields);
  emitter.name = read('name', text, '');
  emitter.mode = read('mode', int, 0) === 1 ? 'burst' : 'stream';
  for (const timer of emitterTimers) {
    const [min, max] = [read(`${timer}_min`, real, 0), read(`${timer}_max`, real, 0)];
    emitter[timer] = { min, max, unit: read(`${timer}_unit`, timeUnit, 'frames') };
  }
  const given = read('parttype', anything, undefined);
  if (given !== undefined && !(given instanceof Struct)) return { ...emitter, type: int.convert(given, run) };
  const settings = given ? readType(readerOf(run, given)) : {};
  const type = particlesOf(run).shared.types.create().change(settings);
  ownTypes.push(type);
  return { ...emitter, type: type.id };
}

function readAsset(run: Runner, read: Read, name: string): SystemAsset {
  const ownTypes: ParticleType[] = [];
  return {
    name,
    ownTypes,
    originX: read('xorigin', real, 0),
    originY: read('yorigin', real, 0),
    oldToNew: read('oldtonew', bool, true),
    globalSpace: read('global_space', bool, false),
    emitters: read('emitters', array, []).map((info) => readEmitter(run, readerOf(run, info), ownTypes)),
  };
}

export const assetBuiltins: readonly Builtin[] = [
  builtin('particle_exists', [asset], (_, it) => it !== undefined),
  builtin('part_system_get_info', [maybeSystem], (run, it) => it && describeSystem(run, it)),
  builtin('particle_get_info', [anything], (run, given) => {
    const live = given instanceof Handle ? maybeSystem.convert(given, run) : undefined;
    const stored = asset.convert(given, run);
    return live ? describeSystem(run, live) : stored && describeAsset(run, stored);
  }),
  builtin('particle_add', [anything], (run, info) => {
    const { assets } = particlesOf(run);
    return run.vm.handle(Kind.asset, assets.add(readAsset(run, readerOf(run, info), '')));
  }),
  builtin('particle_delete', [asset], (run, it) => {
    if (!it) return;
    const { assets, shared } = particlesOf(run);
    for (const type of it.ownTypes) shared.types.destroy(type);
    assets.set(assets.indexOf(it), undefined);
  }),
];
