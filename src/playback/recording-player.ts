import type { SourceText } from '../game/source.ts';
import type { InputEvent } from '../recording/input.ts';
import { type Condition, type Cue, captureNames, type Place, type Recording } from '../recording/recording.ts';
import { Schedule, type Waiting } from '../recording/schedule.ts';
import type { Runner } from '../runner/runner.ts';
import { GameError } from './public.ts';

export interface FailedAssert {
  readonly frame: number;
  readonly problem: string;
}

/** How far a run has come through its recording. */
export interface RecordingProgress {
  readonly captureNames: readonly string[];
  /** The captures that fall on the last frame played. */
  readonly captures: readonly string[];
  /** True once every line has been played. */
  readonly isOver: boolean;
  /** In words: a `wait` that has begun and is not decided, or else an `assert` that is still to come. */
  readonly undecided: string | undefined;
  readonly failedAsserts: readonly FailedAssert[];
}

/** Whether GML's `source`, which returns a value, gives a true one. */
type Judge = (source: SourceText) => boolean;

function statementAt(text: string, { file = 'GML', line }: Place): SourceText {
  return { file, firstLine: line, text };
}

/** The bracket has a line of its own, so that a comment cannot swallow it. */
function expressionAt(text: string, place: Place): SourceText {
  return statementAt(`return (${text}\n);`, place);
}

/** All the GML of a recording. */
export function snippetsOf(recording: Recording): SourceText[] {
  return recording.flatMap(({ action, ...place }) => {
    if ('gml' in action) return (action.kind === 'do' ? statementAt : expressionAt)(action.gml, place);
    return action.kind === 'wait' && action.condition.subject === 'gml'
      ? expressionAt(action.condition.name, place)
      : [];
  });
}

function describe({ action, file, line }: Cue): string {
  const words =
    action.kind === 'wait' ? `${action.condition.subject} ${action.condition.name}` : 'gml' in action && action.gml;
  return `${action.kind} ${words} (${file}, line ${line})`;
}

/** Gives each frame its input from a recording, and decides the recording's waits and asserts. */
export class RecordingPlayer implements RecordingProgress {
  readonly captureNames: readonly string[];
  readonly earlyAnswers: readonly string[];
  readonly failedAsserts: FailedAssert[] = [];
  captures: readonly string[] = [];
  private readonly judge: Judge;
  private readonly asserts: Set<Cue>;
  private schedule: Schedule;
  private frame = 0;
  /** What the present frame has printed, and no `wait` has matched yet. */
  private printed: string[] = [];

  constructor(recording: Recording, judge: Judge) {
    this.judge = judge;
    this.schedule = new Schedule(recording);
    this.captureNames = captureNames(recording);
    this.earlyAnswers = recording.flatMap(({ action }) => (action.kind === 'earlyAnswer' ? action.text : []));
    this.asserts = new Set(recording.filter(({ action }) => action.kind === 'assert'));
  }

  get isOver(): boolean {
    return this.schedule.isOverAt(this.frame);
  }

  get lastCueFrame(): number {
    return this.schedule.lastCueFrame;
  }

  get undecided(): string | undefined {
    const [assert] = this.asserts;
    const cue = this.schedule.waits.find(({ since }) => since <= this.frame)?.cue ?? assert;
    return cue && describe(cue);
  }

  /** Forgets the rest of the recording. */
  drop(): void {
    this.schedule = new Schedule([]);
    this.asserts.clear();
  }

  beginFrame(frame: number): readonly InputEvent[] {
    this.frame = frame;
    if (this.printed.length > 0) this.printed = [];
    return this.schedule.inputFor(frame);
  }

  /** What is to run before the present frame's step. */
  statements(): readonly SourceText[] {
    const cues = this.schedule.cuesAt(this.frame);
    return cues.flatMap(({ action, ...place }) => (action.kind === 'do' ? statementAt(action.gml, place) : []));
  }

  hear(text: string): void {
    this.printed.push(text);
  }

  /** Throws for a wait that has run out of time. */
  endFrame(run: Runner): void {
    const { schedule, frame } = this;
    if (schedule.waits.length > 0) {
      const late = schedule.settleWaits(frame, (condition, place) => this.holds(run, condition, place));
      if (late) throw this.timedOut(late);
    }
    if (this.asserts.size > 0) for (const cue of schedule.cuesAt(frame)) this.check(cue);
    this.checkEnd(run);
    this.captures = schedule.capturesAt(frame);
  }

  /** Throws if the game has ended with a wait or an assert outstanding. */
  checkEnd({ ending }: Runner): void {
    if (ending?.kind !== 'end') return;
    const [[wait], [assert]] = [this.schedule.waits, this.asserts];
    if (wait) throw new GameError(`it ended before ${describe(wait.cue)} came true`, this.frame);
    if (assert) throw new GameError(`it ended before ${describe(assert)} was checked`, this.frame);
  }

  holds(run: Runner, { subject, name }: Condition, place: Place): boolean {
    if (subject === 'gml') return this.judge(expressionAt(name, place));
    if (subject === 'room') return run.room.asset.name === name;
    if (subject === 'instance') {
      const index = run.game.objects.findIndex((object) => object?.name === name);
      return index >= 0 && run.instances.first(index) !== undefined;
    }
    const match = this.printed.findIndex((text) => text.includes(name));
    if (match >= 0) this.printed.splice(match, 1);
    return match >= 0;
  }

  private timedOut({ cue, within }: Waiting): GameError {
    return new GameError(`${describe(cue)} did not come true within ${within} frames`, this.frame);
  }

  private check(cue: Cue): void {
    const { frame } = this;
    if (cue.action.kind !== 'assert') return;
    this.asserts.delete(cue);
    if (this.judge(expressionAt(cue.action.gml, cue))) return;
    this.failedAsserts.push({ frame, problem: `${describe(cue)} is false` });
  }
}
