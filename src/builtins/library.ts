// The GML library: bindings from the names that a game calls to the runner. Each function and variable is one
// declaration, in the folder of its subject; kit/ has the helpers that declare them. See docs/builtins.md.

import { GameFault } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import { functionsLackedBy } from '../game/names/functions.ts';
import { builtinVariables } from '../game/names/variables.ts';
import type { Runner } from '../runner/runner.ts';
import type { Library } from '../runner/settings.ts';
import type { NativeVariable } from '../vm/host.ts';
import { allBuiltins, allVariables } from './all.ts';
import { type Builtin, namesOf, type Variable } from './kit/declare.ts';
import { mannersOf } from './manners.ts';

function byName<Declared extends Builtin | Variable>(all: readonly Declared[]): Map<string, Declared> {
  const found = new Map<string, Declared>();
  for (const declared of all) for (const name of namesOf(declared)) found.set(name, declared);
  return found;
}

/** A version that is only inferred rules nothing out. An extension may bring back what a runner lacks, as Steam's does. */
function lackedBy({ version, isVersionInferred, extensions }: GameData): ReadonlySet<string> {
  const lacked = new Set(isVersionInferred ? [] : functionsLackedBy(version));
  for (const { functions } of extensions.flatMap(({ files }) => files))
    for (const { name } of functions) lacked.delete(name);
  return lacked;
}

/** The builtin functions and variables that one game can use. */
export class BuiltinLibrary implements Library {
  private readonly functions = byName(allBuiltins);
  private readonly declared: ReadonlyMap<string, Variable> = byName(allVariables);
  private readonly lacked: ReadonlySet<string>;

  private readonly official: ReturnType<typeof builtinVariables>;
  private readonly natives = new Map<string, NativeVariable<Runner>>();

  constructor(game: GameData) {
    this.lacked = lackedBy(game);
    for (const [name, manners] of mannersOf(game.version)) {
      const declared = this.functions.get(name);
      if (declared) this.functions.set(name, { ...declared, ...manners });
    }
    this.official = builtinVariables(game.version);
  }

  isOfOtherVersions(name: string): boolean {
    return this.lacked.has(name);
  }

  function(name: string): Builtin | undefined {
    return this.lacked.has(name) ? undefined : this.functions.get(name);
  }

  variable(name: string): NativeVariable<Runner> | undefined {
    const official = this.official.get(name);
    if (!official) return undefined;
    const native = this.natives.get(name) ?? this.link(name, official.scope === 'instance');
    this.natives.set(name, native);
    return native;
  }

  /** True for a builtin variable of this version that gmrun does not have. */
  lacksVariable(name: string): boolean {
    return this.official.has(name) && !this.declared.has(name) && !/^argument(\d*|_count)$/.test(name);
  }

  private link(name: string, perInstance: boolean): NativeVariable<Runner> {
    const declared = this.declared.get(name);
    const unknown = (run: Runner): undefined => void run.vm.host.callUnknown(name);
    const refuse = (): never => {
      throw new GameFault(`${name} is read-only`);
    };
    return {
      perInstance,
      field: perInstance ? declared?.field : undefined,
      get: declared?.get ?? unknown,
      set: declared ? (declared.set ?? refuse) : unknown,
    };
  }
}
