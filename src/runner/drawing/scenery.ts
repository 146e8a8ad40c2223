import { type Still, Stills } from '../../graphics/stills.ts';
import { Event } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Layer } from '../layers/layer.ts';
import type { Runner } from '../runner.ts';
import { isBefore } from './draw-order.ts';

/** Neighbours in the drawing order, on one layer or on none, and all that they draw. */
export class Cluster {
  /** Until a member is edited, activated or deactivated, or joins another. */
  isIntact = true;
  readonly members: readonly Instance[];
  readonly stills: Stills;
  readonly spriteRevision: number;

  constructor(members: readonly Instance[], spriteRevision: number) {
    const stills: Still[] = [];
    for (const member of members) {
      member.leaveCluster();
      member.cluster = this;
      if (member.still && member.active && member.visible) stills.push(member.still);
    }
    this.members = members;
    this.stills = new Stills(stills);
    this.spriteRevision = spriteRevision;
  }
}

/**
 * Draws instances that are at rest and have no Draw event. Those that follow one another become one command, which is
 * used again, without a look at each, for as long as they stay the same.
 */
export class Scenery {
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  /** Draws as many as it can of those from `from` up to `end` that come before a layer, and returns where it stopped. */
  draw(instances: readonly Instance[], from: number, end: number, nextLayer: Layer | undefined): number {
    const first = instances[from];
    const { layer } = first;
    if (this.run.forcedDepth !== undefined || layer?.visible === false) return from;
    let at = from;
    while (at < end && instances[at].layer === layer) {
      const clustered = this.clusteredAt(instances, at, end);
      if (clustered > 0 && (!nextLayer || isBefore(instances[at + clustered - 1], nextLayer))) at += clustered;
      else if ((!nextLayer || isBefore(instances[at], nextLayer)) && this.admits(instances[at])) at++;
      else break;
    }
    if (at === from) return from;
    const { graphics, events } = this.run;
    const known = this.clusteredAt(instances, from, end) === at - from ? first.cluster : undefined;
    const { stills } = known ?? new Cluster(instances.slice(from, at), graphics.sprites.revision);
    if (stills.members.length > 0) {
      events.credit(undefined, Event.draw);
      graphics.depth = stills.members[stills.members.length - 1].z;
      graphics.addGroup(stills);
    }
    return at;
  }

  /** The size of the cluster that starts here, if it can be used as it is; else 0. */
  private clusteredAt(instances: readonly Instance[], at: number, end: number): number {
    const { cluster } = instances[at];
    if (!cluster?.isIntact || cluster.spriteRevision !== this.run.graphics.sprites.revision) return 0;
    const { members } = cluster;
    const last = at + members.length - 1;
    // Members keep their order, so any stranger among them would push the last one along.
    return last < end && instances[at] === members[0] && instances[last] === members[members.length - 1]
      ? members.length
      : 0;
  }

  private admits(instance: Instance): boolean {
    if (!instance.active) return !instance.destroyed && !this.run.drawOrder.awaitsSorting(instance);
    if (!instance.isAtRest) return false;
    if (!instance.visible) return true;
    if (instance.stillRevision !== this.run.graphics.sprites.revision) this.pose(instance);
    return instance.still !== undefined;
  }

  private pose(instance: Instance): void {
    const { sprites, images } = this.run.graphics;
    const { object, id, imageIndex, depth, blend, alpha } = instance;
    const sprite = object.drawHandler || object.hidden ? undefined : sprites.get(instance.sprite);
    const picture = sprite && images.sprite(sprite, imageIndex);
    const isUnchanged = instance.stillRevision >= 0 && instance.still && picture?.isIn(instance.still);
    instance.stillRevision = sprites.revision;
    if (isUnchanged) return;
    const issuer = { object: object.index, instance: id, event: Event.draw };
    instance.still = picture?.still(issuer, instance, depth, blend, alpha);
  }
}
