import type { EffectDefinition, EffectParameter } from '../../game/effects.ts';
import { white } from '../../graphics/colour.ts';
import { BlendFactor, blendsNormally, defaultGpuState } from '../../graphics/gpu.ts';
import { identity } from '../../graphics/matrix.ts';
import type { LoadedShader } from '../../graphics/shaders.ts';
import type { Surface } from '../../graphics/surface.ts';
import { numericValue } from '../../vm/convert.ts';
import type { Runner } from '../runner.ts';
import { flipped } from './cameras.ts';
import type { Effect } from './effect.ts';

/** Starts a filter, which is a shader over one layer or over all that has been drawn. Gives what ends it. */
export function beginFilter(run: Runner, effect: Effect, definition: EffectDefinition): (() => void) | undefined {
  const { graphics } = run;
  const { gpu, targets, surfaces, transform } = graphics;
  const shader = run.game.shaders.findIndex((asset) => asset?.name === `${definition.name}_shader`);
  if (shader < 0) run.notice('layer-effect', definition.name);
  if (definition.isStandIn) run.notice('standard-filter', definition.name);
  if (!graphics.shaders.get(shader)) return undefined;
  const target = targets.current;
  if (!effect.isSingleLayer(run)) return () => applyFilter(run, effect, shader, target, false);
  const layer = surfaces.create(target.width, target.height);
  const { state } = gpu;
  targets.push(layer);
  graphics.transform = transform;
  // Alpha then adds up as coverage, and the colours come out multiplied by it.
  if (blendsNormally(state))
    gpu.setBlendFactors(state.source, state.destination, BlendFactor.inverseDestinationAlpha, BlendFactor.one);
  return () => {
    targets.pop();
    gpu.state = state;
    applyFilter(run, effect, shader, layer, true);
    surfaces.free(layer.id);
  };
}

function applyFilter(run: Runner, effect: Effect, shader: number, source: Surface, isSingleLayer: boolean): void {
  const { graphics } = run;
  const { gpu, shaders, transform, depth } = graphics;
  const { state } = gpu;
  const { index } = shaders;
  const { width, height } = source;
  const loaded = shaders.get(shader);
  if (!loaded) return;
  gpu.state = { ...defaultGpuState, filter: state.filter, repeat: state.repeat, blend: isSingleLayer };
  gpu.setBlendFactors(BlendFactor.one, BlendFactor.inverseSourceAlpha, BlendFactor.one, BlendFactor.inverseSourceAlpha);
  shaders.use(shader);
  const seconds = (run.clock.elapsed - (effect.startTime ?? 0)) / 1e6;
  setUniforms(loaded, {
    gm_vTime: [seconds],
    gm_pTime: [seconds],
    gm_pSurfaceDimensions: [width, height],
    gm_pSurfaceTexelSize: [1 / width, 1 / height],
    gm_pCamOffset: [run.cameras.active?.x ?? 0, run.cameras.active?.y ?? 0],
    gm_pPreMultiplyAlpha: [Number(isSingleLayer)],
  });
  for (const parameter of effect.definition?.parameters ?? []) setParameter(run, loaded, effect, parameter, seconds);
  graphics.transform = source.transform.withLens(identity, flipped(identity));
  graphics.depth = 0;
  graphics.images.surface(source).stretched(-1, -1, 2, 2, white, 1);
  graphics.depth = depth;
  graphics.transform = transform;
  shaders.use(index);
  gpu.state = state;
}

function setUniforms(loaded: LoadedShader, values: Readonly<Record<string, readonly number[]>>): void {
  for (const [name, list] of Object.entries(values)) loaded.set(loaded.names.indexOf(name), list);
}

function setParameter(
  { vm, graphics }: Runner,
  loaded: LoadedShader,
  effect: Effect,
  parameter: EffectParameter,
  seconds: number,
): void {
  const { name, initial, period } = parameter;
  const values = [vm.variables.get(effect.state, name)].flat().map((value) => numericValue(value) ?? 0);
  if (typeof initial !== 'string') {
    setUniforms(loaded, { [name]: period > 0 ? values.map((speed) => ((seconds * speed) / period) % 1) : values });
    return;
  }
  const stage = loaded.shader.samplers.indexOf(name);
  const sprite = graphics.sprites.get(values[0]);
  if (!sprite) return;
  const { width, height } = sprite;
  setUniforms(loaded, { [`${name}Dimensions`]: [width, height], [`${name}TexelSize`]: [1 / width, 1 / height] });
  if (stage < 0) return;
  graphics.shaders.stages[stage] = () => graphics.textures.get(sprite.frames[0]?.page ?? -1);
  graphics.gpu.setSampling('repeat', parameter.repeat, stage);
  graphics.gpu.setSampling('filter', parameter.filter, stage);
}
