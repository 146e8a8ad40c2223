// Collisions go in two phases. `BoxIndex` or `BoxTree` narrows a family down to those whose bounding boxes lie near, and `HitTests`
// decides by boxes and then masks, with each runner's rounding. An instance keeps its own box, and tells the index.

import { Scope } from '../../game/bytecode.ts';
import { loosenFields } from '../../game/loose-fields.ts';
import { firstInstanceId } from '../../vm/variables.ts';
import type { Instance } from '../instance.ts';
import type { Family } from '../objects.ts';
import type { Runner } from '../runner.ts';
import { HitTests } from './hit-tests.ts';
import { shareSpace } from './spaces.ts';

const nobody: readonly Instance[] = [];

/** Finds who touches whom. A target is an id, an object or `all`. */
export class Collisions {
  readonly tests: HitTests;
  private readonly run: Runner;
  private readonly probe: Instance;

  constructor(run: Runner) {
    this.run = run;
    this.probe = loosenFields(run.scratchInstance());
    this.tests = new HitTests(run.quirks);
  }

  /** Those of a target that may touch a rectangle, oldest first; check `active` on each. Valid until the next call. */
  near(target: number, left: number, top: number, right: number, bottom: number): readonly Instance[] {
    const family = target < firstInstanceId ? this.run.objects.familyOf(target) : undefined;
    if (!family) return this.run.instances.candidates(target);
    return this.run.instances.index.near(family, left, top, right, bottom);
  }

  /** Like `near`, in the order of the tree of boxes on a runner that has one. */
  inTree(target: number, left: number, top: number, right: number, bottom: number): readonly Instance[] {
    const family = this.searchedFamily(target);
    return family ? this.search(family, left, top, right, bottom) : this.near(target, left, top, right, bottom);
  }

  /** The first of a target that an instance would touch at x, y. With `into`, lists them all there instead. */
  meeting(
    instance: Instance,
    x: number,
    y: number,
    target: number,
    solidOnly = false,
    into?: Instance[],
  ): Instance | undefined {
    const probe = this.standIn(instance, x, y);
    let hit: Instance | undefined;
    const { box } = probe;
    const others = this.run.quirks.collisionTree
      ? this.around(instance, probe, target, solidOnly)
      : this.near(target, box.left, box.top, box.right, box.bottom);
    for (let at = 0; at < others.length; at++) {
      const other = others[at];
      if (other === instance || !other.active || (solidOnly && !other.solid)) continue;
      if (!this.tests.instances(probe, other) || !shareSpace(instance, other)) continue;
      hit ??= other;
      if (!into) break;
      into.push(other);
    }
    return hit;
  }

  /** Whether `meeting` finds none, for the functions that ask only that. */
  isClear(instance: Instance, x: number, y: number, target: number, solidOnly: boolean): boolean {
    const hit = this.meeting(instance, x, y, target, solidOnly);
    const hasMoved = this.probe.x !== instance.x || this.probe.y !== instance.y;
    if (hasMoved && !solidOnly && target === Scope.all) this.run.instances.tree.visit(instance, this.probe.box);
    return hit === undefined;
  }

  /** The candidates of `meeting`, with all that the official runner does to its tree on the way. */
  private around(instance: Instance, probe: Instance, target: number, solidOnly: boolean): readonly Instance[] {
    const { tree } = this.run.instances;
    const { box } = probe;
    if (target === instance.id || this.run.objects.familyOf(target)?.count === 0) return nobody;
    tree.check(instance, box);
    if (solidOnly) tree.flush();
    const family = solidOnly ? undefined : this.searchedFamily(target);
    if (probe.x !== instance.x || probe.y !== instance.y) tree.visit(instance, family ? undefined : box);
    else tree.refresh(instance);
    if (family) return this.search(family, box.left, box.top, box.right, box.bottom);
    const others = this.near(target, box.left, box.top, box.right, box.bottom);
    if (!solidOnly && others.length > 0) tree.refresh(others[0]);
    return others;
  }

  /** Brings the tree up to date for a target. Undefined where the tree is not used, as for an id. */
  private searchedFamily(target: number): Family | undefined {
    const { quirks, objects, instances } = this.run;
    const family = quirks.collisionTree && target < firstInstanceId ? objects.familyOf(target) : undefined;
    if (!family?.count) return undefined;
    instances.tree.track(family, objects.list);
    instances.tree.flush();
    return family;
  }

  private search(family: Family, left: number, top: number, right: number, bottom: number): readonly Instance[] {
    const found = this.run.instances.tree.search(left, top, right, bottom);
    let kept = 0;
    for (const instance of found) if (instance.object.families.includes(family)) found[kept++] = instance;
    while (found.length > kept) found.pop();
    return found;
  }

  /** Has an instance's mask, in another place. */
  standIn(instance: Instance, x: number, y: number): Instance {
    const { probe } = this;
    const isThere =
      probe.x === x &&
      probe.y === y &&
      probe.sprite === instance.sprite &&
      probe.mask === instance.mask &&
      probe.scaleX === instance.scaleX &&
      probe.scaleY === instance.scaleY &&
      probe.angle === instance.angle;
    probe.imageIndex = instance.imageIndex;
    if (isThere) return probe;
    probe.x = Math.fround(x);
    probe.y = Math.fround(y);
    probe.sprite = instance.sprite;
    probe.mask = instance.mask;
    probe.scaleX = instance.scaleX;
    probe.scaleY = instance.scaleY;
    probe.angle = instance.angle;
    return probe;
  }
}
