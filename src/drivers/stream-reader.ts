import type { Readable } from 'node:stream';
import { RunnerFailure } from './driver.ts';

const longestLine = 2 ** 26;

/** Reads lines and bytes from one stream, only as fast as they are asked for, so that the writer has to wait. */
export class StreamReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** With its line break. Undefined at the end. */
  async rawLine(): Promise<Buffer | undefined> {
    const parts: Buffer[] = [];
    for (let length = 0; await this.fill(); ) {
      const end = this.rest.indexOf(10);
      length += end < 0 ? this.rest.length : end;
      if (length > longestLine) throw new RunnerFailure(`the runner wrote a line of over ${longestLine} bytes`);
      parts.push(this.take(end < 0 ? this.rest.length : end + 1));
      if (end >= 0) break;
    }
    return parts.length > 0 ? Buffer.concat(parts) : undefined;
  }

  async line(): Promise<string | undefined> {
    return (await this.rawLine())?.toString().replace(/\r*\n$/, '');
  }

  /** Fewer only at the end. */
  async bytes(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let left = count; left > 0 && (await this.fill()); left -= parts[parts.length - 1].length) {
      parts.push(this.take(left));
    }
    return Buffer.concat(parts);
  }

  private take(count: number): Buffer {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  private async fill(): Promise<boolean> {
    if (this.rest.length === 0) this.rest = (await this.chunks.next()).value ?? this.rest;
    return this.rest.length > 0;
  }
}
