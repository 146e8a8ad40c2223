import { otherEvent } from '../../runner/event-keys.ts';
import { AsyncEvents } from '../../runner/systems/async-events.ts';
import { EventData } from '../../runner/systems/event-data.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { int } from '../kit/parameters.ts';

export const asyncBuiltins: readonly Builtin[] = [
  builtin('event_perform_async', [int, int], (run, subtype, map) =>
    run.service(AsyncEvents).postMap(otherEvent(subtype), map),
  ),
];

export const asyncVariables: readonly Variable[] = [
  globalVariable('event_data', (run) => run.vm.handle('ds_map', run.service(EventData).id)),
  globalVariable('async_load', (run) => run.vm.handle('ds_map', run.service(AsyncEvents).load)),
];
