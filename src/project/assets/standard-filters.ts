// GameMaker keeps its own filters outside a project. These stand in for the simplest, whose arithmetic is known.
import type { EffectDefinition } from '../../game/effects.ts';
import type { ShaderAsset } from '../../game/images.ts';
import { fragmentPreamble, vertexPreamble } from './shader-preamble.ts';

interface Filter {
  /** Defaults, of one number or four. */
  readonly parameters: Readonly<Record<string, readonly number[]>>;
  /** GLSL that changes `pixel`. */
  readonly code: string;
}

const filters: Readonly<Record<string, Filter>> = {
  _filter_tintfilter: { parameters: { g_TintCol: [1, 1, 1, 1] }, code: 'pixel *= g_TintCol;' },
  // A turn of the chroma plane of NTSC's YIQ.
  _filter_hue: {
    parameters: { g_HueShift: [0], g_HueSaturation: [1] },
    code: `float luma = dot(pixel.rgb, vec3(0.299, 0.587, 0.114));
      float inPhase = dot(pixel.rgb, vec3(0.596, -0.275, -0.321));
      float quadrature = dot(pixel.rgb, vec3(0.212, -0.523, 0.311));
      float turn = radians(360.0 * g_HueShift);
      vec3 chroma = (inPhase * cos(turn) - quadrature * sin(turn)) * vec3(0.956, -0.272, -1.107)
        + (inPhase * sin(turn) + quadrature * cos(turn)) * vec3(0.621, -0.647, 1.704);
      pixel.rgb = luma + g_HueSaturation * chroma;`,
  },
};

const vertexCode = `attribute vec3 in_Position; attribute vec2 in_TextureCoord; varying vec2 place;
void main() { place = in_TextureCoord; gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * vec4(in_Position, 1.0); }`;

function shaderOf(type: string, { parameters, code }: Filter): ShaderAsset {
  const uniforms = Object.entries(parameters).map(
    ([name, { length }]) => `uniform ${length > 1 ? 'vec4' : 'float'} ${name};`,
  );
  const main = `void main() { vec4 pixel = texture2D(gm_BaseTexture, place); ${code} gl_FragColor = pixel; }`;
  return {
    name: `${type}_shader`,
    language: 'glsles',
    vertexSource: vertexPreamble + vertexCode,
    fragmentSource: `${fragmentPreamble}varying vec2 place; ${uniforms.join(' ')}\n${main}`,
    attributes: ['in_Position', 'in_TextureCoord'],
  };
}

/** Those that a game names and does not carry. */
export function standardFilters(
  isWanted: (type: string) => boolean,
): { effect: EffectDefinition; shader: ShaderAsset }[] {
  return Object.entries(filters)
    .filter(([type]) => isWanted(type))
    .map(([name, filter]) => {
      const parameters = Object.entries(filter.parameters).map(([name, initial]) => ({
        name,
        initial,
        period: 0,
        repeat: false,
        filter: false,
      }));
      return { effect: { name, script: undefined, parameters, isStandIn: true }, shader: shaderOf(name, filter) };
    });
}
