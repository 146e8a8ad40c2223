import type { GameData } from '../game/game-data.ts';
import type { ParticleEmitterAsset, ParticleSystemAsset } from '../game/particles.ts';
import { Bank } from '../graphics/bank.ts';
import type { EmitterSettings } from './emitter.ts';
import { alphas, colourStops, type ParticleType, type TypeChange, type Types } from './type.ts';

/** A particle system asset, as a run uses it. */
export interface SystemAsset {
  readonly name: string;
  readonly originX: number;
  readonly originY: number;
  readonly oldToNew: boolean;
  readonly globalSpace: boolean;
  readonly emitters: readonly Readonly<EmitterSettings>[];
  /** Destroyed with the asset. */
  readonly ownTypes: readonly ParticleType[];
}

function typeOf(asset: ParticleEmitterAsset): TypeChange {
  const { sprite, frame, animate, stretch, randomFrame, additive, scaleX, scaleY, sizeX, sizeY } = asset;
  const { speed, direction, orientation, orientationRelative, gravity, gravityDirection } = asset;
  const colours = [asset.startColour, asset.middleColour, asset.endColour];
  const [start, middle, end] = colours.map((colour) => (colour >>> 24) / 255);
  return {
    shape: asset.texture,
    sprite,
    frame: Math.trunc(frame),
    animate,
    stretch,
    randomFrame,
    additive,
    scaleX,
    scaleY,
    sizeX,
    sizeY,
    speed,
    direction,
    orientation,
    orientationRelative,
    gravity,
    gravityDirection,
    lifeMin: Math.trunc(asset.lifeMin),
    lifeMax: Math.trunc(asset.lifeMax),
    stepType: asset.spawnOnUpdate,
    stepCount: Math.trunc(asset.spawnOnUpdateCount),
    deathType: asset.spawnOnDeath,
    deathCount: Math.trunc(asset.spawnOnDeathCount),
    ...colourStops(...colours),
    ...alphas(start, middle, end),
  };
}

function emitterOf(asset: ParticleEmitterAsset, type: number): EmitterSettings {
  const { name, enabled, mode, count, relative, shape, distribution, delay, interval } = asset;
  const { regionX, regionY, regionWidth, regionHeight } = asset;
  return {
    name,
    enabled,
    mode,
    type,
    count,
    relative,
    shape,
    distribution,
    delay,
    interval,
    left: regionX - regionWidth / 2,
    right: regionX + regionWidth / 2,
    top: regionY - regionHeight / 2,
    bottom: regionY + regionHeight / 2,
  };
}

export type ParticleData = Pick<GameData, 'particleSystems' | 'particleEmitters'>;

/** Each of the game's emitters becomes the type whose id is its index, so `types` must be empty. */
export function loadAssets({ particleSystems, particleEmitters }: ParticleData, types: Types): Bank<SystemAsset> {
  const emitters = particleEmitters.map((asset) => {
    const type = types.create();
    return asset && emitterOf(asset, type.change(typeOf(asset)).id);
  });
  const load = ({ oldOnTop, ...system }: ParticleSystemAsset): SystemAsset => ({
    ...system,
    oldToNew: !oldOnTop,
    emitters: system.emitters.flatMap((index) => emitters[index] ?? []),
    ownTypes: [],
  });
  return new Bank(
    'particle system asset',
    particleSystems.map((system) => system && load(system)),
  );
}
