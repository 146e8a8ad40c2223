import { rmSync } from 'node:fs';
import { readBytes, statOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { fillPattern } from '../job/patterns.ts';
import type { Mark } from './transcript.ts';

export interface TakePaths {
  readonly recording: string;
  /** A pattern. */
  readonly golden: string;
  /** The text of the recording, if the take continues it in place. */
  readonly continued?: string;
  /** A comment to begin the recording with. */
  readonly header: string;
}

/** The recording and the goldens of a take. It loses nothing that a continued recording came with. */
export class TakeFiles {
  readonly header: string;
  /** Where the continued recording was copied, once some of its lines had to change. */
  backup: string | undefined = undefined;
  /** Where its goldens were copied before they were replaced. */
  readonly goldenBackups: string[] = [];
  private readonly paths: TakePaths;
  private readonly outputs: Outputs;
  private readonly inherited: [file: string, png: Uint8Array][] = [];
  /** The goldens that the take has written, each with what the file held before. */
  private readonly written = new Map<string, Uint8Array | undefined>();
  private savedText: string | undefined = undefined;

  constructor(paths: TakePaths, outputs: Outputs) {
    this.header = paths.header;
    this.paths = paths;
    this.outputs = outputs;
  }

  get isSaved(): boolean {
    return this.savedText !== undefined;
  }

  /** Whether a golden of the continued recording has that file. */
  isTaken(mark: Mark): boolean {
    const file = fillPattern(this.paths.golden, mark);
    return this.paths.continued !== undefined && !this.written.has(file) && statOf(file) !== undefined;
  }

  /** A golden that is there already stays: writing it anew would accept a change that nobody has looked at. */
  inheritGolden(mark: Mark, png: () => Uint8Array): void {
    if (!this.isTaken(mark)) this.inherited.push([fillPattern(this.paths.golden, mark), png()]);
  }

  /** Call once the player can reach the game. No file is written before. */
  open(): void {
    for (const [file, png] of this.inherited.splice(0)) this.write(file, png);
  }

  writeGolden(mark: Mark, png: Uint8Array): void {
    const file = fillPattern(this.paths.golden, mark);
    if (this.isTaken(mark)) this.goldenBackups.push(this.copy(file));
    this.write(file, png);
  }

  hasWritten(mark: Mark): boolean {
    return this.written.has(fillPattern(this.paths.golden, mark));
  }

  /** Leaves its file as the take found it. */
  removeGolden(mark: Mark): void {
    const file = fillPattern(this.paths.golden, mark);
    const before = this.written.get(file);
    if (!this.written.delete(file)) return;
    if (before) this.outputs.write(file, before);
    else rmSync(file, { force: true });
  }

  /** Changes a golden that the take has written. */
  amendGolden(mark: Mark, change: (png: Uint8Array) => Uint8Array): void {
    const file = fillPattern(this.paths.golden, mark);
    this.write(file, change(readBytes(file)));
  }

  save(text: string): void {
    const { recording, continued } = this.paths;
    // Until there is something to keep, an older recording stays as it is.
    if (text === (this.savedText ?? '')) return;
    if (continued !== undefined && !text.startsWith(continued)) this.backup ??= this.copy(recording);
    if (this.isSaved || text !== continued) this.outputs.write(recording, text);
    this.savedText = text;
  }

  private write(file: string, png: Uint8Array): void {
    if (!this.written.has(file)) this.written.set(file, statOf(file) && readBytes(file));
    this.outputs.write(file, png);
  }

  private copy(original: string): string {
    let file = `${original}.old`;
    for (let number = 2; statOf(file); number++) file = `${original}.old${number}`;
    this.outputs.write(file, readBytes(original));
    return file;
  }
}
