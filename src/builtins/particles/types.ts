import type { ParticleRange } from '../../game/particles.ts';
import { white } from '../../graphics/colour.ts';
import type { Colouring } from '../../particles/colours.ts';
import { alphas, colourStops, fade, range, sizes, type TypeChange, TypeSettings } from '../../particles/type.ts';
import { colour } from '../drawing/parameters.ts';
import { approximate, type Builtin, builtin, type Param } from '../kit/declare.ts';
import { bool, int, maybeIndex, real } from '../kit/parameters.ts';
import { maybeType, particlesOf, type, typeHandle } from './parameters.ts';

/** Declares a function that changes some settings of the type that is its first argument. */
function setter<Values extends unknown[]>(
  names: string,
  parameters: { [At in keyof Values]: Param<Values[At]> },
  change: (...values: Values) => TypeChange,
): Builtin {
  const others: readonly Param<unknown>[] = parameters;
  return builtin(names, [type, ...others], (_, it, ...values) => void it?.change(change(...(values as Values))));
}

function rangeSetter(name: string, change: (given: ParticleRange) => TypeChange): Builtin {
  return setter(name, [real, real, real, real], (...values) => change(range(...values)));
}

function componentSetter(mode: Colouring['mode']): Builtin {
  return setter(`part_type_colour_${mode}`, [int, int, int, int, int, int], (...values) => ({
    colouring: { mode, values },
  }));
}

export function colourMix(first: number, second: number): TypeChange {
  return { colouring: { mode: 'mix', values: [first & white, second & white] } };
}

export const typeBuiltins: readonly Builtin[] = [
  builtin.moderate('part_type_create', [], (run) => typeHandle(run, particlesOf(run).shared.types.create())),
  builtin('part_type_exists', [maybeType], (_, it) => it !== undefined),
  builtin('part_type_destroy', [type], (run, it) => it && particlesOf(run).shared.types.destroy(it)),
  setter('part_type_clear', [], () => new TypeSettings()),
  approximate(
    'particle-shapes',
    'part_type_shape',
    [type, int],
    (_, it, shape) => void it?.change({ shape, sprite: -1 }),
  ),
  setter('part_type_sprite', [maybeIndex, bool, bool, bool], (sprite, animate, stretch, randomFrame) => ({
    sprite,
    animate,
    stretch,
    randomFrame,
  })),
  setter('part_type_subimage', [int], (frame) => ({ frame })),
  rangeSetter('part_type_size', sizes),
  rangeSetter('part_type_size_x', (sizeX) => ({ sizeX })),
  rangeSetter('part_type_size_y', (sizeY) => ({ sizeY })),
  rangeSetter('part_type_speed', (speed) => ({ speed })),
  rangeSetter('part_type_direction', (direction) => ({ direction })),
  setter('part_type_orientation', [real, real, real, real, bool], (min, max, increase, wiggle, isRelative) => ({
    orientation: range(min, max, increase, wiggle),
    orientationRelative: isRelative,
  })),
  setter('part_type_scale', [real, real], (scaleX, scaleY) => ({ scaleX, scaleY })),
  setter('part_type_gravity', [real, real], (gravity, gravityDirection) => ({ gravity, gravityDirection })),
  setter('part_type_life', [int, int], (lifeMin, lifeMax) => ({ lifeMin, lifeMax })),
  setter('part_type_step', [int, maybeIndex], (stepCount, stepType) => ({ stepCount, stepType })),
  setter('part_type_death', [int, maybeIndex], (deathCount, deathType) => ({ deathCount, deathType })),
  setter('part_type_colour1', [colour], (only) => colourStops(only)),
  setter('part_type_colour2', [colour, colour], (start, end) => colourStops(start, end)),
  setter('part_type_colour3 part_type_colour', [colour, colour, colour], (...stops) => colourStops(...stops)),
  setter('part_type_colour_mix', [colour, colour], colourMix),
  componentSetter('rgb'),
  componentSetter('hsv'),
  setter('part_type_alpha1', [real], (alpha) => alphas(alpha, alpha, alpha)),
  setter('part_type_alpha2', [real, real], fade),
  setter('part_type_alpha3 part_type_alpha', [real, real, real], alphas),
  setter('part_type_blend', [bool], (additive) => ({ additive })),
];
