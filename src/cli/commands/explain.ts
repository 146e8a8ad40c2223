import { InputError } from '../../game/errors.ts';
import { type DrawHistory, type Drawn, describeDrawn, drawHistory } from '../../inspect/draw-calls.ts';
import { Outputs } from '../../io/write-files.ts';
import type { Playback } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { playJob, reportJob } from '../play-job.ts';
import type { Terminal } from '../terminal.ts';

interface ExplainFlags extends GameFlags {
  readonly frame?: number;
  readonly pixel?: readonly number[];
}

interface PixelStory extends DrawHistory {
  readonly frame: number;
  readonly pixel: readonly number[];
  /** Red, green, blue and alpha. */
  readonly colour: readonly number[];
}

function tellStory(playback: Playback, [x, y]: readonly number[], surface: number | undefined): PixelStory {
  const { width, height, data } = playback.picture(surface);
  if (x >= width || y >= height) throw new InputError(`the pixel ${x},${y} is outside the ${width}x${height} picture`);
  const at = y * width + x;
  const colour = [...data.subarray(at * 4, at * 4 + 4)];
  return { frame: playback.frame, pixel: [x, y], colour, ...drawHistory(playback, [at], surface, true) };
}

function describeMark({ colour, blockedBy }: Drawn): string {
  if (blockedBy) return `; no mark, because of the ${blockedBy === 'discard' ? "shader's discard" : blockedBy}`;
  return colour ? `; then rgba(${colour.join(', ')})` : '';
}

function describeHistory({ calls, complete }: DrawHistory, indent: string): string[] {
  const lines = calls.flatMap((call) => [
    indent + describeDrawn(call) + describeMark(call),
    ...(call.source ? describeHistory(call.source, `${indent}  `) : []),
  ]);
  if (!complete) lines.unshift(`${indent}(earlier calls were painted and then dropped to save memory)`);
  return lines.length > 0 ? lines : [`${indent}nothing drew there`];
}

export async function explain(terminal: Terminal, game: string | undefined, allFlags: ExplainFlags): Promise<number> {
  const { frame, pixel, ...flags } = allFlags;
  if (!frame || !pixel) throw new InputError('say which pixel to explain, with --frame N and --pixel X,Y');
  const outputs = new Outputs();
  const job = {
    ...(await chooseJob(game, flags, outputs)),
    frames: frame,
    golden: undefined,
    output: undefined,
    decideWaits: false,
  };
  let story: PixelStory | undefined;
  const played = await playJob(terminal, job, flags, {
    outputs,
    shot(_, { inside }): void {
      story = inside && tellStory(inside, pixel, job.surface);
    },
  });
  if (story && !flags.json) {
    terminal.print(`Pixel ${pixel} of frame ${frame} is rgba(${story.colour.join(', ')}). Oldest call first:`);
    for (const line of describeHistory(story, '  ')) terminal.print(line);
  }
  return reportJob(terminal, { ...played, ...story }, flags.json === true);
}
