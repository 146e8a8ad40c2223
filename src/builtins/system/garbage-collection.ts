import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { Collector, WeakReference } from '../../runner/systems/collector.ts';
import { wrongType } from '../../vm/convert.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin, builtin } from '../kit/declare.ts';
import { anything, array, bool, int, optional, parameter } from '../kit/parameters.ts';
import { remembered } from '../kit/remembered.ts';
import { structOf } from '../kit/structs.ts';

const generations = 5;

const isAlive = (run: Runner, value: Value): Value =>
  value instanceof WeakReference ? run.vm.variables.get(value, 'ref') !== undefined : undefined;

const microseconds = parameter((value, run) => BigInt(Math.max(0, int.convert(value, run))));

export const garbageCollectionBuiltins: readonly Builtin[] = [
  builtin('gc_enable', [bool], (run, isEnabled) => run.service(Collector).enable(isEnabled)),
  builtin('gc_is_enabled', [], (run) => run.service(Collector).isEnabled),
  ...remembered('gc_get_target_frame_time', 'gc_target_frame_time', () => 100n, microseconds),
  approximate('garbage-collection', 'gc_collect', [], (run) => {
    run.service(Collector).isDue = true;
  }),
  builtin.moderate('weak_ref_create', [anything], (run, struct) => {
    if (!(struct instanceof Struct)) throw wrongType('a struct', struct);
    const reference = new WeakReference();
    run.vm.variables.set(reference, 'ref', struct);
    run.service(Collector).hasWeakReferences = true;
    return reference;
  }),
  approximate('garbage-collection', 'weak_ref_alive', [anything], isAlive, always),
  approximate(
    'garbage-collection',
    'weak_ref_any_alive',
    [array, optional(int, 0), optional(int)],
    (run, references, offset, length = references.length - offset) => {
      if (references.length === 0) throw new GameFault('the array is empty');
      const part = references.slice(Math.max(0, offset), Math.max(0, offset + length));
      if (part.length === 0) return undefined;
      const states = part.map((reference) => isAlive(run, reference));
      return states.includes(true) || (states.includes(undefined) ? undefined : false);
    },
    always,
  ),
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
