// Instructions as they are cached: each is a run of indices into one table of fields with their values.

import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { type CodeBlock, encodedSize, type Instruction } from '../../game/bytecode.ts';

export interface StoredCode {
  readonly length: number;
  readonly digest: string;
  readonly bytes: Uint8Array;
  readonly variables: string;
  readonly calls: string;
}

const endOfInstruction = 0;
/** No name holds it. */
const separator = '\0';

/** `key` tells apart units whose instructions are the same. */
export function storeCode(block: CodeBlock, key: string): StoredCode {
  const fields: [string, unknown][] = [['', undefined]];
  const known = new Map<string, Map<unknown, number>>();
  const codes: number[] = [];
  const variables = new Set<string>();
  const calls = new Set<string>();
  for (const instruction of block.instructions()) {
    const variable = 'variable' in instruction ? instruction.variable : undefined;
    if (variable) variables.add(variable.name);
    else if (instruction.op === 'pushhash') variables.add(instruction.name);
    else if (instruction.op === 'call') calls.add(`${instruction.argumentCount} ${instruction.name}`);
    for (const field in instruction) {
      if (field === 'address') continue;
      const value = instruction[field as keyof Instruction] as unknown;
      const plain = Object.is(value, -0) ? known : value;
      const key = variable && field === 'variable' ? `${variable.scope} ${variable.access} ${variable.name}` : plain;
      let indices = known.get(field);
      if (!indices) {
        indices = new Map();
        known.set(field, indices);
      }
      let index = indices.get(key);
      if (index === undefined) {
        index = fields.push([field, value]) - 1;
        indices.set(key, index);
      }
      codes.push(index);
    }
    codes.push(endOfInstruction);
  }
  const bytes = serialize([fields, fields.length <= 0xffff ? new Uint16Array(codes) : new Uint32Array(codes)]);
  return {
    length: block.length,
    digest: createHash('sha256').update(key).update(bytes).digest('hex').slice(0, 32),
    bytes,
    variables: [...variables].join(separator),
    calls: [...calls].join(separator),
  };
}

function decode(bytes: Uint8Array): Instruction[] {
  const [fields, codes]: [[string, unknown][], Uint16Array] = deserialize(bytes);
  const instructions: Instruction[] = [];
  let parts: Record<string, unknown> = {};
  let address = 0;
  for (let at = 0; at < codes.length; at++) {
    const field = fields[codes[at]];
    if (codes[at] !== endOfInstruction) {
      // The compiler gives the address just before the line, and one order of fields keeps one shape.
      if (field[0] === 'line') parts.address = address;
      parts[field[0]] = field[1];
      continue;
    }
    instructions.push(parts as Instruction);
    address += encodedSize(parts as Instruction);
    parts = {};
  }
  return instructions;
}

export function restoreCode(
  { length, digest, bytes, variables, calls }: StoredCode,
  sourceFile: string | undefined,
): CodeBlock {
  const listed = (text: string): string[] => (text === '' ? [] : text.split(separator));
  let instructions: Instruction[] | undefined;
  return {
    length,
    sourceFile,
    digest: () => digest,
    instructions: () => (instructions ??= decode(bytes)),
    summary: {
      variables: () => listed(variables),
      calls: () => listed(calls).map((call) => [call.slice(call.indexOf(' ') + 1), Number.parseInt(call, 10)]),
    },
  };
}
