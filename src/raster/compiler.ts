import type { Backend } from '../graphics/backend.ts';

export type Compiler = Backend['compile'];

/** Stands in for the GLSL compiler in a game that has no shaders. */
export const noCompiler: Compiler = () => 'the shader compiler is not loaded';
