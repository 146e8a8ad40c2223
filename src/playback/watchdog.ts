import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type { TexturePage } from '../game/images.ts';
import type { Backend, Painter } from '../graphics/backend.ts';
import { elapsedMilliseconds } from '../io/clock.ts';
import { FatalFault } from '../vm/errors.ts';

export interface WatchedLimits {
  /** What the game may hold, besides its own file and texture pages. */
  readonly memoryBytes: number;
  /** The part of that in arrays, structs, strings, instances and data structures, which are slow to collect. */
  readonly valueBytes: number;
  /** For work that the steps of a frame fail to count. */
  readonly secondsPerFrame: number;
}

export const defaultWatchedLimits: WatchedLimits = { memoryBytes: 2 ** 30, valueBytes: 2 ** 29, secondsPerFrame: 8 };

/** In milliseconds. */
const checkPeriod = 40;
/** One long operation, or a pause of the process, counts for no more. */
const longestPause = 1000;
const drawsPerLook = 32;
const manySteps = 250_000;
const backlogWeight = 1 / 30;
/** How full V8's heap may get. At its limit the process would end with no word of the game. */
const heapShare = 0.7;
/** How far the garbage may grow past a limit, so that a game near it is not for ever collecting. */
const slack = 2 ** 26;

/** Loaded only for a large game, as it adds to the start of every run. */
const v8 = (): typeof import('node:v8') => createRequire(import.meta.url)('node:v8');

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function collectGarbage(): void {
  v8().setFlagsFromString('--expose-gc');
  // The second collection waits for the buffers that the first has freed.
  runInNewContext('gc(); gc({ type: "minor" })');
}

/** Ends a game that takes too much of the real machine. It never changes what a game that goes on sees. */
export class Watchdog {
  private readonly limits: WatchedLimits;
  private lastLook = elapsedMilliseconds();
  private lastCheck = -checkPeriod;
  private processorTime = 0;
  /** Time since the last check that counts towards the frame's. */
  private waited = 0;
  private frameTime = 0;
  /** Of this frame so far, and of the one before. */
  private steps = 0;
  private stepsBefore = 0;
  /** Bytes in use that are not the game's doing. */
  private excluded: { readonly heap: number; buffers: number } | undefined = undefined;

  constructor(limits: WatchedLimits) {
    this.limits = limits;
  }

  readonly watch = (steps: number): void => {
    if (steps === 0) {
      this.stepsBefore = this.steps;
      this.frameTime = this.waited = 0;
    }
    this.steps = steps;
    this.look(steps === 0 ? 0 : 1);
  };

  /** The same backend, watched while it paints. */
  guarding(backend: Backend): Backend {
    const watched = (painter: Painter): Painter => {
      const weight = this.paintingWeight;
      let draws = 0;
      return {
        discard: () => painter.discard?.(),
        clear: (area, colour) => painter.clear(area, colour),
        clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
        draw: (batch, texture) => {
          if (++draws % drawsPerLook === 0) this.look(weight);
          painter.draw(batch, texture);
        },
        close: () => {
          painter.close();
          this.look(weight);
        },
      };
    };
    const open: Backend['open'] = (target, report) => {
      this.look(this.paintingWeight);
      return watched(backend.open(target, report));
    };
    const openPlainPart = backend.openPart?.bind(backend);
    const openPart: Backend['openPart'] =
      openPlainPart &&
      ((target, report, part) => {
        this.look(this.paintingWeight);
        const painter = openPlainPart(target, report, part);
        return {
          ...watched(painter),
          reaches: (batch) => painter.reaches(batch),
          hasMissed: () => painter.hasMissed(),
        };
      });
    const occlusionTester: Backend['occlusionTester'] = (target) => {
      this.look(this.paintingWeight);
      return backend.occlusionTester?.(target);
    };
    return {
      open,
      openPart,
      occlusionTester,
      compile: backend.compile.bind(backend),
      auditState: backend.auditState?.bind(backend),
      auditor: backend.auditor?.bind(backend),
    } satisfies Record<keyof Backend, unknown>;
  }

  /** Buffers that do not count against the game; negative once they are dropped. */
  excludeFromBudget(bytes: number): void {
    if (this.excluded) this.excluded.buffers += bytes;
  }

  /** The same page, whose pixels do not count against the game. */
  unbudgeted(page: TexturePage): TexturePage {
    let isCounted = false;
    const decode: TexturePage['decode'] = () => {
      const bitmap = page.decode();
      if (!isCounted) this.excludeFromBudget(bitmap.data.length);
      isCounted = true;
      return bitmap;
    };
    return Object.create(page, { decode: { value: decode } });
  }

  /** Mostly a frame paints what many before it drew, which is no sign of an endless loop. */
  private get paintingWeight(): number {
    return this.steps > Math.max(manySteps, 10 * this.stepsBefore) ? 1 : backlogWeight;
  }

  /** `weight` is how much the time since the last look counts for. */
  private look(weight: number): void {
    const now = elapsedMilliseconds();
    this.waited += weight * (now - this.lastLook);
    this.lastLook = now;
    if (now < this.lastCheck + checkPeriod) return;
    // A busy machine gives the process only a share of the time that passes.
    const processorTime = processorMilliseconds();
    const share = Math.min(1, (processorTime - this.processorTime) / (now - this.lastCheck));
    this.frameTime += Math.min(this.waited * share, weight * longestPause);
    this.waited = 0;
    this.lastCheck = now;
    this.processorTime = processorTime;
    this.checkMemory();
    const { secondsPerFrame } = this.limits;
    if (this.frameTime > secondsPerFrame * 1000) {
      const spent = `one frame took more than ${secondsPerFrame} s (the secondsPerFrame limit)`;
      throw new FatalFault(`${spent}; this is probably an endless loop`);
    }
  }

  private checkMemory(): void {
    if (!this.shortage(slack)) return;
    collectGarbage();
    const cause = this.shortage(0);
    if (cause) throw new FatalFault(`it ran out of memory: ${cause}`);
  }

  private shortage(margin: number): string | undefined {
    const { heapUsed: heap, external: buffers } = process.memoryUsage();
    this.excluded ??= { heap, buffers };
    const valueBytes = heap - this.excluded.heap;
    const held = { valueBytes, memoryBytes: valueBytes + buffers - this.excluded.buffers };
    const passed = (['valueBytes', 'memoryBytes'] as const).find((name) => held[name] > this.limits[name] + margin);
    if (passed) return `it holds more than ${this.limits[passed]} bytes (the ${passed} limit)`;
    const isFull = heap > slack && heap > v8().getHeapStatistics().heap_size_limit * heapShare + margin;
    return isFull ? "Node's heap is nearly full (--max-old-space-size)" : undefined;
  }
}
