import type { CodeBlock, CodeEntry, Instruction } from '../game/bytecode.ts';
import type { GameData } from '../game/game-data.ts';
import { stableName } from './value-writer.ts';

type Namer = (kind: string, index: number) => string | number;

/** A function's code lies inside that of its script, which jumps over it. */
function endOf({ block, offset }: CodeEntry): number {
  const jump = block.instructions().find(({ address }) => address === offset - 4);
  return jump && 'target' in jump ? jump.target : block.length;
}

/** The compiler numbers array owners through the whole game, and a try's handlers by their addresses. */
function isCompilersNumber(code: readonly Instruction[], at: number): boolean {
  const isHook = (next: Instruction | undefined): boolean => next?.op === 'call' && next.name === '@@try_hook@@';
  return code[at + 1]?.op === 'setowner' || isHook(code[at + 2]) || isHook(code[at + 4]);
}

function textOf(entry: CodeEntry, siblings: readonly CodeEntry[], nameOf: Namer): string {
  const end = endOf(entry);
  const inner = siblings.filter(({ offset }) => offset > entry.offset).map((it) => [it.offset, endOf(it)]);
  const isOwn = ({ address }: Instruction): boolean =>
    address >= entry.offset && address < end && !inner.some(([from, to]) => address >= from && address < to);
  const code = entry.block.instructions().filter(isOwn);
  const positions = new Map(code.map(({ address }, at) => [address, at]));
  const plain = code.map(({ address, line, ...instruction }, at) => {
    if ('target' in instruction) return [instruction.op, positions.get(instruction.target)];
    if (instruction.op === 'pushref') return instruction.functionName ?? nameOf(instruction.kind, instruction.index);
    return instruction.op === 'push' && isCompilersNumber(code, at) ? 0 : instruction;
  });
  return JSON.stringify(plain, (key, value) => {
    if (typeof value === 'string') return key === 'value' ? value : stableName(value);
    return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)) ? `${value}` : value;
  });
}

/** Each code entry's instructions by its name, in a form that no change to other code alters. */
export function codeTexts(game: GameData, nameOf: Namer): Map<string, string> {
  const entries = game.code.filter((entry) => entry !== undefined);
  const byBlock = new Map<CodeBlock, CodeEntry[]>();
  for (const entry of entries) if (!byBlock.get(entry.block)?.push(entry)) byBlock.set(entry.block, [entry]);
  const texts = new Map<string, string>();
  for (const entry of entries) {
    // Anonymous functions of one script share a name.
    const name = stableName(entry.name);
    texts.set(name, (texts.get(name) ?? '') + textOf(entry, byBlock.get(entry.block) ?? [], nameOf));
  }
  return texts;
}
