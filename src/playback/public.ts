// What the library's users see. It imports nothing, so its declarations need no other types, not even Node's.

/** Frame numbers, and text such as `1,60`, `100-200` or `600-9000:600`. */
export type FrameList = number | string | readonly (number | string)[];

export type OneOrMany = string | readonly string[];
/** `NAME=VALUE` texts, or an object. */
export type Pairs = OneOrMany | Readonly<Record<string, string | number | boolean | null>>;

/** How a game is played. Each is the command-line option of the same name. */
export interface RunOptions {
  readonly recording?: string;
  readonly seed?: number;
  readonly rng?: 'official' | 'butterscotch';
  readonly saveFolder?: string;
  readonly room?: string;
  readonly eval?: OneOrMany;
  readonly backend?: 'exact' | 'canvas';
  readonly eager?: boolean;
  readonly noShortcuts?: boolean;
  readonly noCache?: boolean;
  readonly gmVersion?: string;
  readonly allowUnknown?: boolean;
  readonly allow?: OneOrMany;
  readonly stub?: Pairs;
  readonly stubNative?: boolean;
  readonly stubs?: string;
  readonly strict?: boolean;
  readonly hide?: OneOrMany;
  readonly osType?: string | number;
  readonly windowSize?: string | readonly [number, number];
  readonly displaySize?: string | readonly [number, number];
  readonly language?: string;
  readonly gameArgs?: OneOrMany;
  readonly env?: Pairs;
  readonly config?: string;
  readonly particles?: 'private' | 'official';
  readonly runnerAssets?: string;
  readonly maxParticles?: number;
  readonly loseSurfacesAt?: FrameList;
  readonly limits?: Pairs;
  readonly trace?: OneOrMany;
  readonly traceFrames?: FrameList;
}

/** One line of a trace. Each kind has further fields. */
export interface TraceRecord {
  readonly frame: number;
  readonly kind: 'calls' | 'events' | 'instances' | 'writes' | 'random' | 'draws' | 'sounds';
  readonly name: string;
  /** The code entry that was running; null for what the runner does by itself. */
  readonly entry: string | null;
  readonly file?: string;
  readonly line?: number;
  readonly [field: string]: unknown;
}

/** How far two pictures may differ. By default not at all. */
export interface Tolerances {
  /** Allowed in each channel of each pixel. */
  readonly tolerance?: number;
  /** Pixels allowed beyond that. */
  readonly maxDiffPixels?: number;
  /** Rectangles to skip, each x, y, width and height. */
  readonly ignore?: readonly (readonly number[])[];
  /** From 0 to 1. Switches to pixelmatch's perceptual measure. */
  readonly threshold?: number;
  /** With a threshold, skips the pixels that pixelmatch takes for anti-aliasing. Thin lines are among them. */
  readonly ignoreAntialiasing?: boolean;
}

/** A copy of a GML value. References and instances are their numbers, and a method is its name. */
export type GmlValue = number | bigint | string | boolean | undefined | GmlValue[] | { [name: string]: GmlValue };

export interface ReadOptions {
  /**
   * `true` gives the contents of each data structure that a reference names. Before 2023.8 a reference is a plain
   * number, so say its kind instead.
   */
  readonly contents?: boolean | 'ds_list' | 'ds_map' | 'ds_grid' | 'ds_stack' | 'ds_queue' | 'ds_priority';
}

const shownCalls = 20;

/** The game failed. The message holds the frame, the cause and the GML call stack. */
export class GameError extends Error {
  override readonly name: string = 'GameError';
  /** 0 while the game starts. */
  readonly frame: number;
  /** Innermost first. */
  readonly gmlStack: readonly string[];

  constructor(cause: string, frame: number, gmlStack: readonly string[] = []) {
    const calls = gmlStack.slice(0, shownCalls).map((call) => `\n  in ${call}`);
    const when = frame === 0 ? 'while starting, before frame 1' : `on frame ${frame}`;
    super(`The game failed ${when}: ${cause}${calls.join('')}${gmlStack.length > shownCalls ? '\n  ...' : ''}`);
    this.frame = frame;
    this.gmlStack = gmlStack;
  }
}
