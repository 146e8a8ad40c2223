// Guttman's R-tree with the quadratic split. The official runner has one, and its leaves' order decides which of
// several instances a game meets first, so every tie here is broken as it is there.

const { fround, max, min } = Math;

const mostChildren = 6;
const fewestChildren = 2;

/** Rectangles in a row, each as left, top, right and bottom. V8 would keep each fractional field of an object apart. */
type Boxes = number[];

const newBoxes = (count: number): Boxes => new Array(4 * count).fill(0.5);

export class TreeLeaf<Item> {
  readonly item: Item;
  /** Change it only while the leaf is out of the tree. */
  readonly box: Boxes = newBoxes(1);
  parent: Branch<Item> | undefined = undefined;

  constructor(item: Item) {
    this.item = item;
  }
}

type Child<Item> = Branch<Item> | TreeLeaf<Item>;

class Branch<Item> {
  /** 1 if its children are leaves. */
  readonly height: number;
  readonly children: Child<Item>[] = [];
  /** For each child, the least rectangle that covers it. */
  readonly boxes: Boxes = newBoxes(mostChildren + 1);
  parent: Branch<Item> | undefined = undefined;

  constructor(height: number) {
    this.height = height;
  }

  adopt(child: Child<Item>, boxes: Boxes, at: number): void {
    child.parent = this;
    copy(this.boxes, this.children.push(child) - 1, boxes, at);
  }

  /** The last child fills the gap. */
  detach(child: Child<Item>): void {
    const { children, boxes } = this;
    const at = children.indexOf(child);
    const last = children.length - 1;
    children[at] = children[last];
    copy(boxes, at, boxes, last);
    children.pop();
    child.parent = undefined;
  }

  /** Fits its rectangle in its parent to its children, and tells whether that changed it. */
  refit({ children, boxes }: Branch<Item>): boolean {
    const at = children.indexOf(this);
    const before = 4 * at;
    const left = boxes[before];
    const top = boxes[before + 1];
    const right = boxes[before + 2];
    const bottom = boxes[before + 3];
    copy(boxes, at, this.boxes, 0);
    for (let child = 1; child < this.children.length; child++) extend(boxes, at, this.boxes, child);
    return (
      left !== boxes[before] || top !== boxes[before + 1] || right !== boxes[before + 2] || bottom !== boxes[before + 3]
    );
  }
}

export class RTree<Item> {
  private root = new Branch<Item>(1);

  insert(leaf: TreeLeaf<Item>): void {
    this.insertAt(1, leaf, leaf.box, 0);
  }

  /** A branch that is left with too few children goes too, and they are inserted anew, the highest first. */
  remove(leaf: TreeLeaf<Item>): void {
    let node = leaf.parent;
    if (!node) return;
    node.detach(leaf);
    let dropped: Branch<Item>[] | undefined;
    for (let { parent } = node; parent && node.children.length < fewestChildren; node = parent, { parent } = node) {
      dropped = [node, ...(dropped ?? [])];
      parent.detach(node);
    }
    while (node.parent && node.refit(node.parent)) node = node.parent;
    for (const { children, boxes, height } of dropped ?? [])
      for (let at = 0; at < children.length; at++) this.insertAt(height, children[at], boxes, at);
    if (this.root.height === 1 || this.root.children.length > 1) return;
    this.root = this.root.children[0] as Branch<Item>;
    this.root.parent = undefined;
  }

  /** Appends the items whose rectangles touch this one, in the tree's order. */
  search(box: Boxes, found: Item[], { children, boxes, height }: Branch<Item> = this.root): void {
    const left = box[0];
    const top = box[1];
    const right = box[2];
    const bottom = box[3];
    for (let child = 0, at = 0; child < children.length; child++, at += 4) {
      if (boxes[at] > right || boxes[at + 2] < left || boxes[at + 1] > bottom || boxes[at + 3] < top) continue;
      if (height === 1) found.push((children[child] as TreeLeaf<Item>).item);
      else this.search(box, found, children[child] as Branch<Item>);
    }
  }

  private insertAt(height: number, added: Child<Item>, boxes: Boxes, at: number): void {
    let node = this.root;
    while (node.height > height) {
      const best = bestChild(node, boxes, at);
      extend(node.boxes, best, boxes, at);
      node = node.children[best] as Branch<Item>;
    }
    node.adopt(added, boxes, at);
    while (node.children.length > mostChildren) {
      if (!node.parent) {
        this.root = new Branch(node.height + 1);
        this.root.adopt(node, node.boxes, 0);
      }
      const parent = node.parent as Branch<Item>;
      const sibling = split(node);
      parent.adopt(sibling, sibling.boxes, 0);
      node.refit(parent);
      sibling.refit(parent);
      node = parent;
    }
  }
}

function copy(to: Boxes, at: number, from: Boxes, source: number): void {
  for (let edge = 0; edge < 4; edge++) to[4 * at + edge] = from[4 * source + edge];
}

function extend(to: Boxes, at: number, from: Boxes, source: number): void {
  const a = 4 * at;
  const b = 4 * source;
  if (from[b] < to[a]) to[a] = from[b];
  if (from[b + 1] < to[a + 1]) to[a + 1] = from[b + 1];
  if (from[b + 2] > to[a + 2]) to[a + 2] = from[b + 2];
  if (from[b + 3] > to[a + 3]) to[a + 3] = from[b + 3];
}

function areaOf(boxes: Boxes, at: number): number {
  return fround((boxes[4 * at + 2] - boxes[4 * at]) * (boxes[4 * at + 3] - boxes[4 * at + 1]));
}

/** The area that a rectangle would gain by covering another too. */
function growthOf(boxes: Boxes, at: number, others: Boxes, other: number): number {
  const width = max(boxes[4 * at + 2], others[4 * other + 2]) - min(boxes[4 * at], others[4 * other]);
  const height = max(boxes[4 * at + 3], others[4 * other + 3]) - min(boxes[4 * at + 1], others[4 * other + 1]);
  return fround(fround(width * height) - areaOf(boxes, at));
}

/** The first that would grow least, and of those the smallest. It is most of an insertion, so it calls nothing. */
function bestChild<Item>({ children, boxes }: Branch<Item>, added: Boxes, source: number): number {
  const left = added[4 * source];
  const top = added[4 * source + 1];
  const right = added[4 * source + 2];
  const bottom = added[4 * source + 3];
  let best = 0;
  let leastGrowth = Infinity;
  let leastArea = Infinity;
  for (let child = 0, at = 0; child < children.length; child++, at += 4) {
    const area = fround((boxes[at + 2] - boxes[at]) * (boxes[at + 3] - boxes[at + 1]));
    const width = max(boxes[at + 2], right) - min(boxes[at], left);
    const height = max(boxes[at + 3], bottom) - min(boxes[at + 1], top);
    const growth = fround(fround(width * height) - area);
    if (growth > leastGrowth || (growth === leastGrowth && area >= leastArea)) continue;
    best = child;
    leastGrowth = growth;
    leastArea = area;
  }
  return best;
}

/** The two that would waste most area together. */
function seedsOf(boxes: Boxes, count: number): number[] {
  let seeds = [0, 1];
  let worst = -Infinity;
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      const waste = fround(growthOf(boxes, a, boxes, b) - areaOf(boxes, b));
      if (waste <= worst) continue;
      worst = waste;
      seeds = [a, b];
    }
  }
  return seeds;
}

/** For each rectangle, its group of two. Each round, the one that cares most joins the group that it enlarges less. */
function groupsOf(boxes: Boxes, count: number): number[] {
  const groups: number[] = new Array(count).fill(-1);
  const covers = newBoxes(2);
  const sizes = [1, 1];
  const seeds = seedsOf(boxes, count);
  for (const side of [0, 1]) {
    groups[seeds[side]] = side;
    copy(covers, side, boxes, seeds[side]);
  }
  const full = count - fewestChildren;
  while (sizes[0] + sizes[1] < count && sizes[0] < full && sizes[1] < full) {
    let chosen = 0;
    let side = 0;
    let most = -1;
    for (let at = 0; at < count; at++) {
      if (groups[at] >= 0) continue;
      const preference = fround(growthOf(covers, 1, boxes, at) - growthOf(covers, 0, boxes, at));
      const wanted = preference >= 0 ? 0 : 1;
      const strength = Math.abs(preference);
      if (strength < most || (strength === most && sizes[wanted] >= sizes[side])) continue;
      chosen = at;
      side = wanted;
      most = strength;
    }
    extend(covers, side, boxes, chosen);
    groups[chosen] = side;
    sizes[side]++;
  }
  return groups.map((group) => (group >= 0 ? group : sizes[0] < full ? 0 : 1));
}

/** Moves some children to a new branch. Both keep their order. */
function split<Item>(node: Branch<Item>): Branch<Item> {
  const sibling = new Branch<Item>(node.height);
  const children = node.children.splice(0);
  const groups = groupsOf(node.boxes, children.length);
  for (let at = 0; at < children.length; at++) (groups[at] === 0 ? node : sibling).adopt(children[at], node.boxes, at);
  return sibling;
}
