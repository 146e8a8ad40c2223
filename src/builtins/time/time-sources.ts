import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Subsystem } from '../../runner/subsystem.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { array, bool, int, maybeIndex, optional, parameter, real } from '../kit/parameters.ts';

const State = { initial: 0, active: 1, paused: 2, stopped: 3 } as const;
const Units = { seconds: 0, frames: 1 } as const;
const expireNearest = 0;
/** `time_source_global` and `time_source_game`. */
const builtInCount = 2;

class TimeSource {
  readonly id: number;
  readonly parent: TimeSource | undefined;
  children: TimeSource[] = [];
  state: number = State.initial;
  period = Infinity;
  units: number = Units.frames;
  callback: Value = undefined;
  arguments: Value[] = [];
  /** -1 for ever. */
  repetitions = 1;
  expiry = 1;
  completed = 0;
  elapsed = 0;
  /** Made by `call_later`, and gone once it stops. */
  isTemporary = false;

  constructor(id: number, parent: TimeSource | undefined) {
    this.id = id;
    this.parent = parent;
    parent?.children.push(this);
  }

  configure(
    period: number,
    units: number,
    callback: Value,
    values: Value[] | undefined,
    repetitions: number,
    expiry: number,
  ): void {
    const length = units === Units.frames ? Math.max(1, Math.floor(period)) : period;
    Object.assign(this, { period: length, units, callback, arguments: [...(values ?? [])], repetitions, expiry });
    this.reset(State.initial);
  }

  /** Itself and everything below it. */
  tree(): TimeSource[] {
    const sources: TimeSource[] = [this];
    for (const source of sources) for (const child of source.children) sources.push(child);
    return sources;
  }

  reset(state: number): void {
    Object.assign(this, { state, completed: 0, elapsed: 0 });
  }
}

class TimeSources implements Subsystem {
  readonly byId = new Map<number, TimeSource>();
  private readonly run: Runner;
  private readonly roots: TimeSource[];
  private lastId = -1;

  constructor(run: Runner) {
    this.run = run;
    this.roots = Array.from({ length: builtInCount }, () =>
      Object.assign(this.create(undefined), { state: State.active }),
    );
  }

  create(parent: TimeSource | undefined): TimeSource {
    const source = new TimeSource(++this.lastId, parent);
    this.byId.set(source.id, source);
    return source;
  }

  destroy(source: TimeSource): void {
    for (const child of source.children) this.destroy(child);
    if (!source.parent) return;
    source.parent.children = source.parent.children.filter((child) => child !== source);
    source.state = State.stopped;
    this.byId.delete(source.id);
  }

  afterBeginStep(): void {
    // Listed first, so that a source made by a callback starts counting on the next frame.
    const due = this.roots.filter((root) => root.state === State.active).flatMap((root) => root.tree());
    for (const source of due) this.tick(source);
  }

  gameRestarted(): void {
    for (const root of this.roots) this.destroy(root);
  }

  private tick(source: TimeSource): void {
    if (source.state !== State.active) return;
    const step = source.units === Units.frames ? 1 : this.run.clock.delta / 1e6;
    source.elapsed += step;
    if (source.elapsed + (source.expiry === expireNearest ? step / 2 : 0) >= source.period - 1e-9) this.expire(source);
  }

  private expire(source: TimeSource): void {
    const isLast = ++source.completed >= source.repetitions && source.repetitions >= 0;
    source.elapsed = isLast ? source.period : Math.min(source.elapsed - source.period, source.period);
    if (isLast) source.state = State.stopped;
    const { globals, functions } = this.run.vm;
    functions.call(source.callback, globals, globals, source.arguments);
    if (isLast && source.isTemporary) this.destroy(source);
  }
}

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
  builtin('time_source_create', [source, ...settings], (run, parent, ...how) => {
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
