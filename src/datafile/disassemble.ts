import { type CodeEntry, type Instruction, Scope, type VariableReference } from '../game/bytecode.ts';

/** One line for each instruction of the entry's block. A function's entry covers only its own body. */
export function disassemble(entry: CodeEntry): string[] {
  const all = entry.block.instructions();
  const first = all.findIndex(({ address }) => address === entry.offset);
  // The code around a function jumps over its body.
  const jump = all[first - 1];
  const end = jump?.op === 'b' && jump.target > entry.offset ? jump.target : entry.block.length;
  return all
    .filter(({ address }) => address >= entry.offset && address < end)
    .map((instruction) => `${String(instruction.address).padStart(6)}  ${describe(instruction)}`);
}

function describeVariable({ name, scope, access }: VariableReference): string {
  if (access === 'instance') return `(${scope + 100000}).${name}`;
  const owner = Object.entries(Scope).find(([, number]) => number === scope)?.[0];
  if (access === 'plain') return `${owner ?? `object(${scope})`}.${name}`;
  return `[${access}]${owner ? `${owner}.` : ''}${name}`;
}

function describe(instruction: Instruction): string {
  const { op } = instruction;
  switch (op) {
    case 'conv':
      return `conv.${instruction.from}.${instruction.to}`;
    case 'cmp':
      return `cmp.${instruction.type1}.${instruction.type2} ${instruction.comparison}`;
    case 'dup':
      return `dup.${instruction.type} ${instruction.count}`;
    case 'dupswap':
      return `dupswap.${instruction.type} ${instruction.top} ${instruction.under}`;
    case 'popswap':
      return `popswap ${instruction.size}`;
    case 'push': {
      const value = instruction.type === 's' ? JSON.stringify(instruction.value) : instruction.value;
      return `${'immediate' in instruction && instruction.immediate ? 'pushi' : op}.${instruction.type} ${value}`;
    }
    case 'pushref':
      return `pushref ${instruction.functionName ?? `${instruction.kind} ${instruction.index}`}`;
    case 'pop':
      return `pop.${instruction.type1}.${instruction.type2} ${describeVariable(instruction.variable)}`;
    case 'call':
      return `call ${instruction.name}(${instruction.argumentCount})`;
    case 'callv':
      return `callv ${instruction.argumentCount}`;
    default:
      if ('variable' in instruction) return `${op} ${describeVariable(instruction.variable)}`;
      if ('target' in instruction) return `${op} ${instruction.target}`;
      if ('name' in instruction) return `${op} ${instruction.name}`;
      if ('type1' in instruction) return `${op}.${instruction.type1}.${instruction.type2}`;
      return 'type' in instruction ? `${op}.${instruction.type}` : op;
  }
}
