import { relative } from 'node:path';
import { describeNotice } from '../job/describe.ts';
import { runJob } from '../job/job-run.ts';
import { withSlashes } from '../job/repro.ts';
import { configName } from './config-file.ts';

const firstFrames = [1, 60, 300];

/** It takes gmrun from the repository's own lock file, so that the goldens and the tool change together. */
export const workflow = `name: gmrun

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no gmrun test --shard \${{ matrix.shard }}/\${{ strategy.job-total }} --reporter list --reporter json
      - uses: actions/upload-artifact@v4
        if: \${{ !cancelled() }}
        with:
          name: gmrun-shard-\${{ matrix.shard }}
          path: gmrun-results

  report:
    needs: test
    if: \${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          pattern: gmrun-shard-*
          path: gmrun-shards
      - run: npx --no gmrun merge-reports gmrun-shards/*/report.json --reporter github --reporter html
      - uses: actions/upload-artifact@v4
        if: \${{ !cancelled() }}
        with:
          name: gmrun-report
          path: gmrun-results/report.html
`;

/** Plays the game for a while, to list only frames that it reaches and to allow for what gmrun lacks. */
async function starterSuite(game: string, warn: (text: string) => void): Promise<object> {
  const trial = await runJob({ game, frames: firstFrames, allowUnknown: true });
  const reached = trial.ended === 'error' ? trial.frames - 1 : trial.frames;
  const frames = firstFrames.filter((frame) => frame <= Math.max(1, reached));
  const gaps = trial.notices.filter(({ kind }) => kind === 'unknown' || kind === 'unsupported');
  for (const text of [...gaps.map(describeNotice), ...(trial.error ? [trial.error] : [])]) warn(text);
  const allowance = { allowUnknown: true, note: `allowUnknown is for: ${gaps.map(({ what }) => what).join(', ')}` };
  return {
    $schema: './node_modules/gmrun/dist/suite.schema.json',
    version: 1,
    defaults: { game: withSlashes(relative('.', game)), ...(gaps.length > 0 && allowance) },
    tests: [{ name: 'start', frames, golden: reached >= 1 ? 'golden/start/%d.png' : undefined }],
  };
}

/** The files that `init` writes, by path. */
export async function starterFiles(game: string, warn: (text: string) => void): Promise<Map<string, string>> {
  return new Map([
    [configName, `${JSON.stringify(await starterSuite(game, warn), null, 2)}\n`],
    ['.github/workflows/gmrun.yml', workflow],
  ]);
}
