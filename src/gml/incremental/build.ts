// Compiles only the units that an edit affects, and takes the others from the last build of the same project.

import { hash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { Cache } from '../../game/cache.ts';
import { builtinFunctions } from '../../game/names/functions.ts';
import type { CodeUnit, CompiledGame, CompileInput } from '../api.ts';
import { compileGame, newSetting } from '../compile.ts';
import type { Counters } from '../emit/context.ts';
import { Macros } from '../macros.ts';
import type { ParseSetting } from '../parse/parser.ts';
import { checkEnums } from '../resolve/enums.ts';
import { Symbols } from '../resolve/symbols.ts';
import { type Declarations, type FunctionDefinition, newDeclarations } from '../syntax.ts';
import {
  type CompiledUnit,
  emitUnit,
  functionsOf,
  link,
  newCounters,
  parseUnit,
  scriptNameOf,
  startUpUnits,
} from '../units.ts';
import { changedNames, type Meanings, meaningsOf } from './meanings.ts';
import { restoreCode, type StoredCode, storeCode } from './stored-code.ts';

/** What parsing a unit tells the others. Lists of names are joined by spaces, which is much quicker to read back. */
interface Outline {
  readonly words: string;
  readonly variables: string;
  readonly paths: string;
  readonly functions: [string, string][];
  /** Few units have any of these. */
  readonly others: Pick<Declarations, 'enums' | 'globalVariables' | 'startUpCode'> | undefined;
}

type Counts = Omit<Counters, 'variableIds'>;

interface StoredUnit extends Outline {
  readonly code: StoredCode;
  readonly entries: CompiledUnit['entries'];
  /** The numbers that run through a game, as they stood before it and after. */
  readonly before: Counts;
  readonly after: Counts;
  readonly variableIds: [string, number][];
}

interface StoredBuild {
  readonly macros: Meanings;
  readonly meanings: Meanings;
  readonly units: ReadonlyMap<string, StoredUnit>;
}

interface Parsed {
  readonly top: FunctionDefinition;
  readonly outline: Outline;
}

/** Writing the whole build again costs more than compiling a few files. */
const shareWorthSaving = 1 / 64;

const listed = (names: string): string[] => (names === '' ? [] : names.split(' '));
const countsOf = ({ structs, tries, functions }: Counts): Counts => ({ structs, tries, functions });

function mentions({ words }: Outline, names: ReadonlySet<string>): boolean {
  if (names.size > 8) return listed(words).some((word) => names.has(word));
  return [...names].some((name) => ` ${words} `.includes(` ${name} `));
}

/** Moves the counters past a stored unit, if its code would take the same numbers now. */
function passOver({ before, after, variableIds }: StoredUnit, counters: Counters): boolean {
  const fits = (kind: 'structs' | 'tries'): boolean => after[kind] === before[kind] || counters[kind] === before[kind];
  if (!fits('structs') || !fits('tries')) return false;
  if (variableIds.length > 0 && counters.functions !== before.functions) return false;
  let next = counters.variableIds.size;
  if (variableIds.some(([name, id]) => (counters.variableIds.get(name) ?? next++) !== id)) return false;
  for (const [name, id] of variableIds) counters.variableIds.set(name, id);
  for (const kind of ['structs', 'tries', 'functions'] as const) counters[kind] += after[kind] - before[kind];
  return true;
}

class IncrementalBuild {
  /** The bytes of code that had to be compiled. */
  compiledBytes = 0;
  private readonly builtins = builtinFunctions();
  private readonly input: CompileInput;
  private readonly last: StoredBuild;
  private readonly setting: ParseSetting;
  private readonly macros: Macros;
  private readonly units: CodeUnit[];
  private readonly keys: string[] = [];
  private readonly outlines: Outline[] = [];
  /** Undefined where the text or a macro has changed. */
  private readonly stored: (StoredUnit | undefined)[] = [];
  private readonly parsed = new Map<number, Parsed>();
  private hasClash = false;

  constructor(input: CompileInput, last: StoredBuild) {
    this.input = input;
    this.last = last;
    this.setting = newSetting(input);
    this.macros = new Macros(input, this.setting.quirks, this.builtins, this.setting.diagnostics);
    this.units = [...input.units];
  }

  /** Undefined if two units declare one name, which only a whole compilation settles or words rightly. */
  run(): { game: CompiledGame; build: StoredBuild } | undefined {
    const { input, last, setting, units } = this;
    const macros = this.macros.meanings();
    const changedMacros = changedNames(last.macros, macros);
    for (const index of units.keys()) this.declare(index, changedMacros);
    for (const unit of startUpUnits(setting.declarations)) this.declare(units.push(unit) - 1, changedMacros);
    if (this.hasClash) return undefined;
    const symbols = new Symbols(input, setting, this.builtins);
    const scripts = [...units.entries()].filter(([, { kind }]) => kind === 'script');
    for (const [number, [index, unit]] of scripts.entries())
      symbols.addScript(scriptNameOf(unit), number, this.outlines[index].functions);
    checkEnums(symbols);
    const meanings = meaningsOf(input, symbols);
    const changed = changedNames(last.meanings, meanings);
    // The compiler calls builtins that the text does not name.
    const hidesBuiltin = [...changed].some((name) => this.builtins.has(name));
    const counters = newCounters();
    const built = new Map<string, StoredUnit>();
    const compiled = units.map((unit, index): CompiledUnit => {
      const stored = this.stored[index];
      const isCurrent = stored && !hidesBuiltin && (unit.bindsFunctionsOf ?? []).every((bound) => this.stored[bound]);
      const kept = isCurrent && !mentions(stored, changed) && passOver(stored, counters);
      const current = kept ? stored : this.emit(index, symbols, counters);
      built.set(this.keys[index], current);
      // Most code never runs, and takes a tenth of the memory as it is stored.
      return { entries: current.entries, block: restoreCode(current.code, unit.pieces[0]?.file) };
    });
    setting.diagnostics.throwIfAny();
    return { game: link(input, symbols, units, compiled), build: { macros, meanings, units: built } };
  }

  private keyOf({ name, kind, scriptName, pieces, bindsFunctionsOf = [] }: CodeUnit): string {
    const bound = bindsFunctionsOf.map((unit) => this.keyOf(this.units[unit]));
    const places = pieces.map(({ file, firstLine, text }) => [file, firstLine, text.length]);
    const head = JSON.stringify([name, kind, scriptName, bound, places]);
    return hash('sha256', Buffer.from(head + pieces.map(({ text }) => text).join(''), 'utf16le'), 'base64');
  }

  private declare(index: number, changedMacros: ReadonlySet<string>): void {
    const all = this.setting.declarations;
    this.keys[index] = this.keyOf(this.units[index]);
    const found = this.last.units.get(this.keys[index]);
    const stored = found && !mentions(found, changedMacros) ? found : undefined;
    const outline = stored ?? this.parse(index).outline;
    this.stored[index] = stored;
    this.outlines[index] = outline;
    for (const name of listed(outline.variables)) all.variables.add(name);
    for (const path of outline.paths === '' ? [] : outline.paths.split('\0')) {
      this.hasClash ||= all.paths.has(path);
      all.paths.add(path);
    }
    for (const name of outline.others?.globalVariables ?? []) all.globalVariables.add(name);
    all.startUpCode.push(...(outline.others?.startUpCode ?? []));
    for (const [name, members] of outline.others?.enums ?? []) {
      this.hasClash ||= all.enums.has(name);
      all.enums.set(name, members);
    }
  }

  private parse(index: number): Parsed {
    const known = this.parsed.get(index);
    if (known) return known;
    const declarations = newDeclarations();
    const words = new Set<string>();
    const top = parseUnit({ ...this.setting, declarations }, this.macros, this.units[index], words);
    const { enums, globalVariables, startUpCode, variables, paths } = declarations;
    const outline = {
      words: [...words].join(' '),
      variables: [...variables].join(' '),
      paths: [...paths].join('\0'),
      functions: functionsOf(top),
      others:
        enums.size + globalVariables.size + startUpCode.length > 0
          ? { enums, globalVariables, startUpCode }
          : undefined,
    };
    this.parsed.set(index, { top, outline });
    return { top, outline };
  }

  private emit(index: number, symbols: Symbols, counters: Counters): StoredUnit {
    const { top, outline } = this.parse(index);
    const before = countsOf(counters);
    const owners = new Set<string>();
    const own = { ...counters, owners };
    const compiled = emitUnit(this.input, symbols, own, { unit: this.units[index], top }, (at) => this.parse(at).top);
    const after = countsOf(own);
    Object.assign(counters, after);
    this.parsed.delete(index);
    this.compiledBytes += compiled.block.length + 1;
    const variableIds = [...owners].map((name): [string, number] => [name, counters.variableIds.get(name) ?? -1]);
    const { entries, block } = compiled;
    return { ...outline, entries, code: storeCode(block, this.keys[index]), before, after, variableIds };
  }
}

/** Gives the same as `compileGame`. `project` tells one project's builds from another's, which only saves time. */
export function compileWithCache(input: CompileInput, cache: Cache, project: string): CompiledGame {
  const key = ['code', JSON.stringify([project, input.version, input.options, input.configurations])];
  const bytes = cache.get(key);
  const nothing: StoredBuild = { macros: new Map(), meanings: new Map(), units: new Map() };
  const incremental = new IncrementalBuild(input, bytes ? deserialize(bytes) : nothing);
  const result = incremental.run();
  const allBytes = [...(result?.build.units.values() ?? [])].reduce((sum, { code }) => sum + code.length, 0);
  if (result && incremental.compiledBytes > allBytes * shareWorthSaving) cache.set(key, serialize(result.build));
  return result?.game ?? compileGame(input);
}
