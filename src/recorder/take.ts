import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { gameErrorOf } from '../job/outcome.ts';
import type { Playback } from '../playback/index.ts';
import { GameError, Transcriber } from '../playback/index.ts';
import { gamepadAxes } from '../recording/controls.ts';
import type { InputEvent } from '../recording/input.ts';
import { isCaptureName } from '../recording/text-format.ts';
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
  private readonly writer: Transcriber;
  private room = '';
  /** The old recording's goldens, which wait with all other files until `open`. */
  private readonly inherited: [name: string, picture: Bitmap][] = [];
  private savedText = '';
  private waiting: InputEvent[] = [];

  constructor(playback: Playback, listener: TakeListener) {
    this.playback = playback;
    this.listener = listener;
    this.writer = new Transcriber(playback);
  }

  get status(): Status {
    const { frame, run, exitCode } = this.playback;
    const isOver = exitCode !== undefined || this.listener.isDone();
    const ended = this.error?.message ?? (isOver ? 'The game has ended.' : null);
    const { hasGamepad } = run.settings.machine;
    return { frame, room: this.room, speed: run.gameSpeed, hasGamepad, marks: this.marks, ended };
  }

  get isSaved(): boolean {
    return this.savedText !== '';
  }

  picture(): Bitmap {
    return this.playback.picture();
  }

  /** Plays the old recording, if any, as far as a frame, writing it down anew. Then the player has the controls. */
  async begin(frame: number): Promise<void> {
    const { playback } = this;
    playback.start();
    this.room = playback.run.room.asset.name;
    // A gamepad is connected on replay only if the recording uses one.
    const [axis] = gamepadAxes.values();
    if (this.status.hasGamepad) this.waiting.push({ kind: 'gamepadAxis', axis, value: 0 });
    await this.playWhile(
      () => playback.frame < frame,
      (name) => {
        this.writer.capture(playback.frame, name);
        this.inherited.push([name, this.picture()]);
      },
    );
    if (playback.frame < frame) throw new GameError(`it ended before frame ${frame}`, playback.frame);
    playback.recording.drop();
    this.waiting = this.writer.releases();
  }

  /** Call once the player can reach the game. No file is written before. */
  open(): void {
    for (const [name, picture] of this.inherited.splice(0)) this.keep(name, picture);
    if (this.marks.length > 0) this.save();
  }

  /** The first of the frames sees the input. */
  async play(frames: number, input: readonly InputEvent[]): Promise<void> {
    this.waiting.push(...input);
    const last = this.playback.frame + frames;
    this.error ??= await gameErrorOf(this.playWhile(() => this.playback.frame < last && !this.status.ended));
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
    // Until there is something to keep, an older recording stays as it is.
    if (text === '' || text === this.savedText) return;
    this.listener.save(text);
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

  private async playWhile(wantsMore: () => boolean, onCapture?: (name: string) => void): Promise<void> {
    const { playback } = this;
    try {
      await playback.play({
        wantsMore,
        input: () => this.waiting.splice(0),
        afterFrame: () => {
          this.writer.catchUp();
          this.writeRoom();
          for (const name of playback.recording.captures) onCapture?.(name);
          return undefined;
        },
      });
    } finally {
      this.writer.catchUp();
    }
  }

  private writeRoom(): void {
    const { frame, run } = this.playback;
    const { name } = run.room.asset;
    if (name !== this.room) this.writer.room(frame, name);
    this.room = name;
  }
}
