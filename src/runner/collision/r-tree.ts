// Guttman's R-tree with the quadratic split. The official runner has one, and its leaves' order decides which of
// several instances a game meets first, so every tie here is broken as it is there.

const { fround, max, min } = Math;

const mostChildren = 6;
const fewestChildren = 2;

/** A rectangle of whole numbers: a leaf's own, or the least that covers the children. */
export class TreeNode<Item> {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  parent: TreeNode<Item> | undefined = undefined;
  children: TreeNode<Item>[] = [];
  /** 0 for a leaf. */
  readonly height: number;
  readonly item: Item | undefined;

  constructor(height: number, item?: Item) {
    this.height = height;
    this.item = item;
  }

  get area(): number {
    return fround((this.right - this.left) * (this.bottom - this.top));
  }

  /** The area that it would gain by covering another too. */
  growthFor(other: TreeNode<Item>): number {
    const width = max(this.right, other.right) - min(this.left, other.left);
    const height = max(this.bottom, other.bottom) - min(this.top, other.top);
    return fround(fround(width * height) - this.area);
  }

  extend(other: TreeNode<Item>): void {
    if (other.left < this.left) this.left = other.left;
    if (other.top < this.top) this.top = other.top;
    if (other.right > this.right) this.right = other.right;
    if (other.bottom > this.bottom) this.bottom = other.bottom;
  }

  fit(children: readonly TreeNode<Item>[] = this.children): this {
    if (children.length === 0) return this;
    const first = children[0];
    this.left = first.left;
    this.top = first.top;
    this.right = first.right;
    this.bottom = first.bottom;
    for (let at = 1; at < children.length; at++) this.extend(children[at]);
    return this;
  }

  adopt(children: TreeNode<Item>[]): this {
    this.children = children;
    for (const child of children) child.parent = this;
    return this.fit();
  }
}

export class RTree<Item> {
  private root = new TreeNode<Item>(1);

  insert(added: TreeNode<Item>): void {
    let node = this.root;
    while (node.height > added.height + 1) {
      node = bestChild(node, added);
      node.extend(added);
    }
    for (let child = added; ; ) {
      child.parent = node;
      if (node.children.push(child) <= mostChildren) return;
      const [kept, moved] = split(node.children);
      child = new TreeNode<Item>(node.height).adopt(moved);
      if (!node.adopt(kept).parent) {
        this.root = new TreeNode<Item>(node.height + 1).adopt([node, child]);
        return;
      }
      node = node.parent as TreeNode<Item>;
    }
  }

  /** A node that is left with too few children goes too, and they are inserted anew, the highest first. */
  remove(leaf: TreeNode<Item>): void {
    let orphans: TreeNode<Item>[] | undefined;
    let node = detach(leaf);
    while (node?.parent && node.children.length < fewestChildren) {
      orphans = node.children.concat(orphans ?? []);
      node = detach(node);
    }
    for (; node?.parent; node = node.parent) node.fit();
    if (orphans) for (const orphan of orphans) this.insert(orphan);
    if (this.root.height === 1 || this.root.children.length > 1) return;
    this.root = this.root.children[0];
    this.root.parent = undefined;
  }

  /** Appends the items whose rectangles touch this one, in the tree's order. */
  search(left: number, top: number, right: number, bottom: number, found: Item[], node = this.root): void {
    const { children } = node;
    for (let at = 0; at < children.length; at++) {
      const child = children[at];
      if (child.left > right || child.right < left || child.top > bottom || child.bottom < top) continue;
      if (child.item === undefined) this.search(left, top, right, bottom, found, child);
      else found.push(child.item);
    }
  }
}

/** The last child fills the gap. Returns the parent. */
function detach<Item>(node: TreeNode<Item>): TreeNode<Item> | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  const { children } = parent;
  children[children.indexOf(node)] = children[children.length - 1];
  children.pop();
  node.parent = undefined;
  return parent;
}

/** The first that would grow least, and of those the smallest. */
function bestChild<Item>({ children }: TreeNode<Item>, added: TreeNode<Item>): TreeNode<Item> {
  let best = children[0];
  let least = best.growthFor(added);
  for (let at = 1; at < children.length; at++) {
    const growth = children[at].growthFor(added);
    if (growth > least || (growth === least && children[at].area >= best.area)) continue;
    best = children[at];
    least = growth;
  }
  return best;
}

/** The two that would waste most area together. */
function seedsOf<Item>(nodes: readonly TreeNode<Item>[]): TreeNode<Item>[] {
  let seeds = nodes.slice(0, 2);
  let worst = -Infinity;
  for (let a = 0; a < nodes.length; a++) {
    for (let b = a + 1; b < nodes.length; b++) {
      const waste = fround(nodes[a].growthFor(nodes[b]) - nodes[b].area);
      if (waste <= worst) continue;
      worst = waste;
      seeds = [nodes[a], nodes[b]];
    }
  }
  return seeds;
}

/** Each round, the node that cares most joins the group that it enlarges less. Both groups keep the nodes' order. */
function split<Item>(nodes: readonly TreeNode<Item>[]): TreeNode<Item>[][] {
  const seeds = seedsOf(nodes);
  const groups = seeds.map((seed) => [seed]);
  const covers = groups.map((group) => new TreeNode<Item>(0).fit(group));
  const waiting = nodes.filter((node) => !seeds.includes(node));
  const full = nodes.length - fewestChildren;
  while (waiting.length > 0 && groups[0].length < full && groups[1].length < full) {
    let chosen = 0;
    let side = 0;
    let most = -1;
    for (let at = 0; at < waiting.length; at++) {
      const preference = fround(covers[1].growthFor(waiting[at]) - covers[0].growthFor(waiting[at]));
      const wanted = preference >= 0 ? 0 : 1;
      const strength = Math.abs(preference);
      if (strength < most || (strength === most && groups[wanted].length >= groups[side].length)) continue;
      chosen = at;
      side = wanted;
      most = strength;
    }
    covers[side].extend(waiting[chosen]);
    groups[side].push(...waiting.splice(chosen, 1));
  }
  groups[groups[0].length < full ? 0 : 1].push(...waiting);
  return groups.map((group) => nodes.filter((node) => group.includes(node)));
}
