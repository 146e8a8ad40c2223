import { idOf, kindOf } from '../game/notices.ts';
import { encodePngAside } from '../media/png.ts';
import { RenderWorkers, sha256Of } from '../playback/index.ts';
import { describeDoubts } from './describe.ts';
import { checkGolden, type GoldenCheck } from './goldens.ts';
import type { Capture, Failure } from './job.ts';
import type { MultiFrameOutput } from './multi-frame-outputs.ts';
import { fillPattern, type Shot } from './patterns.ts';
import { PictureQueue } from './picture-queue.ts';

/** Fewer pictures than this do not repay the start of threads to paint them. */
const manyPictures = 64;

/** Takes the picture of each shot, and writes it, compares it, or both. */
export class PictureTaker {
  readonly captures: Capture[] = [];
  readonly failures: Failure[] = [];
  readonly queue: PictureQueue;
  private readonly context: GoldenCheck;
  private readonly multiFrameOutputs: readonly MultiFrameOutput[];
  private readonly wantsWorkers: boolean;
  private workers: RenderWorkers | undefined = undefined;
  /** Written, though a notice says that they may be wrong. */
  private readonly doubtfulFiles: string[] = [];

  constructor(context: GoldenCheck, multiFrameOutputs: readonly MultiFrameOutput[], shots: number) {
    const { job, outputs } = context;
    this.context = context;
    this.multiFrameOutputs = multiFrameOutputs;
    this.queue = new PictureQueue(outputs);
    // A golden is compared while the game still stands at its frame, so that a difference can be explained.
    const onlyWrites = job.out !== undefined && !job.golden && multiFrameOutputs.length === 0;
    const paintsLazily = !job.eager && !job.noShortcuts && job.backend !== 'canvas';
    this.wantsWorkers = onlyWrites && paintsLazily && shots >= manyPictures;
  }

  async take(shot: Shot): Promise<void> {
    const { job, session } = this.context;
    const pattern = job.golden ?? job.out;
    const file = pattern ? fillPattern(pattern, shot) : this.multiFrameOutputs.at(0)?.file;
    if (!file) return;
    if (this.wantsWorkers && session.inside) {
      this.workers ??= new RenderWorkers(session.inside, job);
      return this.takeOnWorker(this.workers, shot, file);
    }
    const picture = session.picture(job.surface);
    for (const output of this.multiFrameOutputs) await output.add(shot, picture, session.gameSpeed);
    const verdict = job.golden ? await checkGolden(this.context, shot, file, picture) : undefined;
    if (verdict?.failure) this.failures.push(verdict.failure);
    if (job.out) {
      const png = encodePngAside(picture);
      await this.queue.add(fillPattern(job.out, shot), shot.frame, () => png);
    }
    if (!job.golden && session.doubts.length > 0) this.doubtfulFiles.push(file);
    this.captures.push({ ...shot, file, sha256: sha256Of(picture), status: verdict?.status });
  }

  /** Writes what is still waiting, and says which files may be wrong. */
  async close(): Promise<void> {
    const { session } = this.context;
    try {
      await this.queue.flush();
    } finally {
      await this.workers?.close();
      const [first, second] = this.doubtfulFiles;
      const files = second ? `${first} and the frames after it` : first;
      if (first)
        session.notices.report(
          'doubtful-picture',
          undefined,
          `${files} may be wrong: ${describeDoubts(session.doubts)}`,
        );
    }
  }

  private takeOnWorker(workers: RenderWorkers, shot: Shot, file: string): Promise<void> {
    const { job, session } = this.context;
    const painted = workers.begin(job.surface);
    const wasDoubtful = session.doubts.length > 0;
    return this.queue.add(file, shot.frame, async () => {
      const { png, sha256, notices } = await painted();
      // By now the game has played on, so only this picture's own notices count.
      const own = notices.filter((notice) => kindOf(notice) === 'unsupported').map(idOf);
      const isDoubtful = session.doubts.some((doubt) => own.includes(idOf(doubt)));
      if (wasDoubtful || isDoubtful || this.doubtfulFiles.length > 0) this.doubtfulFiles.push(file);
      this.captures.push({ ...shot, file, sha256, status: undefined });
      return png;
    });
  }
}
