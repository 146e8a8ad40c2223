import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { SurfaceVersion } from '../../graphics/list/surface-version.ts';
import { buffersOf } from '../../graphics/serialized/frame.ts';
import { FrameSerializer } from '../../graphics/serialized/serializer.ts';
import { packageFile } from '../../io/package-files.ts';
import { limitsOf } from '../options.ts';
import type { Playback } from '../playback.ts';
import { GameError, type RunOptions } from '../public.ts';
import type { WatchedLimits } from '../watchdog.ts';
import type { Answer, Order, Painted } from './messages.ts';

/** The game's thread cannot keep more of them busy. */
const mostThreads = 4;

class RenderWorker {
  readonly serializer: FrameSerializer;
  private readonly worker: Worker;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private crash: Answer | undefined = undefined;

  constructor(serializer: FrameSerializer, limits: WatchedLimits) {
    this.serializer = serializer;
    this.worker = new Worker(packageFile('dist/render-worker.js'), { workerData: limits });
    this.worker.on('message', (answer: Answer) => this.waiting.shift()?.(answer));
    this.worker.on('error', (error: Error) => this.giveUp(String(error.stack)));
    this.worker.on('exit', () => this.giveUp('it ended too soon'));
  }

  order(order: Order): Promise<Answer> {
    if (this.crash) return Promise.resolve(this.crash);
    this.worker.postMessage(order, buffersOf(order.serialized));
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private giveUp(bug: string): void {
    this.crash ??= { bug };
    for (const resolve of this.waiting.splice(0)) resolve(this.crash);
  }
}

/** Paints and encodes a run's pictures on other threads, with the exact backend, while the game plays on. */
export class RenderWorkers {
  private readonly playback: Playback;
  private readonly threads: RenderWorker[];
  private turn = 0;

  constructor(playback: Playback, options: RunOptions) {
    const serializedBefore = new WeakSet<SurfaceVersion>();
    this.playback = playback;
    this.threads = Array.from(
      { length: Math.min(mostThreads, availableParallelism()) },
      () => new RenderWorker(new FrameSerializer(serializedBefore), limitsOf(options)),
    );
  }

  /** Starts on what `Playback.picture` would give now. The result waits for it, and tells the run what was noticed. */
  begin(surfaceId: number | undefined): () => Promise<Painted> {
    const { playback, threads } = this;
    const { frame } = playback;
    const thread = threads[this.turn++ % threads.length];
    const serialized = playback.guarded(() => thread.serializer.serialize(playback.surface(surfaceId).version));
    const coming = thread.order({ serialized, isOpaque: surfaceId === undefined });
    return async () => {
      const answer = await coming;
      if ('bug' in answer) throw new Error(`a painting thread failed: ${answer.bug}`);
      if ('fault' in answer) throw new GameError(answer.fault, frame);
      for (const notice of answer.notices) playback.notices.add(notice);
      return answer;
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
