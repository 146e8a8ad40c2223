// Replays draw calls recorded from the official HTML5 runtime.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Particles } from '../../src/runner/particles/particles.ts';
import { type DrawnParticle, watchParticles } from '../../test/particles/watch.ts';
import { play } from '../../test/support/play.ts';

type Call = [name: string, ...values: (string | number | boolean)[]];

interface Case {
  name: string;
  calls: Call[];
  before?: Record<string, Call[]>;
  seeds?: number[];
  steps: DrawnParticle[][];
}

interface Vectors {
  tolerance: number;
  sprites: { frames: number }[];
  cases: Case[];
}

/** The case as GML. What the calls create is kept in variables named as in the file, such as `type0`. */
function eventsOf({ calls, before = {} }: Case): { create: string; step: string } {
  const made = new Map<string, number>();
  const statement = ([name, ...values]: Call): string => {
    const call = `${name}(${values.join(', ').replaceAll('$', '')});`;
    const kind = /^part_(system|type|emitter)_create$/.exec(name)?.[1];
    if (!kind) return call;
    const number = made.get(kind) ?? 0;
    made.set(kind, number + 1);
    return `${kind}${number} = ${call}`;
  };
  const create = `steps = 0; ${calls.map(statement).join('\n')}`;
  const later = Object.entries(before).map(([at, list]) => `if (steps == ${at}) { ${list.map(statement).join('\n')} }`);
  return { create, step: `steps++; ${later.join('\n')}` };
}

function differs(field: string, expected: unknown, actual: unknown, tolerance: number): boolean {
  if (field === 'image') return String(expected).replace('$', '') !== actual;
  if (typeof expected !== 'number' || typeof actual !== 'number') return expected !== actual;
  const gap = Math.abs(expected - actual);
  return !((field === 'angle' ? Math.min(gap % 360, 360 - (gap % 360)) : gap) <= tolerance);
}

function firstFault(test: Case, { sprites, tolerance }: Vectors): string | undefined {
  const { run, advance } = play(
    {
      general: { gameSpeed: 30 },
      sprites: Object.fromEntries(sprites.map(({ frames }, at) => [`sprite${at}`, { frames: Array(frames).fill(0) }])),
      objects: { obj_case: eventsOf(test) },
    },
    { frames: 0 },
  );
  if (test.seeds) run.service(Particles).system(0)?.slots[0].particles.seed.set(test.seeds);
  const takeDrawn = watchParticles(run);
  for (const [step, expected] of test.steps.entries()) {
    advance();
    const drawn = takeDrawn();
    if (drawn.length !== expected.length) return `step ${step + 1} drew ${drawn.length}, not ${expected.length}`;
    for (const [at, call] of expected.entries()) {
      for (const [field, value] of Object.entries(call)) {
        const actual = drawn[at][field as keyof DrawnParticle];
        if (differs(field, value, actual, tolerance)) return `step ${step + 1}: ${field} is ${actual}, not ${value}`;
      }
    }
  }
  return undefined;
}

const shared = resolve(import.meta.dirname, '../..', process.env.GMRUN_SHARED ?? '../shared');

describe.skipIf(!existsSync(shared))('particle vectors', () => {
  const file = resolve(shared, 'particles/vectors.json');
  const vectors: Vectors = existsSync(shared) ? JSON.parse(readFileSync(file, 'utf8')) : { cases: [{ name: 'all' }] };

  it.each(vectors.cases)('$name', (test) => {
    expect(firstFault(test, vectors)).toBeUndefined();
  });
});
