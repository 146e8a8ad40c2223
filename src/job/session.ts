// A job is a run and what is checked of it: what render, run and a suite's test share. `job-run.ts` plays one on a
// session, which is all that it knows of the runner, captures and compares its frames, and keeps the evidence.

import type { Bitmap } from '../game/images.ts';
import type { Notice, NoticeLog } from '../game/notices.ts';
import { type Director, type Listener, Playback, type RecordingProgress } from '../playback/index.ts';
import type { Job } from './job.ts';

/** A game that is loaded on some runner. Its methods throw a `GameError` when the game fails. */
export interface Session {
  /** The last frame played. */
  readonly frame: number;
  /** The code given to `game_end`, once the game has ended itself. */
  readonly exitCode: number | undefined;
  /** False if the last step drew nothing, so that the window still shows an earlier one. */
  readonly presented: boolean;
  /** Frames a second. */
  readonly gameSpeed: number;
  readonly recording: RecordingProgress;
  readonly notices: NoticeLog;
  /** The notices so far that keep a picture from passing a comparison. */
  readonly doubts: readonly Notice[];
  /** The run itself, once it has started, where gmrun is the runner: its state, draw calls and saved files. */
  readonly inside: Playback | undefined;
  /** Starts the game if need be, and plays on while the director wants more and the game has not ended. */
  play(director: Director): Promise<void>;
  /** The window, opaque, or a surface with its alpha. */
  picture(surface?: number): Bitmap;
  /** Ends another runner's processes. What was played can still be asked for. */
  close?(): Promise<void>;
}

/** The frames whose picture may be asked for. Another runner has to know them beforehand. */
export type Pictures = 'none' | 'shots' | 'all';

export type SessionOpener = (job: Job, listener: Listener, pictures: Pictures) => Promise<Session>;

/** On gmrun itself. */
export function openSession(job: Job, listener: Listener): Promise<Session> {
  return Playback.open(job.game, job, listener);
}

/** Frame 0 only starts the game. */
export function playTo(session: Session, frame: number): Promise<void> {
  return session.play({ wantsMore: () => session.frame < frame });
}
