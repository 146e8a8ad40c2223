// GMRUN_SHARED is the folder that holds tools/.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { firstAndEdited } from './support/edits.ts';
import { inScratchFolder, type Measurement, timed } from './support/processes.ts';
import { costRows, ours, race, timeRow, warm } from './support/race.ts';

const generator = resolve(process.env.GMRUN_SHARED ?? '../shared', 'tools/big-project.mjs');

export async function measure(): Promise<Measurement[]> {
  if (!existsSync(generator)) return [];
  return inScratchFolder((folder) => {
    for (const size of ['0.5', '5']) timed(folder, process.execPath, [generator, size, size === '5' ? 'big' : 'small']);
    const render = ['render', 'big', '--frame', '5'];
    const [uncached, small] = race(folder, [ours(...render, '--no-cache'), ours('render', 'small', '--frame', '5')], 1);
    const [first, again] = firstAndEdited(folder, 'big', render);
    const tests = Array.from({ length: 10 }, (_, at) => ({ name: `t${at}`, game: 'big', frames: [5] }));
    writeFileSync(join(folder, 'gmrun.config.json'), JSON.stringify({ tests }));
    const [ten, one] = race(folder, [warm('test', '--workers', '1'), warm('test', '--grep', 't0')], 1);
    return [
      ...costRows('a project of 145,000 lines after a one-line edit, against its first run', again, first),
      timeRow('its first run, against --no-cache', first, uncached),
      ...costRows('the first run of a tenth of it, against its own', small, first),
      timeRow('ten short tests of it, against one', ten, one),
    ];
  });
}
