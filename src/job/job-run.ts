import { join, resolve } from 'node:path';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { kindOf, type Notice } from '../game/notices.ts';
import { dumpState } from '../inspect/state-dump.ts';
import { readText, statOf } from '../io/read-files.ts';
import { Outputs } from '../io/write-files.ts';
import { encodePngAside } from '../media/png.ts';
import { expandFrames } from '../playback/frame-list.ts';
import { sha256Of } from '../playback/picture-hash.ts';
import { Playback } from '../playback/playback.ts';
import { GameError } from '../playback/public.ts';
import type { RenderWorkers } from '../playback/render-workers/render-workers.ts';
import { checkTolerances } from './compare.ts';
import { Evidence } from './evidence.ts';
import { checkGolden, unsupportedSoFar } from './goldens.ts';
import { type Capture, ExitCode, type Failure, type Job, type JobResult, outcomeOf } from './job.ts';
import type { MultiFrameOutput } from './multi-frame-outputs.ts';
import { describeOutputDifference, linesOf, OutputWatch, textOfLines } from './output-checks.ts';
import { checkPattern, fillPattern, type Shot } from './patterns.ts';
import { PictureQueue } from './picture-queue.ts';
import { reproText } from './repro.ts';

/** Fewer pictures than this do not repay the start of threads to paint them. */
const manyPictures = 64;

export interface JobListener {
  line?(text: string): void;
  notice?(notice: Notice): void;
  /** Called after every frame. The last frame is unknown while the job waits for captures. */
  progress?(frame: number, lastFrame: number | undefined): void;
  /** Called at each listed frame. With it, the game must reach them all. */
  shot?(shot: Shot, playback: Playback): void;
  /** Each is given the picture of every listed frame. */
  readonly multiFrameOutputs?: readonly MultiFrameOutput[];
  /** Lets the caller protect more inputs, and write more outputs afterwards. */
  readonly outputs?: Outputs;
}

/** Plays a job. Bad input is thrown as an `InputError`; whatever the game does is part of the result. */
export async function runJob(job: Job, listener: JobListener = {}): Promise<JobResult> {
  const outputs = listener.outputs ?? new Outputs();
  const watch = new OutputWatch(job);
  const lines: string[] = [];
  checkTolerances(job);
  outputs.protect(job.recording);
  outputs.protect(job.saveFolder);
  const playback: Playback = await Playback.open(job.game, job, {
    onRead: (path) => outputs.protect(path),
    notice: listener.notice,
    print(text: string): void {
      for (const line of linesOf(text)) {
        if (job.output) lines.push(line);
        watch.see(line, playback.frame);
        listener.line?.(line);
      }
    },
  });
  return new JobRun({ job, playback, outputs, watch, lines, listener }).play();
}

export function writeState(job: Job, { run, frame }: Playback, outputs: Outputs, name?: string): void {
  if (job.dumpState) outputs.write(fillPattern(job.dumpState, { frame, name }), dumpState(run, frame));
}

export function writeSaves({ saveOut }: Job, { run }: Playback, outputs: Outputs): void {
  if (saveOut) for (const [path, bytes] of run.files.saved()) outputs.write(join(saveOut, path), bytes);
}

interface Stage {
  readonly job: Job;
  readonly playback: Playback;
  readonly outputs: Outputs;
  readonly watch: OutputWatch;
  readonly lines: readonly string[];
  readonly listener: JobListener;
}

class JobRun {
  private readonly stage: Stage;
  private readonly evidence: Evidence;
  private readonly pictures: PictureQueue;
  private renderWorkers: RenderWorkers | undefined = undefined;
  /** Still to come, the next one last. Without listed frames the job follows the recording's captures. */
  private readonly frames: number[];
  private readonly names: Set<string>;
  private readonly captures: Capture[] = [];
  private readonly failures: Failure[] = [];
  private readonly updated: string[] = [];
  private readonly doubtfulFiles: string[] = [];
  /** What each file that the job writes is to hold. */
  private readonly claims = new Map<string, string>();

  constructor(stage: Stage) {
    const { job, playback, outputs, listener } = stage;
    this.stage = stage;
    this.evidence = new Evidence(outputs, job.results);
    this.pictures = new PictureQueue(outputs);
    this.frames = expandFrames(job.frames).reverse();
    this.names = new Set(this.frames.length > 0 ? [] : playback.captureNames);
    if (this.frames.length + this.names.size === 0) {
      throw new InputError('there is no frame to play to: list some, or give a recording with capture lines');
    }
    for (const pattern of [job.out, job.golden, job.dumpState])
      checkPattern(pattern, this.frames.length + this.names.size);
    for (const path of [job.out, job.dumpState, job.saveOut]) if (path) outputs.check(path);
    for (const [at, { file }] of (listener.multiFrameOutputs ?? []).entries())
      this.claim(file, `${at > 0 ? 'another' : 'a'} picture of all frames`);
  }

  async play(): Promise<JobResult> {
    let error: GameError | undefined;
    try {
      await this.startRenderWorkers();
      await this.playFrames().finally(() => this.pictures.flush());
    } catch (thrown) {
      if (!(thrown instanceof GameError)) throw thrown;
      error = thrown;
    } finally {
      await this.renderWorkers?.close();
    }
    this.finish(error);
    return this.result(error);
  }

  /** A golden is compared while the game still stands at its frame, so that a difference can be explained. */
  private async startRenderWorkers(): Promise<void> {
    const { job, playback, listener } = this.stage;
    const onlyWrites = job.out && !job.golden && !listener.multiFrameOutputs?.length;
    if (
      !onlyWrites ||
      job.eager ||
      job.noShortcuts ||
      job.backend === 'canvas' ||
      this.frames.length + this.names.size < manyPictures
    )
      return;
    const { RenderWorkers } = await import('../playback/render-workers/render-workers.ts');
    this.renderWorkers = new RenderWorkers(playback, job);
  }

  private async playFrames(): Promise<void> {
    const { job, playback, watch, listener } = this.stage;
    const { frames, names } = this;
    const lastFrame = frames.at(0);
    playback.start();
    while (frames.length + names.size > 0 && !watch.isDone) {
      if (playback.isChanging) await playback.followChange();
      if (playback.exitCode !== undefined) break;
      if (this.pictures.isOverdue(playback.frame)) await this.pictures.flushOverdue(playback.frame);
      playback.step();
      if (frames.at(-1) === playback.frame || playback.captures.length > 0) await this.shootDue();
      listener.progress?.(playback.frame, lastFrame);
    }
    const missed = frames.length > 0 ? `frame ${frames.at(-1)}` : names.size > 0 && `the capture ${[...names][0]}`;
    if (!missed) return;
    if (job.out || job.golden || listener.shot || listener.multiFrameOutputs?.length) {
      throw new GameError(
        `it ${watch.isDone ? 'was stopped by its output' : 'ended'} before ${missed}`,
        playback.frame,
      );
    }
    writeState(job, playback, this.stage.outputs);
  }

  private async shootDue(): Promise<void> {
    const { frame, captures } = this.stage.playback;
    if (this.frames.at(-1) === frame) {
      this.frames.pop();
      await this.shoot({ frame, name: captures[0] });
    }
    for (const name of captures) if (this.names.delete(name)) await this.shoot({ frame, name });
  }

  private async shoot(shot: Shot): Promise<void> {
    const { job, playback, listener } = this.stage;
    this.claimFiles(shot);
    if (job.golden && !job.update) this.stage.outputs.protect(fillPattern(job.golden, shot));
    writeState(job, playback, this.stage.outputs, shot.name);
    listener.shot?.(shot, playback);
    const { multiFrameOutputs = [] } = listener;
    const pattern = job.golden ?? job.out;
    const file = pattern ? fillPattern(pattern, shot) : multiFrameOutputs.at(0)?.file;
    if (!file) return;
    if (this.renderWorkers) return this.renderOnWorker(this.renderWorkers, shot, file);
    const picture = playback.picture(job.surface);
    for (const output of multiFrameOutputs) await output.add(shot, picture, playback.run.gameSpeed);
    const status = job.golden ? await this.compare(shot, file, picture) : undefined;
    if (job.out) {
      const png = encodePngAside(picture);
      await this.pictures.add(fillPattern(job.out, shot), shot.frame, () => png);
    }
    if ((!job.golden || job.update) && unsupportedSoFar(playback).length > 0) this.doubtfulFiles.push(file);
    this.captures.push({ ...shot, file, sha256: sha256Of(picture), status });
  }

  private renderOnWorker(renderWorkers: RenderWorkers, shot: Shot, file: string): Promise<void> {
    const { job, playback } = this.stage;
    const painted = renderWorkers.begin(job.surface);
    const wasDoubtful = unsupportedSoFar(playback).length > 0;
    return this.pictures.add(file, shot.frame, async () => {
      const { png, sha256, notices } = await painted();
      const isDoubtful =
        wasDoubtful || this.doubtfulFiles.length > 0 || notices.some((notice) => kindOf(notice) === 'unsupported');
      if (isDoubtful) this.doubtfulFiles.push(file);
      this.captures.push({ ...shot, file, sha256, status: undefined });
      return png;
    });
  }

  private claimFiles(shot: Shot): void {
    const { out, golden, update, dumpState } = this.stage.job;
    for (const pattern of [out, update && golden])
      if (pattern) this.claim(fillPattern(pattern, shot), `the picture of frame ${shot.frame}`);
    if (dumpState) this.claim(fillPattern(dumpState, shot), `the state at frame ${shot.frame}`);
  }

  /** One output must not replace another. */
  private claim(file: string, content: string): void {
    const earlier = this.claims.get(resolve(file)) ?? content;
    if (earlier !== content) throw new InputError(`${file} cannot hold both ${earlier} and ${content}`);
    this.claims.set(resolve(file), content);
  }

  private async compare(shot: Shot, file: string, picture: Bitmap): Promise<Capture['status']> {
    const { status, failure } = await checkGolden({ ...this.stage, evidence: this.evidence }, shot, file, picture);
    if (failure) this.failures.push(failure);
    if (status === 'updated') this.updated.push(file);
    return status;
  }

  private finish(error: GameError | undefined): void {
    const { job, playback, outputs, watch } = this.stage;
    const { doubtfulFiles } = this;
    if (doubtfulFiles.length > 0) {
      const files = doubtfulFiles[0] + (doubtfulFiles.length > 1 ? ' and the frames after it' : '');
      const what = `${files} may be wrong: gmrun cannot draw ${unsupportedSoFar(playback).join(', ')}`;
      playback.notices.report('doubtful-picture', undefined, what);
    }
    this.failures.push(...watch.failures());
    if (job.output && !error) this.checkOutput(job.output);
    if (playback.hasStarted) writeSaves(job, playback, outputs);
  }

  private checkOutput(file: string): void {
    const { job, lines, outputs } = this.stage;
    const difference = statOf(file) ? describeOutputDifference(readText(file), lines) : 'it is missing';
    if (!difference) return;
    if (job.update) {
      outputs.write(file, textOfLines(lines));
      this.updated.push(file);
      return;
    }
    const actual = this.evidence.keep('output.actual.txt', textOfLines(lines));
    this.failures.push({ message: `the output is not that of ${file}: ${difference}`, actual });
  }

  private result(error: GameError | undefined): JobResult {
    const { job, playback } = this.stage;
    const { captures, failures, updated, evidence } = this;
    const result = { ...outcomeOf(playback, error, failures), captures, updated };
    if (result.exitCode === ExitCode.passed || !(job.golden || job.output || job.results)) return result;
    if (error && playback.hasStarted) evidence.keep('error.state.json', dumpState(playback.run, playback.frame));
    return { ...result, repro: evidence.keep('repro.json', reproText(job, join(evidence.folder, 'repro.json'))) };
  }
}
