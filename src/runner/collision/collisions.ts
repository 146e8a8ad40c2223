import type { SpriteAsset } from '../../game/images.ts';
import { loosenFields } from '../../game/loose-fields.ts';
import type { Bank } from '../../graphics/bank.ts';
import { firstInstanceId } from '../../vm/variables.ts';
import type { Instance } from '../instance.ts';
import type { Runner } from '../runner.ts';
import { computeBounds } from './bounds.ts';
import { BoxIndex } from './box-index.ts';
import { HitTests } from './hit-tests.ts';

/** Keeps bounding boxes up to date, and finds who touches whom. A target is an id, an object or `all`. */
export class Collisions {
  readonly index = new BoxIndex((instance) => this.refresh(instance));
  readonly tests: HitTests;
  private readonly run: Runner;
  private readonly sprites: Bank<SpriteAsset>;
  private readonly probe: Instance;
  private spriteRevision = 0;

  constructor(run: Runner) {
    this.run = run;
    this.sprites = run.graphics.sprites;
    this.probe = loosenFields(run.scratchInstance());
    this.tests = new HitTests(this, run.quirks);
  }

  /** Call after changing anything that the box depends on. */
  moved(instance: Instance): void {
    instance.boxIsStale = true;
    this.index.moved(instance);
  }

  /** Makes the instance's box valid, and returns the sprite that serves as its mask. */
  refresh(instance: Instance): SpriteAsset | undefined {
    this.noticeSpriteChanges();
    if (instance.boxIsStale) this.measure(instance);
    return instance.maskSprite;
  }

  /** Those of a target that may touch a rectangle, oldest first; check `active` on each. Valid until the next call. */
  near(target: number, left: number, top: number, right: number, bottom: number): readonly Instance[] {
    const family = target < firstInstanceId ? this.run.objects.familyOf(target) : undefined;
    if (!family) return this.run.instances.candidates(target);
    this.noticeSpriteChanges();
    return this.index.near(family, left, top, right, bottom);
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
    this.noticeSpriteChanges();
    const probe = this.standIn(instance, x, y);
    let hit: Instance | undefined;
    const others = this.near(target, probe.left, probe.top, probe.right, probe.bottom);
    for (let at = 0; at < others.length; at++) {
      const other = others[at];
      if (other === instance || !other.active || (solidOnly && !other.solid)) continue;
      if (!this.tests.instances(probe, other)) continue;
      hit ??= other;
      if (!into) break;
      into.push(other);
    }
    return hit;
  }

  private maskOf({ mask, sprite }: Instance): SpriteAsset | undefined {
    return this.sprites.get(mask >= 0 ? mask : sprite);
  }

  private measure(instance: Instance): void {
    instance.maskSprite = this.maskOf(instance);
    computeBounds(instance, instance.maskSprite, this.run.quirks);
    instance.boxIsStale = false;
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
    const it = probe.edit();
    it.imageIndex = instance.imageIndex;
    if (isThere && !probe.boxIsStale) return probe;
    it.x = Math.fround(x);
    it.y = Math.fround(y);
    it.sprite = instance.sprite;
    it.mask = instance.mask;
    it.scaleX = instance.scaleX;
    it.scaleY = instance.scaleY;
    it.angle = instance.angle;
    this.measure(probe);
    return probe;
  }

  private noticeSpriteChanges(): void {
    if (this.sprites.revision !== this.spriteRevision) this.forgetBoxes();
  }

  private forgetBoxes(): void {
    this.spriteRevision = this.sprites.revision;
    this.probe.boxIsStale = true;
    for (const instance of this.run.instances.all)
      if (instance.maskSprite !== this.maskOf(instance)) this.moved(instance);
  }
}
