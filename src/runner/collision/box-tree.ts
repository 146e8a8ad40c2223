// The official runner's tree of bounding boxes. Its order depends on every insertion and removal since the room began,
// so this one is updated at the same moments, and never because gmrun itself has looked at a box.

import { GameFault } from '../../game/errors.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import type { Instance } from '../instance.ts';
import type { Family, GameObject } from '../objects.ts';
import type { Box } from './bounds.ts';
import { RTree, TreeLeaf } from './r-tree.ts';

export class Leaf extends TreeLeaf<Instance> {
  /** Whether the instance has changed since its box was last put in the tree. */
  isStale = true;
  /** Its places in the two lists of `BoxTree`, or -1. An earlier mention in a list no longer counts. */
  dirtyAt = -1;
  testAt = -1;
  /** The last step in which it looked for collision events. */
  testedIn = 0;
}

/** Covers the rounding that the exact tests do. */
const margin = 2;
const farthest = 2 ** 30;

export class BoxTree {
  private tree = new RTree<Instance>();
  private readonly quirks: Quirks;
  private readonly sprites: { readonly revision: number };
  private readonly all: Family;
  /** Only solids, those with collision events, and those that the game has asked about in this room, are in the tree. */
  private readonly tracked = new Set<GameObject>();
  private readonly asked = new Set<Family>();
  private readonly dirty: Leaf[] = [];
  private toTest: Leaf[] = [];
  private readonly found: Instance[] = [];
  private readonly sought = [0, 0, 0, 0];
  private spriteRevision = 0;

  constructor(quirks: Quirks, sprites: { readonly revision: number }, all: Family) {
    this.quirks = quirks;
    this.sprites = sprites;
    this.all = all;
  }

  add(instance: Instance): void {
    if (!this.quirks.collisionTree) return;
    const { object } = instance;
    if (!object.hasCollisionEvents && !instance.solid && !this.tracked.has(object)) {
      if (this.asked.size > 0) this.asked.delete(this.all);
      return;
    }
    instance.leaf = new Leaf(instance);
    this.invalidate(instance.leaf);
  }

  remove(instance: Instance): void {
    const { leaf } = instance;
    if (!leaf) return;
    this.tree.remove(leaf);
    leaf.dirtyAt = leaf.testAt = -1;
    instance.leaf = undefined;
  }

  /** For the end of a room. */
  clear(): void {
    for (const instance of this.all.members) instance.leaf = undefined;
    this.tree = new RTree();
    this.tracked.clear();
    this.asked.clear();
    this.dirty.length = this.toTest.length = 0;
  }

  invalidate(leaf: Leaf): void {
    leaf.isStale = true;
    if (leaf.dirtyAt < 0 || leaf.dirtyAt !== this.dirty.length - 1) leaf.dirtyAt = this.dirty.push(leaf) - 1;
    this.markForTest(leaf);
  }

  markForTest(leaf: Leaf): void {
    if (!leaf.item.object.hasCollisionEvents) return;
    if (leaf.testAt < 0 || leaf.testAt !== this.toTest.length - 1) leaf.testAt = this.toTest.push(leaf) - 1;
  }

  /** Those that are to look for collision events, the last marked first. */
  takeMarked(): Leaf[] {
    const marked = this.toTest.filter((leaf, at) => leaf.testAt === at).reverse();
    for (const leaf of marked) leaf.testAt = -1;
    this.toTest = [];
    return marked;
  }

  /** For a room in which no collision events come from the tree. */
  forgetMarked(): void {
    this.flush();
    this.takeMarked();
  }

  /** The official runner works out a box when it needs it, and tells the tree at once. */
  refresh(instance: Instance): void {
    if (instance.leaf?.isStale) this.place(instance.leaf, instance.box);
    else if (!instance.leaf && !Number.isFinite(instance.x + instance.y + instance.scaleX + instance.scaleY))
      this.check(instance, instance.box);
  }

  /** For a box that the official runner works out. */
  check({ id, object, active }: Instance, { left, top, right, bottom }: Box): void {
    if (!this.quirks.boundsMustBeFinite || !active || Number.isFinite(left + top + right + bottom)) return;
    const edges = `left ${left}, top ${top}, right ${right}, bottom ${bottom}`;
    throw new GameFault(`instance ${id} of ${object.asset.name} has an invalid bound: ${edges}`);
  }

  /** For a search that goes through a target oldest first, as far as `last`. */
  refreshMembers(family: Family, last: Instance | undefined, spared: unknown): void {
    if (this.dirty.length === 0) return;
    const stale = this.dirty.flatMap(({ isStale, item }) => (isStale && item.active && item !== spared ? item : []));
    const reached = stale.filter(
      (it) => it.object.families.includes(family) && it.serial <= (last?.serial ?? Infinity),
    );
    for (const instance of reached.sort((a, b) => a.serial - b.serial)) this.refresh(instance);
  }

  /** To try an instance elsewhere, the official runner moves it there and back. */
  visit(instance: Instance, box: Box | undefined): void {
    const { leaf } = instance;
    if (leaf && box) this.place(leaf, box);
    if (leaf) this.invalidate(leaf);
  }

  /** Updates those that have changed, the last first. */
  flush(): void {
    const { dirty } = this;
    if (this.spriteRevision !== this.sprites.revision) this.followSprites();
    while (dirty.length > 0) {
      const leaf = dirty.pop() as Leaf;
      if (leaf.dirtyAt !== dirty.length) continue;
      leaf.dirtyAt = -1;
      this.place(leaf, leaf.item.box);
    }
  }

  /** Puts the members of a family in the tree, from now on. */
  track(family: Family, objects: readonly (GameObject | undefined)[]): void {
    if (this.asked.has(family)) return;
    this.asked.add(family);
    for (const object of objects)
      if (object?.families.includes(family) && (family !== this.all || object.own.count > 0)) this.tracked.add(object);
    for (const instance of family.members.toReversed()) {
      if (instance.leaf || instance.destroyed) continue;
      this.tracked.add(instance.object);
      instance.leaf = new Leaf(instance);
      this.invalidate(instance.leaf);
    }
  }

  /** Those that may touch a rectangle, of any object; check `active` on each. Valid until the next call. */
  search(left: number, top: number, right: number, bottom: number): Instance[] {
    const { sought } = this;
    sought[0] = left - margin;
    sought[1] = top - margin;
    sought[2] = right + margin;
    sought[3] = bottom + margin;
    return this.within(sought);
  }

  /** Those whose boxes touch its own. */
  touching(leaf: Leaf): Instance[] {
    return this.within(leaf.box);
  }

  private within(box: number[]): Instance[] {
    const { found } = this;
    while (found.length > 0) found.pop();
    this.tree.search(box, found);
    return found;
  }

  private followSprites(): void {
    this.spriteRevision = this.sprites.revision;
    for (const { leaf, box } of this.all.members) if (leaf && box.sprite && !holds(leaf, box)) this.invalidate(leaf);
  }

  /** One with no mask stays where it was. */
  private place(leaf: Leaf, box: Box): void {
    leaf.isStale = false;
    this.check(leaf.item, box);
    if (!box.sprite || (this.quirks.treeSkipsSameBoxes && leaf.parent && holds(leaf, box))) return;
    this.tree.remove(leaf);
    leaf.box[0] = bounded(box.left);
    leaf.box[1] = bounded(box.top);
    leaf.box[2] = bounded(box.right);
    leaf.box[3] = bounded(box.bottom);
    this.tree.insert(leaf);
  }
}

/** Areas in the tree must stay finite. */
const bounded = (coordinate: number): number => Math.max(-farthest, Math.min(coordinate || 0, farthest));

function holds({ box }: Leaf, { left, top, right, bottom }: Box): boolean {
  const isAcross = box[0] === bounded(left) && box[2] === bounded(right);
  return isAcross && box[1] === bounded(top) && box[3] === bounded(bottom);
}
