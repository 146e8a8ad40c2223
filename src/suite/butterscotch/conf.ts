import { dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../game/errors.ts';
import { readText, statOf } from '../../io/read-files.ts';
import { flagOf } from '../../job/describe.ts';
import { parseWith } from '../../job/schema.ts';
import { type Overrides, resultsFolder, type Test } from '../tests.ts';
import { type ButterscotchArguments, parseButterscotchArguments } from './arguments.ts';
import { parseHocon } from './hocon.ts';

export interface ButterscotchTest {
  readonly game: string;
  readonly args: ButterscotchArguments;
  /** Each list must appear as consecutive lines. */
  readonly expectedOutput: readonly (readonly string[])[];
  readonly screenshots: readonly { readonly expected: string; readonly actual: string }[];
}

const lineLists = z.array(z.array(z.string())).default([]);
const testSchema = z.strictObject({
  name: z.string().min(1),
  commercialGame: z.boolean().default(false),
  butterscotchArgs: z.array(z.union([z.string(), z.number()]).transform(String)),
  expectedStdoutOutput: lineLists,
  // Butterscotch's own wording, which does not bind gmrun.
  expectedStderrOutput: lineLists,
  expectedScreenshots: z.array(z.strictObject({ expected: z.string(), actual: z.string() })).default([]),
});

function argumentsOf(words: readonly string[], place: string): ButterscotchArguments & { game: string } {
  try {
    const { game, ...args } = parseButterscotchArguments(words);
    if (game === undefined) throw new InputError('expected a game');
    return { ...args, game };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}.butterscotchArgs: ${error.message}`) : error;
  }
}

function testOf(file: string, written: z.infer<typeof testSchema>, order: number, overrides: Overrides): Test {
  const { name, commercialGame, expectedScreenshots } = written;
  const place = `${file}, tests[${order}]`;
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const args = argumentsOf(written.butterscotchArgs, place);
  const { playbackInputs, saveFolder } = args;
  const butterscotch: ButterscotchTest = {
    game: beside(args.game),
    args: {
      ...args,
      playbackInputs: playbackInputs && beside(playbackInputs),
      saveFolder: saveFolder && beside(saveFolder),
    },
    expectedOutput: written.expectedStdoutOutput,
    screenshots: expectedScreenshots.map(({ expected, actual }) => ({ expected: beside(expected), actual })),
  };
  return {
    name,
    order,
    isOptional: commercialGame,
    lastFrame: args.exitAtFrame ?? 0,
    timeout: overrides.timeout,
    task: { butterscotch, results: resultsFolder(overrides.results, name) },
    missing: statOf(butterscotch.game) ? undefined : `${place}: ${butterscotch.game} does not exist`,
  };
}

/** Reads Butterscotch's `tests.conf`. */
export function readConf(file: string, overrides: Overrides): Test[] {
  const { results, timeout, ...others } = overrides;
  const [refused] = Object.keys(others).map(flagOf);
  if (refused) throw new InputError(`${file} runs under Butterscotch's rules, so ${refused} does not apply`);
  const { tests } = parseWith(z.object({ tests: z.array(testSchema) }), parseHocon(readText(file), file), file);
  return tests.map((test, order) => testOf(file, test, order, overrides));
}
