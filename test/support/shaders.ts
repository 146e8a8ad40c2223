import type { ShaderAsset } from '../../src/game/images.ts';
import { fragmentPreamble, vertexPreamble } from '../../src/project/assets/shader-preamble.ts';
import { type PlayOptions, play } from './play.ts';
import type { TestGame } from './test-game.ts';

const varyings = 'varying vec2 uv; varying vec4 tint; ';
export const passVertex = `attribute vec3 in_Position; attribute vec4 in_Colour; attribute vec2 in_TextureCoord;
void main() { uv = in_TextureCoord; tint = in_Colour; gl_Position = gm_Matrices[4] * vec4(in_Position, 1.0); }`;

export const passFragment = 'void main() { gl_FragColor = tint * texture2D(gm_BaseTexture, uv); }';

/** Both stages have the varyings `uv` and `tint`. */
export function shader(fragment: string, vertex = passVertex, name = 'shd'): ShaderAsset {
  const sources = {
    vertexSource: vertexPreamble + varyings + vertex,
    fragmentSource: fragmentPreamble + varyings + fragment,
  };
  return { name, language: 'glsles', attributes: [], ...sources };
}

interface Scene extends TestGame {
  readonly shaders?: readonly ShaderAsset[];
  readonly size?: readonly [number, number];
  readonly format?: string;
}

/** Runs GML with a new surface `s` as the target. `fill(colour)` covers it. */
export function drawn(
  code: string,
  { shaders = [], size = [4, 1], format, ...game }: Scene = {},
  options: PlayOptions = {},
) {
  const filled = code.replace(/\bfill\((\w+)\)/g, 'draw_rectangle_colour(-1, -1, 999, 99, $1, $1, $1, $1, false)');
  const create = `s = surface_create(${size}${format ? `, ${format}` : ''}); surface_set_target(s); ${filled}; surface_reset_target();`;
  const played = play(
    { ...game, objects: { obj: { create } }, data: { shaders, ...game.data } },
    { frames: 0, ...options },
  );
  const { data, planes } = played.run.graphics.surfaces.require(1).peek();
  const letter = (at: number) =>
    '.RGYBMCW'[(data[at * 4] >> 7) | ((data[at * 4 + 1] >> 7) << 1) | ((data[at * 4 + 2] >> 7) << 2)];
  const rows = Array.from({ length: size[1] }, (_, y) =>
    Array.from({ length: size[0] }, (__, x) => letter(y * size[0] + x)).join(''),
  );
  return { ...played, data: [...data], floats: [...(planes?.colour ?? [])], picture: rows.join(' ') };
}
