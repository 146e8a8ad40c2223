import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import type { Playback } from '../playback/playback.ts';
import { GameError } from '../playback/public.ts';
import { gamepadAxes } from '../recording/controls.ts';
import type { InputEvent } from '../recording/input.ts';
import { isCaptureName } from '../recording/text-format.ts';
import { RecordingWriter } from '../recording/writer.ts';
import type { Status } from './page/protocol.ts';

export interface TakeListener {
  /** The whole recording so far. */
  save(text: string): void;
  golden(name: string, picture: Bitmap): void;
  /** Called after each frame. True ends the game there. */
  isDone(): boolean;
}

/** A game that a person plays, and the recording of it. */
export class Take {
  readonly marks: string[] = [];
  error: GameError | undefined = undefined;
  private readonly playback: Playback;
  private readonly listener: TakeListener;
  private readonly writer = new RecordingWriter();
  private room = '';
  private savedText: string | undefined = undefined;
  private waiting: InputEvent[] = [];

  constructor(playback: Playback, listener: TakeListener) {
    this.playback = playback;
    this.listener = listener;
  }

  get status(): Status {
    const { frame, run, exitCode } = this.playback;
    const isOver = exitCode !== undefined || this.listener.isDone();
    const ended = this.error?.message ?? (isOver ? 'The game has ended.' : null);
    const { hasGamepad } = run.settings.machine;
    return { frame, room: this.room, speed: run.gameSpeed, hasGamepad, marks: this.marks, ended };
  }

  picture(): Bitmap {
    return this.playback.picture();
  }

  /** Plays the old recording, if any, as far as a frame, writing it down anew. Then the player has the controls. */
  async begin(frame: number): Promise<void> {
    const { playback } = this;
    const captures: [string, Bitmap][] = [];
    playback.start();
    this.room = playback.run.room.asset.name;
    // A gamepad is connected on replay only if the recording uses one.
    const [axis] = gamepadAxes.values();
    if (this.status.hasGamepad) this.waiting.push({ kind: 'gamepadAxis', axis, value: 0 });
    while (playback.frame < frame) {
      if (playback.exitCode !== undefined) throw new GameError(`it ended before frame ${frame}`, playback.frame);
      await this.playFrame();
      for (const name of playback.captures) {
        this.writer.capture(playback.frame, name);
        captures.push([name, this.picture()]);
      }
    }
    playback.dropRecording();
    this.waiting = this.writer.releases();
    for (const [name, picture] of captures) this.keep(name, picture);
    this.save();
  }

  /** The first of the frames sees the input. */
  async play(frames: number, input: readonly InputEvent[]): Promise<void> {
    this.waiting.push(...input);
    try {
      for (let left = frames; left > 0 && !this.status.ended; left--) await this.playFrame();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.error = error;
    }
  }

  /** Makes the present frame a golden. */
  mark(name: string = this.freeName()): void {
    if (this.error) throw new InputError('The game failed before it finished this frame.');
    if (!isCaptureName(name)) throw new InputError('A name may hold letters, digits, "-", "_" and ".".');
    if (this.isTaken(name)) throw new InputError(`There is already a golden named ${name}.`);
    this.keep(name, this.picture());
    this.writer.capture(this.playback.frame, name);
    this.save();
  }

  save(): void {
    const { text } = this.writer;
    if (text !== this.savedText) this.listener.save(text);
    this.savedText = text;
  }

  private keep(name: string, picture: Bitmap): void {
    this.listener.golden(name, picture);
    this.marks.push(name);
  }

  private isTaken(name: string): boolean {
    return this.marks.some((mark) => mark.toLowerCase() === name.toLowerCase());
  }

  private freeName(): string {
    const stem = isCaptureName(`${this.room}-1000`) ? this.room : 'mark';
    let number = 1;
    while (this.isTaken(`${stem}-${number}`)) number++;
    return `${stem}-${number}`;
  }

  private async playFrame(): Promise<void> {
    const { playback, writer } = this;
    if (playback.isChanging) await playback.followChange();
    try {
      playback.step(this.waiting.splice(0));
    } finally {
      // The input that made a game fail belongs in the recording most of all.
      for (const event of playback.input) writer.input(playback.frame, event);
    }
    const { name } = playback.run.room.asset;
    if (name !== this.room) writer.room(playback.frame, name);
    this.room = name;
  }
}
