// GMRUN_SHARED is the folder that holds tools/.
import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inScratchFolder, type Measurement, timed } from './support/processes.ts';
import { costRows, ours, race, timeRow } from './support/race.ts';

const generator = resolve(process.env.GMRUN_SHARED ?? '../shared', 'tools/big-project.mjs');

export async function measure(): Promise<Measurement[]> {
  if (!existsSync(generator)) return [];
  return inScratchFolder((folder) => {
    const cached = (...args: string[]) => ({ ...ours(...args), environment: { GMRUN_CACHE: join(folder, 'cache') } });
    timed(folder, process.execPath, [generator, '5', 'big']);
    const render = ['render', 'big', '--frame', '5'];
    const [uncached, first] = race(folder, [ours(...render, '--no-cache'), cached(...render)], 1);
    const script = readdirSync(join(folder, 'big'), { recursive: true }).find((path) => String(path).endsWith('.gml'));
    appendFileSync(join(folder, 'big', String(script)), '\nglobal.edited = 1;\n');
    const [again] = race(folder, [cached(...render)], 1);
    const tests = Array.from({ length: 10 }, (_, at) => ({ name: `t${at}`, game: 'big', frames: [5] }));
    writeFileSync(join(folder, 'gmrun.config.json'), JSON.stringify({ tests }));
    const [ten, one] = race(folder, [cached('test', '--workers', '1'), cached('test', '--grep', 't0')], 1);
    return [
      ...costRows('a project of 145,000 lines after a one-line edit, against its first run', again, first),
      timeRow('its first run, against --no-cache', first, uncached),
      timeRow('ten short tests of it, against one', ten, one),
    ];
  });
}
