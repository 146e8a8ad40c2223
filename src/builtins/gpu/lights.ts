import { unit } from '../../graphics/matrix-builders.ts';
import type { Light } from '../../graphics/pipeline.ts';
import { lightCount } from '../../graphics/pipeline.ts';
import type { Runner } from '../../runner/runner.ts';
import { colour } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, parameter, real, within } from '../kit/parameters.ts';
import { triple } from './parameters.ts';
import { setting } from './pipeline.ts';

function changeLight({ graphics: { gpu } }: Runner, index: number, change: Partial<Light>): void {
  gpu.setPipeline(
    'lights',
    gpu.state.pipeline.lights.map((light, at) => (at === index ? { ...light, ...change } : light)),
  );
}

const lightIndex = within('the index of a light', 0, lightCount - 1);
const opaque = parameter((value, run) => (colour.convert(value, run) | 0xff000000) >>> 0);

export const lightBuiltins: readonly Builtin[] = [
  ...setting('draw_set_lighting d3d_set_lighting', 'draw_get_lighting', 'lighting', bool),
  builtin.moderate('draw_light_define_ambient d3d_light_define_ambient', [colour], (run, tint) =>
    run.graphics.gpu.setPipeline('ambient', tint),
  ),
  builtin.moderate(
    'draw_light_get_ambient',
    [],
    (run) => (run.graphics.gpu.state.pipeline.ambient ?? 0xff000000) >>> 0,
  ),
  builtin.moderate(
    'draw_light_define_direction d3d_light_define_direction',
    [lightIndex, ...triple, opaque],
    (run, index, x, y, z, tint) =>
      changeLight(run, index, { isPoint: false, vector: unit([x, y, z]), range: 1, colour: tint }),
  ),
  builtin.moderate(
    'draw_light_define_point d3d_light_define_point',
    [lightIndex, ...triple, real, opaque],
    (run, index, x, y, z, range, tint) =>
      changeLight(run, index, { isPoint: true, vector: [x, y, z], range, colour: tint }),
  ),
  builtin.moderate('draw_light_enable d3d_light_enable', [lightIndex, bool], (run, index, enabled) =>
    changeLight(run, index, { enabled }),
  ),
  builtin.moderate('draw_light_get', [lightIndex], (run, index) => {
    const light = run.graphics.gpu.state.pipeline.lights[index];
    return light && [Number(light.enabled), Number(light.isPoint), ...light.vector, light.range, light.colour];
  }),
];
