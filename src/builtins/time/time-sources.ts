import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { State, type TimeSource, TimeSources } from '../../runner/systems/time-sources.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { array, bool, int, maybeIndex, optional, parameter, real } from '../kit/parameters.ts';

const sourcesOf = (run: Runner): TimeSources => run.service(TimeSources);
const source = parameter((value, run) => sourcesOf(run).byId.get(maybeIndex.convert(value, run)));
/** One that the game made: the built-in ones have no period and cannot be stopped. */
const ownSource = parameter((value, run) => {
  const found = source.convert(value, run);
  return found?.parent ? found : undefined;
});
const callback = parameter((value, run) => {
  run.vm.functions.resolve(value);
  return value;
});
const settings = [real, int, callback, optional(array), optional(int, 1), optional(int, 1)] as const;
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
    if (!parent) throw new GameFault('the parent time source does not exist');
    const made = sourcesOf(run).create(parent);
    made.configure(...how);
    return handleOf(run, made);
  }),
  builtin('time_source_reconfigure', [ownSource, ...settings], (_, it, ...how) => it?.configure(...how)),
  builtin('time_source_destroy', [ownSource, optional(bool, false)], (run, it, withChildren) => {
    if (it && (withChildren || it.children.length === 0)) sourcesOf(run).destroy(it);
  }),
  builtin('time_source_exists', [source], (_, it) => it !== undefined),
  builtin('time_source_start', [ownSource], (_, it) => forTree(it, (each) => each.reset(State.active))),
  builtin('time_source_stop', [ownSource], (_, it) =>
    forTree(it, (each) => Object.assign(each, { state: State.stopped, elapsed: 0 })),
  ),
  builtin('time_source_reset', [ownSource], (_, it) => forTree(it, (each) => each.reset(State.initial))),
  builtin('time_source_pause', [source], (run, it) => void (it?.id !== 0 && move(State.active, State.paused)(run, it))),
  builtin('time_source_resume', [source], move(State.paused, State.active)),
  builtin('time_source_get_state', [source], (_, it) => (it?.id === 0 ? undefined : it?.state)),
  builtin('time_source_get_period', [ownSource], (_, it) => it?.period),
  builtin('time_source_get_units', [ownSource], (_, it) => it?.units),
  builtin('time_source_get_reps_completed', [ownSource], (_, it) => it?.completed),
  builtin('time_source_get_reps_remaining', [ownSource], (_, it) =>
    it && it.repetitions >= 0 ? it.repetitions - it.completed : undefined,
  ),
  builtin('time_source_get_time_remaining', [ownSource], (_, it) => it && it.period - it.elapsed),
  builtin('time_source_get_parent', [ownSource], (run, it) => it?.parent && handleOf(run, it.parent)),
  builtin('time_source_get_children', [source], (run, it) =>
    it?.children.filter((child) => !child.isTemporary).map((child) => handleOf(run, child)),
  ),
  builtin('time_bpm_to_seconds time_seconds_to_bpm', [real], (_, value) => 60 / value),
  builtin('call_later', [real, int, callback, optional(bool, false)], (run, period, units, fn, loops) => {
    const made = Object.assign(sourcesOf(run).create(sourcesOf(run).byId.get(0)), { isTemporary: true });
    made.configure(period, units, fn, [], loops ? -1 : 1, 1);
    made.state = State.active;
    return handleOf(run, made);
  }),
  builtin('call_cancel', [ownSource], (run, it) => it && sourcesOf(run).destroy(it)),
];
