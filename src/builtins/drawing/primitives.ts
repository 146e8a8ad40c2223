import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, real } from '../kit/parameters.ts';
import { colour, point, twoPoints } from './parameters.ts';
import { type TextureReference, texture } from './texture-pointers.ts';

class OpenPrimitive {
  reference: TextureReference | undefined = undefined;
}

function begin(run: Runner, kind: number, reference?: TextureReference): void {
  run.service(OpenPrimitive).reference = reference;
  run.graphics.primitive.begin(kind);
}

/** `u` and `v` run from 0 to 1 across the picture, wherever it lies on its page. */
function vertex(run: Runner, x: number, y: number, u: number, v: number, fill?: number, alpha?: number): void {
  const { primitive, state } = run.graphics;
  const region = run.service(OpenPrimitive).reference?.region;
  const column = region ? region.sourceX + u * region.sourceWidth : u;
  const row = region ? region.sourceY + v * region.sourceHeight : v;
  primitive.vertex(x, y, fill ?? state.colour, alpha ?? state.alpha, column, row);
}

export const primitiveBuiltins: readonly Builtin[] = [
  builtin.moderate('draw_primitive_begin', [int], begin),
  builtin.moderate('draw_primitive_begin_texture', [int, texture], begin),
  builtin.moderate('draw_primitive_end', [], (run) =>
    run.graphics.primitive.end('primitive', run.service(OpenPrimitive).reference?.texture(run)),
  ),
  builtin.moderate('draw_vertex', point, (run, x, y) => vertex(run, x, y, 0, 0)),
  builtin.moderate('draw_vertex_colour', [...point, colour, real], (run, x, y, fill, alpha) =>
    vertex(run, x, y, 0, 0, fill, alpha),
  ),
  builtin.moderate('draw_vertex_texture', twoPoints, vertex),
  builtin.moderate('draw_vertex_texture_colour', [...twoPoints, colour, real], vertex),
];
