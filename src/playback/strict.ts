import type { CodeEntry, Instruction } from '../game/bytecode.ts';
import { InputError } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import { forEachInstruction, placeOf } from '../game/instructions.ts';
import { argumentCounts } from '../game/names/argument-counts.ts';
import { readTable } from '../game/names/table.ts';
import type { Report } from '../game/notices.ts';
import { extensionFunctions, scriptsByCallName } from '../game/scripts.ts';
import { isInRange } from '../game/version.ts';
import { FatalFault } from '../vm/errors.ts';
import type { Instruments } from '../vm/instruments.ts';
import { refusedCode } from './refused-code.ts';

interface Counts {
  readonly least: number;
  readonly most: number;
}

function faultOf(name: string, { least, most }: Counts, given: number): string | undefined {
  if (given >= least && given <= most) return undefined;
  const count = least === most ? least : most === Infinity ? `${least} or more` : `${least} to ${most}`;
  return `${name} takes ${count} argument${most === 1 ? '' : 's'}, and is given ${given}`;
}

/** The calls of builtins that the official compiler would refuse, each with its place. */
function wrongCalls(game: GameData): string[] {
  if (!isInRange(game.version, { from: '2.3' })) return [];
  const own = [scriptsByCallName(game), extensionFunctions(game)];
  const counts = new Map(
    readTable(argumentCounts).map(({ word, range }) => [
      word,
      { least: Number(range.from), most: Number(range.before ?? Infinity) },
    ]),
  );
  const faultOfCall = (name: string, given: number): string | undefined => {
    const wanted = counts.get(name) ?? counts.get(name.replace('color', 'colour'));
    return wanted && !own.some((names) => names.has(name)) ? faultOf(name, wanted, given) : undefined;
  };
  const blocks = [...new Set(game.code.map((entry) => entry?.block))];
  const suspects = new Set(blocks.filter((it) => it?.summary?.calls().some((call) => faultOfCall(...call)) ?? true));
  const faults: string[] = [];
  forEachInstruction({ code: game.code.filter((it) => suspects.has(it?.block)) }, (instruction, entry) => {
    const fault = instruction.op === 'call' && faultOfCall(instruction.name, instruction.argumentCount);
    if (fault) faults.push(`${placeOf(instruction, entry)}: ${fault}`);
  });
  return faults;
}

/** Without `strict`, only a project's calls are checked, and get a warning. */
export function checkCode(game: GameData, isStrict: boolean, notice: Report): void {
  const faults = isStrict || game.source ? wrongCalls(game) : [];
  if (isStrict) faults.push(...refusedCode(game));
  if (faults.length > 0 && isStrict) throw new InputError(faults.join('\n'));
  if (faults.length > 0)
    notice('argument-count', undefined, faults[0] + (faults.length > 1 ? `, among ${faults.length} such calls` : ''));
}

const argumentOf = (instruction: Instruction | undefined): string | undefined =>
  instruction && 'variable' in instruction ? /^argument(\d*|_count)$/.exec(instruction.variable.name)?.[1] : undefined;

/** Whether the instructions after a read of an argument ask if it is undefined, as a default value does. */
function testsForUndefined(following: readonly Instruction[]): boolean {
  const [next] = following;
  if (next?.op === 'call') return next.name === 'is_undefined';
  return next?.op === 'isnullish' || (next && 'variable' in next && next.variable.name === 'undefined');
}

/** What a script's own code shows that it needs. One that counts or indexes its arguments takes any number. */
function countsOf({ argumentCount }: CodeEntry, code: readonly Instruction[]): Counts | undefined {
  const optional = new Set<number>();
  let most = argumentCount;
  for (const [at, instruction] of code.entries()) {
    const suffix = argumentOf(instruction);
    if (suffix === '' || suffix === '_count') return undefined;
    if (suffix === undefined) continue;
    most = Math.max(most, Number(suffix) + 1);
    if (testsForUndefined(code.slice(at + 1, at + 2))) optional.add(Number(suffix));
  }
  return { least: Math.min(most, ...optional), most };
}

/** Fails a call of a named script with a wrong number of arguments. A callback is given what its caller likes. */
export function strictCalls(game: GameData): Instruments['namedCall'] {
  const scripts = scriptsByCallName(game);
  const code = new Map<CodeEntry, Instruction[]>();
  forEachInstruction(
    game,
    (instruction, entry) => code.get(entry)?.push(instruction) ?? code.set(entry, [instruction]),
  );
  return (name, given) => {
    const entry = game.code[game.scripts[scripts.get(name) ?? -1]?.code ?? -1];
    const counts = entry && countsOf(entry, code.get(entry) ?? []);
    const fault = counts && faultOf(name.replace(/^gml_Script_/, ''), counts, given);
    if (!fault) return undefined;
    return () => {
      throw new FatalFault(`${fault} (--strict)`);
    };
  };
}
