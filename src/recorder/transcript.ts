import { gamepadAxes } from '../recording/controls.ts';
import type { InputEvent } from '../recording/input.ts';
import { RecordingWriter } from '../recording/writer.ts';

/** What one frame was given, and the room that it led to if that is a new one. */
export interface Entry {
  readonly frame: number;
  readonly statements?: readonly string[];
  readonly input: readonly InputEvent[];
  readonly room?: string;
}

export interface Mark {
  readonly frame: number;
  readonly name: string;
}

/** The text of a recording that was played to its end. */
export interface Preface {
  readonly text: string;
  /** The frame of its last line. */
  readonly lastFrame: number;
  readonly marks: readonly Mark[];
}

const usesGamepad = ({ input }: Entry): boolean => input.some(({ kind }) => kind.startsWith('gamepad'));

/** All that a take was given, by frame, in a form that can be cut and played again. */
export class Transcript {
  /** Replies to dialogs that open while the game starts. */
  readonly earlyAnswers: string[] = [];
  /** In order of frame. */
  marks: Mark[] = [];
  lastFrame = 0;
  /** Stands, comments and all, for the frames that it covers, until one of them is changed. */
  preface: Preface | undefined = undefined;
  private readonly entries = new Map<number, Entry>();

  add(entry: Entry): void {
    this.lastFrame = entry.frame;
    if (entry.input.length > 0 || entry.statements?.length || entry.room) this.entries.set(entry.frame, entry);
  }

  inputAt(frame: number): readonly InputEvent[] {
    return this.entries.get(frame)?.input ?? [];
  }

  markNamed(name: string): Mark | undefined {
    return this.marks.find((mark) => mark.name.toLowerCase() === name.toLowerCase());
  }

  mark(mark: Mark): void {
    this.marks = [...this.marks, mark].sort((a, b) => a.frame - b.frame);
    if (this.preface && mark.frame < this.preface.lastFrame) this.preface = undefined;
  }

  unmark(mark: Mark): void {
    this.marks = this.marks.filter((other) => other !== mark);
    if (this.preface?.marks.includes(mark)) this.preface = undefined;
  }

  /** Forgets the input after a frame. */
  cut(lastFrame: number): void {
    for (const frame of this.entries.keys()) if (frame > lastFrame) this.entries.delete(frame);
    if (this.preface && lastFrame < this.preface.lastFrame) this.preface = undefined;
    this.lastFrame = lastFrame;
  }

  /** The events that let go of all that is held after a frame and some further input. */
  releasesAfter(lastFrame: number, further: readonly InputEvent[] = []): InputEvent[] {
    const writer = new RecordingWriter();
    for (const { frame, input } of this.entries.values()) {
      if (frame <= lastFrame) for (const event of input) writer.input(frame, event);
    }
    for (const event of further) writer.input(lastFrame, event);
    return writer.releases();
  }

  /** `header` is a comment for a text that has no preface. */
  text(hasGamepad: boolean, header: string): string {
    const writer = new RecordingWriter();
    const entries = [...this.entries.values()];
    // A gamepad is connected on replay only if the recording uses one.
    const lacksGamepad = hasGamepad && !entries.some(usesGamepad);
    const preface = lacksGamepad ? undefined : this.preface;
    const [axis] = gamepadAxes.values();
    if (preface) writer.follow(preface.text, preface.lastFrame);
    else for (const text of this.earlyAnswers) writer.input(0, { kind: 'answer', text });
    if (lacksGamepad) writer.input(1, { kind: 'gamepadAxis', axis, value: 0 });
    const parts = [
      ...entries.filter(({ frame }) => frame > (preface?.lastFrame ?? 0)),
      ...this.marks.filter((mark) => !preface?.marks.includes(mark)),
    ];
    for (const part of parts.sort((a, b) => a.frame - b.frame)) write(writer, part);
    const { text } = writer;
    return preface || text === '' ? text : header + text;
  }
}

function write(writer: RecordingWriter, part: Entry | Mark): void {
  if ('name' in part) writer.capture(part.frame, part.name);
  else {
    for (const code of part.statements ?? []) writer.gml(part.frame, code);
    for (const event of part.input) writer.input(part.frame, event);
    if (part.room) writer.room(part.frame, part.room);
  }
}
