import { Cull, type MipState, type PipelineState, stageCount } from '../../graphics/pipeline.ts';
import { clampUnit } from '../../graphics/planes.ts';
import type { Runner } from '../../runner/runner.ts';
import { approximate, type Builtin, builtin, type Param } from '../kit/declare.ts';
import { bool, float, int, maybeIndex, parameter, toInt, within } from '../kit/parameters.ts';

export type PlainSetting = {
  [Key in keyof PipelineState]: PipelineState[Key] extends number | boolean ? Key : never;
}[keyof PipelineState];

const unsigned = parameter((value, run) => toInt(value, run) >>> 0);
const stencilAction = within('a stencil operation', 1, 8);
const byte = parameter((value, run) => toInt(value, run) & 255);
/** Undefined for a number that is no texture stage, such as the -1 of an unused sampler. */
const stage = parameter((value, run) => {
  const index = maybeIndex.convert(value, run);
  return index >= 0 && index < stageCount ? index : undefined;
});

export function setting(setters: string, getters: string, key: PlainSetting, type: Param<number | boolean>): Builtin[] {
  return [
    builtin(setters, [type], (run, value) => run.graphics.gpu.setPipeline(key, value)),
    builtin(getters, [], (run) => run.graphics.gpu.state.pipeline[key]),
  ];
}

function gpuSetting(name: string, key: PlainSetting, type: Param<number | boolean>, older = ''): Builtin[] {
  return setting(`gpu_set_${name} ${older}`, `gpu_get_${name}`, key, type);
}

function sampling(key: 'filter' | 'repeat', older: string): Builtin[] {
  const names = (verb: string, ending = ''): string => `gpu_${verb}_tex${key}${ending} gpu_${verb}_tex_${key}${ending}`;
  return [
    builtin(`${names('set')} ${older}`, [bool], (run, value) => run.graphics.gpu.setSampling(key, value)),
    builtin(names('get'), [], (run) => run.graphics.gpu.state[key]),
    builtin(`${names('set', '_ext')} ${older}_ext`, [stage, bool], (run, at, value) => {
      if (at !== undefined) run.graphics.gpu.setSampling(key, value, at);
    }),
    builtin(names('get', '_ext'), [stage], (run, at) => run.graphics.gpu.sampling(key, at ?? 0)),
  ];
}

function mipSetting(name: string, key: keyof MipState, type: Param<number>): Builtin[] {
  const mipsOf = (run: Runner): readonly MipState[] => run.graphics.gpu.state.pipeline.mips;
  const set = (run: Runner, value: number, isChosen: (at: number) => boolean): void =>
    run.graphics.gpu.setPipeline(
      'mips',
      mipsOf(run).map((mips, at) => (isChosen(at) ? { ...mips, [key]: value } : mips)),
    );
  return [
    builtin(`gpu_set_tex_${name}`, [type], (run, value) => set(run, value, () => true)),
    builtin(`gpu_set_tex_${name}_ext`, [stage, type], (run, chosen, value) => set(run, value, (at) => at === chosen)),
    builtin(`gpu_get_tex_${name}`, [], (run) => mipsOf(run)[0][key]),
    builtin(`gpu_get_tex_${name}_ext`, [stage], (run, at) => (at === undefined ? -1 : mipsOf(run)[at][key])),
  ];
}

/** The runner's own culling of sprites that are out of view only saves it time. */
class SpriteCulling {
  isOn = true;
}

export const pipelineBuiltins: readonly Builtin[] = [
  ...gpuSetting('ztestenable', 'depthTest', bool, 'd3d_set_hidden'),
  ...gpuSetting('zwriteenable', 'depthWrite', bool, 'd3d_set_zwriteenable'),
  ...gpuSetting('zfunc', 'depthFunction', int),
  ...gpuSetting('cullmode', 'cull', int),
  builtin('d3d_set_culling', [bool], (run, culls) =>
    run.graphics.gpu.setPipeline('cull', culls ? Cull.anticlockwise : Cull.none),
  ),
  ...gpuSetting('stencil_enable', 'stencil', bool),
  ...gpuSetting('stencil_func', 'stencilFunction', within('a comparison', 1, 8)),
  ...gpuSetting('stencil_ref', 'stencilReference', unsigned),
  ...gpuSetting('stencil_read_mask', 'stencilReadMask', unsigned),
  ...gpuSetting('stencil_write_mask', 'stencilWriteMask', unsigned),
  ...gpuSetting('stencil_fail', 'stencilFail', stencilAction),
  ...gpuSetting('stencil_depth_fail', 'stencilDepthFail', stencilAction),
  ...gpuSetting('stencil_pass', 'stencilPass', stencilAction),
  builtin.moderate('draw_clear_depth', [float], (run, depth) => run.graphics.clearDepth(clampUnit(depth), undefined)),
  builtin.moderate('draw_clear_stencil', [byte], (run, stencil) => run.graphics.clearDepth(undefined, stencil)),
  ...sampling('filter', 'texture_set_interpolation'),
  ...sampling('repeat', 'texture_set_repeat'),
  ...mipSetting('mip_enable', 'use', int),
  ...mipSetting('mip_filter', 'filter', int),
  ...mipSetting('mip_bias', 'bias', float),
  ...mipSetting('min_mip', 'lowest', float),
  ...mipSetting('max_mip', 'highest', float),
  ...mipSetting('max_aniso', 'anisotropy', int),
  // Culling shows where a vertex shader moves a sprite into view.
  approximate(
    'sprite-culling',
    'gpu_set_sprite_cull',
    [bool],
    (run, isOn) => {
      run.service(SpriteCulling).isOn = isOn;
    },
    (_, isOn) => isOn,
  ),
  builtin('gpu_get_sprite_cull', [], (run) => run.service(SpriteCulling).isOn),
];
