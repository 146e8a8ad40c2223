// Each option of a run is gmrun's own business, or obeyed by the runner, or said to be gmrun's alone, or refused.
// One that is listed nowhere is refused, so a new option cannot be ignored unseen.
import { InputError } from '../game/errors.ts';
import { isProject } from '../io/find-game.ts';
import { flagOf } from '../job/describe.ts';
import { pairsOf } from '../playback/index.ts';
import type { Context, Driver } from './driver.ts';

/** They say what to load, check and write, whoever plays. */
const ofTheJob =
  `game config noCache recording frames out golden output update results decideWaits expect cases failOn until allow
  tolerance maxDiffPixels ignore threshold ignoreAntialiasing`.split(/\s+/);

/** They say how gmrun imitates a runner, and not what the game is to meet. */
const ofGmrun = 'backend eager noShortcuts gmVersion runnerAssets particles rng allowUnknown'.split(' ');

const limitsThatHold = ['fileBytes', 'unpackedBytes', 'secondsPerFrame'];

function isSet(value: unknown): boolean {
  return value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);
}

export function checkRunnerOptions({ job, game, notices }: Context, { name, options, builtIn = {} }: Driver): void {
  const isMet = (field: string, value: unknown): boolean =>
    ofTheJob.includes(field) ||
    options.includes(field) ||
    (Object.hasOwn(builtIn, field) && [true, value].includes(builtIn[field])) ||
    (field === 'gmVersion' && isProject(game.name));
  const unmet = Object.entries(job).flatMap(([field, value]) => (isSet(value) && !isMet(field, value) ? field : []));
  const refused = unmet.filter((field) => !ofGmrun.includes(field) && field !== 'limits').map(flagOf);
  for (const [limit] of pairsOf(job.limits)) if (!limitsThatHold.includes(limit)) refused.push(`--limit ${limit}`);
  if (refused.length > 0) throw new InputError(`${name} cannot take ${refused.join(', ')}; only gmrun itself can`);
  for (const field of unmet) if (ofGmrun.includes(field)) notices.report('runner-option', flagOf(field), name);
}
