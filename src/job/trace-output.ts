import { InputError } from '../game/errors.ts';
import { describeRecord, Tracer } from '../inspect/trace/tracer.ts';
import { DraftFile } from '../io/draft-file.ts';
import type { Outputs } from '../io/write-files.ts';
import type { Playback, TraceRecord } from '../playback/index.ts';
import type { Job } from './job.ts';

const bufferLength = 1 << 16;

/** Sends a job's trace to its file as JSON Lines, or else to `tell` as text. */
export class TraceOutput {
  readonly attach: (playback: Playback) => void;
  private readonly file: DraftFile | undefined;
  private buffered = '';

  constructor(job: Job, outputs: Outputs, tell: ((text: string) => void) | undefined) {
    const { trace, traceFrames, traceOut } = job;
    if (!trace && (traceOut || traceFrames !== undefined)) throw new InputError('say what to trace, with --trace KIND');
    this.file = traceOut ? new DraftFile(traceOut) : undefined;
    const { attach } = new Tracer(job, (record) => (this.file ? this.add(record) : tell?.(describeRecord(record))));
    this.attach = (playback) => {
      if (traceOut) outputs.check(traceOut);
      attach(playback);
    };
  }

  /** Keeps the file if `playing` succeeds, and otherwise leaves the old one. */
  async around<Result>(playing: Promise<Result>): Promise<Result> {
    try {
      const result = await playing;
      this.flush();
      this.file?.commit();
      return result;
    } finally {
      this.file?.discard();
    }
  }

  private add(record: TraceRecord): void {
    this.buffered += `${JSON.stringify(record)}\n`;
    if (this.buffered.length > bufferLength) this.flush();
  }

  private flush(): void {
    this.file?.append(Buffer.from(this.buffered));
    this.buffered = '';
  }
}
