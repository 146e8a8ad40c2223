// One event or script, from its text to its bytecode; and the joining of all of them into a game.

import type { CodeBlock, CodeEntry } from '../game/bytecode.ts';
import type { ScriptAsset } from '../game/game-data.ts';
import type { CodeUnit, CompiledGame, CompileInput } from './api.ts';
import { Assembler } from './emit/assembler.ts';
import type { Context, Counters } from './emit/context.ts';
import { emitBindings, emitUnreachedFunctions } from './emit/functions.ts';
import { emitStatements } from './emit/statements.ts';
import { lex } from './lexer.ts';
import type { Macros } from './macros.ts';
import { Parser, type ParseSetting } from './parse/parser.ts';
import { parsePiece } from './parse/statements.ts';
import type { Symbols } from './resolve/symbols.ts';
import { type Declarations, entryName, type FunctionDefinition, newDefinition } from './syntax.ts';

export interface CompiledUnit {
  readonly block: CodeBlock;
  /** The unit's own, and then those of the functions declared in it. */
  readonly entries: readonly (Omit<CodeEntry, 'block'> & { readonly isConstructor: boolean })[];
}

export const newCounters = (): Counters => ({ structs: 0, tries: 0, functions: 0, variableIds: new Map() });

/** `words` is given every word that it holds or that its macros pass through. */
export function parseUnit(
  setting: ParseSetting,
  macros: Macros,
  unit: CodeUnit,
  words?: Set<string>,
): FunctionDefinition {
  const top = newDefinition(unit.name);
  const own = { ...setting, pathsBefore: setting.declarations.paths.size };
  for (const piece of unit.pieces) {
    const { tokens } = lex(piece, setting.quirks, setting.diagnostics);
    if (words) macros.addWords(tokens, words);
    parsePiece(new Parser(own, unit, top, macros.expand(tokens)));
  }
  return top;
}

export function startUpUnits({ startUpCode }: Declarations): CodeUnit[] {
  return startUpCode.map(({ at, text }, index) => ({
    name: `gml_GlobalScript___pragma_${index}`,
    kind: 'event',
    pieces: [{ file: at.source.file, text, firstLine: at.line }],
  }));
}

export function scriptNameOf(unit: CodeUnit): string {
  return unit.scriptName ?? unit.name.replace(/^gml_(Global)?Script_/, '');
}

/** The functions at its top level, with the names of their entries. */
export function functionsOf({ functions }: FunctionDefinition): [string, string][] {
  return [...functions].map(([name, definition]) => [name, entryName(definition)]);
}

/** `topOf` gives the syntax of any unit, by its index. */
export function emitUnit(
  input: CompileInput,
  symbols: Symbols,
  counters: Counters,
  { unit, top }: { readonly unit: CodeUnit; readonly top: FunctionDefinition },
  topOf: (index: number) => FunctionDefinition,
): CompiledUnit {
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
  for (const index of unit.bindsFunctionsOf ?? []) emitBindings(context, topOf(index));
  emitUnreachedFunctions(context);
  const { instructions, address: length } = context.code;
  const entries = [{ name: unit.name, offset: 0, definition: top }, ...context.entries.values()];
  return {
    block: { length, sourceFile: unit.pieces[0]?.file, instructions: () => instructions },
    entries: entries.map(({ name, offset, definition }) => ({
      name,
      offset,
      argumentCount: definition.parameters.length,
      localCount: definition.locals.size + (definition.outer ? 0 : 1),
      isConstructor: definition.isConstructor,
    })),
  };
}

/** Those of `units` past the input's own are start-up code. */
export function link(
  input: CompileInput,
  { quirks }: Symbols,
  units: readonly CodeUnit[],
  compiled: readonly CompiledUnit[],
): CompiledGame {
  const code: CodeEntry[] = [];
  const unitEntries: number[] = [];
  const scripts: ScriptAsset[] = [];
  const functions: ScriptAsset[] = [];
  const globalInit: number[] = [];
  for (const [index, unit] of units.entries()) {
    const first = code.length;
    const { block, entries } = compiled[index];
    for (const { name, offset, argumentCount, localCount, isConstructor } of entries) {
      if (code.length > first) functions.push({ name, code: code.length, isConstructor });
      code.push({ name, block, offset, argumentCount, localCount });
    }
    const isStartUp = index >= input.units.length;
    if (!isStartUp) unitEntries.push(first);
    if (unit.kind === 'script') scripts.push({ name: scriptNameOf(unit), code: first, isConstructor: false });
    if (isStartUp || (unit.kind === 'script' && quirks.functionSyntax)) globalInit.push(first);
  }
  return { code, unitEntries, scripts: [...scripts, ...functions], globalInit };
}
