// Paints a surface on all cores, if its shaders make that worth while.

import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Backend } from '../../graphics/backend.ts';
import type { ListBackend } from '../../graphics/list/list-backend.ts';
import { BandPainter, collectBands, planBands } from '../../graphics/serialized/bands.ts';
import { FrameSerializer } from '../../graphics/serialized/serializer.ts';
import { packageFile } from '../../io/package-files.ts';
import { shadingWork } from '../../raster/shading-work.ts';

/** In operations: about a thirtieth of a second, which repays copying the surfaces. */
const leastWork = 2e8;
/** Twice what a thread takes to start. */
const workPerThread = 1e9;
/** Each copies the textures in use into its kernels' memory. */
const mostThreads = 8;

/** They serve every run of the process, and do not keep it alive. */
const workers: Worker[] = [];

/** Loaded only for heavy work, as it adds to the start of every run. */
const threading = (): typeof import('node:worker_threads') => createRequire(import.meta.url)('node:worker_threads');

function startWorker(): Worker {
  const worker = new (threading().Worker)(packageFile('dist/band-worker.js'));
  // The bands of a thread that cannot start are painted by the others.
  worker.on('error', () => {}).unref();
  return worker;
}

/** The same backend, with help from other threads. Those of a suite get none, as they have the cores already. */
export function withBandCrew(backend: Backend): ListBackend {
  if (!backend.openPart || availableParallelism() < 2) return backend;
  const painter = new BandPainter(backend);
  let workSoFar = 0;
  const paintTogether: ListBackend['paintTogether'] = (target, list, pass) => {
    const work = shadingWork(target, list, pass);
    if (work < leastWork || !threading().isMainThread) return false;
    workSoFar += work;
    const threads = Math.min(availableParallelism(), mostThreads, Math.floor(workSoFar / workPerThread));
    while (workers.length + 1 < threads) workers.push(startWorker());
    const frame = workers.length > 0 && FrameSerializer.ofCommands(target, list, pass);
    if (!frame) return false;
    const plan = planBands(frame, target, workers.length + 1);
    for (const worker of workers) worker.postMessage(plan);
    painter.paintShare(plan);
    return collectBands(plan, target);
  };
  return { ...backend, paintTogether };
}
