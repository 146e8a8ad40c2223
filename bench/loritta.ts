// GMRUN_SHARED is the folder that holds conformance/.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { costRows, ours, peer, peerPath, race, released, timeRow, warm } from './support/race.ts';

const folder = resolve(process.env.GMRUN_SHARED ?? '../shared', 'conformance/butterscotch/loritta-and-the-stars');
const [game, recording] = [`${folder}/data.win`, `${folder}/gameplay.json`];
const render = ['render', game, '--recording', recording, '--frame', '9000', '--golden', `${folder}/expected.%d.0.png`];
const play = [game, '--playback-inputs', recording, '--exit-at-frame', '9000'];
const screenshot = ['--screenshot-surfaces-at-frame', '9000', '--screenshot-surfaces', 'actual.%d.%d.png'];

export async function measure(): Promise<Measurement[]> {
  if (!existsSync(game)) return [];
  return inScratchFolder((scratch) => {
    const peers = peerPath ? [peer('llvmpipe', ...play, ...screenshot), peer('none', ...play)] : [];
    const [lazy, cold, before] = race(scratch, [warm(...render), ours(...render), ...released(...render)], 11);
    const [eager, drawing, logicOnly] = race(scratch, [ours(...render, '--eager'), ...peers], 1);
    const compare = (frames: string) => ours('compare', game, '--recording', recording, '--frames', frames);
    const [long, short] = race(scratch, [compare('9000'), compare('900')], 3);
    return [
      ...costRows('compared with itself for 9,000 frames, against one run', long, cold),
      { name: '  peak memory, against 900 frames', ours: long.megabytes, reference: short.megabytes, unit: 'MB' },
      ...costRows('frame 9000, warm, against the release', lazy, before),
      ...costRows('frame 9000, cold, against the release', cold, before),
      ...costRows('frame 9000, warm, against Butterscotch on llvmpipe', lazy, drawing),
      ...costRows('frame 9000, warm, against Butterscotch drawing nothing', lazy, logicOnly),
      timeRow('frame 9000 with --eager, against Butterscotch on llvmpipe', eager, drawing),
    ];
  });
}
