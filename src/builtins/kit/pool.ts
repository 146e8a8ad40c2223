import type { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Param } from './declare.ts';
import { maybeIndex, parameter } from './parameters.ts';

/** A parameter that must name something in a pool. */
export function pooled<Item>(poolOf: (run: Runner) => Pool<Item>): Param<Item> {
  return parameter((value, run) => poolOf(run).require(maybeIndex.convert(value, run)));
}
