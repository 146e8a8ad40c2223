import { type CachedSprite, SpriteGroup } from '../../graphics/cached-sprites.ts';
import { Event } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Layer } from '../layers/layer.ts';
import type { Runner } from '../runner.ts';
import { isBefore } from './draw-order.ts';

/** Neighbours in the drawing order, on one layer or on none, and all that they draw. */
export class StaticBatch {
  /** Until a member is edited, activated or deactivated, or joins another. */
  isIntact = true;
  readonly members: readonly Instance[];
  readonly group: SpriteGroup;
  readonly spriteRevision: number;

  constructor(members: readonly Instance[], spriteRevision: number) {
    const sprites: CachedSprite[] = [];
    for (const member of members) {
      member.leaveBatch();
      member.batch = this;
      if (member.cachedSprite && member.active && member.visible) sprites.push(member.cachedSprite);
    }
    this.members = members;
    this.group = new SpriteGroup(sprites);
    this.spriteRevision = spriteRevision;
  }
}

/**
 * Draws instances that are at rest and have no Draw event. Those that follow one another become one command, which is
 * used again, without a look at each, for as long as they stay the same.
 */
export class StaticBatcher {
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
      const batched = this.batchedAt(instances, at, end);
      if (batched > 0 && (!nextLayer || isBefore(instances[at + batched - 1], nextLayer))) at += batched;
      else if ((!nextLayer || isBefore(instances[at], nextLayer)) && this.admits(instances[at])) at++;
      else break;
    }
    if (at === from) return from;
    const { graphics, events } = this.run;
    const known = this.batchedAt(instances, from, end) === at - from ? first.batch : undefined;
    const { group } = known ?? new StaticBatch(instances.slice(from, at), graphics.sprites.revision);
    if (group.members.length > 0) {
      events.setDrawSource(undefined, Event.draw);
      graphics.depth = group.members[group.members.length - 1].z;
      graphics.addGroup(group);
    }
    return at;
  }

  /** The size of the batch that starts here, if it can be used as it is; else 0. */
  private batchedAt(instances: readonly Instance[], at: number, end: number): number {
    const { batch } = instances[at];
    if (!batch?.isIntact || batch.spriteRevision !== this.run.graphics.sprites.revision) return 0;
    const { members } = batch;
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
    if (instance.cachedRevision !== this.run.graphics.sprites.revision) this.pose(instance);
    return instance.cachedSprite !== undefined;
  }

  private pose(instance: Instance): void {
    const { sprites, images } = this.run.graphics;
    const { object, id, imageIndex, depth, blend, alpha } = instance;
    const sprite = object.drawHandler || object.hidden ? undefined : sprites.get(instance.sprite);
    const picture = sprite && images.sprite(sprite, imageIndex);
    const isUnchanged = instance.cachedRevision >= 0 && instance.cachedSprite && picture?.isIn(instance.cachedSprite);
    instance.cachedRevision = sprites.revision;
    if (isUnchanged) return;
    const issuer = { object: object.index, instance: id, event: Event.draw };
    instance.cachedSprite = picture?.cachedSprite(issuer, instance, depth, blend, alpha);
  }
}
