import type { GameData } from '../game/game-data.ts';
import type { SourceText } from '../game/source.ts';
import type { SnippetCompiler } from '../gml/snippets.ts';
import type { Runner } from '../runner/runner.ts';
import type { GmlFunction, Value } from '../vm/values.ts';
import { listOf } from './option-values.ts';
import type { RunOptions } from './public.ts';

type Compiled = ReturnType<SnippetCompiler['compile']>;

export function evalsOf(options: RunOptions): SourceText[] {
  return listOf(options.eval).map((text) => ({ file: '--eval', text }));
}

/** The compiler is loaded only for a run that has GML of its own. */
export async function loadSnippets(): Promise<(game: GameData) => Snippets> {
  const { SnippetCompiler } = await import('../gml/snippets.ts');
  return (game) => new Snippets(new SnippetCompiler(game));
}

/** Runs GML from outside in one game, in global scope. A text is compiled once, however often it runs. */
export class Snippets {
  private readonly compiler: SnippetCompiler;
  private readonly known = new Map<string, { readonly compiled: Compiled; fn?: GmlFunction }>();

  constructor(compiler: SnippetCompiler) {
    this.compiler = compiler;
  }

  /** Throws an `InputError` if it does not compile. */
  prepare(source: SourceText): { readonly compiled: Compiled; fn?: GmlFunction } {
    const key = `${source.file}:${source.firstLine}:${source.text}`;
    const snippet = this.known.get(key) ?? { compiled: this.compiler.compile(source) };
    this.known.set(key, snippet);
    return snippet;
  }

  run(run: Runner, source: SourceText): Value {
    const snippet = this.prepare(source);
    snippet.fn ??= run.vm.functions.adopt(snippet.compiled.code, snippet.compiled.scripts);
    return run.evaluate(snippet.fn);
  }
}
