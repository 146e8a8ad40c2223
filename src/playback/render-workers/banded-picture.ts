// Paints one picture on all cores, if its shaders make that worth starting threads.

import { availableParallelism } from 'node:os';
import { isMainThread, Worker } from 'node:worker_threads';
import type { Bitmap } from '../../game/images.ts';
import type { Backend } from '../../graphics/backend.ts';
import type { SurfaceVersion } from '../../graphics/list/surface-version.ts';
import { BandPainter, planBands } from '../../graphics/serialized/bands.ts';
import { FrameSerializer } from '../../graphics/serialized/serializer.ts';
import { packageFile } from '../../io/package-files.ts';
import { shadingWork } from '../../raster/shading-work.ts';

/** About a sixth of a second of it, which is twice what a thread takes to start. */
const workPerThread = 1e9;
const mostThreads = 16;

export class BandedPictures {
  private readonly serializedBefore = new WeakSet<SurfaceVersion>();

  /** Undefined if it is left to the usual way, which is also the one that reports a fault or a notice. */
  paint(version: SurfaceVersion, backend: Backend): Bitmap | undefined {
    // The threads of a suite have the cores already.
    if (!isMainThread || !backend.openPart || availableParallelism() < 2) return undefined;
    const threads = Math.min(availableParallelism(), mostThreads, Math.floor(shadingWork(version) / workPerThread));
    if (threads < 2 || this.serializedBefore.has(version)) return undefined;
    const plan = planBands(new FrameSerializer(this.serializedBefore).serialize(version), threads);
    const workers = Array.from({ length: threads - 1 }, () =>
      // The bands of a thread that cannot start are painted by the others.
      new Worker(packageFile('dist/band-worker.js'), { workerData: plan }).on('error', () => {}),
    );
    try {
      return new BandPainter(backend).paintShare(plan);
    } finally {
      for (const worker of workers) void worker.terminate();
    }
  }
}
