import { InputError } from '../game/errors.ts';
import { expandFrames, type RecordingProgress } from '../playback/index.ts';
import type { Job } from './job.ts';
import type { Shot } from './patterns.ts';

/** The frames at which a job stops to look: those listed, or else the recording's captures. */
export class Shots {
  readonly count: number;
  /** Undefined when the job follows its recording. */
  readonly lastFrame: number | undefined;
  /** Still to come, the next one last. */
  private readonly frames: number[];
  private readonly names: Set<string>;
  private readonly recording: RecordingProgress;

  constructor(job: Job, recording: RecordingProgress, needsOne: boolean) {
    this.recording = recording;
    this.frames = expandFrames(job.frames).reverse();
    this.lastFrame = this.frames.at(0);
    this.names = new Set(this.frames.length > 0 ? [] : recording.captureNames);
    this.count = this.frames.length + this.names.size;
    if (this.count === 0 && (needsOne || recording.isOver)) {
      throw new InputError('there is no frame to play to: list some, or give a recording with capture lines');
    }
  }

  /** Without a list, the whole recording is played, also past its last capture. */
  get isOver(): boolean {
    return this.lastFrame === undefined ? this.recording.isOver : this.frames.length === 0;
  }

  /** The first that has not been taken, in words. */
  get next(): string | undefined {
    if (this.frames.length > 0) return `frame ${this.frames.at(-1)}`;
    return this.names.size > 0 ? `the capture ${[...this.names][0]}` : undefined;
  }

  isDue(frame: number): boolean {
    return this.frames.at(-1) === frame || (this.names.size > 0 && this.recording.captures.length > 0);
  }

  take(frame: number): Shot[] {
    const { captures } = this.recording;
    if (this.frames.at(-1) !== frame)
      return captures.flatMap((name) => (this.names.delete(name) ? { frame, name } : []));
    this.frames.pop();
    return [{ frame, name: captures[0] }];
  }
}
