/**
 * Makes V8 let the number fields of this object, and of all that are made in the same way, hold any value. Otherwise
 * it throws away the optimised code that uses them whenever one first holds a fraction, which a game may cause dozens
 * of times. Nothing else changes.
 */
export function loosenFields<Fields extends object>(object: Fields): Fields {
  const fields = object as Record<string, unknown>;
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value !== 'number') continue;
    fields[name] = undefined;
    fields[name] = value;
  }
  return object;
}
