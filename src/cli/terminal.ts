import { writeSync } from 'node:fs';
import { InputError } from '../game/errors.ts';
import { type Notice, NoticeLog, type Report, show } from '../game/notices.ts';
import { elapsedMilliseconds } from '../io/clock.ts';
import { causeOf } from '../io/read-files.ts';
import { describeNotice } from '../job/describe.ts';
import { safeJson, safeText } from '../suite/safe-text.ts';

const [stdout, stderr] = [1, 2];
const barDelay = 500;
const barPeriod = 100;
const barWidth = 30;

/** Waits for a slow reader, because a run never yields and Node's streams would hold all its output in memory. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      else if (code === 'EPIPE' || descriptor === stderr) return;
      else throw new InputError(`the output cannot be written: ${causeOf(error)}`);
    }
  }
}

/** All that gmrun prints. Text is made safe on its way out. */
export class Terminal {
  private isBarShown = false;
  private nextBarAt = elapsedMilliseconds() + barDelay;

  /** A line for stdout. `style` may colour it. */
  print(text: string, style: (safe: string) => string = String): void {
    this.write(stdout, `${style(safeText(text))}\n`);
  }

  /** For text that gmrun has made safe in another way. */
  printVerbatim(text: string): void {
    this.write(stdout, text);
  }

  json(value: unknown): void {
    this.write(stdout, safeJson(value));
  }

  /** A line for stderr. */
  tell(text: string): void {
    this.write(stderr, `${safeText(text)}\n`);
  }

  readonly warn = (text: string): void => this.tell(`warning: ${text}`);
  readonly notice = (notice: Notice): void => this.warn(describeNotice(show(notice)));

  /** For a command that loads a game and does not play it. */
  readonly loading: { readonly notice: Report } = { notice: new NoticeLog(this.notice).report };

  /** Shows a bar once a run at a terminal has lasted a while. */
  readonly progress = (frame: number, lastFrame: number | undefined): void => {
    if (frame % 16 !== 0 || elapsedMilliseconds() < this.nextBarAt) return;
    this.nextBarAt = process.stderr.isTTY ? elapsedMilliseconds() + barPeriod : Infinity;
    if (!process.stderr.isTTY) return;
    const filled = '#'.repeat(Math.floor((barWidth * frame) / (lastFrame ?? Infinity)));
    const text = lastFrame ? `[${filled.padEnd(barWidth, '-')}] frame ${frame} of ${lastFrame}` : `frame ${frame}`;
    writeAll(stderr, `\r${text}\x1b[K`);
    this.isBarShown = true;
  };

  clearBar(): void {
    if (this.isBarShown) writeAll(stderr, '\r\x1b[K');
    this.isBarShown = false;
  }

  private write(descriptor: number, text: string): void {
    this.clearBar();
    // A Windows console takes text in its own code page, to which only Node's streams convert.
    const stream = process.platform === 'win32' ? (descriptor === stdout ? process.stdout : process.stderr) : undefined;
    if (stream?.isTTY) stream.write(text);
    else writeAll(descriptor, text);
  }
}
