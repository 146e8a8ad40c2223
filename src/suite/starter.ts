import { join, posix, relative } from 'node:path';
import { idOf, type Notice, show } from '../game/notices.ts';
import { statOf } from '../io/read-files.ts';
import { foldersAbove } from '../io/repository.ts';
import { describeNotice } from '../job/describe.ts';
import type { JobResult } from '../job/job.ts';
import { runJob } from '../job/job-run.ts';
import { withSlashes } from '../job/repro.ts';
import { configName } from './config-file.ts';

const firstFrames = [1, 60, 300];

const quoted = (text: string): string => (/^\w[\w./-]*$/.test(text) ? text : JSON.stringify(text));

/** It takes gmrun from the repository's own lock file, so that the goldens and the tool change together. */
const workflowOf = (folder: string): string => `name: gmrun

on: [push, pull_request]

permissions:
  contents: read

${folder && `defaults:\n  run:\n    working-directory: ${quoted(folder)}\n\n`}jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/cache@v5
        with:
          path: ~/.cache/gmrun
          key: gmrun-\${{ matrix.shard }}-\${{ github.sha }}
          restore-keys: gmrun-\${{ matrix.shard }}-
      - run: npx --no gmrun test --shard \${{ matrix.shard }}/\${{ strategy.job-total }} --reporter list --reporter json
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: gmrun-shard-\${{ matrix.shard }}
          path: ${quoted(posix.join(folder, 'gmrun-results'))}

  report:
    needs: test
    if: \${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: gmrun-shard-*
          path: ${quoted(posix.join(folder, 'gmrun-shards'))}
      - run: npx --no gmrun merge-reports gmrun-shards/*/report.json --reporter github --reporter html
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: gmrun-report
          path: ${quoted(posix.join(folder, 'gmrun-results/report.html'))}
`;

/** A run in which each unknown function that is called gives one result. */
interface Trial {
  readonly stub: Readonly<Record<string, number | null>>;
  readonly result: JobResult;
  readonly doubts: readonly Notice[];
  /** The last frame that has a picture. */
  readonly reached: number;
}

/** Plays again whenever more functions turn out to need a stub, as a stub may open another path. */
async function tryStubs(game: string, value: number | null, stub: Trial['stub'] = {}): Promise<Trial> {
  let doubts: readonly Notice[] = [];
  const result = await runJob(
    { game, frames: firstFrames, allowUnknown: true, stub },
    {
      shot(_, session): void {
        session.picture();
        doubts = session.doubts;
      },
    },
  );
  const names = result.unknownCalled.filter((name) => /^[\w@]+$/.test(name));
  if (names.length > 0)
    return tryStubs(game, value, { ...stub, ...Object.fromEntries(names.map((it) => [it, value])) });
  return { stub, result, doubts, reached: result.ended === 'error' ? result.frames - 1 : result.frames };
}

/** Plays the game for a while, to list only frames that it reaches and to allow for just what gmrun lacks. */
async function starterSuite(game: string, warn: (text: string) => void): Promise<object> {
  const first = await tryStubs(game, null);
  const mayBeUndefinedsFault = first.result.ended === 'error' && Object.keys(first.stub).length > 0;
  const second = mayBeUndefinedsFault ? await tryStubs(game, 0) : first;
  const { stub, result, doubts, reached } = second.reached > first.reached ? second : first;
  const frames = firstFrames.filter((frame) => frame <= Math.max(1, reached));
  const stubbed = Object.keys(stub).map((subject): Notice => ({ topic: 'unknown', subject }));
  for (const notice of [...stubbed, ...doubts]) warn(describeNotice(show(notice)));
  if (result.ended === 'error' && result.error) warn(result.error);
  return {
    $schema: './node_modules/gmrun/dist/suite.schema.json',
    version: 1,
    defaults: {
      game: withSlashes(relative('.', game)),
      stub: stubbed.length > 0 ? stub : undefined,
      allow: doubts.length > 0 ? [...new Set(doubts.map(idOf))].sort() : undefined,
    },
    tests: [{ name: 'start', frames, golden: reached >= 1 ? 'golden/start/%d.png' : undefined }],
  };
}

/** The files that `init` writes, by path. */
export async function starterFiles(game: string, warn: (text: string) => void): Promise<Map<string, string>> {
  const root = foldersAbove('.').find((folder) => statOf(join(folder, '.git'))) ?? '.';
  return new Map([
    [configName, `${JSON.stringify(await starterSuite(game, warn), null, 2)}\n`],
    [
      withSlashes(relative('.', join(root, '.github/workflows/gmrun.yml'))),
      workflowOf(withSlashes(relative(root, '.'))),
    ],
  ]);
}
