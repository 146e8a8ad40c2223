import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Bitmap } from '../game/images.ts';
import { namesIn } from '../io/disk-folder.ts';
import type { Outputs } from '../io/write-files.ts';
import { encodePng } from '../media/png.ts';
import { type Comparison, diffPicture } from './compare.ts';
import { defaultResults, type Failure } from './job.ts';

/** What `accept` reads in a test's folder. */
export const offerName = 'accept.json';

/** Keeps the files that show a failure, in the results folder. */
export class Evidence {
  readonly folder: string;
  private readonly outputs: Outputs;

  constructor(outputs: Outputs, folder: string = defaultResults) {
    this.outputs = outputs;
    this.folder = folder;
  }

  /** A file that is also an input, as when a failure is replayed or examined, stays as it is. */
  keep(name: string, content: Uint8Array | string): string {
    const path = join(this.folder, name);
    if (!this.outputs.isInput(path)) this.outputs.write(path, content);
    return path;
  }

  async keepPictures(
    stem: string,
    actual: Bitmap,
    expected?: Bitmap,
    comparison?: Comparison,
    actualPng: Uint8Array = encodePng(actual),
  ): Promise<Pick<Failure, 'actual' | 'expected' | 'diff'>> {
    const keep = (role: string, picture: Bitmap): string => this.keep(`${stem}.${role}.png`, encodePng(picture));
    return {
      actual: this.keep(`${stem}.actual.png`, actualPng),
      expected: expected && keep('expected', expected),
      diff: comparison && keep('diff', await diffPicture(actual, comparison.mask)),
    };
  }
}

/** Removes what an earlier failure left in a folder, and nothing else. */
export function clearEvidence(folder: string): void {
  const isEvidence =
    /^((repro|accept)\.json|coverage\.info|(frame-\d+.*|screenshot-\d+|error|output|state)\.(actual|expected|diff|state)\.(png|jsonl?|txt))$/;
  for (const name of namesIn(folder)) if (isEvidence.test(name)) rmSync(join(folder, name), { force: true });
}
