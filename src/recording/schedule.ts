import type { InputEvent } from './input.ts';
import type { Action, Condition, Cue, Place, Recording } from './recording.ts';

/** A `wait` that has begun. */
export interface Waiting extends Extract<Action, { kind: 'wait' }> {
  readonly index: number;
  readonly cue: Cue;
  readonly since: number;
}

const nothing: readonly never[] = [];

/** Works out, as a game plays, on which frame each cue of a recording falls. */
export class Schedule {
  /** Those that have a frame to begin on, and are not decided. */
  readonly waits: Waiting[] = [];
  /** The frame from which a `+N` line after the last would count, once that is known. */
  lastCueFrame = 0;
  private readonly cues: Recording;
  private readonly hasCaptures: boolean;
  /** Cue indices by frame. */
  private readonly due = new Map<number, number[]>();
  private lastDue = 0;
  private releases: readonly InputEvent[] = nothing;

  constructor(cues: Recording) {
    this.cues = cues;
    this.hasCaptures = cues.some(({ action }) => action.kind === 'capture');
    cues.forEach((cue, index) => {
      if (index === 0 || !cue.isRelative) this.place(index, 0);
    });
  }

  /** What the step of a frame sees. Call it once for each frame, in order. */
  inputFor(frame: number): readonly InputEvent[] {
    const { releases } = this;
    this.releases = nothing;
    if (!this.due.has(frame)) return releases;
    const events = [...releases];
    const later: InputEvent[] = [];
    for (const action of this.actionsAt(frame)) {
      if (action.kind !== 'input') continue;
      for (const event of action.events) events.push(event);
      if (action.releases) for (const event of action.releases) later.push(event);
    }
    this.releases = later;
    return events;
  }

  /** Call after each frame, and after the start as frame 0. Returns the first wait that has run out of time. */
  settleWaits(frame: number, holds: (condition: Condition, place: Place) => boolean): Waiting | undefined {
    // A wait that ends may add the next one, which the loop then reaches too.
    for (let at = 0; at < this.waits.length; at++) {
      const wait = this.waits[at];
      if (wait.since > frame) continue;
      if (holds(wait.condition, wait.cue)) {
        this.waits.splice(at--, 1);
        if (wait.index === this.cues.length - 1) this.lastCueFrame = frame;
        if (this.cues[wait.index + 1]?.isRelative) this.place(wait.index + 1, frame);
      } else if (frame >= wait.since + wait.within) return wait;
    }
    return undefined;
  }

  /** Whether every line has been played once this frame's waits are settled. */
  isOverAt(frame: number): boolean {
    return this.waits.length === 0 && frame >= this.lastDue;
  }

  /** The names of the captures that fall on a frame whose waits are settled. */
  capturesAt(frame: number): readonly string[] {
    if (!this.hasCaptures || !this.due.has(frame)) return nothing;
    return this.actionsAt(frame).flatMap((action) => (action.kind === 'capture' ? [action.name] : []));
  }

  /** In the order written, without the waits. */
  cuesAt(frame: number): readonly Cue[] {
    return (
      this.due
        .get(frame)
        ?.sort((a, b) => a - b)
        .map((index) => this.cues[index]) ?? nothing
    );
  }

  private actionsAt(frame: number): Action[] {
    return this.cuesAt(frame).map(({ action }) => action);
  }

  /** Gives frames to a cue and the relative ones after it, as far as the next wait. */
  private place(first: number, start: number): void {
    let frame = start;
    for (let index = first; index === first || this.cues[index]?.isRelative; index++) {
      const cue = this.cues[index];
      const { time, action } = cue;
      frame += time;
      if (index === this.cues.length - 1) this.lastCueFrame = frame;
      if (action.kind === 'wait') {
        this.waits.push({ ...action, index, cue, since: frame });
        return;
      }
      // A wait may be over before the first frame, which is then the nearest one to capture.
      const at = Math.max(frame, 1);
      this.lastDue = Math.max(this.lastDue, at);
      if (!this.due.get(at)?.push(index)) this.due.set(at, [index]);
    }
  }
}
