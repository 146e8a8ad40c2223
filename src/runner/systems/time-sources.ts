import { GameFault } from '../../game/errors.ts';
import type { Value } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';

export const State = { initial: 0, active: 1, paused: 2, stopped: 3 } as const;
const Units = { seconds: 0, frames: 1 } as const;
const expireNearest = 0;
/** `time_source_global` and `time_source_game`. */
const builtInCount = 2;

export class TimeSource {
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
  /** Of its repetitions. A finished source that is started gets them all again, and counts on from `completed`. */
  remaining = 1;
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
    if (units !== Units.frames && units !== Units.seconds) throw new GameFault(`${units} is not a unit of time`);
    if (repetitions === 0 || repetitions < -1) throw new GameFault(`a time source cannot repeat ${repetitions} times`);
    const length = units === Units.frames ? Math.max(1, Math.floor(period)) : Math.max(1e-6, period);
    Object.assign(this, { period: length, units, callback, arguments: [...(values ?? [])], repetitions, expiry });
    this.reset(State.initial);
  }

  /** Itself and everything below it, depth first. */
  tree(): TimeSource[] {
    const sources: TimeSource[] = [];
    for (const waiting: TimeSource[] = [this]; waiting.length > 0; ) {
      const source = waiting.pop() as TimeSource;
      sources.push(source);
      for (const child of source.children.toReversed()) waiting.push(child);
    }
    return sources;
  }

  reset(state: number): void {
    Object.assign(this, { state, completed: 0, remaining: this.repetitions, elapsed: 0 });
  }
}

export class TimeSources {
  readonly byId = new Map<number, TimeSource>();
  private readonly run: Runner;
  private readonly roots: TimeSource[];
  private lastId = -1;

  constructor(run: Runner) {
    this.run = run;
    this.roots = Array.from({ length: builtInCount }, () =>
      Object.assign(this.create(undefined), { state: State.active }),
    );
    // The official runner keeps the next id for itself.
    this.lastId++;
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

  step(): void {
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
    source.completed++;
    if (source.remaining > 0) source.remaining--;
    const isLast = source.remaining === 0;
    source.elapsed = isLast ? source.period : Math.min(source.elapsed - source.period, source.period);
    if (isLast) source.state = State.stopped;
    const { globals, functions } = this.run.vm;
    functions.call(source.callback, globals, globals, source.arguments);
    if (isLast && source.isTemporary) this.destroy(source);
  }
}
