import type { Value } from '../../vm/values.ts';
import { createMap, structuresOf } from '../data-structures/structures.ts';
import type { Runner } from '../runner.ts';

/** The ds_map of the running broadcast or gesture event, or -1. */
export class EventData {
  id = -1;
}

export function withEventData(run: Runner, fields: Readonly<Record<string, Value>>, fire: () => void): void {
  const data = run.service(EventData);
  data.id = createMap(run, fields);
  fire();
  structuresOf(run).destroy('map', data.id);
  data.id = -1;
}
