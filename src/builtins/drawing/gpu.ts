import { type Area, areaAt } from '../../graphics/area.ts';
import { white } from '../../graphics/colour.ts';
import { BlendEquation, blendModeOf, type GpuState } from '../../graphics/gpu.ts';
import type { MipState } from '../../graphics/pipeline.ts';
import type { DsMap } from '../../runner/data-structures/ordered-map.ts';
import { createMap } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy } from '../../vm/convert.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { map } from '../data-structures/maps.ts';
import type { PlainSetting } from '../gpu/pipeline.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { anything, bool, demand, float, int, parameter, rest, toInt, toReal } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';
import { colour } from './parameters.ts';

type NumberOrFlag = { [Key in keyof GpuState]: GpuState[Key] extends number | boolean ? Key : never }[keyof GpuState];

function setter<Key extends NumberOrFlag>(names: string, key: Key, type: Param<GpuState[Key]>): Builtin {
  return builtin(names, [type], (run, value) => run.graphics.gpu.set(key, value as GpuState[Key]));
}

function getter(names: string, key: NumberOrFlag): Builtin {
  return builtin(names, [], (run) => run.graphics.gpu.state[key]);
}

function listGetter(names: string, ...keys: NumberOrFlag[]): Builtin {
  return builtin(names, [], (run) => keys.map((key) => Number(run.graphics.gpu.state[key])));
}

/** A function that takes its values one by one, or as the array that its getter gives. */
function listSetter(names: string, count: number, set: (run: Runner, values: readonly Value[]) => void): Builtin {
  return builtin(names, [rest(anything)], (run, given) => {
    const values = Array.isArray(given[0]) ? given[0] : given;
    demand(run, values.length >= count, 'too few values were given');
    set(run, values);
  });
}

function setFactors(run: Runner, values: readonly Value[]): void {
  const [source, destination, sourceAlpha = source, destinationAlpha = destination] = values.map(
    (value) => toInt(value, run) >>> 0,
  );
  run.graphics.gpu.setBlendFactors(source, destination, sourceAlpha, destinationAlpha);
}

function setEquations(run: Runner, values: readonly Value[]): void {
  const [equation, equationAlpha = equation] = values.map((value) => toInt(value, run));
  run.graphics.gpu.set('equation', equation);
  run.graphics.gpu.set('equationAlpha', equationAlpha);
}

const channelShifts = [0, 8, 16, 24];

function setColourMask(run: Runner, values: readonly Value[]): void {
  const mask = channelShifts.reduce(
    (bits, shift, channel) => (isTruthy(values[channel]) ? bits | (255 << shift) : bits),
    0,
  );
  run.graphics.gpu.set('colourMask', mask);
}

function setFog(run: Runner, [enable, fill, start, end]: readonly Value[]): void {
  const { gpu } = run.graphics;
  gpu.set('fog', isTruthy(enable));
  gpu.set('fogColour', (colour.convert(fill, run) | ~white) >>> 0);
  gpu.set('fogStart', toReal(start, run));
  gpu.set('fogEnd', toReal(end, run));
}

function setScissor(run: Runner, values: readonly Value[]): void {
  const [first] = values;
  const given =
    first instanceof Struct ? ['x', 'y', 'w', 'h'].map((name) => run.vm.variables.get(first, name)) : values;
  const [x, y, width, height] = [0, 1, 2, 3].map((at) =>
    toInt(first instanceof Struct ? (given[at] ?? 0) : given[at], run),
  );
  run.graphics.gpu.set('scissor', areaAt(x, y, width, height));
}

function scissorOf({ graphics }: Runner): Area {
  return graphics.gpu.state.scissor ?? graphics.transform.viewport;
}

/** The keys of a saved state, and the settings that they hold as they are. */
const savedSettings = Object.entries<NumberOrFlag>({
  blendenable: 'blend',
  srcblend: 'source',
  destblend: 'destination',
  srcblendalpha: 'sourceAlpha',
  destblendalpha: 'destinationAlpha',

  alphatestenable: 'alphaTest',
  alphatestref: 'alphaReference',
  fogenable: 'fog',
  fogcolor: 'fogColour',
  fogstart: 'fogStart',
  fogend: 'fogEnd',
  magfilter: 'filter',
});

const savedPipeline = Object.entries<PlainSetting>({
  ztestenable: 'depthTest',
  zwriteenable: 'depthWrite',
  zfunc: 'depthFunction',
  cullmode: 'cull',
  stencilenable: 'stencil',
  stencilfunc: 'stencilFunction',
  stencilref: 'stencilReference',
  stencilreadmask: 'stencilReadMask',
  stencilwritemask: 'stencilWriteMask',
  stencilfail: 'stencilFail',
  stencilzfail: 'stencilDepthFail',
  stencilpass: 'stencilPass',
});

const savedMips = Object.entries<keyof MipState>({
  mipenable: 'use',
  mipfilter: 'filter',
  mipbias: 'bias',
  mipmip: 'lowest',
  maxmip: 'highest',
  maxaniso: 'anisotropy',
});
/** The value of `cmpfunc_greater`. */
const greater = 5;

function saveState(run: Runner): Value {
  const { state } = run.graphics.gpu;
  const colorwriteenable = channelShifts.reduce(
    (bits, shift, channel) => bits | (((state.colourMask >> shift) & 1) << channel),
    0,
  );
  const settings = Object.fromEntries(savedSettings.map(([name, key]) => [name, Number(state[key])]));
  const pipeline = Object.fromEntries(savedPipeline.map(([name, key]) => [name, Number(state.pipeline[key])]));
  const [mips] = state.pipeline.mips;
  const address = Number(!state.repeat);
  const sampler = {
    minfilter: Number(state.filter),
    addressu: address,
    addressv: address,
    ...Object.fromEntries(savedMips.map(([name, key]) => [name, mips[key]])),
  };
  return createMap(run, {
    ...settings,
    ...pipeline,
    ...sampler,
    colorwriteenable,
    alphatestfunc: greater,
    sepalphaenable: 0,
  });
}

function restoreState(run: Runner, saved: DsMap): void {
  const { gpu } = run.graphics;
  for (const [name, key] of savedSettings) {
    const value = saved.entry(name)?.value;
    if (value !== undefined) gpu.set(key, typeof gpu.state[key] === 'boolean' ? isTruthy(value) : toReal(value, run));
  }
  for (const [name, key] of savedPipeline) {
    const value = saved.entry(name)?.value;
    if (value !== undefined)
      gpu.setPipeline(key, typeof gpu.state.pipeline[key] === 'boolean' ? isTruthy(value) : toInt(value, run) >>> 0);
  }
  const address = saved.entry('addressu')?.value;
  if (address !== undefined) gpu.set('repeat', !isTruthy(address));
  const mips = savedMips.map(
    ([name, key]) => [key, toReal(saved.entry(name)?.value ?? gpu.state.pipeline.mips[0][key], run)] as const,
  );
  if (mips.some(([key, value]) => gpu.state.pipeline.mips[0][key] !== value))
    gpu.setPipeline(
      'mips',
      gpu.state.pipeline.mips.map((old) => ({ ...old, ...Object.fromEntries(mips) })),
    );
  const channels = saved.entry('colorwriteenable')?.value;
  if (channels !== undefined)
    setColourMask(
      run,
      channelShifts.map((_, channel) => (toInt(channels, run) >> channel) & 1),
    );
}

const unsigned = parameter((value, run) => toInt(value, run) >>> 0);

export const gpuBuiltins: readonly Builtin[] = [
  setter('gpu_set_blendenable draw_enable_alphablend', 'blend', bool),
  getter('gpu_get_blendenable', 'blend'),
  builtin('gpu_set_blendmode draw_set_blend_mode', [int], (run, mode) => run.graphics.gpu.setBlendMode(mode)),
  builtin('gpu_get_blendmode', [], ({ graphics: { gpu } }) =>
    blendModeOf({ ...gpu.state, equation: BlendEquation.add, equationAlpha: BlendEquation.add }),
  ),
  listSetter('gpu_set_blendmode_ext draw_set_blend_mode_ext', 2, (run, values) => setFactors(run, values.slice(0, 2))),
  listSetter('gpu_set_blendmode_ext_sepalpha', 4, setFactors),
  listGetter('gpu_get_blendmode_ext', 'source', 'destination'),
  listGetter('gpu_get_blendmode_ext_sepalpha', 'source', 'destination', 'sourceAlpha', 'destinationAlpha'),
  getter('gpu_get_blendmode_src', 'source'),
  getter('gpu_get_blendmode_dest', 'destination'),
  getter('gpu_get_blendmode_srcalpha', 'sourceAlpha'),
  getter('gpu_get_blendmode_destalpha', 'destinationAlpha'),
  listSetter('gpu_set_blendequation gpu_set_blendequation_sepalpha', 1, setEquations),
  getter('gpu_get_blendequation', 'equation'),
  listGetter('gpu_get_blendequation_sepalpha', 'equation', 'equationAlpha'),
  listSetter('gpu_set_colourwriteenable draw_set_colour_write_enable', 4, setColourMask),
  builtin('gpu_get_colourwriteenable', [], (run) =>
    channelShifts.map((shift) => (run.graphics.gpu.state.colourMask >> shift) & 1),
  ),
  setter('gpu_set_alphatestenable draw_set_alpha_test', 'alphaTest', bool),
  getter('gpu_get_alphatestenable draw_get_alpha_test', 'alphaTest'),
  setter('gpu_set_alphatestref draw_set_alpha_test_ref_value', 'alphaReference', unsigned),
  getter('gpu_get_alphatestref draw_get_alpha_test_ref_value', 'alphaReference'),
  listSetter('gpu_set_fog d3d_set_fog', 4, setFog),
  listGetter('gpu_get_fog', 'fog', 'fogColour', 'fogStart', 'fogEnd'),
  listSetter('gpu_set_scissor', 1, setScissor),
  builtin('gpu_get_scissor', [], (run) => {
    const { left, top, right, bottom } = scissorOf(run);
    return structOf(run, { x: left, y: top, w: right - left, h: bottom - top });
  }),
  builtin('gpu_set_depth', [float], (run, depth) => {
    run.graphics.depth = depth;
  }),
  builtin('gpu_get_depth', [], (run) => run.graphics.depth),
  builtin('gpu_get_state', [], saveState),
  builtin('gpu_set_state', [map], restoreState),
  builtin('gpu_push_state', [], (run) => run.graphics.gpu.push()),
  builtin('gpu_pop_state', [], (run) => run.graphics.gpu.pop()),
];
