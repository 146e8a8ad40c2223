import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDataFile } from '../src/datafile/index.ts';
import { testGame } from '../test/support/test-game.ts';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { ours, race } from './support/race.ts';

const game = { objects: { obj_ball: { draw: 'x = (x + 3) mod 64; draw_circle(x, 32, 9, false);' } } };

/** Ten times the frames should need about the same memory. */
export async function measure(): Promise<Measurement[]> {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'data.win'), writeDataFile(testGame(game)));
    return ['--out a.gif', '--sheet a.png'].map((output) => {
      const render = (frames: number) =>
        ours(...`render --window-size 640x360 --frame 1-${frames} ${output}`.split(' '));
      const [many, few] = race(folder, [render(1000), render(100)], 1);
      const name = `peak memory of 1,000 frames of 640×360 with ${output}, against 100`;
      return { name, ours: many.megabytes, reference: few.megabytes, unit: 'MB' };
    });
  });
}
