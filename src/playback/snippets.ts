import type { GameData } from '../game/game-data.ts';
import type { SourceText } from '../game/source.ts';
import type { SnippetCompiler } from '../gml/snippets.ts';
import { AbsentFunctions } from '../runner/absent-functions.ts';
import type { Runner } from '../runner/runner.ts';
import { type GmlFunction, Method, type Value } from '../vm/values.ts';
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

  /** Each function that the source declares stands in for the native or absent one of its name. */
  standIn(run: Runner, source: SourceText): void {
    const { code, scripts } = this.compiler.compileFunctions(source);
    const { vm } = run;
    const fn = vm.functions.adopt(code, scripts);
    const before = new Map(vm.variables.entries(vm.globals));
    vm.withBudget(() => fn.invoke(vm.globals, vm.globals));
    for (const [name, value] of vm.variables.entries(vm.globals)) {
      if (!(value instanceof Method) || before.get(name) === value) continue;
      run.service(AbsentFunctions).standIns.set(name, value.fn);
      if (run.library.function(name) || vm.functions.script(name)) run.notice('unused-stub', name);
    }
  }

  run(run: Runner, source: SourceText): Value {
    const snippet = this.prepare(source);
    snippet.fn ??= run.vm.functions.adopt(snippet.compiled.code, snippet.compiled.scripts);
    return run.evaluate(snippet.fn);
  }
}
