import { InputError } from '../game/errors.ts';
import type { Job } from '../job/job.ts';
import { GameError, Playback } from '../playback/index.ts';
import type { InputEvent } from '../recording/input.ts';
import type { Recording } from '../recording/recording.ts';
import { Schedule } from '../recording/schedule.ts';

/** A recording whose every line has its frame. */
export class Timeline {
  readonly input = new Map<number, readonly InputEvent[]>();
  readonly captures = new Map<number, readonly string[]>();
  lastFrame = 0;
  /** Whether the recording ends by `lastFrame`. */
  isWhole = false;
  /** The last frame that a `wait` took. */
  lastWait = 0;
  /** A `wait` that had begun by then, and was left undecided. */
  undecided: string | undefined = undefined;

  add(input: readonly InputEvent[], captures: readonly string[]): void {
    this.lastFrame++;
    if (input.length > 0) this.input.set(this.lastFrame, input);
    if (captures.length > 0) this.captures.set(this.lastFrame, captures);
  }
}

/** GML from outside needs a look inside the runner, and none takes input before the game starts. */
export function checkCues(recording: Recording, runner: string): void {
  for (const { action, file, line } of recording) {
    const what = action.kind === 'earlyAnswer' ? 'an answer before frame 1' : 'gml' in action && `"${action.kind}"`;
    if (what) throw new InputError(`${file}, line ${line}: ${runner} cannot take ${what}; only gmrun itself can`);
  }
}

export const hasWaits = (recording: Recording): boolean => recording.some(({ action }) => action.kind === 'wait');

/** For a recording with no wait. It goes as far as `lastFrame`, or without one to the recording's end. */
export function fixedTimeline(recording: Recording, lastFrame: number | undefined): Timeline {
  const [schedule, timeline] = [new Schedule(recording), new Timeline()];
  // A tap on the last line is released a frame later.
  for (let frame = 1; frame <= (lastFrame ?? Infinity) && !schedule.isOverAt(frame - (lastFrame ? 2 : 1)); frame++) {
    timeline.add(schedule.inputFor(frame), schedule.capturesAt(frame));
  }
  timeline.isWhole = schedule.isOverAt(timeline.lastFrame);
  timeline.lastFrame = lastFrame ?? timeline.lastFrame;
  return timeline;
}

/** Plays on gmrun, to learn on which frame each wait ends. */
export async function rehearsedTimeline(job: Job, lastFrame: number | undefined): Promise<Timeline> {
  const playback = await Playback.open(job.game, job);
  const [{ recording }, timeline] = [playback, new Timeline()];
  try {
    await playback.play({
      wantsMore: () => (lastFrame === undefined ? !recording.isOver : playback.frame < lastFrame),
      input() {
        if (recording.undecided !== undefined) timeline.lastWait = playback.frame + 1;
        return [];
      },
      afterFrame: () => void timeline.add(playback.input, recording.captures),
    });
    if (!recording.isOver && playback.exitCode !== undefined && playback.frame !== lastFrame) {
      throw new GameError('it ended before its recording did', playback.frame);
    }
    timeline.isWhole = recording.isOver;
    if (job.decideWaits) await playback.play({ wantsMore: () => recording.undecided !== undefined });
  } catch (error) {
    if (error instanceof GameError) error.message += '\nThat was on gmrun, which plays first to decide the waits.';
    throw error;
  }
  timeline.undecided = recording.undecided;
  timeline.lastFrame = lastFrame ?? timeline.lastFrame;
  return timeline;
}
