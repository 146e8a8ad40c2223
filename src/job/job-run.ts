import { join, resolve } from 'node:path';
import { InputError } from '../game/errors.ts';
import type { Notice } from '../game/notices.ts';
import { dumpState } from '../inspect/state-dump.ts';
import { Outputs } from '../io/write-files.ts';
import { GameError, type Listener, type Loader } from '../playback/index.ts';
import { checkTolerances } from './compare.ts';
import { Evidence } from './evidence.ts';
import { GoldenWriter } from './golden-writer.ts';
import { type Capture, ExitCode, type Failure, type Job, type JobResult } from './job.ts';
import { Measures } from './measures.ts';
import type { MultiFrameOutput } from './multi-frame-outputs.ts';
import { gameErrorOf, outcomeOf } from './outcome.ts';
import { linesOf, OutputWatch } from './output-checks.ts';
import { checkPattern, fillPattern, type Shot } from './patterns.ts';
import { PictureTaker } from './picture-taker.ts';
import { reproText } from './repro.ts';
import { openSession, type Session, type SessionOpener } from './session.ts';
import { Shots } from './shots.ts';
import { writeSaves, writeState } from './side-files.ts';
import { Sketcher } from './sketches.ts';
import { checkStateFields, StateLog } from './state-golden.ts';
import { TextGoldens } from './text-goldens.ts';
import { TraceOutput } from './trace-output.ts';

export interface JobListener {
  line?(text: string): void;
  notice?(notice: Notice): void;
  /** A line of a trace that has no file. */
  traced?(text: string): void;
  /** Called after every frame. The last frame is unknown while the job follows its recording. */
  progress?(frame: number, lastFrame: number | undefined): void;
  /** Called at each listed frame. With it, the game must reach them all. */
  shot?(shot: Shot, session: Session): void;
  /** Each is given the picture of every listed frame. */
  readonly multiFrameOutputs?: readonly MultiFrameOutput[];
  /** Lets the caller protect more inputs, and write more outputs afterwards. */
  readonly outputs?: Outputs;
  readonly load?: Loader;
}

/** Plays a job. Bad input is thrown as an `InputError`; whatever the game does is part of the result. */
export async function runJob(
  job: Job,
  listener: JobListener = {},
  open: SessionOpener = openSession,
): Promise<JobResult> {
  const outputs = listener.outputs ?? new Outputs();
  const watch = new OutputWatch(job);
  checkTolerances(job);
  checkStateFields(job);
  outputs.protect(job.recording);
  outputs.protect(job.saveFolder);
  const trace = new TraceOutput(job, outputs, listener.traced);
  const measures = new Measures(job, outputs);
  const heard: Listener = {
    launching(playback): void {
      trace.attach(playback);
      measures.attach(playback);
    },
    load: listener.load,
    onRead: (path, isReal) => outputs.protect(path, isReal),
    notice: listener.notice,
    print(text: string): void {
      for (const line of linesOf(text)) {
        watch.see(line, session.frame);
        listener.line?.(line);
      }
    },
  };
  const session: Session = await open(job, heard, needsShots(job, listener) ? 'shots' : 'none');
  const play = (): Promise<JobResult> => new JobRun(job, session, outputs, watch, listener).play();
  return trace.around(measures.around(play)).finally(() => session.close?.());
}

function needsShots(job: Job, { shot, multiFrameOutputs = [] }: JobListener): boolean {
  return Boolean(job.out || job.golden || shot || multiFrameOutputs.length > 0);
}

class JobRun {
  private readonly job: Job;
  private readonly session: Session;
  private readonly outputs: Outputs;
  private readonly watch: OutputWatch;
  private readonly listener: JobListener;
  private readonly evidence: Evidence;
  private readonly shots: Shots;
  private readonly pictures: PictureTaker;
  /** Whether the game must reach every shot. */
  private readonly needsShots: boolean;
  private readonly failures: Failure[] = [];
  private readonly goldens: GoldenWriter;
  private readonly texts: TextGoldens;
  private readonly stateLog: StateLog;
  /** What each file that the job writes is to hold. */
  private readonly claims = new Map<string, string>();

  constructor(job: Job, session: Session, outputs: Outputs, watch: OutputWatch, listener: JobListener) {
    const { multiFrameOutputs = [] } = listener;
    this.job = job;
    this.session = session;
    this.outputs = outputs;
    this.watch = watch;
    this.listener = listener;
    this.evidence = new Evidence(outputs, job.results);
    this.needsShots = needsShots(job, listener);
    this.shots = new Shots(job, session.recording, this.needsShots);
    this.goldens = new GoldenWriter(outputs);
    const context = {
      goldens: this.goldens,
      job,
      session,
      outputs,
      evidence: this.evidence,
      sketcher: new Sketcher(job, session),
    };
    this.texts = new TextGoldens(context);
    this.stateLog = new StateLog(job);
    this.pictures = new PictureTaker(context, multiFrameOutputs, this.shots.count);
    for (const pattern of [job.out, job.golden, job.dumpState]) checkPattern(pattern, this.shots.count);
    for (const path of [job.out, job.dumpState, job.saveOut]) if (path) outputs.check(path);
    const files = {
      trace: job.traceOut,
      coverage: job.coverage,
      profile: job.profile,
      state: job.state,
      output: job.output,
    };
    for (const [content, file] of Object.entries(files)) if (file) this.claim(file, `the ${content}`);
    for (const [at, { file }] of multiFrameOutputs.entries()) {
      this.claim(file, `${at > 0 ? 'another' : 'a'} picture of all frames`);
    }
  }

  async play(): Promise<JobResult> {
    const { job, session, outputs, watch, shots } = this;
    let error = await gameErrorOf(this.playFrames().finally(() => this.pictures.close()));
    watch.close();
    this.failures.push(...this.pictures.failures, ...watch.failures());
    if (job.output && !error) this.texts.checkOutput(job.output, watch.lines);
    if (job.state && !error) await this.texts.checkState(job.state, this.stateLog);
    this.failures.push(...this.texts.failures);
    // The state at which a game stopped stands in for that of the frames which it did not reach.
    if (shots.next !== undefined || shots.count === 0) writeState(job, session, outputs);
    writeSaves(job, session, outputs);
    error ??= await gameErrorOf(this.decideWait());
    return this.result(error);
  }

  private async playFrames(): Promise<void> {
    const { session, watch, shots, listener } = this;
    const { queue } = this.pictures;
    await session.play({
      wantsMore: () => !shots.isOver && !watch.isDone,
      afterFrame: () => {
        listener.progress?.(session.frame, shots.lastFrame);
        if (this.job.state && session.inside) this.stateLog.see(session.inside);
        return shots.isDue(session.frame) || queue.isOverdue(session.frame) ? this.takeShots() : undefined;
      },
    });
    if (shots.next === undefined || !this.needsShots) return;
    throw new GameError(
      `it ${watch.isDone ? 'was stopped by its output' : 'ended'} before ${shots.next}`,
      session.frame,
    );
  }

  private async takeShots(): Promise<void> {
    const { job, session, outputs, pictures } = this;
    await pictures.queue.flushOverdue(session.frame);
    for (const shot of this.shots.take(session.frame)) {
      this.claimFiles(shot);
      if (job.golden && !job.update) outputs.protect(fillPattern(job.golden, shot));
      writeState(job, session, outputs, shot.name);
      this.listener.shot?.(shot, session);
      await pictures.take(shot);
    }
  }

  /** A run that stops during a `wait`, or before an `assert`, has not shown that it holds. */
  private async decideWait(): Promise<void> {
    const { session } = this;
    const { undecided } = session.recording;
    if (undecided === undefined) return;
    if (!this.job.decideWaits) return session.notices.report('pending-wait', undefined, undecided);
    await session.play({ wantsMore: () => session.recording.undecided !== undefined });
  }

  private claimFiles(shot: Shot): void {
    const { out, golden, update, dumpState } = this.job;
    for (const pattern of [out, update && golden]) {
      if (pattern) this.claim(fillPattern(pattern, shot), `the picture of frame ${shot.frame}`);
    }
    if (dumpState) this.claim(fillPattern(dumpState, shot), `the state at frame ${shot.frame}`);
  }

  /** One output must not replace another. */
  private claim(file: string, content: string): void {
    const earlier = this.claims.get(resolve(file)) ?? content;
    if (earlier !== content) throw new InputError(`${file} cannot hold both ${earlier} and ${content}`);
    this.claims.set(resolve(file), content);
  }

  private result(error: GameError | undefined): JobResult {
    const { job, session, evidence } = this;
    const { written } = this.goldens;
    const kept = this.goldens.finish(outcomeOf(session, error, this.watch.failures()).exitCode === ExitCode.passed);
    if (kept.length > 0) this.failures.push({ message: `the run failed, so ${kept.join(', ')} stayed as before` });
    const captures = this.pictures.captures.map(
      (it): Capture => (kept.includes(it.file ?? '') ? { ...it, status: 'differs' } : it),
    );
    const result = {
      ...outcomeOf(session, error, this.failures),
      captures,
      updated: written,
      ...(job.cases && { cases: this.watch.cases }),
    };
    if (result.exitCode === ExitCode.passed || !(job.golden || job.output || job.state || job.results)) return result;
    if (error && session.inside) evidence.keep('error.state.json', dumpState(session.inside, session.frame));
    return { ...result, repro: evidence.keep('repro.json', reproText(job, join(evidence.folder, 'repro.json'))) };
  }
}
