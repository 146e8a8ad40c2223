import { white } from '../../graphics/colour.ts';
import type { EffectPlace } from '../../runner/particles/particles.ts';
import type { Runner } from '../../runner/runner.ts';
import { positionOf } from '../actions/relative.ts';
import { approximate, type Builtin, builtin } from '../kit/declare.ts';
import { bool, caller, int, real } from '../kit/parameters.ts';
import { layerPlace, particlesOf } from './parameters.ts';

const effect = [int, real, real, int, int] as const;

function play(run: Runner, place: EffectPlace, kind: number, x: number, y: number, size: number, colour: number): void {
  particlesOf(run).playEffect(place, { kind, x, y, size, colour: colour & white });
}

export const effectBuiltins: readonly Builtin[] = [
  approximate.slow('particle-shapes', 'effect_create_below', effect, (run, ...given) => play(run, 'below', ...given)),
  approximate.slow('particle-shapes', 'effect_create_above', effect, (run, ...given) => play(run, 'above', ...given)),
  approximate.slow('particle-shapes', 'effect_create_depth', [int, ...effect], play),
  approximate.slow('particle-shapes', 'effect_create_layer', [layerPlace, ...effect], play),
  approximate.moderate(
    'particle-shapes',
    'action_effect',
    [caller, ...effect, bool],
    (run, self, kind, x, y, size, colour, isAbove) =>
      play(run, isAbove ? 'above' : 'below', kind, ...positionOf(run, self, x, y), size, colour),
  ),
  builtin('effect_clear', [], (run) => particlesOf(run).clearEffects()),
];
