// GMRUN_SHARED is the folder that holds conformance/, and BUTTERSCOTCH a release build of it to compare with.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { bestOf, gmrun, inScratchFolder, type Measurement, timed } from './support/processes.ts';

const folder = resolve(process.env.GMRUN_SHARED ?? '../shared', 'conformance/butterscotch/loritta-and-the-stars');
const [game, recording] = [`${folder}/data.win`, `${folder}/gameplay.json`];
const ours = [
  gmrun,
  'render',
  game,
  '--recording',
  recording,
  '--frame',
  '9000',
  '--golden',
  `${folder}/expected.%d.0.png`,
];
const theirs = [
  ...[game, '--headless', '--playback-inputs', recording, '--exit-at-frame', '9000', '--save-folder', '.'],
  ...['--screenshot-surfaces-at-frame', '9000', '--screenshot-surfaces', 'actual.%d.%d.png'],
];
const printPeak = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

export async function measure(): Promise<Measurement[]> {
  const { BUTTERSCOTCH } = process.env;
  if (!existsSync(game)) return [];
  return inScratchFolder((scratch) => {
    const node = (args: string[]) => timed(scratch, process.execPath, args);
    const kilobytes = Number(
      node(['--import', printPeak, ...ours])
        .stdout.trim()
        .split('\n')
        .at(-1),
    );
    return [
      {
        name: 'frame 9000, as a whole process',
        ours: bestOf(5, () => node(ours).seconds),
        reference: BUTTERSCOTCH
          ? timed(scratch, 'xvfb-run', ['-a', resolve(BUTTERSCOTCH), ...theirs]).seconds
          : undefined,
        unit: 's',
      },
      { name: 'its peak memory', ours: kilobytes / 1024, unit: 'MB' },
      {
        name: 'frame 1, against an empty Node process',
        ours: bestOf(5, () => node([gmrun, 'run', game, '--frames', '1']).seconds),
        reference: bestOf(5, () => node(['-e', '']).seconds),
        unit: 's',
      },
    ];
  });
}
