// Butterscotch's desktop build. It is given its input and its frames beforehand, and is followed by its log.
import { writeFileSync } from 'node:fs';
import { InputError } from '../game/errors.ts';
import { settingsOf } from '../playback/index.ts';
import { describeInput } from '../recording/controls.ts';
import type { InputEvent } from '../recording/input.ts';
import { type Context, type Driver, type Plan, type RunnerEvent, RunnerFailure, wantsPicture } from './driver.ts';
import { displaySizeOf, displayTools, isolation, onDisplay, plainEnvironment, requireTools } from './host.ts';
import { windowOf } from './png-window.ts';
import type { Program } from './scratch.ts';
import { stageSaves } from './stage.ts';
import type { StreamReader } from './stream-reader.ts';

const name = 'Butterscotch';
/** Each picture is an argument, and Linux allows 2 MB of those. */
const mostPictures = 40_000;
const pngStart = Buffer.from('\x89PNG\r\n', 'latin1');
/** Only the first line of a message says that it is the game's, so the rest last until one of these. */
const ownLine =
  /^(Frame \d+ \(|(GL|VM|Runner|InputRecording|SpatialGrid|Room changed|Screenshot saved): |Exiting at frame |Memory (use|after)|Bye! :3$)/;

export function prepareButterscotch(): void {
  requireTools('butterscotch', { ...displayTools, stdbuf: 'coreutils' });
}

function refusal(events: readonly InputEvent[]): string | undefined {
  const released = new Set<number>();
  for (const event of events) {
    if (event.kind !== 'key') return `"${describeInput(event)}": its recordings hold only keys`;
    if (event.text !== undefined) return '"type": its recordings hold only keys';
    if (!event.down) released.add(event.key);
    else if (released.has(event.key)) return `"${describeInput(event)}" on the frame of its release`;
  }
  return undefined;
}

function recordingOf({ input }: Plan): string {
  const keys = (events: readonly InputEvent[], down: boolean): number[] =>
    events.flatMap((event) => (event.kind === 'key' && event.down === down ? event.key : []));
  const entryOf = (events: readonly InputEvent[]): object => ({
    keysPressed: keys(events, true),
    keysReleased: keys(events, false),
  });
  return JSON.stringify(Object.fromEntries([...input].map(([frame, events]) => [frame - 1, entryOf(events)])));
}

function argumentsOf({ job, game, scratch }: Context, plan: Plan): string[] {
  const { seed, machine } = settingsOf(job, false);
  const { pictures, lastFrame } = plan;
  if ((pictures === 'all' ? lastFrame : pictures.size) > mostPictures) {
    throw new InputError(`${name} can be asked for at most ${mostPictures} pictures in a run`);
  }
  const frames = pictures === 'all' ? Array.from({ length: lastFrame }, (_, at) => at + 1) : [...pictures];
  writeFileSync(scratch.path('input.json'), recordingOf(plan));
  const values = {
    'playback-inputs': scratch.path('input.json'),
    'save-folder': stageSaves(job, scratch.path('saves')),
    'exit-at-frame': lastFrame,
    // Pictures come in among the lines, so a slow reader holds it up and no disk fills.
    screenshot: '/dev/stdout',
    seed,
    'os-type': job.osType === undefined ? undefined : String(job.osType).toLowerCase().replace(/^os_/, ''),
    'window-size': machine.windowSize && `${machine.windowSize.width}x${machine.windowSize.height}`,
    'game-args': job.gameArgs && machine.gameArguments.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' '),
  };
  return [
    game.copyTo(scratch.path('game')),
    ...['--headless', '--trace-frames', '--disable-log-colours'],
    ...Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${value}`)),
    ...frames.map((frame) => `--screenshot-at-frame=${frame}`),
  ];
}

/** The rest of a PNG, chunk by chunk, whose first line has been read. */
async function readPng(output: StreamReader): Promise<Buffer> {
  const parts = [pngStart, await output.bytes(2)];
  for (let isLast = false; !isLast; ) {
    const head = await output.bytes(8);
    if (head.length < 8) break;
    parts.push(head, await output.bytes(head.readUInt32BE() + 4));
    isLast = head.toString('latin1', 4) === 'IEND';
  }
  return Buffer.concat(parts);
}

/** A frame lasts until the next one starts, as a change of room comes after its "End". */
async function* follow({ output, ending }: Program, plan: Plan): AsyncGenerator<RunnerEvent, void> {
  let [frame, isGames, hasStepped, isAtLastFrame] = [0, false, false, false];
  let png: Buffer | undefined;
  const closeFrame = (): RunnerEvent => {
    const taken = wantsPicture(plan, frame++) ? png : undefined;
    [png, hasStepped] = [undefined, false];
    return { kind: 'frame', picture: taken && (() => windowOf(taken, name)) };
  };
  for (let raw = await output.rawLine(); raw; raw = await output.rawLine()) {
    if (raw.equals(pngStart)) {
      png = await readPng(output);
      continue;
    }
    const line = raw.toString().replace(/\r?\n$/, '');
    const [, count, edge] = /^Frame (\d+) \((Start|End)/.exec(line) ?? [];
    isGames = line.startsWith('Game: ') || (isGames && !ownLine.test(line));
    if (isGames) yield { kind: 'print', text: line.replace(/^Game: /, '') };
    else if (edge === 'End') hasStepped = true;
    else if (edge === 'Start' && Number(count) === frame) yield closeFrame();
    else if (edge === 'Start') throw new RunnerFailure(`${name} counts its frames anew, as after game_change`);
    // It takes a screenshot of such a step, but its window keeps the picture before.
    else if (hasStepped && line.startsWith('Room changed: ')) png = undefined;
    else if (line.startsWith('Exiting at frame ')) isAtLastFrame = true;
  }
  const { code, words } = await ending();
  if (code !== 0 || frame === 0) throw new RunnerFailure(`${name} ${words}`);
  yield isAtLastFrame ? closeFrame() : { kind: 'end', code: 0 };
}

export async function openButterscotch(path: string, context: Context): Promise<Driver> {
  const { job, game, scratch } = context;
  return {
    name,
    options: ['seed', 'saveFolder', 'osType', 'windowSize', 'displaySize', 'gameArgs'],
    builtIn: { rng: 'butterscotch', allowUnknown: true },
    refusal,
    async *play(plan) {
      const command = ['stdbuf', '-oL', path, ...argumentsOf(context, plan)];
      const words = [...isolation(), ...onDisplay(displaySizeOf(job, game.data), command)];
      const { LD_LIBRARY_PATH } = process.env;
      yield* follow(scratch.start(words, { env: { ...plainEnvironment(scratch.folder), LD_LIBRARY_PATH } }), plan);
    },
  };
}
