import { type Batch, Topology, Vertex } from '../src/graphics/backend.ts';
import { blankBitmap, wordsOf } from '../src/graphics/bitmap.ts';
import { defaultGpuState } from '../src/graphics/gpu.ts';
import { Planes, SurfaceFormat } from '../src/graphics/planes.ts';
import { Transform } from '../src/graphics/transform.ts';
import { ExactBackend } from '../src/raster/exact/backend.ts';

const [width, height, fills] = [1024, 768, 60];

function fill(colour: number): Batch {
  const ints = new Int32Array(4 * Vertex.size).fill(colour);
  const floats = new Float32Array(ints.buffer);
  for (let corner = 0; corner < 4; corner++)
    floats.set([corner === 1 || corner === 2 ? width : 0, corner < 2 ? 0 : height, 0, 0, 0], corner * Vertex.size);
  const state = { gpu: defaultGpuState, transform: Transform.over({ width, height }) };
  return {
    topology: Topology.quads,
    ints,
    floats,
    start: 0,
    end: ints.length,
    ...state,
    shading: undefined,
    geometry: undefined,
  };
}

/** The least CPU time of three, in milliseconds. */
function time(format: number, isNoisy: boolean): number {
  const backend = new ExactBackend();
  const times = [0, 1, 2].map(() => {
    const bitmap = blankBitmap(width, height);
    if (isNoisy) wordsOf(bitmap).set(wordsOf(bitmap).map((_, at) => Math.imul(at, 2654435761)));
    const planes = Planes.over({ format, hasDepth: false }, bitmap.data);
    const start = process.cpuUsage();
    const painter = backend.open({ ...bitmap, planes }, () => {});
    // Faint, so that the noise is still there under the last one.
    for (let count = 0; count < fills; count++) painter.draw(fill(0x08000000 | (count * 0x030507)), undefined);
    painter.close();
    return process.cpuUsage(start).user / 1000;
  });
  return Math.min(...times);
}

export async function measure(): Promise<{ name: string; ours: number; reference: number; unit: string }[]> {
  return [false, true].map((isNoisy) => ({
    name: `${fills} translucent fills of a ${isNoisy ? 'noisy' : 'cleared'} ${width}x${height} rgba16float surface, beside rgba8unorm`,
    ours: time(SurfaceFormat.rgba16float, isNoisy),
    reference: time(SurfaceFormat.rgba8, isNoisy),
    unit: 'ms',
  }));
}
