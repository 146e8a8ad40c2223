// GLSL ES 1.00 to the rasteriser's kernels. A stage is preprocessed and parsed, and its tree is then walked to emit
// simd/ operations, each of which works on four pixels or vertices at once.

import { loopBudget, mostValues } from '../simd/assemble.ts';

import { Builder, type Lanes } from '../simd/builder.ts';
import type { Program, StageHost } from '../simd/program.ts';
import { parse } from './parse.ts';
import { preprocess } from './preprocess.ts';
import { Linkage, Stage } from './stage.ts';
import type { Unit } from './syntax.ts';
import { ShaderError, type Token } from './tokens.ts';

export interface ShaderSource {
  readonly name: string;
  readonly vertexSource: string;
  readonly fragmentSource: string;
}

/** The most values that the rasteriser builds for one of a trial's, and for one sample. */
const mostGrowth = { value: 4, sample: 500 } as const;

interface TrialHost extends StageHost {
  /** Whether what has been built may be too large, or loop too long, when it is drawn with. */
  mayFail(): boolean;
  cost(): number;
}

/** A host for a trial build, which checks a stage and notes the inputs and samplers that it reads. */
function trialHost(inputs: Set<number>, stages: Set<number>): TrialHost {
  let samples = 0;
  const builder = new Builder();
  const unknown = (): Lanes => builder.load(0);
  const four = (): Lanes[] => Array.from({ length: 4 }, unknown);
  const input = (offset: number): Lanes => {
    inputs.add(offset);
    return unknown();
  };
  const sample = (stage: number): Lanes[] => {
    stages.add(stage);
    samples++;
    return four();
  };
  const mayFail = (): boolean =>
    builder.turns >= loopBudget || builder.size * mostGrowth.value + (samples + 2) * mostGrowth.sample > mostValues;
  return {
    mayFail,
    // A loop's turns are seldom known, and a sample takes about 80 operations.
    cost: () => (builder.size + 80 * samples) * (builder.hasLoops ? 4 : 1),
    builder,
    input,
    uniform: unknown,
    derivative: unknown,
    frontFacing: unknown,
    sample,
    coordinates: four,
  };
}

/** The official compiler keeps those of a stage's uniforms that its text names again, and sorts them. */
function keptUniforms(declared: readonly string[], tokens: readonly Token[]): string[] {
  const counts = new Map<string, number>();
  for (const { text } of tokens) counts.set(text, (counts.get(text) ?? 0) + 1);
  return declared.filter((name) => counts.get(name.split(/[.[]/)[0]) !== 1).sort();
}

/** Compiles GLSL ES 1.00. If it cannot, it gives the stage, the line and the cause. */
export function compileShader({ name, vertexSource, fragmentSource }: ShaderSource): Program | string {
  const linkage = new Linkage();
  const read = new Set<number>();
  const sampled = new Set<number>();
  const hosts = [trialHost(new Set(), sampled), trialHost(read, sampled)];
  const uniformOrder: string[] = [];
  let stage = '';
  const check = (kind: 'vertex' | 'fragment', source: string, host: TrialHost): Unit => {
    stage = kind;
    const tokens = preprocess(source);
    const unit = parse(tokens);
    const trial = new Stage(unit, linkage, host);
    trial[kind]();
    uniformOrder.unshift(...keptUniforms(trial.uniformNames, tokens));
    return unit;
  };
  let [vertex, fragment]: Unit[] = [];
  try {
    fragment = check('fragment', fragmentSource, hosts[0]);
    vertex = check('vertex', vertexSource, hosts[1]);
  } catch (error) {
    if (error instanceof ShaderError) return `line ${error.line} of its ${stage} stage: ${error.message}`;
    throw error;
  }
  // As in GameMaker, only the samplers in use get stages, so the first of them reads what is being drawn.
  const samplers = linkage.samplers.filter((_, index) => sampled.has(index));
  linkage.samplers = [...samplers];
  const attributes = [...linkage.attributes.slots].filter(([, { offset, size }]) =>
    [...read].some((at) => at >= offset && at < offset + size),
  );
  return {
    name,
    uniforms: linkage.uniforms.slots,
    uniformOrder,
    uniformCount: linkage.uniforms.size,
    samplers,
    attributes: new Map(attributes),
    varyingCount: linkage.varyings.size,
    mayFail: hosts.some((host) => host.mayFail()),
    cost: hosts[0].cost(),
    vertex: (host) => new Stage(vertex, linkage, host).vertex(),
    fragment: (host) => new Stage(fragment, linkage, host).fragment(),
  };
}
