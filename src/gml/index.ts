export type { CodeUnit, CompiledGame, CompileInput, ExtraMacro, NamedAsset, SourceText } from './api.ts';
export { compileGame } from './compile.ts';
export { compileWithCache } from './incremental/build.ts';
