import { packColour, white } from '../../graphics/colour.ts';
import type { DrawState } from '../../graphics/draw-state.ts';
import { clampUnit } from '../../graphics/planes.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, inert, type Param } from '../kit/declare.ts';
import { float, int, optional, parameter, toInt, toReal } from '../kit/parameters.ts';
import { colour } from './parameters.ts';

function setter(name: string, key: keyof DrawState, type: Param<number>): Builtin {
  return builtin(name, [type], (run, value) => {
    run.graphics.state[key] = value;
  });
}

function setting(name: string, key: keyof DrawState, type: Param<number>): Builtin[] {
  return [setter(`draw_set_${name}`, key, type), builtin(`draw_get_${name}`, [], (run) => run.graphics.state[key])];
}

const opaqueColour = parameter((value, run) => colour.convert(value, run) & white);
const alpha = parameter((value, run) => Math.min(1, Math.max(0, Math.fround(toReal(value, run)))));
const alignment = parameter((value, run) => {
  const given = toInt(value, run);
  return given === 1 || given === 2 ? given : 0;
});
const font = parameter((value, run) => {
  const index = toInt(value, run);
  return run.graphics.fonts.get(index) ? index : -1;
});
const circleSides = parameter((value, run) => Math.min(64, Math.max(4, toInt(value, run))) & ~3);

function clear({ graphics, quirks }: Runner, fill: number, opacity: number): void {
  graphics.clear(fill, opacity, quirks.clearKeepsToViewport ? graphics.transform.viewport : undefined);
}

export const stateBuiltins: readonly Builtin[] = [
  ...setting('colour', 'colour', opaqueColour),
  setter('draw_set_alpha', 'alpha', alpha),
  // The runner keeps it as a byte.
  builtin('draw_get_alpha', [], (run) => Math.fround((packColour(0, run.graphics.state.alpha) >>> 24) / 255)),
  ...setting('halign', 'horizontalAlign', alignment),
  ...setting('valign', 'verticalAlign', alignment),
  ...setting('circle_precision', 'circlePrecision', circleSides),
  setter('draw_set_font', 'font', font),
  builtin('draw_get_font', [], (run) => run.vm.handle('font', run.graphics.state.font)),
  builtin.moderate('draw_clear', [colour], (run, fill) => clear(run, fill, 1)),
  builtin.moderate('draw_clear_alpha', [colour, float], clear),
  builtin.moderate(
    'draw_clear_ext',
    [optional(colour), optional(float, 1), optional(float), optional(int)],
    ({ graphics }, fill, opacity, depth, stencil) => {
      graphics.clearDepth(depth && clampUnit(depth), stencil && stencil & 255);
      if (fill !== undefined) graphics.clearColour(fill, opacity);
    },
  ),
  inert.moderate('draw_flush'),
];
