import { type CodeBlock, Scope } from '../../game/bytecode.ts';

const found = new WeakMap<CodeBlock, ReadonlySet<string>>();

/**
 * The locals that may be read before they are set. Only these pay for a check. A write covers the reads after it, up to
 * the first place that a jump from before the write can land.
 */
export function doubtfulLocals(block: CodeBlock): ReadonlySet<string> {
  const doubtful = found.get(block) ?? search(block);
  found.set(block, doubtful);
  return doubtful;
}

function search(block: CodeBlock): Set<string> {
  const doubtful = new Set<string>();
  const coveredUntil = new Map<string, number>();
  let landings: number[] = [];
  for (const instruction of block.instructions()) {
    const { address } = instruction;
    if ('target' in instruction && instruction.target > address) landings.push(instruction.target);
    if (!('variable' in instruction) || instruction.variable.scope !== Scope.local) continue;
    const { name, access } = instruction.variable;
    if (address < (coveredUntil.get(name) ?? 0)) continue;
    if (instruction.op === 'pop') {
      landings = landings.filter((target) => target > address);
      coveredUntil.set(
        name,
        landings.reduce((first, target) => Math.min(first, target), Infinity),
      );
    } else if (access === 'plain') doubtful.add(name);
  }
  return doubtful;
}
