import { type Still, Stills } from '../../graphics/stills.ts';
import { Event } from '../event-keys.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';

const none = new Stills([]);

/**
 * Draws instances that are at rest and have no Draw event. Those that follow one another become one command, which is
 * used again for as long as they stay the same.
 */
export class Scenery {
  private readonly run: Runner;
  /** The groups of this pass so far, and then the rest of those of the pass before. */
  private readonly groups: Stills[] = [];
  private groupCount = 0;
  /** The open group is the first `matched` of `expected`, until it turns out otherwise and becomes `fresh`. */
  private expected: readonly Still[] = none.members;
  private matched = 0;
  private fresh: Still[] | undefined = undefined;

  constructor(run: Runner) {
    this.run = run;
  }

  beginPass(): void {
    if (this.groups.length > this.groupCount) this.groups.length = this.groupCount;
    this.open(0);
  }

  /** False if it must be drawn in the ordinary way, after `flush`. */
  take(instance: Instance): boolean {
    const { graphics, forcedDepth } = this.run;
    if (!instance.isAtRest || forcedDepth !== undefined) return false;
    if (instance.stillRevision !== graphics.sprites.revision) this.pose(instance);
    const { still } = instance;
    if (still === undefined) return false;
    if (this.matched < this.expected.length && this.expected[this.matched] === still) this.matched++;
    else this.diverge(still);
    return true;
  }

  /** Records those taken. Call it before anything else draws, or changes how things are drawn. */
  flush(): void {
    if (this.matched > 0 || this.fresh !== undefined) this.record();
  }

  private record(): void {
    const { groups, groupCount, expected, matched, fresh } = this;
    const { graphics, events } = this.run;
    if (fresh || matched < expected.length) groups[groupCount] = new Stills(fresh ?? expected.slice(0, matched));
    const { members } = groups[groupCount];
    events.credit(undefined, Event.draw);
    graphics.depth = members[members.length - 1].z;
    graphics.addGroup(groups[groupCount]);
    this.open(groupCount + 1);
  }

  private open(group: number): void {
    this.groupCount = group;
    this.expected = (group < this.groups.length ? this.groups[group] : none).members;
    this.matched = 0;
    this.fresh = undefined;
  }

  private diverge(still: Still): void {
    this.fresh ??= this.expected.slice(0, this.matched);
    this.fresh.push(still);
    this.expected = none.members;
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
