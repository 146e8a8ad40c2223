import { InputError } from '../game/errors.ts';
import { show } from '../game/notices.ts';
import { copyOf } from '../inspect/copy-value.ts';
import { Tracer } from '../inspect/trace/tracer.ts';
import { instanceIds, readVariable } from '../inspect/variables.ts';
import { describeDoubts } from '../job/describe.ts';
import { linesOf } from '../job/output-checks.ts';
import { actionOf, Playback, Transcriber } from '../playback/index.ts';
import { GameError, type GmlValue, type ReadOptions, type Tolerances, type TraceRecord } from '../playback/public.ts';
import type { InputEvent } from '../recording/input.ts';
import type { Action } from '../recording/recording.ts';
import { comparePictures, readPicture } from './pictures.ts';
import type { Comparison, Game, GameOptions, Picture } from './types.ts';

class OpenGame implements Game {
  readonly output: readonly string[];
  readonly trace: readonly TraceRecord[];
  private readonly playback: Playback;
  private readonly transcriber: Transcriber;
  /** The input of the next step, and of the one after it. */
  private queued: [InputEvent[], InputEvent[]] = [[], []];
  private hasFailed = false;

  constructor(playback: Playback, output: readonly string[], trace: readonly TraceRecord[]) {
    this.trace = trace;
    this.transcriber = new Transcriber(playback);
    this.playback = playback;
    this.output = output;
  }

  get frame(): number {
    return this.playback.frame;
  }

  get room(): string {
    return this.playback.run.room.asset.name;
  }

  get ended(): Game['ended'] {
    if (this.hasFailed) return 'error';
    return this.playback.isChanging ? 'game_change' : this.playback.exitCode === undefined ? undefined : 'game_end';
  }

  get notices(): Game['notices'] {
    return this.playback.notices.all.map(show);
  }

  input(...lines: string[]): void {
    for (const [at, action] of lines.map(actionOf).entries()) {
      if (action.kind === 'wait') this.wait(action, lines[at]);
      else if (action.kind === 'do') this.eval(action.gml);
      else if (action.kind !== 'input') throw new InputError(`"${lines[at]}" is not input`);
      else {
        this.queued[0].push(...action.events);
        this.queued[1].push(...(action.releases ?? []));
      }
    }
  }

  recording(): string {
    return this.transcriber.text;
  }

  eval(gml: string, options?: ReadOptions): GmlValue {
    if (typeof gml !== 'string') throw new InputError(`eval needs GML as text, but got ${typeof gml}`);
    const value = this.playback.evaluate({ file: 'eval', text: gml });
    this.transcriber.gml(this.frame + 1, gml);
    return copyOf(this.playback.run, value, options);
  }

  step(frames = 1): void {
    if (!Number.isInteger(frames) || frames < 0) throw new InputError(`${frames} is not a number of frames`);
    const last = this.frame + frames;
    this.playWhile(() => this.frame < last);
  }

  followChange(): Promise<void> {
    return this.playback.followChange();
  }

  global(name: string, options?: ReadOptions): GmlValue {
    return copyOf(this.playback.run, readVariable(this.playback, name), options);
  }

  instances(object: string): number[] {
    return instanceIds(this.playback, object);
  }

  variable(instance: number | string, name: string, options?: ReadOptions): GmlValue {
    const id = typeof instance === 'string' ? this.instances(instance).at(0) : instance;
    if (id === undefined) throw new InputError(`there is no instance of ${instance} on frame ${this.frame}`);
    return copyOf(this.playback.run, readVariable(this.playback, name, id), options);
  }

  capture(surface?: number): Picture {
    return this.playback.picture(surface);
  }

  async compare(golden: string, tolerances?: Tolerances): Promise<Comparison> {
    const comparison = await comparePictures(readPicture(golden), this.capture(), tolerances);
    // Painting may itself raise a notice.
    const { doubts } = this.playback;
    if (doubts.length === 0) return comparison;
    return { ...comparison, matches: false, message: `${describeDoubts(doubts)}; ${comparison.message}` };
  }

  private playWhile(wantsMore: () => boolean): void {
    const { playback, transcriber } = this;
    if (this.ended) throw new InputError(`the game cannot step: it stopped on frame ${this.frame} (${this.ended})`);
    const afterFrame = (): undefined => {
      transcriber.catchUp();
      const [failed] = playback.recording.failedAsserts;
      if (failed) throw new GameError(failed.problem, failed.frame);
    };
    this.hasFailed = true;
    try {
      playback.playNow({ wantsMore, input: () => this.takeInput(), afterFrame });
    } finally {
      transcriber.catchUp();
    }
    this.hasFailed = false;
  }

  /** As in a recording, input that is waiting is played before the first look. */
  private wait({ condition, within }: Extract<Action, { kind: 'wait' }>, line: string): void {
    const { playback } = this;
    if (this.queued[0].length > 0) this.step();
    const last = this.frame + within;
    while (!playback.recording.holds(playback.run, condition, { file: 'wait', line: 1 })) {
      if (this.ended) throw new GameError(`it stopped (${this.ended}) before ${line} came true`, this.frame);
      if (this.frame >= last) throw new GameError(`${line} did not come true within ${within} frames`, this.frame);
      this.step();
    }
  }

  private takeInput(): InputEvent[] {
    const [now, next] = this.queued;
    this.queued = [next, []];
    return now;
  }
}

/** Loads a data file, a project, or a folder or archive that holds one, and starts its first room. */
export async function openGame(path: string, options: GameOptions = {}): Promise<Game> {
  if (typeof path !== 'string') throw new InputError(`openGame needs a path as text, but got ${typeof path}`);
  const { gameOptionsSchema, parseWith } = await import('../job/schema.ts');
  parseWith(gameOptionsSchema, options, 'the options of openGame');
  const output: string[] = [];
  const trace: TraceRecord[] = [];
  const playback = await Playback.open(
    path,
    { ...options, evaluates: true },
    {
      launching: new Tracer(options, (record) => trace.push(record)).attach,
      print(text): void {
        for (const line of linesOf(text)) output.push(line);
      },
    },
  );
  playback.start();
  await playback.followChange();
  return new OpenGame(playback, output, trace);
}
