import type { Outputs } from '../io/write-files.ts';

/** Enough to keep four threads busy. */
const mostWaiting = 8;
/** Long enough to finish a picture in. A run that is interrupted loses only what it drew in as many frames. */
const longestWait = 30;

interface Waiting {
  readonly file: string;
  readonly frame: number;
  readonly bytes: () => Promise<Uint8Array>;
}

/** Writes PNG files in order, as other threads finish them while the game plays on. */
export class PictureQueue {
  private readonly outputs: Outputs;
  private readonly waiting: Waiting[] = [];

  constructor(outputs: Outputs) {
    this.outputs = outputs;
  }

  async add(file: string, frame: number, bytes: Waiting['bytes']): Promise<void> {
    this.outputs.check(file);
    this.waiting.push({ file, frame, bytes });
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
    // After a failure, none that follows it is written.
    const waiting = this.waiting.splice(0);
    for (const { file, bytes } of waiting.splice(0, waiting.length - kept)) this.outputs.write(file, await bytes());
    this.waiting.push(...waiting);
  }
}
