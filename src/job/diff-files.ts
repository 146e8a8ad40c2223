import { basename, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import { compareDumps } from '../inspect/state-diff.ts';
import { namesIn } from '../io/disk-folder.ts';
import { readPicture, statOf } from '../io/read-files.ts';
import { Outputs, realPath } from '../io/write-files.ts';
import type { Tolerances } from '../playback/index.ts';
import { checkCanFail, checkTolerances, comparePictures } from './compare.ts';
import { Evidence } from './evidence.ts';
import { defaultResults, type Failure } from './job.ts';

export interface FileDifference extends Failure {
  /** Its name in the folders. */
  readonly file: string;
}

interface FilePair {
  readonly file: string;
  readonly expected?: string;
  readonly actual?: string;
}

const isDump = (file: string): boolean => /\.json$/i.test(file);

/** So that frame 9 comes before frame 10, in any locale. */
function naturalKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

/** Pictures and dumps at any depth. `skipped` are real paths: the results, and the folders above, to which a link may lead. */
function filesBelow(root: string, folder: string, skipped: readonly string[]): string[] {
  const above = [...skipped, realPath(join(root, folder))];
  return namesIn(join(root, folder)).flatMap((name) => {
    const path = join(root, folder, name);
    if (name.startsWith('.')) return [];
    if (!statOf(path)?.isDirectory()) return /\.(png|json)$/i.test(name) ? folder + name : [];
    return above.includes(realPath(path)) ? [] : filesBelow(root, `${folder}${name}/`, above);
  });
}

export function holdsComparables(folder: string): boolean {
  return filesBelow(folder, '', []).length > 0;
}

function pairsOf(expected: string, actual: string, results: string): FilePair[] {
  const absent = [expected, actual].find((path) => !statOf(path));
  if (absent !== undefined) throw new InputError(`${absent} does not exist`);
  const folders = [expected, actual].filter((path) => statOf(path)?.isDirectory());
  if (folders.length === 0) return [{ file: basename(actual), expected, actual }];
  if (folders.length === 1) throw new InputError(`${folders[0]} is a folder; compare two files or two folders`);
  const names = [...new Set(folders.flatMap((folder) => filesBelow(folder, '', [realPath(results)])))];
  if (names.length === 0) throw new InputError(`${expected} and ${actual} hold no PNG and no state dump`);
  const within = (folder: string, name: string): string | undefined => statOf(join(folder, name)) && join(folder, name);
  return names
    .sort((a, b) => (naturalKey(a) < naturalKey(b) ? -1 : 1))
    .map((file) => ({ file, expected: within(expected, file), actual: within(actual, file) }));
}

interface DiffOptions extends Tolerances {
  readonly results?: string;
  warn(text: string): void;
}

async function compareFiles(pair: FilePair, options: DiffOptions, evidence: Evidence): Promise<Failure | undefined> {
  const { file, expected, actual } = pair;
  if (!expected || !actual) return { message: `it is only in the ${expected ? 'expected' : 'actual'} folder` };
  if (isDump(expected) || isDump(actual)) return compareDumps(expected, actual, options.warn);
  const [before, after] = [readPicture(expected), readPicture(actual)];
  checkCanFail(after, options, actual);
  const comparison = await comparePictures(before, after, options);
  if (comparison.matches) return undefined;
  const stem = file.replace(/(\.actual)?\.png$/i, '');
  return { message: comparison.message, ...(await evidence.keepPictures(stem, after, before, comparison)) };
}

/** Compares two PNGs, two state dumps, or two folders of either, in the order of their frames. */
export async function diffFiles(
  expected: string,
  actual: string,
  options: DiffOptions,
): Promise<{ compared: number; differences: FileDifference[] }> {
  checkTolerances(options);
  const pairs = pairsOf(expected, actual, options.results ?? defaultResults);
  if (realPath(expected) === realPath(actual)) options.warn(`${expected} is compared with itself`);
  const outputs = new Outputs();
  for (const pair of pairs) for (const path of [pair.expected, pair.actual]) outputs.protect(path);
  const evidence = new Evidence(outputs, options.results);
  const differences: FileDifference[] = [];
  for (const pair of pairs) {
    const failure = await compareFiles(pair, options, evidence);
    if (failure) differences.push({ file: pair.file, ...failure });
  }
  return { compared: pairs.length, differences };
}
