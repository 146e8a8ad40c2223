import type { InputEvent } from '../recording/input.ts';
import { type Condition, captureNames, type Recording } from '../recording/recording.ts';
import { Schedule, type Waiting } from '../recording/schedule.ts';
import type { Runner } from '../runner/runner.ts';
import { GameError } from './public.ts';

/** How far a run has come through its recording. */
export interface RecordingProgress {
  readonly captureNames: readonly string[];
  /** The captures that fall on the last frame played. */
  readonly captures: readonly string[];
  /** True once every line has been played. */
  readonly isOver: boolean;
  /** The `wait` that has begun and is not decided, in words. */
  readonly pendingWait: string | undefined;
}

/** Gives each frame its input from a recording, and decides the recording's waits. */
export class RecordingPlayer implements RecordingProgress {
  readonly captureNames: readonly string[];
  captures: readonly string[] = [];
  private readonly file: string | undefined;
  private schedule: Schedule;
  private frame = 0;
  /** What the present frame has printed, and no `wait` has matched yet. */
  private printed: string[] = [];

  constructor(recording: Recording, file: string | undefined) {
    this.file = file;
    this.schedule = new Schedule(recording);
    this.captureNames = captureNames(recording);
  }

  get isOver(): boolean {
    return this.schedule.isOverAt(this.frame);
  }

  get pendingWait(): string | undefined {
    const wait = this.schedule.waits.find(({ since }) => since <= this.frame);
    return wait && this.describe(wait);
  }

  /** Forgets the rest of the recording. */
  drop(): void {
    this.schedule = new Schedule([]);
  }

  beginFrame(frame: number): readonly InputEvent[] {
    this.frame = frame;
    if (this.printed.length > 0) this.printed = [];
    return this.schedule.inputFor(frame);
  }

  hear(text: string): void {
    this.printed.push(text);
  }

  /** Throws for a wait that has run out of time. */
  endFrame(run: Runner): void {
    const { schedule, frame } = this;
    if (schedule.waits.length > 0) {
      const late = schedule.settleWaits(frame, (condition) => this.holds(run, condition));
      if (late) throw new GameError(`${this.describe(late)} did not come true within ${late.within} frames`, frame);
      this.checkEnd(run);
    }
    this.captures = schedule.capturesAt(frame);
  }

  /** Throws if the game has ended with a wait outstanding. */
  checkEnd({ ending }: Runner): void {
    const wait = ending?.kind === 'end' ? this.schedule.waits.at(0) : undefined;
    if (wait) throw new GameError(`it ended before ${this.describe(wait)} came true`, this.frame);
  }

  private describe({ condition, line }: Waiting): string {
    return `wait ${condition.subject} ${condition.name} (${this.file}, line ${line})`;
  }

  private holds(run: Runner, { subject, name }: Condition): boolean {
    if (subject === 'room') return run.room.asset.name === name;
    if (subject === 'instance') {
      const index = run.game.objects.findIndex((object) => object?.name === name);
      return index >= 0 && run.instances.first(index) !== undefined;
    }
    const match = this.printed.findIndex((text) => text.includes(name));
    if (match >= 0) this.printed.splice(match, 1);
    return match >= 0;
  }
}
