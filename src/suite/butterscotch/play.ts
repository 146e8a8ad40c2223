import type { Bitmap } from '../../game/images.ts';
import { dumpState } from '../../inspect/state-dump.ts';
import { statOf } from '../../io/read-files.ts';
import { gameErrorOf } from '../../job/outcome.ts';
import { linesOf } from '../../job/output-checks.ts';
import { fillPattern } from '../../job/patterns.ts';
import { GameError, type Listener, Playback } from '../../playback/index.ts';
import type { ButterscotchArguments } from './arguments.ts';

export interface ButterscotchListener extends Omit<Listener, 'print'> {
  line(text: string): void;
  picture(file: string, picture: Bitmap, playback: Playback): void;
  /** Without a file, it belongs on stdout. */
  state(file: string | undefined, text: string): void;
  progress?(frame: number, lastFrame: number | undefined): void;
}

function capture(playback: Playback, frame: number, args: ButterscotchArguments, listener: ButterscotchListener): void {
  const { screenshot, screenshotSurfaces, dumpFrameJsonFile } = args;
  if (args.dumpFrameJson?.includes(frame)) {
    listener.state(dumpFrameJsonFile && fillPattern(dumpFrameJsonFile, { frame }), dumpState(playback, frame));
  }
  if (screenshot && args.screenshotAtFrame?.includes(frame)) {
    listener.picture(fillPattern(screenshot, { frame }), playback.picture(), playback);
  }
  if (!screenshotSurfaces || !args.screenshotSurfacesAtFrame?.includes(frame)) return;
  for (const { id } of playback.run.graphics.surfaces.all()) {
    if (id >= 0)
      listener.picture(fillPattern(screenshotSurfaces, { frame }, [frame, id]), playback.picture(id), playback);
  }
}

/** Plays as Butterscotch would, and gives the game's error, if it had one. */
export async function playAsButterscotch(
  game: string,
  args: ButterscotchArguments,
  listener: ButterscotchListener,
): Promise<{ playback: Playback; error?: GameError }> {
  const { exitAtFrame = -1, saveFolder } = args;
  // Butterscotch makes a save folder that is missing.
  const saves = saveFolder && statOf(saveFolder) ? saveFolder : undefined;
  const options = {
    ...args,
    recording: args.playbackInputs,
    saveFolder: saves,
    allowUnknown: true,
    maxParticles: 8192,
  };
  const print = (text: string): void => linesOf(`Game: ${text}`).forEach((line) => void listener.line(line));
  const playback = await Playback.open(game, options, { ...listener, print });
  const { screenshotAtFrame = [], screenshotSurfacesAtFrame = [], dumpFrameJson = [] } = args;
  const awaited = new Set([...screenshotAtFrame, ...screenshotSurfacesAtFrame, ...dumpFrameJson]);
  let isOver = false;
  const playing = playback.play({
    wantsMore: () => !isOver,
    afterFrame: () => {
      // Its frames count from 1 again after `game_change`, as each runner's own do.
      const { frame } = playback.run;
      capture(playback, frame, args, listener);
      awaited.delete(frame);
      listener.progress?.(frame, exitAtFrame > 0 ? exitAtFrame : undefined);
      isOver = exitAtFrame >= 0 && frame >= exitAtFrame;
      return undefined;
    },
  });
  const error = await gameErrorOf(playing);
  const [missed] = [...awaited].sort((a, b) => a - b);
  if (error || missed === undefined) return { playback, error };
  return { playback, error: new GameError(`it ended without a frame ${missed} to capture`, playback.frame) };
}
