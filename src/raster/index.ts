import type { Backend } from '../graphics/backend.ts';
import { ExactBackend } from './exact/backend.ts';

export type BackendName = 'exact' | 'canvas';

export async function createBackend(name: BackendName): Promise<Backend> {
  if (name === 'exact') return new ExactBackend();
  const { CanvasBackend } = await import('./canvas/backend.ts');
  return new CanvasBackend();
}
