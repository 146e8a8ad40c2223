import type { GmlValue, ReadOptions, RunOptions, Tolerances, TraceRecord } from '../playback/public.ts';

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
  /** What the option `trace` has asked for so far. */
  readonly trace: readonly TraceRecord[];
  /** Unknown functions that were called, and why a picture may not be exact. */
  readonly notices: readonly {
    id: string;
    kind: 'unknown' | 'approximate' | 'unsupported' | 'warning';
    what: string;
  }[];
  /** Gives the next step some input, in the words of a recording: `tap enter`, `click 320 240`. A `wait` steps until it is true. */
  input(...lines: string[]): void;
  /** All input and GML so far, as the text of a recording. */
  recording(): string;
  /** Runs GML now, in global scope, and returns a copy of what it returns. */
  eval(gml: string, options?: ReadOptions): GmlValue;
  /** Plays frames, or fewer if the game ends. Throws a `GameError` if it fails. */
  step(frames?: number): void;
  /** Loads the game that `game_change` asked for. */
  followChange(): Promise<void>;
  /** A global variable; undefined if it is not set. */
  global(name: string, options?: ReadOptions): GmlValue;
  /** The ids of the active instances of an object and its children, or of `all`. */
  instances(object: string): number[];
  /** A variable of an instance, given by its id or as the first of an object; undefined if it is not set. */
  variable(instance: number | string, name: string, options?: ReadOptions): GmlValue;
  /** The window, opaque, or a surface with its alpha; 0 is the application surface. */
  capture(surface?: number): Picture;
  /** Compares the window with a PNG file. Nothing matches after unsupported drawing, unless `allow` names it. */
  compare(golden: string, tolerances?: Tolerances): Promise<Comparison>;
}
