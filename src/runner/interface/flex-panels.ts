import type { Config, MeasureFunction, Node, Yoga } from 'yoga-layout/load';
import { GameFault } from '../../game/errors.ts';
import type { StyleValue } from '../../game/ui-layers.ts';
import { FatalFault } from '../../vm/errors.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { Pool } from '../pool.ts';
import type { Runner } from '../runner.ts';
import { styles } from './styles.ts';

/** Yoga lays out by recursion, on a stack of 64 kB. */
const greatestDepth = 64;

export class FlexNode {
  readonly id: number;
  readonly yoga: Node;
  readonly style = new Map<string, StyleValue>();
  children: FlexNode[] = [];
  parent: FlexNode | undefined = undefined;
  name: string | undefined = undefined;
  data: Value = undefined;
  /** That with which it was last laid out as a root, or 0. */
  direction = 0;
  /** The game's own, which `measureWith` is given a caller of. */
  measureFunction: Value = undefined;
  /** Describes the items that lie in a panel of a UI layer. */
  describeItems: (() => Struct[]) | undefined = undefined;
  private measure: MeasureFunction | undefined = undefined;
  /** While it is laid out as a root: what measuring has thrown. */
  private layout: { readonly thrown: unknown[] } | undefined = undefined;

  constructor(pool: Pool<FlexNode>, yoga: Node) {
    this.id = pool.add(this);
    this.yoga = yoga;
  }

  get(name: string): StyleValue {
    return this.style.get(name) ?? styles.get(name)?.initial ?? Number.NaN;
  }

  set(name: string, value: StyleValue): void {
    const style = styles.get(name);
    if (!style || (style.words && !style.words[Number(value)])) return;
    this.style.set(name, value);
    style.apply(this.yoga, value);
  }

  /** Only a node without children is measured. */
  measureWith(measure: MeasureFunction | undefined): void {
    this.checkIdle();
    this.measure = measure;
    this.yoga.setMeasureFunc(measure && this.children.length === 0 ? this.contained(measure) : null);
    this.remeasure();
  }

  layOut(width: number | undefined, height: number | undefined, direction?: number): void {
    this.checkIdle();
    const thrown: unknown[] = [];
    this.layout = { thrown };
    this.yoga.calculateLayout(width, height, direction);
    this.layout = undefined;
    if (thrown.length === 0) return;
    this.remeasureAll();
    throw thrown[0];
  }

  /** Yoga holds pointers into a tree while it lays it out. */
  checkIdle(): void {
    if (this.ancestry().some(({ layout }) => layout))
      throw new GameFault('a measure function cannot change or lay out its own tree of flex panels');
  }

  remeasure(): void {
    if (this.measure && this.children.length === 0) this.yoga.markDirty();
  }

  insert(child: FlexNode, index: number): void {
    this.checkIdle();
    const above = this.ancestry();
    if (child.parent || above.includes(child)) throw new GameFault('the flex panel node is in a tree already');
    if (above.length + child.height() > greatestDepth)
      throw new FatalFault(`flex panels are nested more than ${greatestDepth} deep`);
    const at = Math.max(0, Math.min(index, this.children.length));
    this.yoga.setMeasureFunc(null);
    this.yoga.insertChild(child.yoga, at);
    this.children = this.children.toSpliced(at, 0, child);
    child.parent = this;
  }

  remove(child: FlexNode): void {
    if (child.parent !== this) return;
    child.checkIdle();
    this.yoga.removeChild(child.yoga);
    this.children = this.children.filter((other) => other !== child);
    child.parent = undefined;
    this.measureWith(this.measure);
  }

  /** Depth first. */
  find(name: string): FlexNode | undefined {
    for (const child of this.children) {
      const found = child.name === name ? child : child.find(name);
      if (found) return found;
    }
    return undefined;
  }

  /** Itself, then its parent, and so on. */
  ancestry(): FlexNode[] {
    return [this, ...(this.parent?.ancestry() ?? [])];
  }

  /** An exception that passed through Yoga would leak its stack, so it waits until the layout is over. */
  private contained(measure: MeasureFunction): MeasureFunction {
    return (...room) => {
      const thrown = this.ancestry().find(({ layout }) => layout)?.layout?.thrown ?? [];
      try {
        if (thrown.length === 0) return measure(...room);
      } catch (error) {
        thrown.push(error);
      }
      return { width: 0, height: 0 };
    };
  }

  private remeasureAll(): void {
    this.remeasure();
    for (const child of this.children) child.remeasureAll();
  }

  private height(): number {
    return 1 + this.children.reduce((most, child) => Math.max(most, child.height()), 0);
  }
}

/** Flex panels are Yoga's nodes, as they are in the official runner. */
export class FlexPanels {
  readonly nodes = new Pool<FlexNode>('flexpanel');
  roundingScale = 1;
  private readonly yoga: Yoga;
  private readonly config: Config;

  constructor({ host }: Runner) {
    if (!host.yoga) throw new FatalFault('flex panels cannot be used by a game that names none of their functions');
    this.yoga = host.yoga;
    this.config = host.yoga.Config.create();
  }

  create(): FlexNode {
    return new FlexNode(this.nodes, this.yoga.Node.create(this.config));
  }

  delete(node: FlexNode, withChildren: boolean): void {
    node.checkIdle();
    for (const child of node.children) {
      if (withChildren) this.delete(child, true);
      else node.remove(child);
    }
    node.parent?.remove(node);
    this.nodes.remove(node.id);
    node.yoga.free();
  }

  setRoundingScale(scale: number): void {
    this.roundingScale = Math.max(0, scale);
    this.config.setPointScaleFactor(this.roundingScale);
  }
}
