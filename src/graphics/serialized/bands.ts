// Several threads paint one serialized frame together. Each version is cut into bands of rows, which go to whichever
// thread is free, so none has to be waited for before it has started.

import type { Bitmap } from '../../game/images.ts';
import type { Backend } from '../backend.ts';
import { blankBitmap } from '../bitmap.ts';
import { replay } from '../list/replay.ts';
import { type Pixels, Planes, SurfaceFormat } from '../planes.ts';
import type { SerializedFrame, SerializedPixels, SerializedVersion } from './frame.ts';
import { Received } from './received.ts';

/** All of it lies in memory that the threads share, or is never changed. */
export interface BandPlan {
  readonly frame: SerializedFrame;
  /** One for each version. */
  readonly targets: readonly SerializedPixels[];
  readonly bands: number;
  /** For each version, the bands that have been taken and those that are done; and last, whether a thread gave up. */
  readonly progress: Int32Array;
}

/** Each band goes through all the commands, so they are few. */
const bandsPerThread = 6;
/** In milliseconds. A thread that has died cannot say so. */
const usualPatience = 30_000;

export function planBands(frame: SerializedFrame, threads: number): BandPlan {
  const targets = frame.versions.map(({ id, width, height, kind }): SerializedPixels => {
    const channels = width * height * 4;
    const isPlain = kind.format === SurfaceFormat.rgba8;
    const colour = isPlain ? undefined : new Float32Array(new SharedArrayBuffer(channels * 4));
    return { id, width, height, data: new Uint8Array(new SharedArrayBuffer(channels)), planes: { kind, colour } };
  });
  const progress = new Int32Array(new SharedArrayBuffer((2 * targets.length + 1) * 4));
  return { frame, targets, bands: threads * bandsPerThread, progress };
}

export class BandPainter {
  private readonly backend: Backend;
  private readonly received: Received;

  constructor(backend: Backend) {
    this.backend = backend;
    this.received = new Received(backend);
  }

  /** Paints bands until the picture is whole. Undefined if any thread met a fault or a notice. */
  paintShare({ frame, targets, bands, progress }: BandPlan, patience: number = usualPatience): Bitmap | undefined {
    const gaveUp = progress.length - 1;
    const giveUp = (): void => {
      Atomics.store(progress, gaveUp, 1);
      for (const at of progress.keys()) Atomics.notify(progress, at);
    };
    try {
      this.received.take(frame);
      for (const [at, version] of frame.versions.entries()) {
        const [taken, done] = [2 * at, 2 * at + 1];
        for (let band = Atomics.add(progress, taken, 1); band < bands; band = Atomics.add(progress, taken, 1)) {
          if (Atomics.load(progress, gaveUp)) return undefined;
          const [top, bottom] = [band, band + 1].map((edge) => Math.floor((edge * version.height) / bands));
          if (top < bottom) this.paintBand(version, targets[at], top, bottom, giveUp);
          Atomics.add(progress, done, 1);
          Atomics.notify(progress, done);
        }
        for (let count = Atomics.load(progress, done); count < bands; count = Atomics.load(progress, done)) {
          if (Atomics.load(progress, gaveUp)) return undefined;
          if (Atomics.wait(progress, done, count, patience) === 'timed-out') giveUp();
        }
        this.received.keepSerialized(targets[at]);
      }
    } catch (error) {
      giveUp();
      throw error;
    }
    const { width, height, data } = this.received.pixels(frame.picture);
    return Atomics.load(progress, gaveUp) ? undefined : { width, height, data: new Uint8Array(data) };
  }

  private paintBand(
    version: SerializedVersion,
    shared: SerializedPixels,
    top: number,
    bottom: number,
    report: () => void,
  ): void {
    const { width, height, kind, base } = version;
    const [first, end] = [top * width * 4, bottom * width * 4];
    const under: Pixels | undefined = base === undefined ? undefined : this.received.pixels(base);
    // A painter may spoil the rows around its own, so it gets a picture to itself, of which it touches little.
    const { data } = blankBitmap(width, height);
    if (under) data.set(under.data.subarray(first, end), first);
    const planes = Planes.over(kind, data, top * width, bottom * width);
    if (under?.planes?.colour) planes.colour?.set(under.planes.colour.subarray(first, end), first);
    const painter = this.backend.openPart?.({ width, height, data, planes }, report, {
      left: 0,
      top,
      right: width,
      bottom,
    });
    if (!painter) throw new Error('this backend cannot paint bands');
    try {
      replay(this.received.listOf(version), 0, {
        clear: (area, colour) => painter.clear(area, colour),
        clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
        draw: (batch, texture) => {
          if (painter.reaches(batch)) painter.draw(batch, texture?.pixels());
        },
      });
    } finally {
      painter.close();
    }
    shared.data.set(data.subarray(first, end), first);
    if (planes.colour) shared.planes?.colour?.set(planes.colour.subarray(first, end), first);
  }
}
