import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDataFile } from '../src/datafile/index.ts';
import { testGame } from '../test/support/test-game.ts';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { costRows, ours, race, timeRow, warm } from './support/race.ts';
import { crowd } from './support/workloads.ts';

export async function measure(): Promise<Measurement[]> {
  return inScratchFolder((folder) => {
    for (const count of [1000, 10_000])
      writeFileSync(join(folder, `${count}.win`), writeDataFile(testGame(crowd(count))));
    const demo = (frame: string) => warm('render', '--demo', '--frame', frame, '--out', 'frame.png');
    const [empty, first] = race(folder, [{ program: process.execPath, args: ['-e', '0'] }, demo('1')], 9);
    const [short, long] = race(folder, [demo('9000'), demo('90000')], 3);
    const [few, many] = race(
      folder,
      ['1000.win', '10000.win'].map((game) => ours('run', game, '--frames', '600')),
      3,
    );
    return [
      timeRow('node -e 0, against frame 1 of the demo, warm', empty, first),
      ...costRows('frame 9,000 of the demo, against frame 90,000', short, long),
      timeRow('1,000 moving, colliding instances, against 10,000', few, many),
    ];
  });
}
