import { white } from '../../graphics/colour.ts';
import type { SystemAsset } from '../../particles/assets.ts';
import type { EmitterSettings } from '../../particles/emitter.ts';
import { type ParticleSystem, SystemSettings } from '../../particles/system.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { structOf } from '../kit/structs.ts';
import { emitterFields, emitterTimers, type InfoFields, typeFields, typeRanges } from './info-fields.ts';
import { Kind, particlesOf, timeUnits, typeHandle } from './parameters.ts';

type Info = Record<string, Value>;

function plainFields<Settings>(settings: Settings, { reals, integers, flags }: InfoFields<Settings>): Info {
  const fields = Object.entries({ ...reals, ...integers, ...flags });
  return Object.fromEntries(fields.map(([name, field]) => [name, settings[field] as Value]));
}

function describeType(run: Runner, id: number, isOfAsset: boolean): Value {
  const type = particlesOf(run).shared.types.get(id);
  if (!type) return undefined;

  const [color1 = white, color2 = white, color3 = white] = type.colouring.values;
  const info: Info = { ind: typeHandle(run, type), ...plainFields(type, typeFields), color1, color2, color3 };
  // An asset's colours have its alphas in them.
  const alphas = isOfAsset ? [type.alphaStart, type.alphaMiddle, type.alphaEnd] : [];
  for (const [at, alpha] of alphas.entries())
    info[`color${at + 1}`] = [color1, color2, color3][at] + Math.round(alpha * 255) * 2 ** 24;
  info.step_type = run.vm.handle(Kind.type, type.stepType);
  info.death_type = run.vm.handle(Kind.type, type.deathType);
  info.sprite = run.vm.handle('sprite', type.sprite);
  for (const [name, field] of Object.entries(typeRanges)) {
    const { min, max, increase: incr, wiggle } = type[field];
    for (const [part, value] of Object.entries({ min, max, incr, wiggle })) info[name + part] = value;
  }
  return structOf(run, info);
}

function describeEmitter(run: Runner, emitter: EmitterSettings, id: number): Value {
  const info: Info = {
    ind: run.vm.handle(Kind.emitter, id),
    name: emitter.name,
    mode: emitter.name === '' ? -1 : Number(emitter.mode === 'burst'),
    ...plainFields(emitter, emitterFields),
    parttype: describeType(run, emitter.type, emitter.name !== ''),
  };
  for (const timer of emitterTimers) {
    const { min, max, unit } = emitter[timer];
    Object.assign(info, { [`${timer}_min`]: min, [`${timer}_max`]: max, [`${timer}_unit`]: timeUnits.indexOf(unit) });
  }
  return structOf(run, info);
}

function describe(run: Runner, asset: SystemAsset | undefined, settings: SystemSettings, emitters: Value[]): Value {
  return structOf(run, {
    name: asset?.name ?? '',
    xorigin: asset?.originX ?? 0,
    yorigin: asset?.originY ?? 0,
    xdraw: settings.x,
    ydraw: settings.y,
    angle: settings.angle,
    color: settings.colour,
    global_space: settings.globalSpace,
    oldtonew: settings.oldToNew,
    emitters: emitters.length > 0 ? emitters : 0,
  });
}

export function describeAsset(run: Runner, asset: SystemAsset): Value {
  const { oldToNew, globalSpace } = asset;
  const emitters = asset.emitters.toReversed().map((emitter, at) => describeEmitter(run, emitter, at));
  return describe(run, asset, { ...new SystemSettings(), oldToNew, globalSpace }, emitters);
}

export function describeSystem(run: Runner, system: ParticleSystem): Value {
  const slots = system.slots.filter((slot) => slot.hasEmitter);
  const emitters = slots.map(({ settings, id }) => describeEmitter(run, settings, id));
  return describe(run, system.asset, system, emitters);
}
