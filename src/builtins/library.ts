// The GML library: bindings from the names that a game calls to the runner. Each function and variable is one
// declaration, in the folder of its subject; kit/ has the helpers that declare them. See docs/builtins.md.

import { GameFault } from '../game/errors.ts';
import { builtinVariables } from '../game/names/variables.ts';
import { type GmVersion, isInRange } from '../game/version.ts';
import type { Runner } from '../runner/runner.ts';
import type { Library } from '../runner/settings.ts';
import type { NativeVariable } from '../vm/host.ts';
import { allBuiltins, allVariables } from './all.ts';
import { costOf } from './kit/costs.ts';
import { type Builtin, namesOf, type Variable } from './kit/declare.ts';

function byName<Declared extends Builtin | Variable>(
  all: readonly Declared[],
  version: GmVersion,
): Map<string, Declared> {
  const found = new Map<string, Declared>();
  for (const declared of all) {
    if (declared.range && !isInRange(version, declared.range)) continue;
    for (const name of namesOf(declared)) found.set(name, declared);
  }
  return found;
}

/** The builtin functions and variables of one version. */
export class BuiltinLibrary implements Library {
  private readonly functions: ReadonlyMap<string, Builtin>;
  private readonly declared: ReadonlyMap<string, Variable>;
  private readonly official: ReturnType<typeof builtinVariables>;
  private readonly natives = new Map<string, NativeVariable<Runner>>();

  constructor(version: GmVersion) {
    this.functions = byName(allBuiltins, version);
    this.declared = byName(allVariables, version);
    this.official = builtinVariables(version);
  }

  function(name: string): Builtin | undefined {
    return this.functions.get(name);
  }

  variable(name: string): NativeVariable<Runner> | undefined {
    const official = this.official.get(name);
    if (!official) return undefined;
    const native = this.natives.get(name) ?? this.link(name, official.scope === 'instance');
    this.natives.set(name, native);
    return native;
  }

  readonly costOf = costOf;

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
