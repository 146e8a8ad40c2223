// Plays a game many times. A run that reaches new code is kept, and later runs start as it did and then go their own way.

import { setImmediate } from 'node:timers/promises';
import type { CodeBlock } from '../game/bytecode.ts';
import type { Notice } from '../game/notices.ts';
import { quirksOf } from '../game/quirks/index.ts';
import type { Job } from '../job/job.ts';
import { gameErrorOf } from '../job/outcome.ts';
import { type GameError, type Listener, Playback, rememberingLoader } from '../playback/index.ts';
import { gamepadAxes } from '../recording/controls.ts';
import { RecordingWriter } from '../recording/writer.ts';
import { Random } from '../runner/random.ts';
import { type Chance, eventsAt, Player, type Press } from './player.ts';

/** The input that leads somewhere by a frame. */
export interface Route {
  readonly presses: readonly Press[];
  readonly frame: number;
  /** A game may behave differently with one, so it is connected for the whole route or not at all. */
  readonly hasGamepad: boolean;
}

export interface Findings {
  readonly errors: (Route & { readonly message: string })[];
  readonly rooms: (Route & { readonly name: string })[];
}

export interface ExplorerListener {
  notice(notice: Notice): void;
  /** Told of each new room and error, in words. */
  found(text: string): void;
  /** Asked between runs. What has been found so far is then given as it is. */
  wantsStop(): boolean;
}

const mostShrinkingRuns = 150;
const mostErrors = 20;

const routeTo = (frame: number, presses: readonly Press[], { hasGamepad }: Route): Route => ({
  frame,
  hasGamepad,
  presses: presses.filter(({ from }) => from <= frame),
});

/** The same fault, whatever its frame and its values. */
const kindOf = ({ message, gmlStack }: GameError): string =>
  `${message
    .split('\n')[0]
    .replace(/^.*?: /, '')
    .replace(/-?\d+(\.\d+)?/g, '')} ${gmlStack[0]}`;

export function recordingOf({ presses, frame: last, hasGamepad }: Route, capture: string): string {
  const writer = new RecordingWriter();
  if (hasGamepad) writer.input(1, { kind: 'gamepadAxis', axis: gamepadAxes.get('gp_axislh') as number, value: 0 });
  for (let frame = 1; frame <= last; frame++) for (const event of eventsAt(presses, frame)) writer.input(frame, event);
  writer.capture(Math.max(1, last), capture);
  return writer.text;
}

export class Explorer {
  private readonly job: Job;
  private readonly frames: number;
  private readonly listener: ExplorerListener;
  private readonly chance: Chance;
  private readonly load = rememberingLoader();
  /** Places in the code, each with a bit for every count of runs through it that has been seen. */
  private readonly reached = new Map<CodeBlock, Map<number, { seen: number }>>();
  /** Variables, each with a bit for every small whole number that it has held. Menus and locks count in those. */
  private readonly held = new Map<string, { seen: number }>();
  private runs = 0;
  private gamepad: 'unwanted' | 'wanted' | 'tried' = 'unwanted';
  private readonly askedKeys = new Set<number>();
  private readonly starts: { readonly route: Route; readonly worth: number; uses: number }[] = [];
  private readonly rooms = new Map<string, Route>();
  /** The step that enters a room draws nothing, so a route to its picture is longer. */
  private readonly drawnRooms = new Map<string, Route>();
  private readonly errors = new Map<string, Route & { error: GameError }>();

  constructor(job: Job, frames: number, listener: ExplorerListener) {
    const random = new Random(quirksOf([2024, 14]), job.seed ?? 0);
    this.job = job;
    this.frames = frames;
    this.listener = listener;
    this.chance = () => random.fraction();
  }

  async explore(runs: number): Promise<Findings> {
    for (let run = 0; run < runs && this.errors.size < mostErrors && (await this.mayGoOn()); run++) {
      this.runs++;
      await this.playFrom(...this.chooseStart());
      // No input can get past an error before the first frame.
      if ([...this.errors.values()].some(({ frame }) => frame === 0)) break;
    }
    const errors: Findings['errors'] = [];
    for (const found of this.errors.values()) errors.push(await this.shrink(found));
    return {
      errors,
      rooms: [...this.rooms].map(([name, route]) => ({ name, ...(this.drawnRooms.get(name) ?? route) })),
    };
  }

  private async mayGoOn(): Promise<boolean> {
    // A signal is only heard between tasks.
    await setImmediate();
    return !this.listener.wantsStop();
  }

  /** By preference one that is fresh and leaves many frames. */
  private chooseStart(): [route: Route, uses: number] {
    // Keys come first, so that a route needs a gamepad only if that is the way.
    if (this.gamepad === 'wanted' && this.runs > 3) {
      this.gamepad = 'tried';
      return [{ presses: [], frame: 0, hasGamepad: true }, 0];
    }
    const weights = this.starts.map(
      ({ route, worth, uses }) => (worth * (this.frames - route.frame)) / (1 + uses / 8) ** 2,
    );
    let left = this.chance() * 1.15 * weights.reduce((sum, weight) => sum + weight, 0);
    const start = this.starts.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
    if (start) start.uses++;
    if (start) return [start.route, start.uses];
    return [{ presses: [], frame: 0, hasGamepad: this.gamepad === 'tried' && this.chance() < 0.3 }, 0];
  }

  private async playFrom(start: Route, uses: number): Promise<void> {
    const player = new Player(this.chance, uses, start.hasGamepad);
    let hasNewValue = false;
    const presses = [...start.presses];
    const counters: { count: number; known: { seen: number } }[] = [];
    const launching = (playback: Playback): void => {
      player.attach(playback);
      playback.run.vm.instruments.write = (name) => {
        const known = this.held.get(name) ?? { seen: 0 };
        this.held.set(name, known);
        return (_, value) => {
          const bit = typeof value === 'number' && (value & 15) === value ? 1 << value : 0;
          hasNewValue ||= (known.seen & bit) !== bit;
          known.seen |= bit;
        };
      };
      playback.run.vm.instruments.reach = ({ block }, address, startsBranch) => {
        if (!startsBranch) return undefined;
        const inBlock = this.reached.get(block) ?? new Map();
        const known = inBlock.get(address) ?? { seen: 0 };
        this.reached.set(block, inBlock.set(address, known));
        return counters[counters.push({ count: 0, known }) - 1];
      };
    };
    const playback = await this.open(start, { launching, notice: this.listener.notice });
    let lastNews: Route | undefined;
    let roomBefore = '';
    const afterFrame = (): undefined => {
      const { frame, run } = playback;
      const room = run.room.asset.name;
      const isNewRoom = playback.exitCode === undefined && frame < (this.rooms.get(room)?.frame ?? Infinity);
      if (playback.presented && room === roomBefore && frame < (this.drawnRooms.get(room)?.frame ?? Infinity))
        this.drawnRooms.set(room, routeTo(frame, presses, start));
      if (isNewRoom && !this.rooms.has(room)) this.listener.found(`run ${this.runs} reached ${room}`);
      const newKeys = [...player.firstAsked.keys()].filter((key) => !this.askedKeys.has(key));
      for (const key of newKeys) this.askedKeys.add(key);
      const isNews = noteCounts(counters) || newKeys.length > 0;
      // What took many runs to find is worth more.
      if (hasNewValue && presses.at(-1)?.from === frame)
        this.starts.push({ route: routeTo(frame, presses, start), worth: 2 + this.runs, uses: 0 });
      hasNewValue = false;
      if (isNews || isNewRoom) lastNews = routeTo(frame, presses, start);
      if (!isNewRoom || !lastNews) return;
      this.starts.push({ route: lastNews, worth: this.rooms.has(room) ? 2 : 20 + this.runs, uses: 0 });
      this.rooms.set(room, lastNews);
    };
    const input = () => {
      roomBefore = playback.run.room.asset.name;
      const frame = playback.frame + 1;
      const press = frame > start.frame ? player.next(playback.run, frame, presses) : undefined;
      if (press) presses.push(press);
      return eventsAt(presses, frame);
    };
    const error = await gameErrorOf(
      playback.play({ wantsMore: () => playback.frame < this.frames, input, afterFrame }),
    );
    if (player.wantsGamepad && this.gamepad === 'unwanted') this.gamepad = 'wanted';
    if (lastNews && !error && playback.exitCode === undefined) this.starts.push({ route: lastNews, worth: 2, uses: 0 });
    if (!error || this.errors.has(kindOf(error))) return;
    this.errors.set(kindOf(error), { ...routeTo(error.frame, presses, start), error });
    this.listener.found(`run ${this.runs} met an error`);
  }

  private open({ hasGamepad }: Route, listener: Listener = {}): Promise<Playback> {
    return Playback.open(this.job.game, { ...this.job, gamepad: hasGamepad }, { ...listener, load: this.load });
  }

  private async errorOf(route: Route): Promise<GameError | undefined> {
    const { presses, frame } = route;
    const playback = await this.open(route);
    const input = () => eventsAt(presses, playback.frame + 1);
    return gameErrorOf(playback.play({ wantsMore: () => playback.frame < frame, input }));
  }

  /** Drops ever smaller runs of presses, and then the pauses, while the same error remains. */
  private async shrink(found: Route & { error: GameError }): Promise<Route & { message: string }> {
    let best = found;
    let runsLeft = mostShrinkingRuns;
    const keeps = async (presses: readonly Press[], hasGamepad = best.hasGamepad): Promise<boolean> => {
      const route = { presses, hasGamepad, frame: best.frame };
      const error = runsLeft-- > 0 && (await this.mayGoOn()) ? await this.errorOf(route) : undefined;
      if (!error || kindOf(error) !== kindOf(found.error)) return false;
      best = { ...routeTo(error.frame, presses, route), error };
      return true;
    };
    for (let size = best.presses.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let at = 0; at < best.presses.length; ) if (!(await keeps(best.presses.toSpliced(at, size)))) at += size;
    }
    await keeps(best.presses.map((press, at) => ({ ...press, from: 2 * at + 1, until: 2 * at + 2 })));
    if (best.hasGamepad && !best.presses.some((press) => 'pad' in press)) await keeps(best.presses, false);
    return { ...routeTo(best.frame, best.presses, best), message: best.error.message };
  }
}

/** Whether some code has run for the first time, or a number of times up to eight that it never has. */
function noteCounts(counters: readonly { count: number; known: { seen: number } }[]): boolean {
  let isNews = false;
  for (const { count, known } of counters) {
    const bit = count === 0 ? 0 : 1 << Math.min(count, 8);
    isNews ||= (known.seen & bit) !== bit;
    known.seen |= bit;
  }
  return isNews;
}
