import type { Area } from './area.ts';
import type { Backend, Batch, Painter, Target } from './backend.ts';
import { allChannels, type GpuState } from './gpu.ts';
import { Cull, type PipelineState } from './pipeline.ts';
import { type Pixels, Planes } from './planes.ts';

export type Obstacle = 'scissor' | 'alpha test' | 'depth test' | 'stencil test' | 'culling' | 'discard';

export interface Mark {
  /** The pixel after the call: red, green, blue and alpha. */
  readonly colour: readonly number[];
  /** Why a call that covers the pixel left no mark. */
  readonly blockedBy?: Obstacle;
}

const withPipeline = (gpu: GpuState, change: Partial<PipelineState>): GpuState => ({
  ...gpu,
  pipeline: { ...gpu.pipeline, ...change },
});

/** In the order of a GPU's stages, each with the state that takes it away. */
const obstacles: readonly (readonly [Obstacle, (gpu: GpuState) => GpuState])[] = [
  ['culling', (gpu) => withPipeline(gpu, { cull: Cull.none })],
  ['scissor', (gpu) => ({ ...gpu, scissor: undefined })],
  ['alpha test', (gpu) => ({ ...gpu, alphaTest: false })],
  ['stencil test', (gpu) => withPipeline(gpu, { stencil: false })],
  ['depth test', (gpu) => withPipeline(gpu, { depthTest: false })],
];

/** Paints a surface of 8-bit colour again, one call at a time, and watches one of its pixels. */
export class PixelWitness {
  private readonly backend: Backend;
  private readonly target: Pixels;
  private readonly pixel: Uint8Array;
  private readonly area: Area;

  constructor(backend: Backend, { width, height, kind }: Target, pixel: number) {
    const data = new Uint8Array(width * height * 4);
    const [left, top] = [pixel % width, Math.floor(pixel / width)];
    this.backend = backend;
    this.target = { width, height, data, planes: Planes.over(kind, data) };
    this.pixel = data.subarray(pixel * 4, pixel * 4 + 4);
    this.area = { left, top, right: left + 1, bottom: top + 1 };
  }

  paint(action: (painter: Painter) => void): Mark {
    const painter = this.backend.open({ ...this.target }, () => {});
    action(painter);
    painter.close();
    return { colour: [...this.pixel] };
  }

  /** Undefined if the batch only seemed to cover the pixel. */
  draw(batch: Batch, texture: Pixels | undefined): Mark | undefined {
    const isBlocked = !this.lands(batch, texture, batch.gpu);
    const blockedBy = isBlocked ? this.obstacleOf(batch, texture) : undefined;
    const mark = this.paint((painter) => painter.draw(batch, texture));
    return isBlocked && !blockedBy ? undefined : { ...mark, blockedBy };
  }

  private obstacleOf(batch: Batch, texture: Pixels | undefined): Obstacle | undefined {
    let { gpu } = batch;
    for (const [obstacle, without] of obstacles) {
      gpu = without(gpu);
      if (this.lands(batch, texture, gpu)) return obstacle;
    }
    return batch.shading && 'discard';
  }

  /** Whether a fragment reaches the pixel. Nothing is changed by asking. */
  private lands(batch: Batch, texture: Pixels | undefined, state: GpuState): boolean {
    const { scissor = this.area } = state;
    const { left, top } = this.area;
    if (left < scissor.left || left >= scissor.right || top < scissor.top || top >= scissor.bottom) return false;
    const still = withPipeline(state, { depthWrite: false, stencilWriteMask: 0 });
    const gpu = { ...still, blend: false, colourMask: allChannels, scissor: this.area };
    const before = [...this.pixel];
    const isMarked = [0, 255].some((filler) => {
      this.pixel.fill(filler);
      return this.paint((painter) => painter.draw({ ...batch, gpu }, texture)).colour.some((part) => part !== filler);
    });
    this.pixel.set(before);
    return isMarked;
  }
}
