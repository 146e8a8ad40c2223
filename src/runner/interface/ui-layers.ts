import type { RoomInstance } from '../../game/rooms.ts';
import type { UiItem, UiLayerAsset, UiPanel } from '../../game/ui-layers.ts';
import { type Area, areaAt } from '../../graphics/area.ts';
import { drawAlone } from '../drawing/draw-pass.ts';
import { shotsOf } from '../drawing/views.ts';
import { Event } from '../event-keys.ts';
import { Instance } from '../instance.ts';
import { spriteOf, textOf } from '../layers/build-layers.ts';
import type { Layer, LayerElement } from '../layers/layer.ts';
import { LayerStack } from '../layers/layer-stack.ts';
import type { Runner } from '../runner.ts';
import { placeSequence } from '../systems/sequences/index.ts';
import { type FlexNode, FlexPanels } from './flex-panels.ts';
import { describeItem } from './item-structs.ts';
import { LiveItem, type Thing } from './ui-items.ts';

type Space = UiLayerAsset['space'];

/** The layers that outlast rooms, and lay out their items with flex panels. */
export class UiLayers {
  readonly stack: LayerStack;
  /** Made by `start`, for the first room to give their Create events. */
  readonly placed: { readonly instance: Instance; readonly settings: RoomInstance }[] = [];
  private readonly run: Runner;
  private readonly roots = new Map<Layer, FlexNode>();
  /** What lies in each panel of the editor, topmost first. */
  private readonly contents = new Map<FlexNode, readonly (LiveItem | FlexNode)[]>();
  /** Those of `contents`. Whatever else is on a layer was put there by the game. */
  private readonly inPanels = new Set<Instance | LayerElement>();

  constructor(run: Runner) {
    this.run = run;
    this.stack = new LayerStack(run);
  }

  start(): void {
    const { run } = this;
    for (const layer of this.roots.keys()) {
      const root = this.rootOf(layer);
      if (root) run.service(FlexPanels).delete(root, true);
    }
    this.stack.clear();
    this.roots.clear();
    this.contents.clear();
    this.inPanels.clear();
    this.placed.length = 0;
    const { width, height } = shotsOf(run, run.screen.stage)[0]?.camera ?? run.room;
    for (const [at, { space, root }] of (run.game.uiLayers ?? []).entries()) {
      const layer = Object.assign(this.stack.create(at + 1, root.name), { space, visible: root.visible });
      this.roots.set(layer, this.build({ ...root, visible: true }, layer));
      this.layOut(layer, space === 'display' ? run.screen.guiView : areaAt(0, 0, width, height));
    }
  }

  rootOf(layer: Layer | undefined): FlexNode | undefined {
    const root = layer && this.roots.get(layer);
    return root && this.run.service(FlexPanels).nodes.get(root.id) === root ? root : undefined;
  }

  /** The instances of a hidden layer are deactivated. */
  followVisibility(layers: readonly Layer[] = this.stack.list): void {
    const { instances } = this.run;
    for (const instance of instances.all) {
      const { layer } = instance;
      if (layer && layers.includes(layer)) instances.activation.set(instance, layer.visible);
    }
  }

  /** After the game has laid out a tree itself. */
  refit(node: FlexNode): void {
    for (const [layer, root] of this.roots) if (root === node) this.fit(root, layer.x, layer.y);
  }

  /** Lays out and draws the layers of a space, in the coordinates of `area`, which is in view already. */
  draw(space: Space, area: Area): void {
    for (const layer of this.stack.list) {
      const root = this.rootOf(layer);
      if (root && layer.space === space && layer.visible) this.layOut(layer, area);
    }
    this.pass(Event.draw, space);
  }

  /** Gives one kind of draw event to the instances of a space, or of both. */
  pass(key: number, space?: Space): void {
    const { run } = this;
    if (key !== Event.draw && !run.objects.isListenedTo(key)) return;
    const isLoose = (it: Instance): boolean => it.layer?.space !== undefined && !this.inPanels.has(it);
    const loose = run.drawOrder.sorted().filter(isLoose);
    for (const layer of this.stack.list) {
      const root = this.rootOf(layer);
      if (!root || (space && layer.space !== space) || !layer.visible) continue;
      for (const instance of loose) this.drawInstance(instance, layer, key);
      if (key === Event.draw)
        for (const element of layer.elements)
          if (!this.inPanels.has(element)) element.draw(run, { ...layer, x: 0, y: 0 });
      this.drawPanel(root, layer, layer.x, layer.y, key);
    }
    run.events.setDrawSource(undefined, -1);
  }

  private build(panel: UiPanel, layer: Layer): FlexNode {
    const { run } = this;
    const node = run.service(FlexPanels).create();
    node.name = panel.name;
    for (const [name, value] of Object.entries(panel.style)) node.set(name, value);
    if (!panel.visible) node.set('display', 1);
    const first = this.inPanels.size + 1;
    const parts = panel.children.flatMap((child): (LiveItem | FlexNode)[] => {
      if (child.kind === 'panel') return [this.build(child, layer)];
      const thing = this.make(child, layer);
      if (thing) this.inPanels.add(thing);
      return thing ? [new LiveItem(child, thing)] : [];
    });
    this.contents.set(node, parts);
    for (const part of parts) if (!('thing' in part)) node.insert(part, node.children.length);
    const items = this.itemsOf(node);
    node.describeItems = () => items.map((item, at) => describeItem(run, item, 10 * (first + at)));
    if (items.length === 0) return node;
    node.measureWith((room) => {
      const sizes = items.map((item) => item.measure(run, room));
      const most = (side: 'width' | 'height'): number => Math.max(...sizes.map((size) => size[side]));
      return { width: most('width'), height: most('height') };
    });
    return node;
  }

  private make(item: UiItem, layer: Layer): Thing | undefined {
    const { run } = this;
    if (item.kind === 'instance') {
      const instance = run.rooms.place(item.placed);
      if (!instance) return undefined;
      run.drawOrder.place(instance, layer);
      this.placed.push({ instance, settings: item.placed });
      return instance;
    }
    if (item.kind === 'text') return this.stack.add(layer, textOf(item.placed));
    if (item.kind === 'sequence') run.notice('ui-sequence');
    const element = item.kind === 'sprite' ? spriteOf(item.placed) : placeSequence(run, item.placed);
    return element && this.stack.add(layer, element);
  }

  private itemsOf(node: FlexNode): LiveItem[] {
    return (this.contents.get(node) ?? []).filter((part) => 'thing' in part);
  }

  private layOut(layer: Layer, { left, top, right, bottom }: Area): void {
    const root = this.rootOf(layer);
    if (!root) return;
    this.remeasure(root);
    root.layOut(right - left, bottom - top);
    this.fit(root, layer.x, layer.y);
  }

  /** Yoga keeps the layout of every panel in which nothing has changed. */
  private remeasure(node: FlexNode): void {
    const resized = this.itemsOf(node).filter((item) => item.isResized());
    if (resized.length > 0 || !this.run.settings.shortcuts) node.remeasure();
    for (const child of node.children) this.remeasure(child);
  }

  private fit(node: FlexNode, x: number, y: number): void {
    const { left, top, width, height } = node.yoga.getComputedLayout();
    for (const item of this.itemsOf(node)) item.fitInto(this.run, areaAt(x + left, y + top, width, height));
    for (const child of node.children) this.fit(child, x + left, y + top);
  }

  private drawPanel(node: FlexNode, layer: Layer, x: number, y: number, key: number): void {
    if (node.get('display') === 1) return;
    const { gpu, transform } = this.run.graphics;
    const { left, top, width, height } = node.yoga.getComputedLayout();
    const { scissor } = gpu.state;
    if (node.get('clipContent')) {
      const { visibleArea: view, viewport: port } = transform;
      const limit = scissor ?? port;
      const across = (at: number): number => ((at - view.left) * (port.right - port.left)) / (view.right - view.left);
      const down = (at: number): number => ((at - view.top) * (port.bottom - port.top)) / (view.bottom - view.top);
      gpu.set('scissor', {
        left: Math.max(limit.left, Math.round(port.left + across(x + left))),
        top: Math.max(limit.top, Math.round(port.top + down(y + top))),
        right: Math.min(limit.right, Math.round(port.left + across(x + left + width))),
        bottom: Math.min(limit.bottom, Math.round(port.top + down(y + top + height))),
      });
    }
    const own = (this.contents.get(node) ?? []).filter((part) => 'thing' in part || part.parent === node);
    for (const part of [...new Set([...own, ...node.children])].reverse()) {
      if (!('thing' in part)) this.drawPanel(part, layer, x + left, y + top, key);
      else if (part.thing instanceof Instance) this.drawInstance(part.thing, layer, key);
      else if (key === Event.draw && part.thing.layer === layer) {
        this.run.events.setDrawSource(undefined, key);
        part.draw(this.run, part.thing);
      }
    }
    if (node.get('clipContent')) gpu.set('scissor', scissor);
  }

  private drawInstance(instance: Instance, layer: Layer, key: number): void {
    if (instance.layer === layer && instance.active && instance.visible) drawAlone(this.run, instance, key);
  }
}
