// The public API. docs/api.md describes it, and what is exported here keeps working in every later release.

import { InputError } from './game/errors.ts';
import { show } from './game/notices.ts';
import { instanceIds, readVariable } from './inspect/variables.ts';
import { readPicture as readPng } from './io/read-files.ts';
import { writeWhole } from './io/write-files.ts';
import { comparePictures as compareBitmaps } from './job/compare.ts';
import { describeDoubts } from './job/describe.ts';
import { linesOf } from './job/output-checks.ts';
import { encodePng } from './media/png.ts';
import { inputOf, Playback } from './playback/index.ts';
import type { GmlValue, RunOptions, Tolerances } from './playback/public.ts';
import type { InputEvent } from './recording/input.ts';

export { GameError } from './playback/public.ts';
export { type GmlValue, InputError, type RunOptions, type Tolerances };

/** Straight RGBA, row by row from the top. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface Comparison {
  readonly matches: boolean;
  readonly differentPixels: number;
  /** The verdict in words. */
  readonly message: string;
}

export interface GameOptions extends RunOptions {
  /** Connects a gamepad even if the recording never uses one. */
  readonly gamepad?: boolean;
}

/** A game that has started. Two of them never affect each other. */
export interface Game {
  /** The last frame played; 0 before the first. */
  readonly frame: number;
  readonly room: string;
  /** Why it cannot step, if it cannot. After `game_change`, await `followChange`. */
  readonly ended: 'game_end' | 'game_change' | 'error' | undefined;
  /** The lines of `show_debug_message` so far. */
  readonly output: readonly string[];
  /** Unknown functions that were called, and why a picture may not be exact. */
  readonly notices: readonly {
    id: string;
    kind: 'unknown' | 'approximate' | 'unsupported' | 'warning';
    what: string;
  }[];
  /** Gives the next step some input, in the words of a recording: `tap enter`, `click 320 240`. */
  input(...lines: string[]): void;
  /** Plays frames, or fewer if the game ends. Throws a `GameError` if it fails. */
  step(frames?: number): void;
  /** Loads the game that `game_change` asked for. */
  followChange(): Promise<void>;
  /** A global variable; undefined if it is not set. */
  global(name: string): GmlValue;
  /** The ids of the active instances of an object and its children. */
  instances(object: string): number[];
  /** A variable of an instance, given by its id or as the first of an object; undefined if it is not set. */
  variable(instance: number | string, name: string): GmlValue;
  /** The window, opaque, or a surface with its alpha; 0 is the application surface. */
  capture(surface?: number): Picture;
  /** Compares the window with a PNG file. Nothing matches after unsupported drawing, unless `allow` names it. */
  compare(golden: string, tolerances?: Tolerances): Promise<Comparison>;
}

class OpenGame implements Game {
  readonly output: readonly string[];
  private readonly playback: Playback;
  /** The input of the next step, and of the one after it. */
  private queued: [InputEvent[], InputEvent[]] = [[], []];
  private hasFailed = false;

  constructor(playback: Playback, output: readonly string[]) {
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
    for (const { events, releases = [] } of lines.map(inputOf)) {
      this.queued[0].push(...events);
      this.queued[1].push(...releases);
    }
  }

  step(frames = 1): void {
    if (!Number.isInteger(frames) || frames < 0) throw new InputError(`${frames} is not a number of frames`);
    if (this.ended) throw new InputError(`the game cannot step: it stopped on frame ${this.frame} (${this.ended})`);
    const last = this.frame + frames;
    this.hasFailed = true;
    this.playback.playNow({ wantsMore: () => this.frame < last, input: () => this.takeInput() });
    this.hasFailed = false;
  }

  followChange(): Promise<void> {
    return this.playback.followChange();
  }

  global(name: string): GmlValue {
    return readVariable(this.playback, name);
  }

  instances(object: string): number[] {
    return instanceIds(this.playback, object);
  }

  variable(instance: number | string, name: string): GmlValue {
    const id = typeof instance === 'string' ? this.instances(instance).at(0) : instance;
    if (id === undefined) throw new InputError(`there is no instance of ${instance} on frame ${this.frame}`);
    return readVariable(this.playback, name, id);
  }

  capture(surface?: number): Picture {
    return this.playback.picture(surface);
  }

  async compare(golden: string, tolerances?: Tolerances): Promise<Comparison> {
    const comparison = await comparePictures(readPng(golden), this.capture(), tolerances);
    // Painting may itself raise a notice.
    const { doubts } = this.playback;
    if (doubts.length === 0) return comparison;
    return { ...comparison, matches: false, message: `${describeDoubts(doubts)}; ${comparison.message}` };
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
  const { gameOptionsSchema, parseWith } = await import('./job/schema.ts');
  parseWith(gameOptionsSchema, options, 'the options of openGame');
  const output: string[] = [];
  const playback = await Playback.open(path, options, {
    print(text): void {
      for (const line of linesOf(text)) output.push(line);
    },
  });
  playback.start();
  await playback.followChange();
  return new OpenGame(playback, output);
}

function checkPicture(picture: Picture | undefined): void {
  if (picture?.data && picture.data.length === picture.width * picture.height * 4) return;
  throw new InputError(
    'expected a picture, as from capture or readPicture: { width, height, data }, with 4 bytes a pixel',
  );
}

export async function comparePictures(
  expected: Picture,
  actual: Picture,
  tolerances?: Tolerances,
): Promise<Comparison> {
  for (const picture of [expected, actual]) checkPicture(picture);
  const { tolerancesSchema, parseWith } = await import('./job/schema.ts');
  parseWith(tolerancesSchema, tolerances ?? {}, 'the tolerances');
  const { matches, differentPixels, message } = await compareBitmaps(expected, actual, tolerances);
  return { matches, differentPixels, message };
}

/** Reads any PNG file. */
export function readPicture(file: string): Picture {
  return readPng(file);
}

/** Writes a PNG file whole or not at all, and makes its folder. */
export function writePicture(file: string, picture: Picture): void {
  checkPicture(picture);
  writeWhole(file, encodePng(picture));
}
