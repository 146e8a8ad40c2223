import { statOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';

/** Writes goldens for `update`. One that exists is replaced only once the run has shown itself sound. */
export class GoldenWriter {
  readonly written: string[] = [];
  private readonly outputs: Outputs;
  private readonly waiting = new Map<string, Uint8Array | string>();

  constructor(outputs: Outputs) {
    this.outputs = outputs;
  }

  write(file: string, content: Uint8Array | string): void {
    this.outputs.check(file);
    if (statOf(file)) this.waiting.set(file, content);
    else this.writeNow(file, content);
  }

  /** Gives the files that stay as they were. */
  finish(isSound: boolean): string[] {
    if (isSound) for (const [file, content] of this.waiting) this.writeNow(file, content);
    return isSound ? [] : [...this.waiting.keys()];
  }

  private writeNow(file: string, content: Uint8Array | string): void {
    this.outputs.write(file, content);
    this.written.push(file);
  }
}
