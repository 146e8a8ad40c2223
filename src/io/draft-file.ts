import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import { causeOf, statOf } from './read-files.ts';
import { realPath } from './write-files.ts';

/** A file that is written piece by piece, and takes the place of the old one only once it is whole. */
export class DraftFile {
  private readonly path: string;
  private readonly target: string;
  /** Undefined for a device or a pipe, which cannot be replaced. */
  private readonly draft: string | undefined;
  private descriptor: number | undefined = undefined;

  constructor(path: string) {
    this.path = path;
    this.target = realPath(path);
    const name = `.gmrun-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
    this.draft = statOf(path)?.isFile() === false ? undefined : join(dirname(this.target), name);
  }

  append(bytes: Uint8Array): void {
    this.guarded(() => {
      if (this.descriptor === undefined && this.draft) mkdirSync(dirname(this.draft), { recursive: true });
      this.descriptor ??= this.draft ? openSync(this.draft, 'wx') : openSync(this.path, 'w');
      writeFileSync(this.descriptor, bytes);
    });
  }

  /** Whether there was anything to write. If not, the old file goes too, lest it be taken for this one. */
  commit(): boolean {
    const hasContent = this.descriptor !== undefined;
    this.guarded(() => {
      this.close();
      if (this.draft && hasContent) renameSync(this.draft, this.target);
      else if (this.draft && statOf(this.target)) rmSync(this.target);
    });
    return hasContent;
  }

  /** Leaves the old file as it was. After `commit` it does nothing. */
  discard(): void {
    this.close();
    if (this.draft && statOf(this.draft)) rmSync(this.draft);
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  private guarded(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.discard();
      throw new InputError(`${this.path} cannot be written: ${causeOf(error)}`);
    }
  }
}
