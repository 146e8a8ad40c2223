// GML text to GameMaker's bytecode, so that a project runs on the same VM as a built game. The lexer and the macros
// give tokens, parse/ a syntax tree, resolve/ what each name means, and emit/ the instructions. Faults are collected,
// not thrown.
import type { CodeEntry } from '../game/bytecode.ts';
import type { ScriptAsset } from '../game/game-data.ts';
import { builtinFunctions } from '../game/names/functions.ts';
import { quirksOf } from '../game/quirks/index.ts';
import type { CodeUnit, CompiledGame, CompileInput } from './api.ts';
import { Diagnostics } from './diagnostics.ts';
import { Assembler } from './emit/assembler.ts';
import type { Context, Counters, FunctionEntry } from './emit/context.ts';
import { emitBindings, emitUnreachedFunctions } from './emit/functions.ts';
import { emitStatements } from './emit/statements.ts';
import { lex } from './lexer.ts';
import { Macros } from './macros.ts';
import { Parser, type ParseSetting } from './parse/parser.ts';
import { parsePiece } from './parse/statements.ts';
import { enumMemberValue } from './resolve/enums.ts';
import { Symbols } from './resolve/symbols.ts';
import { type FunctionDefinition, newDefinition } from './syntax.ts';

interface ParsedUnit {
  readonly unit: CodeUnit;
  readonly top: FunctionDefinition;
}

function parseUnit(setting: ParseSetting, macros: Macros, unit: CodeUnit): ParsedUnit {
  const top = newDefinition(unit.name);
  for (const piece of unit.pieces) {
    const { tokens } = lex(piece, setting.quirks, setting.diagnostics);
    parsePiece(new Parser(setting, unit, top, macros.expand(tokens)));
  }
  return { unit, top };
}

function startUpUnits({ declarations }: ParseSetting): CodeUnit[] {
  return declarations.startUpCode.map(({ at, text }, index) => ({
    name: `gml_GlobalScript___pragma_${index}`,
    kind: 'event',
    pieces: [{ file: at.source.file, text, firstLine: at.line }],
  }));
}

/** Works out every enum in the order written, which finds faults in those that nothing uses. */
function checkEnums(symbols: Symbols): void {
  const site = { symbols, scope: newDefinition('') };
  for (const members of symbols.declarations.enums.values()) {
    for (const member of members.values()) enumMemberValue(site, member);
  }
}

function emitUnit(
  input: CompileInput,
  symbols: Symbols,
  counters: Counters,
  { top, unit }: ParsedUnit,
  all: readonly ParsedUnit[],
): Context {
  const context: Context = {
    emitBody: emitStatements,
    symbols,
    scope: top,
    quirks: symbols.quirks,
    shortCircuit: input.options?.shortCircuit ?? true,
    counters,
    code: new Assembler(),
    entries: new Map(),
    functionId: ++counters.functions,
    enclosures: [],
    inStatics: false,
    ownerChosen: false,
  };
  emitStatements(context, top.body);
  for (const index of unit.bindsFunctionsOf ?? []) emitBindings(context, all[index].top);
  emitUnreachedFunctions(context);
  return context;
}

function codeEntries({ unit }: ParsedUnit, entries: readonly FunctionEntry[], code: Assembler): CodeEntry[] {
  const { instructions, address: length } = code;
  const block = { length, sourceFile: unit.pieces[0]?.file, instructions: () => instructions };
  return entries.map(({ name, offset, definition }) => ({
    name,
    block,
    offset,
    argumentCount: definition.parameters.length,
    localCount: definition.locals.size + (definition.outer ? 0 : 1),
  }));
}

function generate(input: CompileInput, symbols: Symbols, parsed: readonly ParsedUnit[]): CompiledGame {
  const counters: Counters = { structs: 0, tries: 0, functions: 0, variableIds: new Map() };
  const code: CodeEntry[] = [];
  const unitEntries: number[] = [];
  const scripts: ScriptAsset[] = [];
  const functions: ScriptAsset[] = [];
  const globalInit: number[] = [];
  for (const [index, each] of parsed.entries()) {
    const { unit, top } = each;
    const first = code.length;
    const context = emitUnit(input, symbols, counters, each, parsed);
    const declared = [...context.entries.values()];
    const entries = [{ name: unit.name, offset: 0, definition: top }, ...declared];
    for (const entry of codeEntries(each, entries, context.code)) code.push(entry);
    for (const [position, { name, definition }] of declared.entries()) {
      functions.push({ name, code: first + 1 + position, isConstructor: definition.isConstructor });
    }
    const isStartUp = index >= input.units.length;
    if (!isStartUp) unitEntries.push(first);
    if (unit.kind === 'script') scripts.push({ name: scriptNameOf(unit), code: first, isConstructor: false });
    if (isStartUp || (unit.kind === 'script' && symbols.quirks.functionSyntax)) globalInit.push(first);
  }
  return { code, unitEntries, scripts: [...scripts, ...functions], globalInit };
}

function scriptNameOf(unit: CodeUnit): string {
  return unit.scriptName ?? unit.name.replace(/^gml_(Global)?Script_/, '');
}

/** The code of a game, parsed, and all that it declares. */
export class Compilation {
  readonly symbols: Symbols;
  private readonly input: CompileInput;
  private readonly setting: ParseSetting;
  private readonly macros: Macros;
  private readonly parsed: ParsedUnit[];

  constructor(input: CompileInput) {
    const setting: ParseSetting = {
      quirks: quirksOf(input.version, { copyOnWrite: input.options?.copyOnWrite }),
      diagnostics: new Diagnostics(),
      declarations: {
        enums: new Map(),
        globalVariables: new Set(),
        variables: new Set(),
        startUpCode: [],
        paths: new Set(),
      },
    };
    const builtins = builtinFunctions();
    const macros = new Macros(input, setting.quirks, builtins, setting.diagnostics);
    const parsed = input.units.map((unit) => parseUnit(setting, macros, unit));
    for (const unit of startUpUnits(setting)) parsed.push(parseUnit(setting, macros, unit));
    this.input = input;
    this.setting = setting;
    this.macros = macros;
    this.parsed = parsed;
    this.symbols = new Symbols(input, setting, builtins);
    for (const [index, { unit, top }] of parsed.filter((each) => each.unit.kind === 'script').entries()) {
      this.symbols.addScript(scriptNameOf(unit), index, top);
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
    return this.emit([parseUnit(this.setting, this.macros, unit)]);
  }

  private emit(parsed: readonly ParsedUnit[]): CompiledGame {
    const game = generate(this.input, this.symbols, parsed);
    this.setting.diagnostics.throwIfAny();
    return game;
  }
}

export function compileGame(input: CompileInput): CompiledGame {
  return new Compilation(input).whole();
}
