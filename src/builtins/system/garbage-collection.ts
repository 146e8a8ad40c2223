import type { Runner } from '../../runner/runner.ts';
import { always, approximate, type Builtin, builtin, nothing } from '../kit/declare.ts';
import { bool, int, parameter } from '../kit/parameters.ts';
import { remembered } from '../kit/remembered.ts';
import { structOf } from '../kit/structs.ts';

const generations = 5;

/** Nothing is ever seen to be freed. While it is on, the collector makes one pass a frame. */
class Collector {
  isEnabled = true;
  private readonly run: Runner;
  private earlierPasses = 0;
  private since = 1;

  constructor(run: Runner) {
    this.run = run;
  }

  get passes(): number {
    return this.earlierPasses + (this.isEnabled ? Math.max(0, this.run.frame - this.since) : 0);
  }

  enable(isEnabled: boolean): void {
    this.earlierPasses = this.passes;
    this.since = Math.max(1, this.run.frame);
    this.isEnabled = isEnabled;
  }
}

const microseconds = parameter((value, run) => Math.max(0, int.convert(value, run)));

export const garbageCollectionBuiltins: readonly Builtin[] = [
  builtin('gc_enable', [bool], (run, isEnabled) => run.service(Collector).enable(isEnabled)),
  builtin('gc_is_enabled', [], (run) => run.service(Collector).isEnabled),
  ...remembered('gc_get_target_frame_time', 'gc_target_frame_time', () => 100, microseconds),
  approximate('garbage-collection', 'gc_collect', [], nothing),
  approximate(
    'garbage-collection',
    'gc_get_stats',
    [],
    (run) =>
      structOf(run, {
        objects_touched: 0,
        objects_collected: 0,
        traversal_time: 0,
        collection_time: 0,
        gc_frame: run.service(Collector).passes,
        generation_collected: 0,
        num_generations: generations,
        num_objects_in_generation: new Array(generations).fill(0),
      }),
    always,
  ),
];
