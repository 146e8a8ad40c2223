// What the page and the server say to each other.

export type Action =
  /** `input` holds lines of a recording, without their times. The first of the frames sees it. */
  | { readonly action: 'play'; readonly frames: number; readonly input: readonly string[] }
  | { readonly action: 'mark' | 'remove'; readonly name: string }
  | { readonly action: 'rewind'; readonly frame: number }
  | { readonly action: 'answer'; readonly text: string }
  /** `join` takes the controls from any other page, and lets go of what that held. */
  | { readonly action: 'join' | 'finish' };

/** `page` tells one load of the page from another. */
export type Request = Action & { readonly page?: string };

export interface Dialog {
  readonly kind: 'message' | 'question' | 'text';
  readonly prompt: string;
  readonly fallback: string;
}

export interface Status {
  readonly frame: number;
  /** The last frame recorded, which after a rewind is a later one. */
  readonly lastFrame: number;
  readonly room: string;
  /** Frames a second. */
  readonly speed: number;
  readonly hasGamepad: boolean;
  readonly marks: readonly string[];
  readonly markFrames: readonly number[];
  /** What the game has shown since the last request to play. */
  readonly messages: readonly string[];
  /** The next frame cannot be played until this is answered. */
  readonly question: Dialog | null;
  /** Why the game cannot go on. */
  readonly ended: string | null;
  readonly hasFailed: boolean;
}

/** An answer is this as one line of JSON, followed by the frame's RGBA bytes. */
export interface Answer extends Status {
  readonly width: number;
  readonly height: number;
  /** What Finish has saved. */
  readonly outcome?: string;
}

/** The most frames that one request may play. A machine too slow to catch up within them slows the game down. */
export const mostFrames = 6;

/** The HTTP status for a page that no longer has the controls. */
export const otherPageStatus = 409;
