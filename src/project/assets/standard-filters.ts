// GameMaker keeps its own filters outside a project. These stand in for the simplest, and follow the manual's descriptions.
import type { EffectDefinition } from '../../game/effects.ts';
import type { ShaderAsset } from '../../game/images.ts';
import { fragmentPreamble, vertexPreamble } from './shader-preamble.ts';

interface Filter {
  /** Defaults, of one number or four. */
  readonly parameters: Readonly<Record<string, readonly number[]>>;
  /** GLSL that changes `pixel`, which was read at `place`. */
  readonly code: string;
}

const weights = 'vec3(0.299, 0.587, 0.114)';
const luma = `dot(pixel.rgb, ${weights})`;

const filters: Readonly<Record<`_filter_${string}`, Filter>> = {
  _filter_tintfilter: { parameters: { g_TintCol: [1, 1, 1, 1] }, code: 'pixel *= g_TintCol;' },
  _filter_greyscale: {
    parameters: { g_Intensity: [1] },
    code: `pixel.rgb = mix(pixel.rgb, vec3(${luma}), g_Intensity);`,
  },
  _filter_colourise: {
    parameters: { g_Intensity: [1], g_TintCol: [1, 0.5, 0.2, 1] },
    code: `float luma = ${luma}, middle = clamp(dot(g_TintCol.rgb, ${weights}), 0.001, 0.999);
      vec3 tinted = luma < middle ? g_TintCol.rgb * luma / middle : mix(g_TintCol.rgb, vec3(1.0), (luma - middle) / (1.0 - middle));
      pixel.rgb = mix(pixel.rgb, min(tinted, pixel.a), g_Intensity);`,
  },
  _filter_contrast: {
    parameters: { g_ContrastIntensity: [1], g_ContrastBrightness: [1] },
    code: 'pixel.rgb = ((pixel.rgb - 0.5 * pixel.a) * g_ContrastIntensity + 0.5 * pixel.a) * g_ContrastBrightness;',
  },
  _filter_posterise: {
    parameters: { g_ColourLevels: [4] },
    code: 'pixel.rgb = floor(pixel.rgb * g_ColourLevels + 0.5) / g_ColourLevels;',
  },
  _filter_pixelate: {
    parameters: { g_CellSize: [16] },
    code: `vec2 cell = max(g_CellSize, 1.0) * gm_pSurfaceTexelSize;
      pixel = texture2D(gm_BaseTexture, (floor(place / cell) + 0.5) * cell);`,
  },
  _filter_outline: {
    parameters: { g_OutlineColour: [0, 0, 0, 1], g_OutlineRadius: [1], g_OutlinePixelScale: [1] },
    code: `float near = 0.0;
      for (int ray = 0; ray < 16; ray++) {
        vec2 reach = vec2(cos(float(ray) * 0.3927), sin(float(ray) * 0.3927)) * g_OutlineRadius * g_OutlinePixelScale;
        near = max(near, texture2D(gm_BaseTexture, place + reach * gm_pSurfaceTexelSize).a);
      }
      pixel += vec4(g_OutlineColour.rgb, 1.0) * g_OutlineColour.a * near * (1.0 - pixel.a);`,
  },
  // A turn of the chroma plane of NTSC's YIQ.
  _filter_hue: {
    parameters: { g_HueShift: [0], g_HueSaturation: [1] },
    code: `float luma = ${luma};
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
    fragmentSource: `${fragmentPreamble}varying vec2 place; uniform vec2 gm_pSurfaceTexelSize; ${uniforms.join(' ')}\n${main}`,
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
