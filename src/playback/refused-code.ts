// Slips that gmrun's compiler lets by and GameMaker's does not. A data file has passed that one already.

import { type CodeEntry, type Instruction, Scope } from '../game/bytecode.ts';
import type { GameData } from '../game/game-data.ts';
import { forEachInstruction, placeOf } from '../game/instructions.ts';
import { builtinVariables } from '../game/names/variables.ts';

/** The constant that the last four instructions compare a switch's subject with, if they are a case. */
function caseOf([dup, constant, cmp, branch]: readonly Instruction[]): string | undefined {
  if (dup?.op !== 'dup' || constant?.op !== 'push' || cmp?.op !== 'cmp' || branch?.op !== 'bt') return undefined;
  return constant.type === 's' ? JSON.stringify(constant.value) : String(constant.value);
}

/** Each with its place. */
export function refusedCode(game: GameData): string[] {
  if (!game.source) return [];
  const builtins = builtinVariables(game.version);
  const faults: string[] = [];
  const recent: Instruction[] = [];
  const cases = { seen: new Set<string>(), last: undefined as Instruction | undefined };

  // A struct may have a field of any name.
  const constructors = new Set(game.scripts.map((script) => script?.isConstructor && game.code[script.code]));
  const writeFault = (instruction: Instruction, entry: CodeEntry): string | undefined => {
    if (instruction.op !== 'pop' || instruction.variable.access !== 'plain') return undefined;
    const { name, scope } = instruction.variable;
    const builtin = builtins.get(name);
    if (builtin && scope === Scope.local) return `${name} is a builtin variable, so it cannot be declared with var`;
    const isGlobal = builtin?.scope === 'global' && scope !== Scope.global && !constructors.has(entry);
    return isGlobal && builtin.readOnly ? `${name} is read-only` : undefined;
  };

  const caseFault = (instruction: Instruction): string | undefined => {
    if (recent.push(instruction) > 5) recent.shift();
    const value = instruction.op === 'bt' ? caseOf(recent.slice(-4)) : undefined;
    if (value === undefined) return undefined;
    if (recent[0] !== cases.last) cases.seen.clear();
    cases.last = instruction;
    const isRepeated = cases.seen.has(value);
    cases.seen.add(value);
    return isRepeated ? `the case ${value} is repeated` : undefined;
  };

  forEachInstruction(game, (instruction, entry) => {
    const fault = caseFault(instruction) ?? writeFault(instruction, entry);
    if (fault) faults.push(`${placeOf(instruction, entry)}: ${fault}`);
  });
  return faults;
}
