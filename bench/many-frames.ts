import { resolve } from 'node:path';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { ours, race, timeRow } from './support/race.ts';

/** `--eager` keeps the painting on the game's thread, and here paints nothing more. */
export async function measure(): Promise<Measurement[]> {
  const render = ['render', resolve('games/planet/planet.yyp'), '--frame', '1-600', '--out', '%d.png'];
  return inScratchFolder((folder) => {
    const [aside, inTurn] = race(folder, [ours(...render), ours(...render, '--eager')], 3);
    return [timeRow("600 frames of the planet painted on other threads, against the game's own", aside, inTurn)];
  });
}
