// GMRUN_CORPUS holds the games that corpus/suite.json, in GMRUN_SHARED, lists.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { costOf, peer, peerPath, race, timeRow, warm } from './support/race.ts';

const shared = resolve(process.env.GMRUN_SHARED ?? '../shared', 'corpus');
const recording = `${shared}/mash.json`;
const render = (game: string) => warm('render', game, '--recording', recording, '--frame', '600', '--out', 'frame.png');
const screenshot = ['--screenshot', 'peer.%d.png', '--screenshot-at-frame', '600', '--exit-at-frame', '600'];

/** The six games that gmrun takes longest over, of those that both runners play. */
export async function measure(): Promise<Measurement[]> {
  const corpus = process.env.GMRUN_CORPUS;
  if (!corpus || !peerPath) return [];
  const { tests }: { tests: { name: string; game: string }[] } = JSON.parse(
    readFileSync(`${shared}/suite.json`, 'utf8'),
  );
  return inScratchFolder((folder) => {
    const games = tests.map(({ name, game }) => ({ name, path: game.replace(/\$\{GMRUN_CORPUS\}/, resolve(corpus)) }));
    const surveyed = games.map((game) => ({ ...game, seconds: costOf(folder, render(game.path))?.seconds ?? 0 }));
    const rows: Measurement[] = [];
    for (const { name, path } of surveyed.sort((a, b) => b.seconds - a.seconds)) {
      const theirs =
        rows.length < 6 && costOf(folder, peer('llvmpipe', path, '--playback-inputs', recording, ...screenshot));
      if (theirs)
        rows.push(
          timeRow(`${name}, warm, against Butterscotch on llvmpipe`, race(folder, [render(path)], 3)[0], theirs),
        );
    }
    return rows;
  });
}
