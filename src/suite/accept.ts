// A failed test leaves an offer in its folder: which of its files would become which goldens. Results may come from
// anywhere, so a file is written only where the suite here has that test's goldens.

import { rmSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import * as z from 'zod';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import { DiskFolder } from '../io/disk-folder.ts';
import { defaultFileBytes, readBytes, statOf } from '../io/read-files.ts';
import { writeWhole } from '../io/write-files.ts';
import { offerName } from '../job/evidence.ts';
import type { Job } from '../job/job.ts';
import { patternMatcher } from '../job/patterns.ts';
import { portablePath } from '../job/repro.ts';
import { parseWith } from '../job/schema.ts';
import { parseJson } from '../media/json.ts';
import { decodePng } from '../media/png.ts';
import { decodeText } from '../media/text.ts';
import type { TestResult } from './results.ts';
import { resultsFolder } from './tests.ts';

const offerSchema = z.object({
  version: z.literal(1),
  suite: z.string(),
  test: z.string(),
  files: z.array(z.object({ actual: z.string(), golden: z.string(), frame: z.int().optional() })),
});

export type Offer = z.infer<typeof offerSchema> & { read(name: string): Uint8Array };

export function writeOffer(suite: string, results: string, { name, status, failures }: TestResult): void {
  const files = failures.flatMap(({ actual, golden, frame }) =>
    actual && golden
      ? { actual: basename(actual), golden: portablePath(golden), frame: actual.endsWith('.png') ? frame : undefined }
      : [],
  );
  if (status !== 'failed' || files.length === 0) return;
  const offer = { version: 1, suite: portablePath(suite), test: name, files };
  writeWhole(join(resultsFolder(results, name), offerName), `${JSON.stringify(offer, null, 2)}\n`);
}

/** For a test that a run leaves out: its files may show a game that has since changed. */
export function withdrawOffer(results: string, name: string): void {
  const file = join(resultsFolder(results, name), offerName);
  if (statOf(file)) rmSync(file);
}

async function openResults(path: string): Promise<FileSource> {
  if (!statOf(path)) throw new InputError(`${path} does not exist; run gmrun test first, or name the results`);
  if (statOf(path)?.isDirectory()) return new DiskFolder(path, { fileBytes: defaultFileBytes });
  return (await import('../io/archive.ts')).openArchive(readBytes(path), path, defaultFileBytes);
}

/** Those in a folder or an archive of results, or of several shards' results. */
export async function readOffers(path: string): Promise<Offer[]> {
  const source = await openResults(path);
  const offersIn = (folder: string, depth: number): Offer[] => {
    const file = posix.join(folder, offerName);
    const bytes = source.read(file);
    if (!bytes)
      return depth < 4 ? source.list(folder).flatMap((it) => offersIn(posix.join(folder, it), depth + 1)) : [];
    const read = (name: string): Uint8Array => {
      const actual = source.read(posix.join(folder, basename(name)));
      if (!actual) throw new InputError(`${join(path, folder, name)} is missing`);
      if (name.endsWith('.png')) decodePng(actual, join(path, folder, name));
      return actual;
    };
    return [{ ...parseWith(offerSchema, parseJson(decodeText(bytes), join(path, file)), join(path, file)), read }];
  };
  return offersIn('.', 0);
}

export function isGoldenOf({ golden, output, state }: Job, file: string, isPicture: boolean): boolean {
  if (isPicture) return golden !== undefined && patternMatcher(resolve(golden)).test(resolve(file));
  return [output, state].some((path) => path && resolve(path) === resolve(file));
}
