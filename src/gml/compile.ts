// GML text to GameMaker's bytecode, so that a project runs on the same VM as a built game. The lexer and the macros
// give tokens, parse/ a syntax tree, resolve/ what each name means, and emit/ the instructions. Faults are collected,
// not thrown.
import { builtinFunctions } from '../game/names/functions.ts';
import { quirksOf } from '../game/quirks/index.ts';
import type { CodeUnit, CompiledGame, CompileInput } from './api.ts';
import { Diagnostics } from './diagnostics.ts';
import { Macros } from './macros.ts';
import type { ParseSetting } from './parse/parser.ts';
import { checkEnums } from './resolve/enums.ts';
import { Symbols } from './resolve/symbols.ts';
import { type FunctionDefinition, newDeclarations } from './syntax.ts';
import { emitUnit, functionsOf, link, newCounters, parseUnit, scriptNameOf, startUpUnits } from './units.ts';

interface ParsedUnit {
  readonly unit: CodeUnit;
  readonly top: FunctionDefinition;
}

export function newSetting({ version, options }: CompileInput): ParseSetting {
  const quirks = quirksOf(version, { copyOnWrite: options?.copyOnWrite });
  return { quirks, diagnostics: new Diagnostics(), declarations: newDeclarations(), pathsBefore: 0 };
}

/** The code of a game, parsed, and all that it declares. */
export class Compilation {
  readonly symbols: Symbols;
  private readonly input: CompileInput;
  private readonly setting: ParseSetting;
  private readonly macros: Macros;
  private readonly parsed: ParsedUnit[];

  constructor(input: CompileInput) {
    const builtins = builtinFunctions();
    this.input = input;
    this.setting = newSetting(input);
    this.macros = new Macros(input, this.setting.quirks, builtins, this.setting.diagnostics);
    this.parsed = input.units.map((unit) => this.parse(unit));
    for (const unit of startUpUnits(this.setting.declarations)) this.parsed.push(this.parse(unit));
    this.symbols = new Symbols(input, this.setting, builtins);
    for (const [index, { unit, top }] of this.parsed.filter((each) => each.unit.kind === 'script').entries()) {
      this.symbols.addScript(scriptNameOf(unit), index, functionsOf(top));
    }
  }

  /** Throws one `InputError` that lists every fault found. */
  whole(): CompiledGame {
    checkEnums(this.symbols);
    return this.emit(this.parsed);
  }

  /** Compiles one more unit by itself, which may use what the others declare. */
  add(unit: CodeUnit): CompiledGame {
    this.setting.diagnostics.clear();
    this.macros.collect({ ...this.input, units: [unit] });
    return this.emit([this.parse(unit)]);
  }

  private parse(unit: CodeUnit): ParsedUnit {
    return { unit, top: parseUnit(this.setting, this.macros, unit) };
  }

  private emit(parsed: readonly ParsedUnit[]): CompiledGame {
    const { input, symbols } = this;
    const counters = newCounters();
    const compiled = parsed.map((each) => emitUnit(input, symbols, counters, each, (index) => parsed[index].top));
    this.setting.diagnostics.throwIfAny();
    const units = parsed.map(({ unit }) => unit);
    return link(input, symbols, units, compiled);
  }
}

export function compileGame(input: CompileInput): CompiledGame {
  return new Compilation(input).whole();
}
