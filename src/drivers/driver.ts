import type { Bitmap } from '../game/images.ts';
import type { NoticeLog } from '../game/notices.ts';
import type { Job } from '../job/job.ts';
import type { InputEvent } from '../recording/input.ts';
import type { Scratch } from './scratch.ts';
import type { StagedGame } from './stage.ts';

/** What a driver may use. All of it is cleared away when the session closes. */
export interface Context {
  readonly job: Job;
  readonly game: StagedGame;
  readonly scratch: Scratch;
  readonly notices: NoticeLog;
}

/** All that is to be played. It is known beforehand, since some runners cannot be steered once they have started. */
export interface Plan {
  readonly lastFrame: number;
  /** What each frame's step sees, in order of frame. */
  readonly input: ReadonlyMap<number, readonly InputEvent[]>;
  readonly pictures: ReadonlySet<number> | 'all';
}

export function wantsPicture({ pictures }: Plan, frame: number): boolean {
  return pictures === 'all' || pictures.has(frame);
}

/** What a runner reports, in order. A `frame` closes each frame from 0, which is the start. */
export type RunnerEvent =
  | { readonly kind: 'print'; readonly text: string }
  /** Without `picture`, none was asked for or the step presented none. */
  | { readonly kind: 'frame'; readonly picture?: () => Bitmap }
  /** The game ended itself. It closes the frame too. */
  | { readonly kind: 'end'; readonly code: number };

/** The game or its runner failed. The session adds the frame. */
export class RunnerFailure extends Error {}

/** One other runner, for one run. */
export interface Driver {
  /** As messages name it. */
  readonly name: string;
  /** The options of a run that it obeys, with any value. */
  readonly options: readonly string[];
  /** Options that it meets by itself if they have this value, or any for `true`. */
  readonly builtIn?: Readonly<Record<string, unknown>>;
  /** Why it cannot take the input of one frame, if it cannot. */
  refusal(events: readonly InputEvent[], frame: number): string | undefined;
  /** The runner gets no further ahead of the reader than a pipe and two pictures hold. */
  play(plan: Plan): AsyncGenerator<RunnerEvent, void>;
}
