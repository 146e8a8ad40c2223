// Collisions go in two phases. `BoxIndex` narrows a family down to those whose bounding boxes lie near, and `HitTests`
// decides by boxes and then masks, with each runner's rounding. An instance keeps its own box, and tells the index.

import { loosenFields } from '../../game/loose-fields.ts';
import { firstInstanceId } from '../../vm/variables.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';
import { HitTests } from './hit-tests.ts';
import { shareSpace } from './spaces.ts';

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

  /** The oldest of a target that an instance would touch at x, y. With `into`, lists them all there instead. */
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
    const others = this.near(target, box.left, box.top, box.right, box.bottom);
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

  /** Has an instance's mask, in another place. */
  private standIn(instance: Instance, x: number, y: number): Instance {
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
