// A recording's first line holds the options that it was made with, for when it has no test to hold them.
import { dirname, isAbsolute, join, relative } from 'node:path';
import { readText } from '../io/read-files.ts';
import { type Job, mapPaths } from '../job/job.ts';
import { withSlashes } from '../job/repro.ts';
import { gameOptionsSchema, parseWith } from '../job/schema.ts';
import { parseJson } from '../media/json.ts';

const opening = '# gmrun record options: ';
/** What to play, and never what to write. */
const schema = gameOptionsSchema.omit({ recording: true, gamepad: true });

/** Empty if all options have their defaults. Paths count from the recording. */
export function optionsComment(job: Job, recording: string): string {
  const portable = mapPaths(job, (path) => withSlashes(relative(dirname(recording), path)));
  const options = Object.entries(portable).filter(([field, value]) => field in schema.shape && value !== undefined);
  return options.length > 0 ? `${opening}${JSON.stringify(Object.fromEntries(options))}\n` : '';
}

export function storedOptions(recording: string): Partial<Job> {
  const [line] = readText(recording).split(/[\r\n]/, 1);
  if (!line.startsWith(opening)) return {};
  const place = `${recording}, line 1`;
  const options: Partial<Job> = parseWith(schema, parseJson(line.slice(opening.length), place), place);
  return mapPaths(options, (path) => (isAbsolute(path) ? path : join(dirname(recording), path)));
}

/** The text with its comment, if it has one, replaced. */
export function withComment(text: string, comment: string): string {
  return text.startsWith(opening) ? text.replace(/^.*(\r\n?|\n)?/, () => comment) : text;
}
