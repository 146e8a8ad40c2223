// Several threads paint one list of commands together. Its target is cut into bands of rows, which go to whichever
// thread is free, so none has to be waited for before it has started.

import type { Backend, Shader } from '../backend.ts';
import { blankBitmap } from '../bitmap.ts';
import type { DisplayList } from '../list/display-list.ts';
import { replay } from '../list/replay.ts';
import { type Pixels, Planes } from '../planes.ts';
import type { SerializedFrame } from './frame.ts';
import { Received } from './received.ts';

/** All of it lies in memory that the threads share, or is never changed. */
export interface BandPlan {
  /** It has one version, which goes on from `data` and `colour`. */
  readonly frame: SerializedFrame;
  readonly data: Uint8Array;
  readonly colour: Float32Array | undefined;
  readonly bands: number;
  readonly progress: Int32Array;
}

const Progress = { taken: 0, done: 1, spoilt: 2, size: 3 } as const;
/** Each band goes through all the commands, so they are few. */
const bandsPerThread = 6;
/** In milliseconds. A thread that has died cannot say so. */
const patience = 30_000;
const mostShaders = 64;

export function planBands(frame: SerializedFrame, target: Pixels, threads: number): BandPlan {
  const data = new Uint8Array(new SharedArrayBuffer(target.data.length));
  const floats = target.planes?.colour;
  const colour = floats && new Float32Array(new SharedArrayBuffer(floats.byteLength));
  if (!frame.versions[0].isCovered) data.set(target.data);
  if (floats) colour?.set(floats);
  const progress = new Int32Array(new SharedArrayBuffer(Progress.size * 4));
  return { frame, data, colour, bands: threads * bandsPerThread, progress };
}

/** Waits for the last bands, and gives the target its pixels. False if a thread met a fault or a notice. */
export function collectBands({ data, colour, bands, progress }: BandPlan, target: Pixels): boolean {
  for (let done = 0; done < bands; done = Atomics.load(progress, Progress.done))
    if (Atomics.wait(progress, Progress.done, done, patience) === 'timed-out') return false;
  if (Atomics.load(progress, Progress.spoilt)) return false;
  target.data.set(data);
  if (colour) target.planes?.colour?.set(colour);
  return true;
}

export class BandPainter {
  private readonly backend: Backend;
  /** By their source, so that their kernels are built once. */
  private readonly shaders = new Map<string, Shader | string>();

  constructor(backend: Backend) {
    this.backend = backend;
  }

  /** Paints bands until none is left to take. */
  paintShare(plan: BandPlan): void {
    const { frame, bands, progress } = plan;
    const { width, height, kind } = frame.versions[0];
    const spoil = (): void => void Atomics.store(progress, Progress.spoilt, 1);
    const take = (): number => Atomics.add(progress, Progress.taken, 1);
    let list: DisplayList | undefined;
    let own: Pixels | undefined;
    for (let band = take(); band < bands; band = take()) {
      try {
        list ??= this.listOf(frame);
        // A painter may spoil the rows around its own, so it gets a picture to itself.
        const { data } = own ?? blankBitmap(width, height);
        own = { width, height, data, planes: own?.planes ?? Planes.over(kind, data, 0, 0) };
        const [top, bottom] = [band, band + 1].map((edge) => Math.floor((edge * height) / bands));
        if (top < bottom && !Atomics.load(progress, Progress.spoilt))
          this.paintBand(plan, list, own, top, bottom, spoil);
      } catch {
        // It is met again, and reported, when the list is painted the usual way.
        spoil();
      }
      Atomics.add(progress, Progress.done, 1);
      Atomics.notify(progress, Progress.done);
    }
  }

  private listOf(frame: SerializedFrame): DisplayList {
    if (this.shaders.size > mostShaders) this.shaders.clear();
    const received = new Received({
      compile: (source) => {
        const key = JSON.stringify([source.name, source.vertexSource, source.fragmentSource]);
        const shader = this.shaders.get(key) ?? this.backend.compile(source);
        this.shaders.set(key, shader);
        return shader;
      },
    });
    received.take(frame);
    return received.listOf(frame.versions[0]);
  }

  private paintBand(
    plan: BandPlan,
    list: DisplayList,
    own: Pixels,
    top: number,
    bottom: number,
    report: () => void,
  ): void {
    const [first, end] = [top, bottom].map((row) => row * own.width * 4);
    own.data.set(plan.data.subarray(first, end), first);
    if (plan.colour) own.planes?.colour?.set(plan.colour.subarray(first, end), first);
    const painter = this.backend.openPart?.(own, report, { left: 0, top, right: own.width, bottom });
    if (!painter) throw new Error('this backend cannot paint bands');
    try {
      replay(list, 0, {
        clear: (area, colour) => painter.clear(area, colour),
        clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
        draw: (batch, texture) => {
          if (painter.reaches(batch)) painter.draw(batch, texture?.pixels());
        },
      });
    } finally {
      painter.close();
    }
    plan.data.set(own.data.subarray(first, end), first);
    if (own.planes?.colour) plan.colour?.set(own.planes.colour.subarray(first, end), first);
  }
}
