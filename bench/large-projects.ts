// GMRUN_PROJECTS holds checkouts of ChapterMaster and Bulb, at the commits that corpus/README.md in GMRUN_SHARED names.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstAndEdited } from './support/edits.ts';
import { inScratchFolder, type Measurement } from './support/processes.ts';
import { costRows, ours, race, released, warm } from './support/race.ts';

const newCampaign = `100 move 950 625
102 click 950 625
200 move 560 230
279 click 560 230
369 move 1225 950
372 click 1225 950
472 capture first-turn
`;

export async function measure(): Promise<Measurement[]> {
  const projects = process.env.GMRUN_PROJECTS;
  if (!projects) return [];
  return inScratchFolder((folder) => {
    cpSync(join(projects, 'ChapterMaster'), join(folder, 'game'), { recursive: true });
    writeFileSync(join(folder, 'campaign.txt'), newCampaign);
    const [first, edited] = firstAndEdited(folder, 'game', ['render', 'game', '--frame', '5']);
    const campaign = ['render', 'game', '--recording', 'campaign.txt', '--allow-unknown'];
    race(folder, [warm(...campaign)], 1);
    const [turn, turnBefore] = race(folder, [warm(...campaign), ...released(...campaign)], 1);
    const lights = ['render', join(projects, 'Bulb'), '--room', 'rmTest', '--frame'];
    const [bulb, start, startBefore] = race(
      folder,
      [ours(...lights, '30'), ours(...lights, '3'), ...released(...lights, '3')],
      1,
    );
    return [
      ...costRows('ChapterMaster to frame 5 after a one-line edit, against its first run', edited, first),
      ...costRows('ChapterMaster to its first turn, warm, against the release', turn, turnBefore),
      ...costRows("Bulb's rmTest to frame 30", bulb),
      ...costRows('the same to frame 3, against the release', start, startBefore),
    ];
  });
}
