import type { CodeBlock, CodeEntry, Instruction } from './bytecode.ts';
import type { GameData } from './game-data.ts';

/** Visits each instruction once, with the innermost entry that holds it. */
export function forEachInstruction(
  game: Pick<GameData, 'code'>,
  visit: (instruction: Instruction, entry: CodeEntry) => void,
): void {
  const blocks = new Map<CodeBlock, Map<number, CodeEntry>>();
  for (const entry of game.code) {
    if (entry) blocks.set(entry.block, (blocks.get(entry.block) ?? new Map()).set(entry.offset, entry));
  }
  for (const [block, starts] of blocks) {
    const open: { entry: CodeEntry; end: number }[] = [];
    let previous: Instruction | undefined;
    for (const instruction of block.instructions()) {
      while (open.length > 1 && open[open.length - 1].end <= instruction.address) open.pop();
      const entry = starts.get(instruction.address);
      // The code around a function jumps over its body.
      if (entry) open.push({ entry, end: previous?.op === 'b' ? previous.target : block.length });
      if (open.length > 0) visit(instruction, open[open.length - 1].entry);
      previous = instruction;
    }
  }
}

/** Its file and line, or else its entry's name. */
export function placeOf({ line }: Instruction, { name, block }: CodeEntry): string {
  return block.sourceFile && line ? `${block.sourceFile}:${line}` : name;
}
