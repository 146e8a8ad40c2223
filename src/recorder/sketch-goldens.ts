import type { Stroke } from '../inspect/sketch.ts';
import type { Job } from '../job/job.ts';
import { gameErrorOf } from '../job/outcome.ts';
import { sketchAhead, withSketch } from '../job/sketches.ts';
import { Playback, sharingLoader } from '../playback/index.ts';
import type { Take } from './take.ts';
import type { TakeFiles } from './take-files.ts';

/**
 * Gives each golden that a take has written its list of draw calls. That takes a replay of the saved recording, which
 * `job` names: noting the line of every call in live play would slow it down.
 */
export async function sketchGoldens(take: Take, files: TakeFiles, job: Job): Promise<void> {
  const playback = await Playback.open(job.game, job, { load: sharingLoader(take.playback.game) });
  const replay = async (): Promise<void> => {
    let sketch: Stroke[] | undefined;
    for (const mark of take.marks.filter((it) => files.hasWritten(it))) {
      if (mark.frame > playback.frame) sketch = await sketchAhead(playback, mark.frame);
      files.amendGolden(mark, (png) => withSketch(png, sketch));
    }
  };
  // A list only serves to explain, and the test itself reports a replay that fails.
  await gameErrorOf(replay());
}
