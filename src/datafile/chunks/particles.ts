import type { AssetList } from '../../game/game-data.ts';
import type { ParticleEmitterAsset, ParticleRange, ParticleSystemAsset } from '../../game/particles.ts';
import {
  bool,
  type Codec,
  convert,
  either,
  f32,
  i32,
  list,
  oneOf,
  record,
  sparseList,
  text,
  u32,
  versioned,
  when,
} from '../codec.ts';

const range = record({ min: f32, max: f32, increase: f32, wiggle: f32 });
const timing = when('emitterTiming', record({ min: f32, max: f32, unit: oneOf(['seconds', 'frames']) }), {
  min: 0,
  max: 0,
  unit: 'seconds',
});
const animationFlag = when('emitterAnimation', bool, false);

type Sizes = { readonly sizeX: ParticleRange; readonly sizeY: ParticleRange };

const sizes = either<Sizes>(
  'emitterTiming',
  convert(
    record({ minX: f32, maxX: f32, minY: f32, maxY: f32, increaseX: f32, increaseY: f32, wiggleX: f32, wiggleY: f32 }),
    (size) => ({
      sizeX: { min: size.minX, max: size.maxX, increase: size.increaseX, wiggle: size.wiggleX },
      sizeY: { min: size.minY, max: size.maxY, increase: size.increaseY, wiggle: size.wiggleY },
    }),
    ({ sizeX: x, sizeY: y }) => ({
      minX: x.min,
      maxX: x.max,
      minY: y.min,
      maxY: y.max,
      increaseX: x.increase,
      increaseY: y.increase,
      wiggleX: x.wiggle,
      wiggleY: y.wiggle,
    }),
  ),
  convert(
    range,
    (size) => ({ sizeX: size, sizeY: size }),
    ({ sizeX }) => sizeX,
  ),
);

const emitter = convert(
  record({
    name: text,
    enabled: when('emitterSwitch', bool, true),
    mode: oneOf(['stream', 'burst']),
    count: either('emitterTiming', f32, i32),
    relative: when('emitterTiming', bool, false),
    delay: timing,
    interval: timing,
    distribution: i32,
    shape: i32,
    regionX: f32,
    regionY: f32,
    regionWidth: f32,
    regionHeight: f32,
    rotation: f32,
    sprite: i32,
    texture: i32,
    frame: f32,
    animate: animationFlag,
    stretch: animationFlag,
    randomFrame: animationFlag,
    startColour: u32,
    middleColour: u32,
    endColour: u32,
    additive: bool,
    lifeMin: f32,
    lifeMax: f32,
    scaleX: f32,
    scaleY: f32,
    sizes,
    speed: range,
    gravity: f32,
    gravityDirection: f32,
    direction: range,
    orientation: range,
    orientationRelative: bool,
    spawnOnDeath: i32,
    spawnOnDeathCount: i32,
    spawnOnUpdate: i32,
    spawnOnUpdateCount: i32,
  }),
  ({ sizes, ...rest }): ParticleEmitterAsset => ({ ...rest, ...sizes }),
  (value) => ({ ...value, sizes: value }),
);

/** PSEM. */
export const particleEmitters: Codec<AssetList<ParticleEmitterAsset>> = versioned(sparseList(emitter));

/** PSYS. */
export const particleSystems: Codec<AssetList<ParticleSystemAsset>> = versioned(
  sparseList(
    record({
      name: text,
      originX: i32,
      originY: i32,
      oldOnTop: bool,
      globalSpace: when('emitterTiming', bool, false),
      emitters: list(i32),
    }),
  ),
);
