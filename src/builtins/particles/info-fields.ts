import type { EmitterSettings } from '../../particles/emitter.ts';
import type { TypeSettings } from '../../particles/type.ts';
import type { FieldOf } from '../kit/fields.ts';

/** From the names in an info struct to the settings that they stand for. */
export interface InfoFields<Settings> {
  readonly reals: Readonly<Record<string, FieldOf<Settings, number>>>;
  readonly integers: Readonly<Record<string, FieldOf<Settings, number>>>;
  readonly flags: Readonly<Record<string, FieldOf<Settings, boolean>>>;
}

export const typeFields: InfoFields<TypeSettings> = {
  reals: {
    xscale: 'scaleX',
    yscale: 'scaleY',
    grav_amount: 'gravity',
    grav_dir: 'gravityDirection',
    alpha1: 'alphaStart',
    alpha2: 'alphaMiddle',
    alpha3: 'alphaEnd',
  },
  integers: {
    sprite: 'sprite',
    frame: 'frame',
    shape: 'shape',
    life_min: 'lifeMin',
    life_max: 'lifeMax',
    death_type: 'deathType',
    death_number: 'deathCount',
    step_type: 'stepType',
    step_number: 'stepCount',
  },
  flags: {
    animate: 'animate',
    stretch: 'stretch',
    random: 'randomFrame',
    additive: 'additive',
    ang_relative: 'orientationRelative',
  },
};

/** Each name is followed by `min`, `max`, `incr` and `wiggle`. */
export const typeRanges = {
  size_x: 'sizeX',
  size_y: 'sizeY',
  speed_: 'speed',
  dir_: 'direction',
  ang_: 'orientation',
} as const;

export const emitterFields: InfoFields<EmitterSettings> = {
  reals: { number: 'count', xmin: 'left', xmax: 'right', ymin: 'top', ymax: 'bottom' },
  integers: { distribution: 'distribution', shape: 'shape' },
  flags: { enabled: 'enabled', relative: 'relative' },
};

/** Each is followed by `_min`, `_max` and `_unit`. */
export const emitterTimers = ['delay', 'interval'] as const;
