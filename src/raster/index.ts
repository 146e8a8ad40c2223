import type { Backend } from '../graphics/backend.ts';
import { noCompiler } from './compiler.ts';
import { ExactBackend } from './exact/backend.ts';

export type BackendName = 'exact' | 'canvas';

/** The GLSL compiler is loaded only `withShaders`. */
export async function createBackend(name: BackendName, withShaders = true): Promise<Backend> {
  const compile = withShaders ? (await import('../glsl/index.ts')).compileShader : noCompiler;
  if (name === 'exact') return new ExactBackend(true, compile);
  const { CanvasBackend } = await import('./canvas/backend.ts');
  return new CanvasBackend(compile);
}
