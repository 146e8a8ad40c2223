// What the page and the server say to each other.

export type Request =
  /** `input` holds lines of a recording, without their times. The first of the frames sees it. */
  | { readonly action: 'play'; readonly frames: number; readonly input: readonly string[] }
  | { readonly action: 'mark'; readonly name: string }
  | { readonly action: 'finish' };

export interface Status {
  readonly frame: number;
  readonly room: string;
  /** Frames a second. */
  readonly speed: number;
  readonly hasGamepad: boolean;
  readonly marks: readonly string[];
  /** Why the game cannot go on. */
  readonly ended: string | null;
}

/** An answer is this as one line of JSON, followed by the frame's RGBA bytes. */
export interface Answer extends Status {
  readonly width: number;
  readonly height: number;
}

/** The most frames that one request may play. A machine too slow to catch up within them slows the game down. */
export const mostFrames = 6;
