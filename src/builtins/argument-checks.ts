// Newer runners refuse arguments that older ones let by: undefined for a number, a handle of another kind, an id that
// names nothing. Which function checks what follows no rule, so it is a measured table.

import { GameFault } from '../game/errors.ts';
import { checkedArguments } from '../game/names/checked-arguments.ts';
import { readTable } from '../game/names/table.ts';
import { type GmVersion, isInRange } from '../game/version.ts';
import { assetsOf } from '../runner/assets.ts';
import { structuresOf } from '../runner/data-structures/structures.ts';
import type { Runner } from '../runner/runner.ts';
import { isTruthy, wrongType } from '../vm/convert.ts';
import type { ArgumentCheck } from '../vm/host.ts';
import { Handle, Struct, type Value } from '../vm/values.ts';
import { buffersOf } from './buffers/buffer.ts';
import { verticesOf } from './gpu/vertices.ts';
import { array, toInt, toReal } from './kit/parameters.ts';
import { Kind, particlesOf } from './particles/parameters.ts';

type Check = ArgumentCheck<Runner>;

/** Where the things that are not assets are kept. */
const stores: Readonly<Record<string, (run: Runner) => { get(id: number): unknown; readonly length?: number }>> = {
  buffer: buffersOf,
  ds_list: (run) => structuresOf(run).lists,
  ds_map: (run) => structuresOf(run).maps,
  ds_priority: (run) => structuresOf(run).priorities,
  ds_queue: (run) => structuresOf(run).queues,
  ds_stack: (run) => structuresOf(run).stacks,
  particle_asset: (run) => particlesOf(run).assets,
  particle_system_instance: (run) => ({ get: (id) => particlesOf(run).system(id) }),
  particle_type: (run) => particlesOf(run).shared.types,
  sprite: (run) => run.graphics.sprites,
  surface: (run) => run.graphics.surfaces,
  vertex_buffer: (run) => verticesOf(run).buffers,
  vertex_format: (run) => verticesOf(run).formats,
};

const isAlive = (run: Runner, kind: string, id: number): boolean =>
  (stores[kind] ? stores[kind](run).get(id) : assetsOf(run, kind)?.nameAt(id)) !== undefined;

const wasIssued = (run: Runner, kind: string, id: number): boolean =>
  id >= 0 && id < ((stores[kind]?.(run) ?? assetsOf(run, kind))?.length ?? 0);

function checkTarget(value: Value): void {
  const isRefused = value instanceof Handle ? !/^(instance|object|tilemap)$/.test(value.kind) : value === undefined;
  if (isRefused) throw wrongType('an instance, an object or a tile map', value);
}

/** A layer may be given by name, a script as a method, and a sequence or a curve as its struct. */
function idCheck(kind: string, conditions: readonly string[]): Check {
  const handleKind = kind === 'particle_asset' ? Kind.asset : kind;
  const exists = conditions.includes('alive') ? isAlive : conditions.includes('issued') ? wasIssued : undefined;
  const mayBeNone = conditions.includes('or-none');
  const takesStructs = /^(sequence|animcurve|script)$/.test(kind);
  return {
    passesNumbers: !exists,
    check(value, run) {
      if ((kind === 'layer' && typeof value === 'string') || (takesStructs && value instanceof Struct)) return;
      if (value instanceof Handle && value.kind !== handleKind)
        throw new GameFault(`expected a ${handleKind}, but got a ${value.kind}`);
      const id = value instanceof Handle ? value.index : toInt(value, run);
      if (exists && !(mayBeNone && id === -1) && !exists(run, kind, id))
        throw new GameFault(`${handleKind} ${id} does not exist`);
    },
  };
}

const plainChecks: Readonly<Record<string, Check>> = {
  array: { passesNumbers: false, check: array.convert },
  flag: { passesNumbers: true, check: isTruthy },
  number: { passesNumbers: true, check: toReal },
  target: { passesNumbers: true, check: checkTarget },
};

/**
 * A heading is one of `plainChecks`, or a kind of handle. The id must name something that is `alive`, or that was once
 * `issued`, if the heading says so. `or-none` lets -1 by, and `or-undefined` undefined.
 */
function checkOf(heading: string): Check {
  const [kind, ...conditions] = heading.split(' ');
  const { passesNumbers, check } = plainChecks[kind] ?? idCheck(kind, conditions);
  if (!conditions.includes('or-undefined')) return { passesNumbers, check };
  return { passesNumbers, check: (value, run) => value === undefined || check(value, run) };
}

/** The checks of each function, by the positions of its arguments. */
export function argumentChecks(version: GmVersion): ReadonlyMap<string, readonly Check[]> {
  const byHeading = new Map<string, Check>();
  const byName = new Map<string, Check[]>();
  for (const { word, heading, range } of readTable(checkedArguments)) {
    if (!isInRange(version, range)) continue;
    const [name, positions = '1'] = word.split(':');
    const [check, checks] = [byHeading.get(heading) ?? checkOf(heading), byName.get(name) ?? []];
    for (const position of positions.split(',')) checks[Number(position) - 1] = check;
    byHeading.set(heading, check);
    byName.set(name, checks);
  }
  return byName;
}
