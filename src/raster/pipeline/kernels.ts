import { assemble, type Kernel, liveValues } from '../../simd/assemble.ts';
import { Builder, type Lanes } from '../../simd/builder.ts';
import type { Memory } from '../../simd/module.ts';
import { limits, type Program, type StageHost } from '../../simd/program.ts';
import { Interpolant, Output, Place, spanArray, vertexArray } from './memory.ts';
import { Mode, SamplerBuilder } from './sampling.ts';

/** What a program's kernels are specialised for. */
export interface Variant {
  /** By texture stage. */
  readonly modes: readonly number[];
  /** Which of the fragment stage's colours is wanted. */
  readonly output: number;
  readonly floatTarget: boolean;
}

export interface Kernels {
  readonly vertex: Kernel;
  readonly fragment: Kernel;
  /** Whether the lanes are two pixels and their neighbours in the next row, as derivatives need. */
  readonly inSquares: boolean;
  /** Whether it uses `gl_FragCoord.x`. */
  readonly readsColumn: boolean;
  readonly discards: boolean;
  readonly writesDepth: boolean;
  readonly writesColour: boolean;
}

/** The vertex arrays from here on are the outputs. */
export const firstVertexOutput = limits.attributes;

class VertexHost implements StageHost {
  readonly builder = new Builder();
  protected readonly modes: readonly number[];
  protected hasNeighbours = false;

  constructor(modes: readonly number[]) {
    this.modes = modes;
  }

  uniform(offset: number, shift?: Lanes): Lanes {
    const b = this.builder;
    const address = (Place.uniforms + offset) * 4;
    return shift ? b.gather(b.toInt(b.multiply(shift, 4)), address) : b.splat(address);
  }

  input(offset: number): Lanes {
    return this.builder.load(vertexArray(offset) * 4);
  }

  sample(
    stage: number,
    u: Lanes,
    v: Lanes,
    level: Lanes,
    isExact: boolean,
    slopes?: readonly (readonly Lanes[])[],
  ): Lanes[] {
    const mode = this.modes[stage] ?? 0;
    const measures = this.hasNeighbours && !isExact && mode & Mode.mipmapped;
    const sampler = new SamplerBuilder(this.builder, stage, mode);
    if (mode & Mode.partial) this.builder.stopIf(this.amongWanted(sampler.misses(u, v)));
    if (slopes) return sampler.sample(u, v, level, (value, axis) => slopes[axis === 'x' ? 0 : 1][value === u ? 0 : 1]);
    return sampler.sample(u, v, level, measures ? (value, axis) => this.derivative(value, axis) : undefined);
  }

  protected amongWanted(mask: Lanes): Lanes {
    return mask;
  }

  derivative(_value: Lanes, _axis: 'x' | 'y'): Lanes {
    return this.builder.of(0);
  }

  coordinates(): Lanes[] {
    return Array(4).fill(this.builder.of(0));
  }

  frontFacing(): Lanes {
    return this.builder.splat(Place.frontFacing * 4);
  }
}

class FragmentHost extends VertexHost {
  inSquares = false;
  protected override hasNeighbours = true;
  private readonly across = this.builder.add(this.builder.cursor(), this.builder.vector(Place.lanesAcross * 4));
  private readonly down = this.builder.vector(Place.lanesDown * 4);
  readonly column = this.builder.add(this.builder.splat(Place.x * 4), this.across);
  private readonly inverseW = this.interpolant(Interpolant.inverseW);
  private readonly varyings: Lanes[];

  constructor(modes: readonly number[], varyingCount: number) {
    super(modes);
    const b = this.builder;
    const w = b.divide(1, this.inverseW);
    this.varyings = Array.from({ length: varyingCount }, (_, at) =>
      b.multiply(this.interpolant(Interpolant.varyings + at), w),
    );
  }

  override input(offset: number): Lanes {
    return this.varyings[offset];
  }

  override derivative(value: Lanes, axis: 'x' | 'y'): Lanes {
    const b = this.builder;
    this.inSquares = true;
    if (axis === 'x') return b.subtract(b.shuffle(value, [1, 1, 3, 3]), b.shuffle(value, [0, 0, 2, 2]));
    const change = b.subtract(b.shuffle(value, [2, 3, 2, 3]), b.shuffle(value, [0, 1, 0, 1]));
    return b.multiply(change, b.splat((Place.lanesDown + 2) * 4));
  }

  override coordinates(): Lanes[] {
    const b = this.builder;
    const y = b.add(b.splat(Place.y * 4), this.down);
    return [this.column, y, this.interpolant(Interpolant.depth), this.inverseW];
  }

  protected override amongWanted(mask: Lanes): Lanes {
    const { builder: b, column } = this;
    const [left, right] = [0, 1].map((word) => b.splat((Place.wantedColumns + word) * 4));
    return b.apply('and', mask, b.apply('and', b.less(left, column), b.less(column, right)));
  }

  private interpolant(index: number): Lanes {
    const b = this.builder;
    const [start, perX, perY] = [0, 1, 2].map((word) =>
      b.splat((Place.interpolants + index * Interpolant.size + word) * 4),
    );
    return b.add(b.add(start, b.multiply(perY, this.down)), b.multiply(perX, this.across));
  }
}

function pack(b: Builder, colour: readonly Lanes[]): Lanes {
  return colour
    .map((channel, at) => b.shift('shiftLeft', b.toInt(b.multiply(b.clamp(channel, 0, 1), 255)), at * 8))
    .reduce((word, byte) => b.apply('or', word, byte));
}

/** Undefined if a stage is too large. */
export function buildKernels(
  program: Program,
  { modes, output, floatTarget }: Variant,
  memory: Memory,
): Kernels | undefined {
  const vertexHost = new VertexHost(modes);
  for (const [at, value] of program.vertex(vertexHost).entries()) {
    vertexHost.builder.store(vertexArray(firstVertexOutput + at) * 4, value);
  }
  const host = new FragmentHost(modes, program.varyingCount);
  const b = host.builder;
  const { colours, discarded, depth } = program.fragment(host);
  const colour = colours[output];
  const channels = colour && (floatTarget ? colour : [pack(b, colour)]);
  for (const [at, channel] of (channels ?? []).entries()) b.store(spanArray(Output.colour + at) * 4, channel);
  if (discarded) b.store(spanArray(Output.discarded) * 4, discarded);
  if (depth) b.store(spanArray(Output.depth) * 4, depth);
  const { inSquares } = host;
  const readsColumn = liveValues(b).has(host.column);
  const vertex = assemble(vertexHost.builder, 16, memory);
  const fragment = assemble(b, inSquares ? 8 : 16, memory);
  if (!vertex || !fragment) return undefined;
  return {
    vertex,
    fragment,
    inSquares,
    readsColumn,
    discards: !!discarded,
    writesDepth: !!depth,
    writesColour: !!colour,
  };
}
