import { deflateSync, inflateSync } from 'node:zlib';
import { DrawSites, type Stroke, sketchOf } from '../inspect/sketch.ts';
import { readBytes } from '../io/read-files.ts';
import { findChunk, withChunk } from '../media/png-chunks.ts';
import { GameError, Playback, sharingLoader } from '../playback/index.ts';
import type { Job } from './job.ts';
import { playTo, type Session } from './session.ts';

/** By PNG's rules for names, a viewer may ignore it, and an editor that changes the pixels must drop it. */
const chunkType = 'gmRN';

export function withSketch(png: Uint8Array, sketch: readonly Stroke[] | undefined): Uint8Array {
  return sketch ? withChunk(png, chunkType, deflateSync(JSON.stringify({ version: 1, sketch }))) : png;
}

/** Plays on to a later frame, and sketches it with the line of each call. */
export async function sketchAhead(playback: Playback, frame: number, surface?: number): Promise<Stroke[]> {
  await playTo(playback, frame - 1);
  const sites = new DrawSites(playback);
  await playTo(playback, frame).finally(() => sites.stop());
  return sketchOf(playback, surface, sites);
}

/** Undefined for a golden that has none, or one that cannot be read: it only serves to explain. */
export async function readSketch(file: string): Promise<Stroke[] | undefined> {
  const { sketchSchema } = await import('./schema.ts');
  try {
    const chunk = findChunk(readBytes(file), chunkType);
    return chunk && sketchSchema.parse(JSON.parse(inflateSync(chunk, { maxOutputLength: 2 ** 25 }).toString())).sketch;
  } catch {
    return undefined;
  }
}

/** Sketches a session's frames. Lines come from playing a project again, so that a run that passes pays nothing. */
export class Sketcher {
  private readonly job: Job;
  private readonly session: Session;
  private second: Playback | undefined = undefined;

  constructor(job: Job, session: Session) {
    this.job = job;
    this.session = session;
  }

  /** Of the present frame. Undefined on another runner. */
  async sketch(): Promise<Stroke[] | undefined> {
    const { job } = this;
    const { inside, frame } = this.session;
    if (!inside?.run.game.source) return inside && sketchOf(inside, job.surface);
    this.second ??= await Playback.open(job.game, job, { load: sharingLoader(inside.game) });
    return sketchAhead(this.second, frame, job.surface).catch((error) => {
      if (error instanceof GameError) return sketchOf(inside, job.surface);
      throw error;
    });
  }
}
