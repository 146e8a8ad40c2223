// A game's state cannot be copied, but a run is deterministic: to go back, a take starts the game anew and plays its
// transcript. A dialog works the same way. It abandons its frame, which is played again once the answer is known.
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { encodePng } from '../media/png.ts';
import { type Director, GameError, type Playback } from '../playback/index.ts';
import type { InputEvent } from '../recording/input.ts';
import { isCaptureName } from '../recording/text-format.ts';
import type { Dialog, Status } from './page/protocol.ts';
import type { TakeFiles } from './take-files.ts';
import { type Mark, Transcript } from './transcript.ts';

export interface TakeListener {
  /** The game is about to be played again from its start. */
  restarting(): void;
  /** Called after each frame. True ends the game there. */
  isDone(): boolean;
}

/** Where an old recording hands over: at a frame, at a capture, or by default at its end. */
export interface Handover {
  readonly from?: number | string;
  /** Its text, if new lines may follow it. */
  readonly text?: string;
}

class Unanswered extends Error {}

const mostMessages = 10;

/** A game that a person plays, and the recording of it. */
export class Take {
  playback: Playback;
  error: GameError | undefined = undefined;
  /** True while frames are played that were played before. */
  isReplaying = false;
  private readonly files: TakeFiles;
  private readonly listener: TakeListener;
  private readonly transcript = new Transcript();
  /** The last frame that the old recording plays; -1 if the player has the game's start too. */
  private handover = -1;
  /** The last frame played, not counting one that a dialog cut short. */
  private frame = 0;
  private room = '';
  private waiting: InputEvent[] = [];
  private messages: string[] = [];
  private question: Dialog | undefined = undefined;
  private isStarting = false;
  private lastPicture: Bitmap = { width: 1, height: 1, data: new Uint8Array(4) };

  constructor(playback: Playback, files: TakeFiles, listener: TakeListener) {
    this.playback = playback;
    this.files = files;
    this.listener = listener;
  }

  get marks(): readonly Mark[] {
    return this.transcript.marks;
  }

  get status(): Status {
    const { frame, room, messages, marks, playback } = this;
    return {
      frame,
      lastFrame: this.transcript.lastFrame,
      room,
      speed: playback.gameSpeed,
      hasGamepad: playback.run.settings.machine.hasGamepad,
      marks: marks.map(({ name }) => name),
      markFrames: marks.map((mark) => mark.frame),
      messages,
      question: this.question ?? null,
      ended: this.error?.message ?? (this.isOver ? 'The game has ended.' : null),
      hasFailed: this.error !== undefined,
    };
  }

  /** Until the player does something, there is nothing to put in place of an older recording. */
  get isBlank(): boolean {
    return this.handover < 0 && this.transcript.lastFrame <= 1 && this.marks.length === 0 && !this.files.isSaved;
  }

  private get isOver(): boolean {
    return !this.question && (this.playback.exitCode !== undefined || this.listener.isDone());
  }

  /** A frame that was cut short has no picture, so the one before stands for it. */
  picture(): Bitmap {
    if (!this.question && !this.error) this.lastPicture = this.playback.picture();
    return this.lastPicture;
  }

  /** Call before a game runs any code. */
  launching({ run, frame }: Playback): void {
    this.isStarting = true;
    run.input.onDialog = (dialog): void => this.open(dialog);
    if (frame === 0 && this.handover < 0) run.input.answers.push(...this.transcript.earlyAnswers);
  }

  /** Plays the first frame, or an old recording as far as its handover. Then the player has the controls. */
  async begin(old?: Handover): Promise<void> {
    if (old) await this.inherit(old);
    else await this.advance(1);
    if (this.error) throw this.error;
  }

  /** The first of the frames sees the input. After a rewind, playing on replaces all that came later. */
  async play(frames: number, input: readonly InputEvent[]): Promise<void> {
    this.waiting.push(...input);
    if (frames === 0 || this.question || this.error || this.isOver) return;
    this.messages = [];
    this.cut();
    await this.advance(frames);
  }

  async answer(text: string): Promise<void> {
    if (!this.question) throw new InputError('The game has asked nothing.');
    const isEarly = this.playback.frame === 0;
    const input: InputEvent[] = isEarly ? [] : [...this.playback.input, { kind: 'answer', text }];
    if (isEarly) this.transcript.earlyAnswers.push(text);
    // The page has let go of keys since, and those releases belong to the frame after.
    const later = this.waiting;
    await this.replay(this.frame);
    this.waiting = input;
    await this.advance(1);
    this.waiting = later;
  }

  /** Goes to any recorded frame. Later ones are kept until the player plays on or finishes. */
  async rewind(frame: number): Promise<void> {
    const { lastFrame } = this.transcript;
    if (frame < 1 || frame > lastFrame) throw new InputError(`Choose a frame from 1 to ${lastFrame}.`);
    await this.replay(frame);
    this.letGo();
  }

  /** The next frame finds every key, button and stick released. */
  letGo(): void {
    this.waiting = this.transcript.releasesAfter(this.frame, this.question && this.playback.input);
  }

  /** Makes the present frame a golden. */
  mark(name: string = this.freeName()): void {
    if (this.error) throw new InputError('The game failed before it finished this frame.');
    if (this.question) throw new InputError('Answer the game first.');
    if (!isCaptureName(name)) throw new InputError('A name may hold letters, digits, "-", "_" and ".".');
    if (this.transcript.markNamed(name)) throw new InputError(`There is already a golden named ${name}.`);
    const mark = { frame: this.frame, name };
    this.files.writeGolden(mark, encodePng(this.picture()));
    this.transcript.mark(mark);
    this.save();
  }

  remove(name: string): void {
    const mark = this.transcript.markNamed(name);
    if (!mark) throw new InputError(`There is no golden named ${name}.`);
    this.unmark(mark);
    this.save();
  }

  save(): void {
    if (this.isBlank) return;
    this.files.save(this.transcript.text(this.playback.run.settings.machine.hasGamepad, this.files.header));
  }

  /** Ends the recording at the frame on screen, which becomes a golden if no other is one. */
  async finish(): Promise<void> {
    if (this.question && this.frame > 0) await this.rewind(this.frame);
    this.cut();
    if (this.marks.length === 0 && !this.error && !this.question) this.mark('end');
    this.save();
  }

  private async inherit({ from, text }: Handover): Promise<void> {
    const { playback, transcript } = this;
    const { recording } = playback;
    const isThere = (): boolean => {
      if (from === undefined) return this.frame > 0 && recording.isOver;
      return typeof from === 'number' ? this.frame >= from : this.transcript.markNamed(from) !== undefined;
    };
    // New lines can follow the old text only if its last line is also its latest.
    const keepText = (): void => {
      if (text === undefined || transcript.preface || !recording.isOver || recording.lastCueFrame !== this.frame)
        return;
      transcript.preface = { text, lastFrame: this.frame, marks: this.marks };
    };
    this.handover = Infinity;
    transcript.earlyAnswers.push(...recording.earlyAnswers);
    await this.direct({
      wantsMore: () => !isThere(),
      afterFrame: () => {
        this.writeFrame();
        for (const name of recording.captures) {
          transcript.mark({ frame: this.frame, name });
          this.files.inheritGolden({ frame: this.frame, name }, () => encodePng(this.picture()));
        }
        keepText();
        return undefined;
      },
    });
    if (!isThere()) this.error ??= new GameError(`it ended before --from ${from}`, playback.frame);
    this.handover = this.frame;
    recording.drop();
    this.letGo();
  }

  private async advance(frames: number): Promise<void> {
    const last = this.frame + frames;
    const first = this.frame;
    // A message holds the game, as it would in GameMaker.
    const isHeld = (): boolean => this.frame > first && this.messages.length > 0;
    await this.direct({
      wantsMore: () => this.frame < last && !this.question && !this.error && !this.isOver && !isHeld(),
      input: () => this.waiting.splice(0),
      afterFrame: () => void this.writeFrame(),
    });
    // The input of a frame that failed belongs in the recording most of all.
    if (this.error && this.playback.frame > this.frame) this.writeFrame();
  }

  private async replay(frame: number): Promise<void> {
    const playback = this.playback.again();
    this.playback = playback;
    this.error = this.question = undefined;
    this.messages = [];
    this.frame = frame;
    this.listener.restarting();
    // `advance` starts the game, whose dialogs may not all be answered yet.
    if (frame === 0) return;
    this.isReplaying = true;
    await this.direct({
      wantsMore: () => playback.frame < frame,
      input: () => (playback.frame < this.handover ? [] : this.transcript.inputAt(playback.frame + 1)),
      afterFrame: () => {
        if (playback.frame === Math.min(frame, this.handover)) playback.recording.drop();
        return undefined;
      },
    });
    this.isReplaying = false;
    this.room = playback.run.room.asset.name;
  }

  /** Plays, and keeps a game's error instead of throwing it. */
  private async direct(director: Director): Promise<void> {
    const input = (): readonly InputEvent[] => {
      this.isStarting = false;
      this.room ||= this.playback.run.room.asset.name;
      return director.input?.() ?? [];
    };
    try {
      await this.playback.play({ ...director, input });
    } catch (error) {
      if (error instanceof GameError) this.error = error;
      else if (!(error instanceof Unanswered)) throw error;
    }
  }

  private open(dialog: Dialog): void {
    const { frame } = this.playback;
    if (this.isReplaying || this.handover === Infinity) return;
    // No line of a recording reaches a game that `game_change` is starting.
    const canAnswer = dialog.kind !== 'message' && !(this.isStarting && frame > 0);
    if (canAnswer) {
      this.question = dialog;
      throw new Unanswered();
    }
    const answered = dialog.kind === 'message' ? '' : ` (answered "${dialog.fallback}")`;
    if (this.messages.length < mostMessages) this.messages.push(dialog.prompt + answered);
  }

  private writeFrame(): void {
    const { frame, input, statements, run } = this.playback;
    const { name } = run.room.asset;
    const room = name === this.room || this.error ? undefined : name;
    this.transcript.add({ frame, input, statements: statements.map(({ text }) => text), room });
    this.frame = frame;
    this.room = name;
  }

  private cut(): void {
    const { frame, transcript } = this;
    if (frame === transcript.lastFrame) return;
    for (const mark of this.marks) if (mark.frame > frame) this.unmark(mark);
    transcript.cut(frame);
    this.handover = Math.min(this.handover, frame);
  }

  private unmark(mark: Mark): void {
    this.transcript.unmark(mark);
    this.files.removeGolden(mark);
  }

  private freeName(): string {
    const stem = isCaptureName(`${this.room}-1000`) ? this.room : 'mark';
    for (let number = 1; ; number++) {
      const name = `${stem}-${number}`;
      if (!this.transcript.markNamed(name) && !this.files.isTaken({ frame: this.frame, name })) return name;
    }
  }
}
