import type { EmitterTiming, ParticleEmitterAsset, ParticleRange, ParticleSystemAsset } from '../../game/particles.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';

function range(fields: Fields, prefix: string, axis = ''): ParticleRange {
  const [min, max, increase, wiggle] = ['Min', 'Max', 'Increase', 'Wiggle'].map((part) =>
    fields.float(`${prefix}${part}${axis}|${prefix}${part}`),
  );
  return { min, max, increase, wiggle };
}

function timing(fields: Fields, prefix: string): EmitterTiming {
  return {
    min: fields.float(`${prefix}Min`),
    max: fields.float(`${prefix}Max`),
    unit: fields.integer(`${prefix}Units`) === 0 ? 'seconds' : 'frames',
  };
}

function loadEmitter(context: Context, fields: Fields, emitterNamed: (name: string) => number): ParticleEmitterAsset {
  return {
    name: fields.text('name'),
    enabled: fields.flag('enabled', true),
    mode: fields.integer('mode') === 0 ? 'stream' : 'burst',
    count: fields.float('emitCount', 1),
    relative: fields.flag('emitRelative'),
    delay: timing(fields, 'emitDelay'),
    interval: timing(fields, 'emitInterval'),
    distribution: fields.integer('distribution'),
    shape: fields.integer('shape'),
    regionX: fields.float('regionX'),
    regionY: fields.float('regionY'),
    regionWidth: fields.float('regionW'),
    regionHeight: fields.float('regionH'),
    rotation: fields.float('rotation'),
    sprite: context.indexOf('sprite', fields.reference('spriteId')),
    texture: fields.integer('texture'),
    frame: fields.float('headPosition'),
    animate: fields.flag('spriteAnimate'),
    stretch: fields.flag('spriteStretch'),
    randomFrame: fields.flag('spriteRandom'),
    startColour: fields.integer('startColour', -1) >>> 0,
    middleColour: fields.integer('midColour', -1) >>> 0,
    endColour: fields.integer('endColour', -1) >>> 0,
    additive: fields.flag('additiveBlend'),
    lifeMin: fields.float('lifetimeMin'),
    lifeMax: fields.float('lifetimeMax'),
    scaleX: fields.float('scaleX', 1),
    scaleY: fields.float('scaleY', 1),
    sizeX: range(fields, 'size', 'X'),
    sizeY: range(fields, 'size', 'Y'),
    speed: range(fields, 'speed'),
    gravity: fields.float('gravityForce'),
    gravityDirection: fields.float('gravityDirection', 270),
    direction: range(fields, 'direction'),
    orientation: range(fields, 'orientation'),
    orientationRelative: fields.flag('orientationRelative'),
    spawnOnDeath: emitterNamed(fields.reference('spawnOnDeathId')),
    spawnOnDeathCount: fields.integer('spawnOnDeathCount'),
    spawnOnUpdate: emitterNamed(fields.reference('spawnOnUpdateId')),
    spawnOnUpdateCount: fields.integer('spawnOnUpdateCount'),
  };
}

export function loadParticles(context: Context): {
  particleSystems: ParticleSystemAsset[];
  particleEmitters: ParticleEmitterAsset[];
} {
  const library = context.project.libraryEmitters;
  const owned = context.all('particlesystem').map(({ fields }) => fields.list('emitters'));
  const all = [...owned.flat(), ...library];
  const load = (siblings: readonly Fields[]): ParticleEmitterAsset[] => {
    const emitterNamed = (name: string): number => {
      const found = [...library, ...siblings].find((emitter) => name !== '' && emitter.text('name') === name);
      return found ? all.indexOf(found) : -1;
    };
    return siblings.map((emitter) => {
      if (emitter.has('spawnOnDeathGMPreset|spawnOnUpdateGMPreset')) {
        context.unsupported.push({ topic: 'emitter-preset', subject: emitter.text('name') });
      }
      return loadEmitter(context, emitter, emitterNamed);
    });
  };
  const particleSystems = context.all('particlesystem').map(({ name, fields }, index) => ({
    name,
    originX: fields.integer('xorigin'),
    originY: fields.integer('yorigin'),
    oldOnTop: fields.flag('drawOrder'),
    globalSpace: fields.flag('globalSpaceParticles'),
    emitters: owned[index].map((emitter) => all.indexOf(emitter)),
  }));
  return { particleSystems, particleEmitters: [...owned, library].flatMap(load) };
}
