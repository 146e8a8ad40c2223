import type { Batch } from '../../graphics/backend.ts';
import { white } from '../../graphics/colour.ts';
import { multiply } from '../../graphics/matrix.ts';
import { type Light, lightCount } from '../../graphics/pipeline.ts';
import type { Program } from '../../simd/program.ts';
import { Place } from './memory.ts';

function channels(colour: number): number[] {
  return [(colour & 255) / 255, ((colour >> 8) & 255) / 255, ((colour >> 16) & 255) / 255, 1];
}

function eachLight(describe: (light: Light) => number[] | false): (batch: Batch) => number[] {
  return ({ gpu }) => gpu.pipeline.lights.flatMap((light) => (light.enabled && describe(light)) || [0, 0, 0, 0]);
}

function matrices({ transform }: Batch): number[] {
  const { view, projection } = transform.lens;
  return view.concat(projection, transform.world, multiply(transform.world, view), transform.matrix);
}

/** The uniforms that GameMaker fills in, each with its size. */
export const ownUniforms: readonly (readonly [string, number, (batch: Batch) => readonly number[]])[] = [
  ['gm_Matrices', 80, matrices],
  ['gm_LightingEnabled', 1, ({ gpu }) => [Number(gpu.pipeline.lighting)]],
  ['gm_AmbientColour', 4, ({ gpu, shading }) => channels(gpu.pipeline.ambient ?? (shading ? white : 0))],
  [
    'gm_Lights_Direction',
    4 * lightCount,
    eachLight(({ isPoint, vector }) => !isPoint && [...vector.map((part) => -part), 1]),
  ],
  ['gm_Lights_PosRange', 4 * lightCount, eachLight(({ isPoint, vector, range }) => isPoint && [...vector, range])],
  ['gm_Lights_Colour', 4 * lightCount, eachLight(({ colour, range }) => range !== 0 && channels(colour))],
  ['gm_VS_FogEnabled', 1, ({ gpu }) => [Number(gpu.fog)]],
  ['gm_PS_FogEnabled', 1, ({ gpu }) => [Number(gpu.fog)]],
  ['gm_FogStart', 1, ({ gpu }) => [gpu.fogStart]],
  ['gm_RcpFogRange', 1, ({ gpu }) => [gpu.fogEnd === gpu.fogStart ? 1e30 : 1 / (gpu.fogEnd - gpu.fogStart)]],
  ['gm_FogColour', 4, ({ gpu }) => channels(gpu.fogColour)],
  ['gm_AlphaTestEnabled', 1, ({ gpu }) => [Number(gpu.alphaTest)]],
  ['gm_AlphaRefValue', 1, ({ gpu }) => [gpu.alphaReference / 255]],
];

export function loadUniforms(floats: Float32Array, program: Program, batch: Batch): void {
  if (batch.shading) floats.set(batch.shading.uniforms, Place.uniforms);
  for (const [name, size, valuesOf] of ownUniforms) {
    const slot = program.uniforms.get(name);
    if (slot && slot.size >= size) floats.set(valuesOf(batch), Place.uniforms + slot.offset);
  }
}
