import { Scope } from '../../game/bytecode.ts';
import type { Box } from '../../runner/collision/bounds.ts';
import { instancesAt } from '../../runner/collision/instances-at.ts';
import { spaceOf } from '../../runner/collision/spaces.ts';
import { quicksort } from '../../runner/data-structures/sorting.ts';
import type { DsList } from '../../runner/data-structures/structures.ts';
import { lengthOf } from '../../runner/geometry.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import { Handle, type Struct, type Value } from '../../vm/values.ts';
import { firstInstanceId } from '../../vm/variables.ts';
import { list } from '../data-structures/lists.ts';
import { boxOf } from '../instances/instance-variables.ts';
import { changedTo, changeInstance } from '../instances/instances.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, caller, float, otherScope, selfScope, target, targetOf, toInt } from '../kit/parameters.ts';
import { instanceMeetsTiles, shapeMeetsTiles, tilemapOf } from './tile-collisions.ts';

const { min, max } = Math;

/** A point, rectangle, ellipse or line to test instances against. */
export interface Shape {
  readonly kind: 'point' | 'rectangle' | 'ellipse' | 'line';
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  /** Finds only instances in the caller's collision space. The runner's points and ellipses mostly find all. */
  readonly keepsToSpace: boolean;
}

function shapeOf(kind: Shape['kind'], x1: number, y1: number, x2: number = x1, y2: number = y1): Shape {
  const keepsToSpace = kind === 'line' || kind === 'rectangle';
  return kind === 'line'
    ? { kind, x1, y1, x2, y2, keepsToSpace }
    : { kind, x1: min(x1, x2), y1: min(y1, y2), x2: max(x1, x2), y2: max(y1, y2), keepsToSpace };
}

const pointInSpace = (x: number, y: number): Shape => ({
  kind: 'point',
  x1: x,
  y1: y,
  x2: x,
  y2: y,
  keepsToSpace: true,
});

const circle = (x: number, y: number, radius: number): Shape =>
  shapeOf('ellipse', x - radius, y - radius, x + radius, y + radius);

export function touches(
  { collisions: { tests } }: Runner,
  instance: Instance,
  { kind, x1, y1, x2, y2 }: Shape,
  precise: boolean,
  byObject = false,
): boolean {
  if (kind === 'line') return tests.line(instance, x1, y1, x2, y2, precise, byObject);
  return kind === 'point' ? tests.point(instance, x1, y1, precise) : tests[kind](instance, x1, y1, x2, y2, precise);
}

type Hit = Instance | Tilemap;

/** The first hit among some targets: an id, an object, a tile map or an array of them. With `into`, lists them all. */
function shapeHit(
  run: Runner,
  self: Struct,
  other: Struct,
  shape: Shape,
  precise: boolean,
  notMe: boolean,
  targets: Value,
  into?: Hit[],
): Hit | undefined {
  if (Array.isArray(targets))
    return firstOf(targets, into, shapeHit.bind(undefined, run, self, other, shape, precise, notMe));
  const tilemap = targets instanceof Handle ? tilemapOf(run, targets) : undefined;
  if (tilemap) return noted(shapeMeetsTiles(run, tilemap, shape) ? tilemap : undefined, into);
  const { x1, y1, x2, y2 } = shape;
  const id = targetOf(toInt(targets, run), self, other);
  // The hits of a point or an ellipse go by age; the others come from the tree of boxes.
  const byAge = shape.kind === 'ellipse' || shape.kind === 'point';
  const spared = notMe ? self : undefined;
  let first: Instance | undefined;
  for (const instance of run.collisions[byAge ? 'near' : 'inTree'](
    id,
    min(x1, x2),
    min(y1, y2),
    max(x1, x2),
    max(y1, y2),
  )) {
    if (!instance.active || instance === spared) continue;
    if (id >= firstInstanceId) run.instances.tree.refresh(instance);
    if (!touches(run, instance, shape, precise, id < firstInstanceId)) continue;
    if (shape.keepsToSpace && spaceOf(instance) !== spaceOf(self)) continue;
    into?.push(instance);
    if (into) continue;
    first = instance;
    break;
  }
  const family = byAge && id < firstInstanceId ? run.objects.familyOf(id) : undefined;
  if (family) run.instances.tree.refreshMembers(family, first, spared);
  return first;
}

/** Like `shapeHit`, for the caller's own mask placed at x, y. */
export function placeHit(
  run: Runner,
  self: Instance,
  other: Struct,
  x: number,
  y: number,
  targets: Value,
  into?: Hit[],
): Hit | undefined {
  if (Array.isArray(targets)) return firstOf(targets, into, placeHit.bind(undefined, run, self, other, x, y));
  const tilemap = targets instanceof Handle ? tilemapOf(run, targets) : undefined;
  if (tilemap) return noted(instanceMeetsTiles(run, tilemap, self, x, y) ? tilemap : undefined, into);
  return run.collisions.meeting(
    self,
    x,
    y,
    targetOf(toInt(targets, run), self, other),
    false,
    into as Instance[] | undefined,
  );
}

/** Callers bind `find`: a closure would make every call of theirs allocate, array or not. */
function firstOf(
  targets: Value[],
  into: Hit[] | undefined,
  find: (one: Value, into?: Hit[]) => Hit | undefined,
): Hit | undefined {
  for (const one of targets) {
    const hit = Array.isArray(one) ? undefined : find(one, into);
    if (hit && !into) return hit;
  }
  return undefined;
}

function noted(hit: Hit | undefined, into: Hit[] | undefined): Hit | undefined {
  if (hit) into?.push(hit);
  return hit;
}

export function hitValue(run: Runner, hit: Hit | undefined): Value {
  if (!hit) return run.vm.handle('instance', Scope.noone);
  return 'handle' in hit ? hit.handle : run.vm.handle('tilemap', hit.id);
}

/** Adds the hits to a ds_list, nearest to x, y first if `ordered`, and returns how many there were. */
function listHits(
  run: Runner,
  out: DsList,
  ordered: boolean,
  x: number,
  y: number,
  find: (into: Hit[]) => void,
): number {
  const hits: Hit[] = [];
  find(hits);
  const distance = (hit: Hit): number => (hit.x - x) ** 2 + (hit.y - y) ** 2;
  if (ordered) quicksort(run, hits, (a, b) => distance(a) - distance(b));
  for (const hit of hits) out.items.push(hitValue(run, hit));
  return hits.length;
}

/** `collision_NAME` and its list form, for a shape given by `count` numbers. */
function shapeFunctions(name: string, count: number, make: (...numbers: number[]) => Shape): Builtin[] {
  const scopes = [selfScope, otherScope] as const;
  const numbers = new Array<typeof float>(count).fill(float);
  const find = (
    run: Runner,
    self: Struct,
    other: Struct,
    values: unknown[],
    shape: Shape,
    into?: Hit[],
  ): Hit | undefined =>
    shapeHit(
      run,
      self,
      other,
      shape,
      values[count + 1] as boolean,
      values[count + 2] as boolean,
      values[count] as Value,
      into,
    );
  return [
    builtin.moderate(
      `collision_${name}`,
      [...scopes, ...numbers, anything, bool, bool],
      (run, self, other, ...values) =>
        hitValue(run, find(run, self, other, values, make(...(values as unknown as number[])))),
    ),
    builtin.moderate(
      `collision_${name}_list`,
      [...scopes, ...numbers, anything, bool, bool, list, bool],
      (run, self, other, ...values) => {
        const shape = make(...(values as unknown as number[]));
        const [x, y] =
          shape.kind === 'line' ? [shape.x1, shape.y1] : [(shape.x1 + shape.x2) / 2, (shape.y1 + shape.y2) / 2];
        const [out, ordered] = values.slice(-2) as [DsList, boolean];
        return listHits(run, out, ordered, x, y, (into) => find(run, self, other, values, shape, into));
      },
    ),
  ];
}

export function destroyAt(run: Runner, x: number, y: number): void {
  for (const instance of instancesAt(run, x, y)) run.instances.destroy(instance);
}

function gap(box: Box, left: number, top: number, right: number, bottom: number, whole = false): number {
  const across = max(0, left - box.right, box.left - right);
  const down = max(0, top - box.bottom, box.top - bottom);
  return whole ? lengthOf(Math.trunc(across), Math.trunc(down)) : lengthOf(across, down);
}

/** What `distance_to_object` gives when there is no such instance. */
const farAway = 1000000;

export const collisionBuiltins: readonly Builtin[] = [
  ...shapeFunctions('point', 2, (x, y) => shapeOf('point', x, y)),
  ...shapeFunctions('circle', 3, circle),
  ...(['rectangle', 'ellipse', 'line'] as const).flatMap((kind) =>
    shapeFunctions(kind, 4, (x1, y1, x2, y2) => shapeOf(kind, x1, y1, x2, y2)),
  ),
  builtin(
    'place_meeting',
    [caller, otherScope, float, float, anything],
    (run, self, other, x, y, targets) => placeHit(run, self, other, x, y, targets) !== undefined,
  ),
  builtin('instance_place', [caller, otherScope, float, float, anything], (run, self, other, x, y, targets) =>
    hitValue(run, placeHit(run, self, other, x, y, targets)),
  ),
  builtin(
    'instance_place_list',
    [caller, otherScope, float, float, anything, list, bool],
    (run, self, other, x, y, targets, out, ordered) =>
      listHits(run, out, ordered, x, y, (into) => placeHit(run, self, other, x, y, targets, into)),
  ),
  builtin(
    'place_free',
    [caller, float, float],
    (run, self, x, y) => !run.collisions.meeting(self, x, y, Scope.all, true),
  ),
  builtin('place_empty', [caller, otherScope, float, float, anything], (run, self, other, x, y, targets) =>
    targets === undefined
      ? run.collisions.isClear(self, x, y, Scope.all, false)
      : !placeHit(run, self, other, x, y, targets),
  ),
  builtin(
    'position_meeting',
    [selfScope, otherScope, float, float, anything],
    (run, self, other, x, y, targets) =>
      shapeHit(run, self, other, shapeOf('point', x, y), true, false, targets) !== undefined,
  ),
  builtin('instance_position', [selfScope, otherScope, float, float, anything], (run, self, other, x, y, targets) =>
    hitValue(run, shapeHit(run, self, other, pointInSpace(x, y), true, false, targets)),
  ),
  builtin(
    'instance_position_list',
    [selfScope, otherScope, float, float, anything, list, bool],
    (run, self, other, x, y, targets, out, ordered) =>
      listHits(run, out, ordered, x, y, (into) =>
        shapeHit(run, self, other, pointInSpace(x, y), true, false, targets, into),
      ),
  ),
  builtin('position_empty', [selfScope, float, float], (run, self, x, y) =>
    instancesAt(run, x, y).every((it) => spaceOf(it) !== spaceOf(self)),
  ),
  builtin('position_destroy', [float, float], destroyAt),
  builtin('position_change', [float, float, changedTo, bool], (run, x, y, kind, withEvents) => {
    for (const instance of instancesAt(run, x, y)) changeInstance(run, instance, kind, withEvents);
  }),
  builtin('distance_to_point', [caller, float, float], (run, self, x, y) => gap(boxOf(run, self), x, y, x, y)),
  builtin('distance_to_object', [caller, otherScope, target], (run, self, other, id) => {
    let nearest = farAway;
    for (const it of run.instances.candidates(targetOf(id, self, other))) {
      if (!it.active || it === self) continue;
      const [own, box] = [boxOf(run, self), boxOf(run, it)];
      nearest = min(nearest, gap(own, box.left, box.top, box.right, box.bottom, run.quirks.objectGapsAreWhole));
    }
    return nearest;
  }),
];
