import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDataFile } from '../src/datafile/index.ts';
import { testGame } from '../test/support/test-game.ts';
import { bestOf, gmrun, inScratchFolder, type Measurement, timed } from './support/processes.ts';

const game = {
  sprites: { spr: {} },
  objects: { obj: { sprite: 'spr', step: 'direction += 3; x = 32 + lengthdir_x(20, direction + real(id));' } },
  rooms: { rm: { instances: Array(200).fill('obj') } },
};
const tests = Array.from({ length: 8 }, (_, at) => ({ name: `test-${at}`, game: 'data.win', frames: [15_000] }));

export async function measure(): Promise<Measurement[]> {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'data.win'), writeDataFile(testGame(game)));
    writeFileSync(join(folder, 'gmrun.config.json'), JSON.stringify({ tests }));
    const seconds = (workers: string): number =>
      bestOf(2, () => timed(folder, process.execPath, [gmrun, 'test', '--workers', workers]).seconds);
    return [
      { name: 'eight equal tests on two workers, against one', ours: seconds('2'), reference: seconds('1'), unit: 's' },
    ];
  });
}
