/** A value that starts between `min` and `max`, and changes on each step. */
export interface ParticleRange {
  readonly min: number;
  readonly max: number;
  readonly increase: number;
  readonly wiggle: number;
}

export interface EmitterTiming {
  readonly min: number;
  readonly max: number;
  readonly unit: 'seconds' | 'frames';
}

/** An emitter with its particle type. Indices are -1 for none, and colours are 0xAABBGGRR. */
export interface ParticleEmitterAsset {
  readonly name: string;
  readonly enabled: boolean;
  readonly mode: 'stream' | 'burst';
  readonly count: number;
  readonly relative: boolean;
  readonly delay: EmitterTiming;
  readonly interval: EmitterTiming;
  /** A `ps_distr_*` and a `ps_shape_*` value. */
  readonly distribution: number;
  readonly shape: number;
  /** The region's centre and size. */
  readonly regionX: number;
  readonly regionY: number;
  readonly regionWidth: number;
  readonly regionHeight: number;
  readonly rotation: number;
  readonly sprite: number;
  /** The `pt_shape_*` value, used when there is no sprite. */
  readonly texture: number;
  readonly frame: number;
  readonly animate: boolean;
  readonly stretch: boolean;
  readonly randomFrame: boolean;
  readonly startColour: number;
  readonly middleColour: number;
  readonly endColour: number;
  readonly additive: boolean;
  readonly lifeMin: number;
  readonly lifeMax: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly sizeX: ParticleRange;
  readonly sizeY: ParticleRange;
  readonly speed: ParticleRange;
  readonly gravity: number;
  readonly gravityDirection: number;
  readonly direction: ParticleRange;
  readonly orientation: ParticleRange;
  readonly orientationRelative: boolean;
  /** Indices into `GameData.particleEmitters`. */
  readonly spawnOnDeath: number;
  readonly spawnOnDeathCount: number;
  readonly spawnOnUpdate: number;
  readonly spawnOnUpdateCount: number;
}

export interface ParticleSystemAsset {
  readonly name: string;
  readonly originX: number;
  readonly originY: number;
  readonly oldOnTop: boolean;
  readonly globalSpace: boolean;
  /** Indices into `GameData.particleEmitters`. */
  readonly emitters: readonly number[];
}
