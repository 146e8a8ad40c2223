import { type Bitmap, encodePngAside } from '../playback/core.ts';
import type { Outputs } from '../playback/write-files.ts';

/** As many as Node has threads for compressing. */
const mostWaiting = 4;
/** Long enough to compress a picture in. A run that is interrupted loses only what it drew in as many frames. */
const longestWait = 30;

interface Waiting {
  readonly file: string;
  readonly frame: number;
  readonly bytes: Promise<Uint8Array>;
}

/** Writes PNG files in order, compressing them on other threads while the game plays on. */
export class PictureQueue {
  private readonly outputs: Outputs;
  private readonly waiting: Waiting[] = [];

  constructor(outputs: Outputs) {
    this.outputs = outputs;
  }

  async add(file: string, frame: number, picture: Bitmap): Promise<void> {
    this.outputs.check(file);
    this.waiting.push({ file, frame, bytes: encodePngAside(picture) });
    await this.flush(mostWaiting);
  }

  isOverdue(frame: number): boolean {
    return this.waiting.length > 0 && frame - this.waiting[0].frame >= longestWait;
  }

  /** Writes the pictures that have waited long enough by this frame. */
  async flushOverdue(frame: number): Promise<void> {
    while (this.isOverdue(frame)) await this.flush(this.waiting.length - 1);
  }

  /** Writes all but the newest `kept`. */
  async flush(kept = 0): Promise<void> {
    for (const { file, bytes } of this.waiting.splice(0, this.waiting.length - kept))
      this.outputs.write(file, await bytes);
  }
}
