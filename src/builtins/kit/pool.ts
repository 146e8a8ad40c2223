import { GameFault } from '../../game/errors.ts';
import type { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { Handle, type Value } from '../../vm/values.ts';
import type { Param } from './declare.ts';
import { maybeIndex, parameter, toInt } from './parameters.ts';

/** A parameter that must name something in a pool. */
export function pooled<Item>(poolOf: (run: Runner) => Pool<Item>): Param<Item> {
  return parameter((value, run) => poolOf(run).require(maybeIndex.convert(value, run)));
}

/** The number in a value, which must not be a handle of another kind. */
export function idOfKind(run: Runner, value: Value, kind: string): number {
  if (!(value instanceof Handle)) return value === undefined && run.quirks.looseArguments ? -1 : toInt(value, run);
  if (value.kind !== kind && run.quirks.resourceHandles)
    throw new GameFault(`expected a ${kind}, but got a ${value.kind}`);
  return value.index;
}

/** For a function that asks whether something exists: -1 for a handle of another kind. */
export function askedId(run: Runner, value: Value, kind: string): number {
  const isOther = value instanceof Handle ? value.kind !== kind : value === undefined;
  return isOther && run.quirks.idsMayBeUndefined ? -1 : idOfKind(run, value, kind);
}

/** The id that a function such as `sprite_exists` is asked about. A handle of another kind names nothing. */
export function asked(kind: string): Param<number> {
  return parameter((value, run) =>
    value instanceof Handle ? askedId(run, value, kind) : maybeIndex.convert(value, run),
  );
}

/** Like `pooled`, and it refuses a handle of another kind. */
export function strictlyPooled<Item>(poolOf: (run: Runner) => Pool<Item>): Param<Item> {
  return parameter((value, run) => {
    const pool = poolOf(run);
    return pool.require(idOfKind(run, value, pool.kind));
  });
}

/** The id of something to destroy. It may be gone already, but must have existed. */
export function issued(poolOf: (run: Runner) => Pool<unknown>): Param<number> {
  return parameter((value, run) => {
    const pool = poolOf(run);
    const id = idOfKind(run, value, pool.kind);
    if (!pool.hasIssued(id)) pool.require(id);
    return id;
  });
}
