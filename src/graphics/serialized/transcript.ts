import type { Area } from '../area.ts';
import type { Batch } from '../backend.ts';
import { defaultGpuState } from '../gpu.ts';
import { DisplayList, type DrawContext } from '../list/display-list.ts';
import type { CommandSink } from '../list/replay.ts';
import type { Texture } from '../textures.ts';
import { Transform } from '../transform.ts';

const nobody = { object: -1, instance: -1, event: -1 } as const;

/** Writes what it is told into a list of its own, which then needs no mesh or group to be read. */
export class Transcript implements CommandSink {
  readonly list = new DisplayList({ bytes: 0 });
  private readonly mostWords: number;
  private context: DrawContext = {
    ...nobody,
    gpu: { state: defaultGpuState },
    transform: Transform.over({ width: 1, height: 1 }),
    shading: undefined,
  };

  constructor(mostWords: number) {
    this.mostWords = mostWords;
  }

  get isCutShort(): boolean {
    return this.list.length > this.mostWords;
  }

  clear(area: Area, colour: number): void {
    this.list.addClear(this.context, area, colour);
  }

  clearDepth(area: Area, depth: number | undefined, stencil: number | undefined): void {
    this.list.addClearDepth(this.context, area, depth, stencil);
  }

  draw({ topology, ints, start, end, gpu, transform, shading, geometry }: Batch, texture: Texture | undefined): void {
    if (this.isCutShort) return;
    const { context, list } = this;
    if (context.gpu.state !== gpu || context.transform !== transform || context.shading !== shading)
      this.context = { ...nobody, gpu: { state: gpu }, transform, shading };
    if (geometry) list.addGeometry(this.context, geometry, texture, '');
    else list.addVertices(this.context, topology, ints, start, end, texture, '');
  }
}
