import type { Report } from '../../game/notices.ts';
import { type Area, intersect, isEmpty } from '../../graphics/area.ts';
import type { Batch } from '../../graphics/backend.ts';
import { largestSide } from '../../graphics/bitmap.ts';
import { type Geometry, Usage, type VertexFormat } from '../../graphics/geometry.ts';
import type { GpuState } from '../../graphics/gpu.ts';
import { MipFilter, MipUse } from '../../graphics/pipeline.ts';
import type { Pixels } from '../../graphics/planes.ts';
import { loopBudget } from '../../simd/assemble.ts';
import type { Program } from '../../simd/program.ts';
import { clipOf } from '../vertex-stage.ts';
import { DefaultProgram, Feature } from './default-program.ts';
import { FloatSpans } from './float-spans.ts';
import { Interpolants } from './interpolants.ts';
import { buildKernels, type Kernels } from './kernels.ts';
import { floatsOf, Interpolant, KernelMemory, Place, SamplerWords } from './memory.ts';
import { PrimitiveStage } from './primitives.ts';
import { Mode, safeLimits } from './sampling.ts';
import { SpanStage } from './span-stage.ts';
import { loadUniforms } from './uniforms.ts';
import { type Binding, bind, geometryOf, VertexRunner } from './vertices.ts';

/** What is loaded into the kernels' memory, and what it was made for. */
interface Prepared extends Pick<Batch, 'gpu' | 'transform' | 'shading'> {
  readonly target: Pixels;
  readonly textures: readonly Pixels[];
  readonly format: VertexFormat;
  readonly program: Program;
  readonly kernels: Kernels;
  readonly bindings: readonly Binding[];
  readonly stage: SpanStage;
}

function modeOf({ filter, repeat, pipeline }: GpuState, stage: number, pixels: Pixels, fastPaths: boolean): number {
  const mips = pipeline.mips[stage];
  // Surfaces have no mip-maps.
  const mipmapped = mips.use === MipUse.on && !pixels.planes;
  if (fastPaths && pixels.width * pixels.height === 1 && !mipmapped && !floatsOf(pixels)) return Mode.oneTexel;
  return (
    ((Number(filter) ^ ((pipeline.filterFlips >> stage) & 1)) * Mode.filter) |
    ((Number(repeat) ^ ((pipeline.repeatFlips >> stage) & 1)) * Mode.repeat) |
    (floatsOf(pixels) ? Mode.floats : 0) |
    (fastPaths ? Mode.readsPairs : 0) |
    (pixels.valid ? Mode.partial : 0) |
    (mipmapped ? Mode.mipmapped | (mips.filter === MipFilter.point ? 0 : Mode.mixesLevels) : 0)
  );
}

/** Draws all that the flat path cannot: shaders, vertex buffers, perspective, depth, stencil and other formats. */
export class Pipeline {
  private readonly memory = new KernelMemory();
  private readonly vertices = new VertexRunner(this.memory);
  private readonly floatSpans = new FloatSpans(this.memory);
  private readonly primitives = new PrimitiveStage();
  private readonly interpolants = new Interpolants();
  private readonly admitted = new Uint8Array(largestSide);
  private readonly defaults = new Map<number, Program>();
  private readonly kernels = new WeakMap<Program, Map<string, Kernels | undefined>>();
  private readonly white: Pixels = { width: 1, height: 1, data: new Uint8Array(4).fill(255) };
  private readonly empty: Pixels = { width: 1, height: 1, data: new Uint8Array(4) };
  private prepared: Prepared | undefined = undefined;

  /** Of the pixels that it draws, only those in `part` need be right. False if it sampled what is not valid. */
  draw(
    target: Pixels,
    batch: Batch,
    part: Area | undefined,
    texture: Pixels | undefined,
    report: Report,
    fastPaths: boolean,
  ): boolean {
    const whole = clipOf(batch, target);
    if (isEmpty(whole)) return true;
    // First, because a surface that is sampled may have to be painted, through this very pipeline.
    const textures = this.texturesOf(batch, texture);
    const geometry = geometryOf(batch);
    if (!this.isPrepared(target, batch, geometry, textures))
      this.prepared = this.prepare(target, batch, geometry, textures, report, fastPaths);
    if (!this.prepared) return true;
    const { program, kernels, bindings, stage } = this.prepared;
    const { transform, gpu } = batch;
    const stride = 4 + program.varyingCount;
    stage.isSpent = !this.vertices.run(kernels.vertex, batch, geometry, bindings, stride, texture ?? this.white);
    // Flat drawing is never too near or too far.
    const clipsDepth = batch.geometry !== undefined || !transform.isFlat;
    // A span's rounding depends on where it starts, so none is cut on the left. With tests, its start depends on the row.
    const wanted = intersect(whole, part && stage.tests.isOn ? { ...part, left: 0, right: target.width } : part);
    const clip = { ...wanted, left: whole.left };
    stage.firstWanted = wanted.left;
    const neighbours = Number(kernels.inSquares);
    this.memory.floats[Place.wantedColumns] = wanted.left - neighbours;
    this.memory.floats[Place.wantedColumns + 1] = wanted.right + neighbours;
    const { viewport } = transform;
    const setup = {
      viewport,
      clip,
      wanted: fastPaths ? wanted : undefined,
      cull: gpu.pipeline.cull,
      clipsDepth,
      stride,
    };
    if (!stage.isSpent) this.primitives.draw(geometry, this.vertices.results, setup, stage);
    if (stage.isSpent && textures.some(({ valid }) => valid)) return false;
    if (stage.isSpent) report('shader', program.name, `whose loops pass ${loopBudget} turns: its draw was cut short`);
    return true;
  }

  /** Brings the last draw's target up to date, and lets go of it and the textures. */
  rest(): void {
    this.floatSpans.writeBack();
    this.prepared = undefined;
  }

  private texturesOf({ shading }: Batch, own: Pixels | undefined): Pixels[] {
    if (!shading) return [own ?? this.white];
    return shading.textures.map((staged, stage) => {
      if (stage > 0) return staged?.pixels() ?? this.empty;
      return (shading.shader.samplers[0] === 'gm_BaseTexture' && own) || (staged?.pixels() ?? own ?? this.white);
    });
  }

  private isPrepared(target: Pixels, batch: Batch, { format }: Geometry, textures: readonly Pixels[]): boolean {
    const { prepared } = this;
    return (
      prepared?.target === target &&
      prepared.gpu === batch.gpu &&
      prepared.transform === batch.transform &&
      prepared.shading === batch.shading &&
      prepared.format === format &&
      prepared.textures.every((pixels, stage) => pixels === textures[stage])
    );
  }

  private prepare(
    target: Pixels,
    batch: Batch,
    { format }: Geometry,
    textures: readonly Pixels[],
    report: Report,
    fastPaths: boolean,
  ): Prepared | undefined {
    const { gpu, transform, shading } = batch;
    const program = (shading?.shader as Program | undefined) ?? this.defaultProgram(gpu, format);
    const modes = textures.map((pixels, stage) => modeOf(gpu, stage, pixels, fastPaths));
    const kernels = this.kernelsFor(program, modes, shading?.output ?? 0, target.planes?.colour !== undefined);
    if (!kernels) {
      report('shader', program.name, 'which is too large to run');
      return undefined;
    }
    const bindings = bind(program, format);
    if (fastPaths && target.planes?.colour) this.memory.holdTargets();
    this.loadSamplers(gpu, textures, modes);
    loadUniforms(this.memory.floats, program, batch);
    this.interpolants.count = Interpolant.varyings + program.varyingCount;
    const { memory, interpolants, admitted, floatSpans } = this;
    const stage = new SpanStage(memory, kernels, target, gpu, interpolants, admitted, floatSpans, fastPaths);
    return { gpu, transform, shading, target, textures, format, program, kernels, bindings, stage };
  }

  private defaultProgram(gpu: GpuState, { elements }: VertexFormat): Program {
    const features =
      (gpu.pipeline.lighting && elements.some(({ usage }) => usage === Usage.normal) ? Feature.lit : 0) |
      (gpu.fog ? Feature.fog : 0) |
      (gpu.alphaTest ? Feature.alphaTest : 0) |
      (gpu.distanceSpread > 0 ? Feature.distanceField : 0);
    const program = this.defaults.get(features) ?? new DefaultProgram(features);
    this.defaults.set(features, program);
    return program;
  }

  private kernelsFor(
    program: Program,
    modes: readonly number[],
    output: number,
    floatTarget: boolean,
  ): Kernels | undefined {
    const variants = this.kernels.get(program) ?? new Map<string, Kernels | undefined>();
    const key = `${modes} ${output} ${floatTarget}`;
    this.kernels.set(program, variants);
    if (!variants.has(key))
      variants.set(key, buildKernels(program, { modes, output, floatTarget }, this.memory.memory));
    return variants.get(key);
  }

  private loadSamplers({ pipeline }: GpuState, textures: readonly Pixels[], modes: readonly number[]): void {
    const chains = this.memory.admit(
      textures.map((pixels, stage) => ({ pixels, mipmapped: (modes[stage] & Mode.mipmapped) !== 0 })),
    );
    const { floats, ints } = this.memory;
    for (const [stage, levels] of chains.entries()) {
      const at = Place.samplers + stage * SamplerWords.size;
      const { bias, lowest, highest } = pipeline.mips[stage];
      const level = (wanted: number): number => (wanted > 0 ? Math.min(wanted, levels.length - 1) : 0);
      floats.set(
        [textures[stage].width, textures[stage].height, bias, level(lowest), level(highest)],
        at + SamplerWords.width,
      );
      const { valid, width, height } = textures[stage];
      if (valid) floats.set(safeLimits(valid, width, height, modes[stage]), at + SamplerWords.safe);
      ints.set(
        levels.map((word) => word * 4),
        at + SamplerWords.levels,
      );
    }
  }
}
