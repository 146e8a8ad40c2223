import type { Runner } from '../../runner/runner.ts';
import { State, type TimeSource, TimeSources } from '../../runner/systems/time-sources.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { array, bool, int, maybeIndex, optional, parameter, real, within } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';

const sourcesOf = (run: Runner): TimeSources => run.service(TimeSources);
const anySource = parameter((value, run) => sourcesOf(run).byId.get(maybeIndex.convert(value, run)));
/** Only `call_cancel` knows the sources of `call_later`. */
const source = parameter((value, run) => {
  const found = anySource.convert(value, run);
  return found?.isTemporary ? undefined : found;
});
/** One that the game made: the built-in ones have no period and cannot be stopped. */
const ownSource = parameter((value, run) => {
  const found = source.convert(value, run);
  return found?.parent ? found : undefined;
});
const callback = parameter((value, run) => {
  run.vm.functions.resolve(value);
  return value;
});
const settings = [
  real,
  int,
  callback,
  optional(array),
  optional(int, 1),
  optional(within('the expiry type', 0, 1), 1),
] as const;
const handleOf = (run: Runner, it: TimeSource): Value => run.vm.handle('time_source', it.id);

function forTree(source: TimeSource | undefined, visit: (each: TimeSource) => void): void {
  source?.tree().forEach(visit);
}

function move(from: number, to: number): (run: Runner, it: TimeSource | undefined) => void {
  return (_, it) =>
    forTree(it, (each) => {
      if (each.state === from) each.state = to;
    });
}

export const timeSourceBuiltins: readonly Builtin[] = [
  builtin.moderate('time_source_create', [source, ...settings], (run, parent, ...how) => {
    if (!parent) return run.vm.handle('time_source', -1);
    const made = sourcesOf(run).create(parent);
    made.configure(...how);
    return handleOf(run, made);
  }),
  builtin('time_source_reconfigure', [ownSource, ...settings], (_, it, ...how) => it?.configure(...how)),
  builtin('time_source_destroy', [source, optional(bool, false)], (run, it, withChildren) => {
    if (it && (withChildren || it.children.length === 0)) sourcesOf(run).destroy(it);
  }),
  builtin('time_source_exists', [asked('time_source')], (run, id) => source.convert(id, run) !== undefined),
  builtin('time_source_start', [ownSource], (_, it) => {
    // Only a stopped source starts its period anew, and only a finished one its repetitions.
    if (it?.remaining === 0) it.remaining = it.repetitions;
    if (it?.state === State.stopped) it.elapsed = 0;
    forTree(it, (each) => Object.assign(each, { state: State.active }));
  }),
  builtin('time_source_stop', [ownSource], (_, it) =>
    forTree(it, (each) => each.state !== State.initial && Object.assign(each, { state: State.stopped, elapsed: 0 })),
  ),
  builtin('time_source_reset', [ownSource], (_, it) => forTree(it, (each) => each.reset(State.initial))),
  builtin('time_source_pause', [source], (run, it) => void (it?.id !== 0 && move(State.active, State.paused)(run, it))),
  builtin('time_source_resume', [source], move(State.paused, State.active)),
  builtin('time_source_get_state', [source], (_, it) => (it?.id === 0 ? undefined : it?.state)),
  builtin('time_source_get_period', [ownSource], (_, it) => it?.period),
  builtin('time_source_get_units', [ownSource], (_, it) => it?.units),
  builtin('time_source_get_reps_completed', [ownSource], (_, it) => it?.completed),
  builtin('time_source_get_reps_remaining', [ownSource], (_, it) =>
    it && it.repetitions >= 0 ? it.remaining : undefined,
  ),
  builtin('time_source_get_time_remaining', [ownSource], (_, it) => it && it.period - it.elapsed),
  builtin('time_source_get_parent', [ownSource], (_, it) => it?.parent?.id),
  builtin('time_source_get_children', [source], (_, it) =>
    it?.children.filter((child) => !child.isTemporary).map((child) => child.id),
  ),
  builtin('time_bpm_to_seconds time_seconds_to_bpm', [real], (_, value) => (value > 0 ? 60 / value : Infinity)),
  builtin('call_later', [real, int, callback, optional(bool, false)], (run, period, units, fn, loops) => {
    const made = Object.assign(sourcesOf(run).create(sourcesOf(run).byId.get(0)), { isTemporary: true });
    made.configure(period, units, fn, [], loops ? -1 : 1, 1);
    made.state = State.active;
    return handleOf(run, made);
  }),
  builtin('call_cancel', [anySource], (run, it) => it?.parent && sourcesOf(run).destroy(it)),
];
