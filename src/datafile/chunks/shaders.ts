import type { AssetList } from '../../game/game-data.ts';
import type { ShaderAsset } from '../../game/images.ts';
import { type Codec, convert, list, record, sparseList, text, u32, unused, zeros } from '../codec.ts';

const languages: readonly ShaderAsset['language'][] = ['other', 'glsles', 'glsl', 'hlsl9', 'hlsl11'];

/** The compiled forms for consoles, of which gmrun reads and writes none. */
const consoleForms: Codec<undefined> = {
  read: () => undefined,
  write(writer) {
    writer.u32(2);
    writer.reserve(48);
  },
};

const shader = record({
  name: text,
  language: convert(
    u32,
    (stored) => languages[stored & 0x7fffffff] ?? 'other',
    (language) => languages.indexOf(language) | 0x80000000,
  ),
  vertexSource: text,
  fragmentSource: text,
  desktopVertexSource: text,
  desktopFragmentSource: text,
  _hlsl9Vertex: unused(text, ''),
  _hlsl9Fragment: unused(text, ''),
  _hlsl11: zeros(8),
  attributes: list(text),
  _consoles: consoleForms,
});

/** Desktop GLSL has no precision qualifiers, and otherwise accepts the same source. */
function desktopSource(source: string): string {
  return `#version 120\n${source.replace(/^precision .*$/m, '').replace('#define LOWPREC lowp', '#define LOWPREC')}`;
}

/** SHDR. */
export const shaders: Codec<AssetList<ShaderAsset>> = sparseList(
  convert(
    shader,
    ({ name, language, vertexSource, fragmentSource, attributes, ...others }): ShaderAsset => ({
      name,
      language,
      vertexSource: language === 'glsl' ? vertexSource || others.desktopVertexSource : vertexSource,
      fragmentSource: language === 'glsl' ? fragmentSource || others.desktopFragmentSource : fragmentSource,
      attributes,
    }),
    (value) => ({
      ...value,
      desktopVertexSource: desktopSource(value.vertexSource),
      desktopFragmentSource: desktopSource(value.fragmentSource),
    }),
  ),
);
