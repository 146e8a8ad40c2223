import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDataFile } from '../src/datafile/index.ts';
import { testGame } from '../test/support/test-game.ts';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { meanRow, ours, peer, peerPath, race, timeRow } from './support/race.ts';
import { gmlWorkloads, workloadFrames } from './support/workloads.ts';

export async function measure(): Promise<Measurement[]> {
  const frames = String(workloadFrames);
  const rows = Object.entries(gmlWorkloads).map(([name, game]) =>
    inScratchFolder((folder) => {
      writeFileSync(join(folder, 'data.win'), writeDataFile(testGame(game)));
      const peers = peerPath ? [peer('none', 'data.win', '--exit-at-frame', frames)] : [];
      const [own, theirs] = race(folder, [ours('run', 'data.win', '--frames', frames), ...peers], 3);
      if (theirs && !theirs.stdout.includes(own.stdout.trim()))
        throw new Error(`the two runners disagree about ${name}`);
      return timeRow(`${name}, against Butterscotch's interpreter`, own, theirs);
    }),
  );
  return [...rows, ...meanRow(rows)];
}
