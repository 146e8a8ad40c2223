import { rmSync } from 'node:fs';
import type { Bitmap } from '../game/images.ts';
import { readBytes, statOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { fillPattern } from '../job/patterns.ts';
import { encodePng } from '../media/png.ts';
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
  private readonly paths: TakePaths;
  private readonly outputs: Outputs;
  private readonly inherited: [file: string, png: Uint8Array][] = [];
  /** The goldens that were not there before. */
  private readonly created = new Set<string>();
  private savedText: string | undefined = undefined;

  constructor(paths: TakePaths, outputs: Outputs) {
    this.header = paths.header;
    this.paths = paths;
    this.outputs = outputs;
  }

  get isSaved(): boolean {
    return this.savedText !== undefined;
  }

  /** A golden that is there already stays: writing it anew would accept a change that nobody has looked at. */
  inheritGolden(mark: Mark, picture: Bitmap): void {
    const file = fillPattern(this.paths.golden, mark);
    if (this.paths.continued === undefined || !statOf(file)) this.inherited.push([file, encodePng(picture)]);
  }

  /** Call once the player can reach the game. No file is written before. */
  open(): void {
    for (const [file, png] of this.inherited.splice(0)) this.write(file, png);
  }

  writeGolden(mark: Mark, picture: Bitmap): void {
    this.write(fillPattern(this.paths.golden, mark), encodePng(picture));
  }

  removeGolden(mark: Mark): void {
    const file = fillPattern(this.paths.golden, mark);
    if (this.created.delete(file)) rmSync(file, { force: true });
  }

  save(text: string): void {
    const { recording, continued } = this.paths;
    // Until there is something to keep, an older recording stays as it is.
    if (text === (this.savedText ?? '')) return;
    if (continued !== undefined && !text.startsWith(continued)) this.backup ??= this.copyRecording();
    if (this.isSaved || text !== continued) this.outputs.write(recording, text);
    this.savedText = text;
  }

  private write(file: string, png: Uint8Array): void {
    if (!statOf(file)) this.created.add(file);
    this.outputs.write(file, png);
  }

  private copyRecording(): string {
    const { recording } = this.paths;
    let file = `${recording}.old`;
    for (let number = 2; statOf(file); number++) file = `${recording}.old${number}`;
    this.outputs.write(file, readBytes(recording));
    return file;
  }
}
