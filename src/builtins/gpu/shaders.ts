import { GameFault } from '../../game/errors.ts';
import { stageCount } from '../../graphics/pipeline.ts';
import type { LoadedShader } from '../../graphics/shaders.ts';
import type { Runner } from '../../runner/runner.ts';
import { buffer } from '../buffers/buffer.ts';
import { texture } from '../drawing/texture-pointers.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { array, bool, int, maybeIndex, parameter, real, rest, text, toReal } from '../kit/parameters.ts';
import { layer } from '../rooms/layers.ts';

/** The value of `os_windows`. */
const windows = 0;

const compiled = parameter((value, run) => run.graphics.shaders.get(maybeIndex.convert(value, run)));
const numbers = parameter((value, run) => array.convert(value, run).map((each) => toReal(each, run)));

function setUniform(run: Runner, handle: number, values: ArrayLike<number>): void {
  run.graphics.shaders.current?.set(handle, values);
}

function uniformHandle(run: Runner, loaded: LoadedShader | undefined, name: string): number {
  const handle = loaded?.handleOf(name) ?? -1;
  if (handle < 0 || !name.endsWith(']') || run.settings.machine.osType !== windows) return handle;
  run.notice('uniform-element', name);
  return -1;
}

function nameOf(run: Runner, index: number): string {
  const asset = run.game.shaders[index];
  if (!asset) throw new GameFault(`shader ${index} does not exist`);
  return asset.name;
}

function setShader(run: Runner, index: number): void {
  const { shaders } = run.graphics;
  if (index >= 0) nameOf(run, index);
  const fault = shaders.fault(index);
  // Windows would have run an HLSL shader, so there the game goes on without it.
  const isForWindows = run.game.shaders[index]?.language.startsWith('hlsl') && run.settings.machine.osType === windows;
  if (fault && !isForWindows) throw new GameFault(`cannot set shader ${nameOf(run, index)}, ${fault}`);
  shaders.use(index);
}

export const shaderBuiltins: readonly Builtin[] = [
  builtin('shaders_are_supported', [], () => true),
  builtin('shader_is_compiled', [compiled], (_, loaded) => loaded !== undefined),
  builtin('shader_get_name', [int], nameOf),
  builtin('shader_set', [int], setShader),
  builtin('shader_reset', [], (run) => run.graphics.shaders.use(-1)),
  builtin('shader_current', [], ({ vm, graphics: { shaders } }) =>
    shaders.index < 0 ? -1 : vm.handle('shader', shaders.index),
  ),
  builtin('shader_get_uniform', [compiled, text], uniformHandle),
  builtin(
    'shader_get_sampler_index',
    [compiled, text],
    (_, loaded, name) => loaded?.shader.samplers.indexOf(name) ?? -1,
  ),
  builtin('shader_set_uniform_f', [maybeIndex, rest(real)], setUniform),
  builtin('shader_set_uniform_i shader_set_uniform_i1', [maybeIndex, rest(int)], setUniform),
  builtin('shader_set_uniform_f_array shader_set_uniform_matrix_array', [maybeIndex, numbers], setUniform),
  builtin('shader_set_uniform_i_array', [maybeIndex, numbers], (run, handle, values) =>
    setUniform(run, handle, values.map(Math.trunc)),
  ),
  builtin('shader_set_uniform_matrix', [maybeIndex], (run, handle) =>
    setUniform(run, handle, run.graphics.transform.world),
  ),
  builtin('shader_set_uniform_f_buffer', [maybeIndex, buffer, int, int], (run, handle, source, offset, count) => {
    const bytes = source.slice(offset, count * 4);
    setUniform(run, handle, new Float32Array(bytes.buffer, 0, bytes.length >> 2));
  }),
  builtin('shader_enable_corner_id', [bool], (run, enabled) => run.graphics.gpu.setPipeline('cornerIds', enabled)),
  builtin('texture_set_stage', [maybeIndex, texture], (run, stage, reference) => {
    if (stage >= 0 && stage < stageCount)
      run.graphics.shaders.stages[stage] = reference && (() => reference.texture(run));
  }),
  builtin('layer_shader', [layer, maybeIndex], (_, it, index) => {
    if (it) it.shader = index;
  }),
  builtin('layer_get_shader', [layer], (run, it) => run.vm.handle('shader', it?.shader ?? -1)),
];
