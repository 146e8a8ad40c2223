// A recording is a list of cues, each an input, a capture, a wait or some GML, at a frame or some frames after the cue before.
// Both file formats are read into it. A wait lasts as long as the game takes, so schedule.ts finds the frames during
// play.
import type { InputEvent } from './input.ts';

/** For `gml`, the name is an expression. */
export type Condition = { readonly subject: 'room' | 'instance' | 'output' | 'gml'; readonly name: string };

export type Action =
  /** `releases` follow one frame later. */
  | { readonly kind: 'input'; readonly events: readonly InputEvent[]; readonly releases?: readonly InputEvent[] }
  | { readonly kind: 'capture'; readonly name: string }
  | { readonly kind: 'do' | 'assert'; readonly gml: string }
  /** For a dialog that opens while the game starts. */
  | { readonly kind: 'earlyAnswer'; readonly text: string }
  | { readonly kind: 'wait'; readonly condition: Condition; readonly within: number };

export interface Place {
  readonly file?: string;
  readonly line: number;
}

export interface Cue extends Place {
  /** A frame, or if `isRelative` the frames since the cue before. */
  readonly time: number;
  readonly isRelative: boolean;
  readonly action: Action;
}

export type Recording = readonly Cue[];

/** A mistake in a recording. The message starts with where it is, and the caller adds the file. */
export class RecordingError extends Error {
  /** It may be one that the recording includes. */
  readonly file: string | undefined;

  constructor(problem: string, place?: Place) {
    super(place ? `line ${place.line}: ${problem}` : problem);
    this.file = place?.file;
  }
}

export const lastPossibleFrame = 2 ** 31 - 1;

export function usesGamepad(recording: Recording): boolean {
  return recording.some(
    ({ action }) => action.kind === 'input' && action.events.some(({ kind }) => kind.startsWith('gamepad')),
  );
}

export function captureNames(recording: Recording): string[] {
  return recording.flatMap(({ action }) => (action.kind === 'capture' ? [action.name] : []));
}
