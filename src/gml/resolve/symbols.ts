import { type BuiltinConstant, builtinConstants } from '../../game/names/constants.ts';
import { type BuiltinFunctionName, functionsLackedBy } from '../../game/names/functions.ts';
import { type BuiltinVariable, builtinVariables } from '../../game/names/variables.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { isInRange } from '../../game/version.ts';
import type { CompileInput, NamedAsset } from '../api.ts';
import type { Diagnostics } from '../diagnostics.ts';
import type { ParseSetting } from '../parse/parser.ts';
import type { Declarations, EnumMember } from '../syntax.ts';

/** Everything that has a name throughout a game. What the game declares mostly hides a builtin of the same name. */
export class Symbols {
  readonly quirks: Quirks;
  readonly diagnostics: Diagnostics;
  readonly declarations: Declarations;
  readonly variables: ReadonlyMap<string, BuiltinVariable>;
  readonly assets: ReadonlyMap<string, NamedAsset>;
  /** Indices of script assets. */
  readonly scripts = new Map<string, number>();
  /** The names under which scripts and the functions at their top level are called. */
  readonly scriptFunctions = new Map<string, string>();
  /** Undefined while a member's value is being worked out. */
  readonly enumValues = new Map<EnumMember, bigint | undefined>();
  /** How many enum members are waiting for another's value. */
  enumDepth = 0;
  private readonly input: CompileInput;
  private readonly constants: ReadonlyMap<string, BuiltinConstant>;
  private readonly builtins: ReadonlyMap<string, BuiltinFunctionName>;
  private readonly extensionFunctions: ReadonlySet<string>;
  private lacking: ReadonlySet<string> | undefined = undefined;

  constructor(input: CompileInput, setting: ParseSetting, builtins: ReadonlyMap<string, BuiltinFunctionName>) {
    this.input = input;
    this.quirks = setting.quirks;
    this.diagnostics = setting.diagnostics;
    this.declarations = setting.declarations;
    this.builtins = builtins;
    this.variables = builtinVariables(input.version);
    this.constants = builtinConstants(input.version);
    this.assets = input.assets ?? new Map();
    this.extensionFunctions = new Set(input.extensionFunctions);
  }

  addScript(name: string, index: number, functions: readonly (readonly [string, string])[]): void {
    this.scripts.set(name, index);
    if (!this.scriptFunctions.has(name) && !(this.quirks.functionSyntax && this.builtins.has(name))) {
      this.scriptFunctions.set(name, name);
    }
    for (const [functionName, entry] of functions) this.scriptFunctions.set(functionName, entry);
  }

  /** Whether a function of the game loses this name to a builtin. A script asset keeps it. */
  isTakenByBuiltin(name: string): boolean {
    const found = this.quirks.builtinsHideFunctions ? this.builtins.get(name) : undefined;
    if (!found?.inManual || this.scripts.has(name)) return false;
    this.lacking ??= functionsLackedBy(this.input.version);
    return isInRange(this.input.version, found.range) && !this.lacking.has(name);
  }

  isGameVariable(name: string): boolean {
    return this.declarations.variables.has(name);
  }

  /** A constant of another version is still known, unless the game has a use of its own for the name. */
  constant(name: string): number | undefined {
    const found = this.constants.get(name);
    return found && (found.inVersion || !this.isGameVariable(name.split('.')[0])) ? found.value : undefined;
  }

  /** Whether a call of this name goes to the runner. Functions of other versions are treated like their constants. */
  isNativeFunction(name: string): boolean {
    if (this.extensionFunctions.has(name)) return true;
    const found = this.builtins.get(name);
    if (!found) return false;
    return !this.quirks.functionSyntax || !this.isGameVariable(name) || isInRange(this.input.version, found.range);
  }
}
