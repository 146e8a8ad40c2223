import { compileProbe, type Probe } from './probe.ts';

/** By their paths from this folder. */
export const allProbes: Record<string, Probe> = import.meta.glob('../**/*.probe.ts', {
  eager: true,
  import: 'default',
});

/** The functions that some probe calls. */
export function measuredFunctions(): Set<string> {
  const games = Object.values(allProbes).flatMap((probe) => probe.runners.map((runner) => compileProbe(probe, runner)));
  const blocks = new Set(games.flatMap(({ code }) => code.flatMap((entry) => entry?.block ?? [])));
  const instructions = [...blocks].flatMap((block) => [...block.instructions()]);
  return new Set(instructions.flatMap((instruction) => (instruction.op === 'call' ? instruction.name : [])));
}
