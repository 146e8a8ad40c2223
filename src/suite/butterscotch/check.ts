import { normalize } from 'node:path';
import type { Bitmap } from '../../game/images.ts';
import { readPicture } from '../../io/read-files.ts';
import { Outputs } from '../../io/write-files.ts';
import { comparePictures } from '../../job/compare.ts';
import { Evidence } from '../../job/evidence.ts';
import type { Failure, JobResult } from '../../job/job.ts';
import { outcomeOf } from '../../job/outcome.ts';
import type { ButterscotchTest } from './conf.ts';
import { playAsButterscotch } from './play.ts';

const mostMismatches = 5;

/** Where the expected lines fit the output best, those that do not. */
function checkLines(expected: readonly string[], output: readonly string[]): Failure[] {
  let best = { start: 0, equal: -1 };
  for (let start = 0; start < output.length && best.equal < expected.length; start++) {
    const equal = expected.filter((line, at) => output[start + at] === line).length;
    if (equal > best.equal) best = { start, equal };
  }
  const mismatches = expected.flatMap((line, at) => {
    const actual = best.equal > 0 ? output.at(best.start + at) : undefined;
    const instead = actual === undefined ? 'which was not printed' : `got ${JSON.stringify(actual)}`;
    return actual === line ? [] : [{ message: `expected the line ${JSON.stringify(line)}, ${instead}` }];
  });
  return mismatches.slice(0, mostMismatches);
}

function opaque({ width, height, data }: Bitmap): Bitmap {
  return { width, height, data: data.map((value, at) => (at % 4 === 3 ? 255 : value)) };
}

async function checkScreenshot(file: string, taken: Bitmap, evidence: Evidence, stem: string): Promise<Failure[]> {
  const [expected, actual] = [opaque(readPicture(file)), opaque(taken)];
  const comparison = await comparePictures(expected, actual, { tolerance: 1 });
  if (comparison.matches) return [];
  return [
    {
      message: `${comparison.message} (${file})`,
      ...(await evidence.keepPictures(stem, actual, expected, comparison)),
    },
  ];
}

/** Runs a test of `tests.conf`. Its screenshots stay in memory, unless they differ. */
export async function checkButterscotchTest(
  test: ButterscotchTest,
  results: string,
  line: (text: string) => void,
): Promise<JobResult> {
  const output: string[] = [];
  const pictures = new Map<string, Bitmap>();
  const { playback, error } = await playAsButterscotch(test.game, test.args, {
    line(text): void {
      output.push(text);
      line(text);
    },
    picture: (file, picture) => pictures.set(normalize(file), picture),
    state: () => {},
  });
  const evidence = new Evidence(new Outputs(), results);
  const failures = test.expectedOutput.flatMap((lines) => checkLines(lines, output));
  for (const [index, { expected, actual }] of test.screenshots.entries()) {
    const taken = pictures.get(normalize(actual));
    if (taken) failures.push(...(await checkScreenshot(expected, taken, evidence, `screenshot-${index + 1}`)));
    else failures.push({ message: `the run did not take the screenshot ${actual}` });
  }
  return { ...outcomeOf(playback, error, failures), captures: [], updated: [] };
}
