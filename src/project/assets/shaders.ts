import type { ShaderAsset } from '../../game/images.ts';
import type { Context } from '../context.ts';
import type { Resource } from '../project.ts';
import { fragmentPreamble, vertexPreamble } from './shader-preamble.ts';

/** By the number in a `.yy` file, or the name in a `.project.gmx`. */
const languages: ReadonlyMap<string, ShaderAsset['language']> = new Map([
  ['1', 'glsles'],
  ['GLSLES', 'glsles'],
  ['2', 'glsl'],
  ['GLSL', 'glsl'],
  ['3', 'hlsl9'],
  ['HLSL9', 'hlsl9'],
  ['4', 'hlsl11'],
  ['HLSL11', 'hlsl11'],
]);

function stages({ project, files }: Context, path: string): string[] {
  if (project.generation === 'gmx') return files.text(path).split(/\/\/#+_==_YOYO_SHADER_MARKER_==_#+@~/);
  return ['.vsh', '.fsh']
    .map((ending) => path.replace(/\.yy$/i, ending))
    .map((stage) => (files.expect(stage) ? files.text(stage) : ''));
}

export function loadShader(context: Context, { name, path, fields }: Resource): ShaderAsset {
  const language = languages.get(fields.text('type', '1')) ?? 'other';
  const [vertex, fragment = ''] = stages(context, path);
  if (language !== 'glsles' && language !== 'glsl')
    return { name, language, vertexSource: '', fragmentSource: '', attributes: [] };
  const declarations = vertex.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').matchAll(/\battribute\b[^;]*?(\w+)\s*;/g);
  const attributes = Array.from(declarations, (match) => match[1]);
  return {
    name,
    language,
    vertexSource: vertexPreamble + vertex,
    fragmentSource: fragmentPreamble + fragment,
    attributes,
  };
}
