import { type Bitmap, encodePngAside } from '../playback/core.ts';
import type { Outputs } from '../playback/write-files.ts';

/** As many as Node has threads for compressing. */
const mostWaiting = 4;

/** Writes PNG files in order, compressing them on other threads while the game plays on. */
export class PictureQueue {
  private readonly outputs: Outputs;
  private readonly waiting: { readonly file: string; readonly bytes: Promise<Uint8Array> }[] = [];

  constructor(outputs: Outputs) {
    this.outputs = outputs;
  }

  async add(file: string, picture: Bitmap): Promise<void> {
    this.outputs.check(file);
    this.waiting.push({ file, bytes: encodePngAside(picture) });
    await this.flush(mostWaiting);
  }

  /** Writes all but the newest `kept`. */
  async flush(kept = 0): Promise<void> {
    for (const { file, bytes } of this.waiting.splice(0, this.waiting.length - kept))
      this.outputs.write(file, await bytes);
  }
}
