import { disassemble } from '../../src/datafile/index.ts';
import { parseVersion } from '../../src/game/version.ts';
import { type CompiledGame, type CompileInput, compileGame } from '../../src/gml/index.ts';

/** Compiles one event, in a file called a.gml. */
export function compiled(text: string, version = '2024.14', input: Partial<CompileInput> = {}): CompiledGame {
  const event = { name: 'gml_Object_o_Create_0', kind: 'event', pieces: [{ file: 'a.gml', text }] } as const;
  return compileGame({ version: parseVersion(version), ...input, units: [event, ...(input.units ?? [])] });
}

/** The event's instructions, joined by semicolons. */
export function listing(...args: Parameters<typeof compiled>): string {
  return disassemble(compiled(...args).code[0])
    .map((line) => line.replace(/^ *\d+ +/, ''))
    .join('; ');
}
