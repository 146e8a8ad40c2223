import type { Backend } from '../graphics/backend.ts';
import { noCompiler } from './compiler.ts';
import { ExactBackend } from './exact/backend.ts';

export type BackendName = 'exact' | 'canvas';

/** The GLSL compiler is loaded only `withShaders`. Without `shortcuts` the exact backend takes no fast path. */
export async function createBackend(name: BackendName, withShaders = true, shortcuts = true): Promise<Backend> {
  const compile = withShaders ? (await import('../glsl/index.ts')).compileShader : noCompiler;
  if (name === 'exact') return new ExactBackend(shortcuts, compile);
  const { CanvasBackend } = await import('./canvas/backend.ts');
  return new CanvasBackend(compile);
}
