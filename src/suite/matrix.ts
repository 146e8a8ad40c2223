import { InputError } from '../game/errors.ts';
import { mapPaths } from '../job/job.ts';
import type { TestFields } from '../job/schema.ts';

const mostCombinations = 10_000;

const spelled = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** A test for each combination of its matrix. A name that leaves out a field gets its value added. */
export function expandMatrix(
  name: string,
  { matrix = {}, ...fields }: TestFields,
  place: string,
): [string, TestFields][] {
  const axes = Object.entries(matrix);
  if (axes.reduce((count, [, values]) => count * values.length, 1) > mostCombinations)
    throw new InputError(`${place}.matrix: it has more than ${mostCombinations} combinations`);
  const combinations = axes.reduce<Record<string, unknown>[]>(
    (partial, [field, values]) => partial.flatMap((chosen) => values.map((value) => ({ ...chosen, [field]: value }))),
    [{}],
  );
  return combinations.map((chosen) => {
    const filled = (text: string): string =>
      text.replace(/(?<!\$)\{(\w+)\}/g, (whole, field) =>
        Object.hasOwn(chosen, field) ? spelled(chosen[field]) : whole,
      );
    const unnamed = axes.flatMap(([field]) =>
      name.includes(`{${field}}`) ? [] : `${field} ${spelled(chosen[field])}`,
    );
    const own = mapPaths({ ...fields, ...chosen }, filled);
    return [filled(name) + (unnamed.length > 0 ? ` (${unnamed.join(', ')})` : ''), own];
  });
}
