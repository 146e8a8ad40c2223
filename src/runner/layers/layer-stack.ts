import type { Runner } from '../runner.ts';
import { Layer, type LayerElement } from './layer.ts';

/** Ids are never reused, even by another room. */
export class LayerIds {
  lastLayer: number;
  lastElement = -1;
  lastTile: number;

  constructor({ game }: Runner) {
    const ids = game.rooms.flatMap((room) => room?.layers.map((layer) => layer.id) ?? []);
    this.lastLayer = ids.reduce((highest, id) => Math.max(highest, id), -1);
    this.lastTile = Math.max(10_000_000, game.general.lastTileId);
  }
}

/** The layers of one room. In 1.4 they are all managed, and hold the tiles of one depth each. */
export class LayerStack {
  /** Deepest first. The array is replaced, never edited, as a draw pass may be walking it. */
  list: readonly Layer[] = [];
  private readonly run: Runner;
  private readonly elements = new Map<number, LayerElement>();
  private readonly animated = new Set<LayerElement>();
  private lastRank = 0;

  constructor(run: Runner) {
    this.run = run;
  }

  create(depth: number, name?: string, id: number = ++this.run.layerIds.lastLayer): Layer {
    return this.insert(new Layer(id, name ?? `_layer_${id.toString(16)}`, depth, ++this.lastRank, false));
  }

  /** The runner's own layer at a depth, drawn over the instances there: tiles first, and then particles. */
  managedAt(depth: number, content: 'tiles' | 'particles'): Layer {
    const rank = Number.MAX_SAFE_INTEGER - (content === 'tiles' ? 1 : 0);
    const known = this.list.find((layer) => layer.depth === depth && layer.rank === rank);
    return known ?? this.insert(new Layer(++this.run.layerIds.lastLayer, '', depth, rank, true));
  }

  /** By id, or by name in any letter case. Of several with a name, the least deep is found, and then the oldest. */
  find(key: number | string): Layer | undefined {
    if (typeof key === 'number') return this.list.find((layer) => layer.id === key);
    const name = key.toLowerCase();
    let found: Layer | undefined;
    for (let at = this.list.length - 1; at >= 0; at--) {
      const layer = this.list[at];
      if (found && layer.depth !== found.depth) break;
      if (!layer.managed && (layer.name === key || layer.name.toLowerCase() === name)) found = layer;
    }
    return found;
  }

  setDepth(layer: Layer, depth: number): void {
    layer.depth = depth;
    this.list = this.list.toSorted(byDrawingOrder);
    this.run.drawOrder.layerMoved(layer);
  }

  /** Its instances are the caller's to destroy. */
  destroy(layer: Layer): void {
    for (const element of layer.elements.splice(0)) this.remove(element);
    this.list = this.list.filter((other) => other !== layer);
  }

  clear(): void {
    for (const layer of this.list) this.destroy(layer);
  }

  element(id: number): LayerElement | undefined {
    return this.elements.get(id);
  }

  /** Adds an element, or moves one here. New ones go under the others unless `side` says otherwise. */
  add<Element extends LayerElement>(layer: Layer, element: Element, side: 'under' | 'over' = 'under'): Element {
    if (element.layer === layer) return element;
    this.detach(element);
    if (element.id < 0) element.id = ++this.run.layerIds.lastElement;
    element.layer = layer;
    if (side === 'over') layer.elements.push(element);
    else layer.elements.unshift(element);
    this.elements.set(element.id, element);
    if (element.step) this.animated.add(element);
    return element;
  }

  remove(element: LayerElement): void {
    this.detach(element);
    element.dispose?.(this.run);
  }

  /** Takes an element off its layer without ending it. */
  detach(element: LayerElement): void {
    const { layer } = element;
    if (!layer) return;
    element.layer = undefined;
    layer.elements = layer.elements.filter((other) => other !== element);
    this.elements.delete(element.id);
    this.animated.delete(element);
    const isSpent = layer.managed && layer.visible && layer.elements.length === 0;
    if (isSpent) this.list = this.list.filter((other) => other !== layer);
  }

  step(): void {
    for (const layer of this.list) {
      if (layer.speedX !== 0) layer.x = Math.fround(layer.x + layer.speedX);
      if (layer.speedY !== 0) layer.y = Math.fround(layer.y + layer.speedY);
    }
    if (this.animated.size > 0) for (const element of this.animated) element.step?.(this.run);
  }

  private insert(layer: Layer): Layer {
    this.list = [...this.list, layer].sort(byDrawingOrder);
    return layer;
  }
}

function byDrawingOrder(a: Layer, b: Layer): number {
  return b.depth - a.depth || a.rank - b.rank;
}
