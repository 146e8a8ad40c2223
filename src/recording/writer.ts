import { describeInput } from './controls.ts';
import type { InputEvent } from './input.ts';
import { defaultPatience } from './text-format.ts';

/** Writes down a run in gmrun's own format. Times count from each change of room, so they survive a longer fade. */
export class RecordingWriter {
  private readonly lines: string[] = [];
  /** The frame of the last line. */
  private frame = 0;
  /** What would undo each press or tilt that still holds. */
  private readonly held = new Map<string, InputEvent>();

  /** Writes what follows an older recording's text, whose last line falls on `frame`. */
  follow(text: string, frame: number): void {
    this.lines.push(text.replace(/\n$/, ''));
    this.frame = frame;
  }

  get text(): string {
    return this.lines.map((line) => `${line}\n`).join('');
  }

  input(frame: number, event: InputEvent): void {
    this.track(event);
    if (event.kind !== 'key' || event.text === undefined) this.add(frame, describeInput(event));
    // A `type` line releases its key by itself.
    else if (event.down) this.add(frame, `type ${JSON.stringify(event.text)}`);
  }

  gml(frame: number, code: string): void {
    this.add(frame, `do ${/^\s*("|#|$)|[\r\n]/.test(code) ? JSON.stringify(code) : code}`);
  }

  /** The game is in another room at the end of this frame. */
  room(frame: number, name: string): void {
    if (!/^[^\s#"]+$/.test(name)) return;
    const waited = frame - this.frame;
    this.lines.push('', `wait room ${name}${waited > defaultPatience / 2 ? ` within ${waited * 2}` : ''}`);
    this.frame = frame;
  }

  capture(frame: number, name: string): void {
    this.add(frame, `capture ${name}`);
  }

  /** The events that let go of everything. */
  releases(): InputEvent[] {
    return [...this.held.values()];
  }

  private add(frame: number, words: string): void {
    this.lines.push(`${this.lines.length > 0 ? '+' : ''}${frame - this.frame} ${words}`);
    this.frame = frame;
  }

  private track(event: InputEvent): void {
    if (event.kind !== 'gamepadAxis' && !('down' in event)) return;
    const isActive = event.kind === 'gamepadAxis' ? event.value !== 0 : event.down;
    const undoing = event.kind === 'gamepadAxis' ? { ...event, value: 0 } : { ...event, down: false };
    if (isActive) this.held.set(describeInput(undoing), undoing);
    else this.held.delete(describeInput(undoing));
  }
}
