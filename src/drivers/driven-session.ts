import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { kindOf, type Notice, NoticeLog } from '../game/notices.ts';
import type { Job } from '../job/job.ts';
import type { Pictures, Session } from '../job/session.ts';
import {
  Allowances,
  checkOptions,
  type Director,
  expandFrames,
  GameError,
  type Listener,
  limitsOf,
  loadRecording,
  type RecordingProgress,
} from '../playback/index.ts';
import { captureNames, type Recording } from '../recording/recording.ts';
import { type Context, type Driver, type Plan, type RunnerEvent, RunnerFailure, wantsPicture } from './driver.ts';
import { checkRunnerOptions } from './options.ts';
import { Scratch } from './scratch.ts';
import { type StagedGame, stageGame } from './stage.ts';
import { checkCues, fixedTimeline, hasWaits, rehearsedTimeline, type Timeline } from './timeline.ts';

/** A step that presents nothing repeats the picture before, so this many before each listed frame are taken too. */
const lookBack = 3;
/** Other runners rasterise every frame in software, and compile their shaders on the way. */
const defaultSecondsPerFrame = 60;
const secondsToStart = 120;

export type DriverOpener = (context: Context) => Promise<Driver>;

type Progress = { -readonly [Field in keyof RecordingProgress]: RecordingProgress[Field] };

/** A session on another runner. No process is started before `play`. */
export class DrivenSession implements Session {
  frame = 0;
  exitCode: number | undefined = undefined;
  presented = false;
  readonly inside = undefined;
  readonly notices: NoticeLog;
  readonly recording: Progress;
  private readonly job: Job;
  private readonly game: StagedGame;
  private readonly cues: Recording;
  private readonly pictures: Pictures;
  private readonly listener: Listener;
  private readonly openDriver: DriverOpener;
  private scratch: Scratch | undefined = undefined;
  private running: { plan: Plan; timeline: Timeline; events: AsyncGenerator<RunnerEvent, void> } | undefined;
  private name = 'the runner';
  /** What the window shows, if that is known. */
  private shown: (() => Bitmap) | undefined = undefined;

  static async open(job: Job, listener: Listener, pictures: Pictures, openDriver: DriverOpener): Promise<Session> {
    checkOptions(job);
    const cues = job.recording ? loadRecording(job.recording, listener.onRead) : [];
    checkCues(cues, 'another runner');
    const notices = new NoticeLog(listener.notice);
    const game = await stageGame(job, notices, listener);
    return new DrivenSession({ job, game, notices }, cues, pictures, listener, openDriver);
  }

  private constructor(
    { job, game, notices }: Omit<Context, 'scratch'>,
    cues: Recording,
    pictures: Pictures,
    listener: Listener,
    openDriver: DriverOpener,
  ) {
    this.job = job;
    this.game = game;
    this.notices = notices;
    this.cues = cues;
    this.pictures = pictures;
    this.listener = listener;
    this.openDriver = openDriver;
    const isOver = cues.length === 0;
    this.recording = {
      captureNames: captureNames(cues),
      captures: [],
      isOver,
      undecided: undefined,
      failedAsserts: [],
    };
  }

  /** The speed that the game starts with: a runner does not tell of a change. */
  get gameSpeed(): number {
    const { general, rooms } = this.game.data;
    return general.gameSpeed || rooms[general.roomOrder[0]]?.speed || 60;
  }

  get doubts(): Notice[] {
    const allowances = new Allowances(this.job);
    return this.notices.all.filter((notice) => kindOf(notice) === 'unsupported' && !allowances.covers(notice));
  }

  async play(director: Director): Promise<void> {
    if (!this.running) await this.start();
    while (this.exitCode === undefined && director.wantsMore()) {
      this.frame++;
      await this.within(this.secondsPerFrame, this.readFrame());
      await director.afterFrame?.();
    }
  }

  picture(): Bitmap {
    if (!this.shown) throw new GameError(`${this.name} presented no picture on it or just before`, this.frame);
    try {
      return this.shown();
    } catch (error) {
      throw error instanceof InputError ? new GameError(error.message, this.frame) : error;
    }
  }

  async close(): Promise<void> {
    await this.scratch?.close();
  }

  private get secondsPerFrame(): number {
    return limitsOf(this.job, { secondsPerFrame: defaultSecondsPerFrame }).secondsPerFrame;
  }

  private async start(): Promise<void> {
    const { job, game, notices, cues } = this;
    const listed = expandFrames(job.frames);
    this.scratch = new Scratch();
    const context = { job, game, notices, scratch: this.scratch };
    const driver = await this.within(secondsToStart, this.openDriver(context));
    this.name = driver.name;
    checkRunnerOptions(context, driver);
    if (hasWaits(cues)) notices.report('runner-waits', undefined, driver.name);
    const timeline = hasWaits(cues) ? await rehearsedTimeline(job, listed.at(-1)) : fixedTimeline(cues, listed.at(-1));
    const { lastFrame, input } = timeline;
    for (const [frame, events] of input) {
      const refusal = driver.refusal(events, frame);
      if (refusal) throw new InputError(`${job.recording}, frame ${frame}: ${driver.name} cannot take ${refusal}`);
    }
    const plan = { lastFrame, input, pictures: this.framesToTake(listed, timeline) };
    this.running = { plan, timeline, events: driver.play(plan) };
    await this.within(secondsToStart + this.secondsPerFrame, this.readFrame());
  }

  private framesToTake(listed: readonly number[], { captures }: Timeline): Plan['pictures'] {
    if (this.pictures === 'all') return 'all';
    const shots = this.pictures === 'none' ? [] : listed.length > 0 ? listed : [...captures.keys()];
    const frames = new Set<number>();
    for (const shot of shots) for (let frame = Math.max(shot - lookBack, 1); frame <= shot; frame++) frames.add(frame);
    return frames;
  }

  private async readFrame(): Promise<void> {
    if (!this.running) throw new Error('the runner has not started');
    const { plan, timeline, events } = this.running;
    const { frame, recording } = this;
    let { value: event } = await events.next();
    for (; event?.kind === 'print'; { value: event } = await events.next()) this.listener.print?.(event.text);
    if (!event) throw new RunnerFailure(`${this.name} stopped before the end`);
    const picture = event.kind === 'frame' ? event.picture : undefined;
    if (event.kind === 'end') this.exitCode = event.code;
    this.presented = picture !== undefined;
    this.shown = wantsPicture(plan, frame) ? (picture ?? this.shown) : undefined;
    recording.captures = timeline.captures.get(frame) ?? [];
    recording.isOver = timeline.isWhole && frame >= timeline.lastFrame;
    recording.undecided = frame >= timeline.lastFrame ? timeline.undecided : undefined;
    if (event.kind === 'end' && frame < timeline.lastWait) {
      throw new RunnerFailure(`it ended before frame ${timeline.lastWait}, on which a wait came true on gmrun`);
    }
  }

  /** Turns a runner's failure, or its silence, into the game's error. */
  private async within<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      const problem = `${this.name} did not answer in ${seconds} s; --limit secondsPerFrame=N changes that`;
      timer = setTimeout(() => reject(new RunnerFailure(problem)), Math.min(seconds * 1000, 2 ** 31 - 1));
    });
    try {
      return await Promise.race([work, silence]);
    } catch (error) {
      throw error instanceof RunnerFailure ? new GameError(error.message, this.frame) : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
