import { Scope } from '../../game/bytecode.ts';
import { Instance } from '../../runner/instance.ts';
import { UiLayers } from '../../runner/interface/ui-layers.ts';
import { ElementType, instanceElementBase, type Layer, type LayerElement } from '../../runner/layers/layer.ts';
import type { LayerStack } from '../../runner/layers/layer-stack.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { fieldAccessors } from '../kit/fields.ts';
import {
  anything,
  bool,
  demand,
  float,
  int,
  optional,
  parameter,
  strictText,
  target,
  text,
} from '../kit/parameters.ts';
import { Remembered } from '../kit/remembered.ts';

/** The layers that the layer functions are aimed at. */
export function targetLayers(run: Runner): LayerStack {
  const { layerTarget } = run.rooms;
  if (layerTarget === undefined || !run.rooms.assets.get(layerTarget)) return run.room.layers;
  // The room in play is a copy, so aiming at it reaches its next visit.
  const isLive = layerTarget === run.room.index && run.room.persistent && run.quirks.persistentTargetRoomIsLive;
  return (isLive ? run.room : run.rooms.stateOf(layerTarget)).layers;
}

/** By id or name. The layer functions do nothing with one that does not exist. */
export const layer = parameter((value, run) => {
  const key = typeof value === 'string' ? value : int.convert(value, run);
  return targetLayers(run).find(key) ?? run.started(UiLayers)?.stack.find(key);
});

const elementWithId = (run: Runner, id: number): LayerElement | undefined =>
  targetLayers(run).element(id) ?? run.started(UiLayers)?.stack.element(id);

export function elementOf<Element extends LayerElement>(
  type: abstract new (...args: never[]) => Element,
): Param<Element | undefined> {
  return parameter((value, run) => {
    const element = elementWithId(run, int.convert(value, run));
    return element instanceof type ? element : undefined;
  });
}

/** Only a tile map has a handle, by which the collision functions tell it from an object. */
export const elementHandle = (run: Runner, element: LayerElement | undefined): Value =>
  element instanceof Tilemap ? run.vm.handle('tilemap', element.id) : (element?.id ?? -1);
export const layerHandle = (run: Runner, it: Layer | undefined): Value => run.vm.handle('layer', it?.id ?? -1);

const anyElement = parameter((value, run): LayerElement | Instance | undefined => {
  const id = int.convert(value, run);
  return id >= instanceElementBase ? run.instances.withId(id - instanceElementBase) : elementWithId(run, id);
});

/** What the runner adds to the type of an element that is destroyed. */
const removedMark = 0x10000;

/** The elements destroyed in one frame, whose kind and layer the runner still tells. */
class RemovedElements {
  frame = 0;
  readonly byId = new Map<number, { type: number; layer: number }>();
}

function removedOf(run: Runner): RemovedElements['byId'] {
  const removed = run.service(RemovedElements);
  if (removed.frame !== run.frame) removed.byId.clear();
  removed.frame = run.frame;
  return removed.byId;
}

export function destroyElement(run: Runner, element: LayerElement): void {
  if (run.quirks.argumentsAreChecked)
    removedOf(run).set(element.id, { type: element.type, layer: element.layer?.id ?? -1 });
  targetLayers(run).remove(element);
}

function instancesOn(run: Runner, it: Layer | undefined): Instance[] {
  return it ? run.drawOrder.sorted().filter((instance) => instance.layer === it && !instance.destroyed) : [];
}

function destroyInstances(run: Runner, it: Layer | undefined): void {
  for (const instance of instancesOn(run, it)) run.instances.destroy(instance);
}

function scriptAccessors(moment: 'begin' | 'end'): Builtin[] {
  const field = `${moment}Script` as const;
  return [
    builtin(`layer_get_script_${moment}`, [layer], (run, it) => (it ? (it[field] ?? -1) : run.vm.handle('script', -1))),
    builtin(`layer_script_${moment}`, [layer, anything], (run, it, script) => {
      demand(run, script !== undefined && typeof script !== 'string', 'a script is needed');
      if (it) it[field] = run.vm.functions.find(script) ? script : undefined;
    }),
  ];
}

const field = fieldAccessors(layer, 0);
const publicLayers = (run: Runner): Layer[] => targetLayers(run).list.filter((it) => !it.managed);

export const layerBuiltins: readonly Builtin[] = [
  builtin('layer_exists', [layer], (_, it) => it !== undefined),
  builtin('layer_get_id', [strictText], (run, name) => layerHandle(run, layer.convert(name, run))),
  builtin('layer_get_name', [layer], (_, it) => it?.name ?? -1),
  builtin('layer_get_depth', [layer], (_, it) => it?.depth ?? -1),
  builtin('layer_get_all', [], (run) =>
    [
      ...(run.started(UiLayers)?.stack.list.toReversed() ?? []),
      ...publicLayers(run).sort((a, b) => a.depth - b.depth),
    ].map((it) => layerHandle(run, it)),
  ),
  builtin('layer_get_id_at_depth', [int], (run, depth) => {
    const found = publicLayers(run).filter((it) => it.depth === depth);
    return found.length > 0 ? found.map((it) => layerHandle(run, it)) : [layerHandle(run, undefined)];
  }),
  builtin.moderate('layer_create', [int, optional(text)], (run, depth, name) =>
    layerHandle(run, targetLayers(run).create(depth, name)),
  ),
  builtin('layer_destroy', [layer], (run, it) => {
    destroyInstances(run, it);
    if (it) targetLayers(run).destroy(it);
  }),
  builtin('layer_destroy_instances', [layer], destroyInstances),
  builtin('layer_depth', [layer, int], (run, it, depth) => it && targetLayers(run).setDepth(it, depth)),
  ...field('layer_get_x', 'layer_x', 'x', float),
  ...field('layer_get_y', 'layer_y', 'y', float),
  ...field('layer_get_hspeed', 'layer_hspeed', 'speedX', float),
  ...field('layer_get_vspeed', 'layer_vspeed', 'speedY', float),
  builtin('layer_get_visible', [layer], (_, it) => it?.visible ?? 0),
  builtin('layer_set_visible', [layer, bool], (run, it, visible) => {
    if (it) it.visible = visible;
    if (it?.space) run.service(UiLayers).followVisibility([it]);
  }),
  ...scriptAccessors('begin'),
  ...scriptAccessors('end'),
  builtin('layer_add_instance', [layer, target], (run, it, id) => {
    const instance = run.instances.withId(id);
    demand(run, it !== undefined && instance !== undefined, 'the layer or the instance does not exist');
    if (it && instance && instance.layer !== it) run.drawOrder.place(instance, it);
  }),
  builtin('layer_has_instance', [layer, target], (run, it, id) =>
    run.instances.candidates(id).some((instance) => !instance.destroyed && it && instance.layer === it),
  ),
  builtin('layer_instance_get_instance', [anyElement], (run, element) =>
    element instanceof Instance ? element.handle : run.vm.handle('instance', Scope.noone),
  ),
  builtin('layer_get_all_elements', [layer], (run, it) =>
    it ? [...instancesOn(run, it).map(({ id }) => instanceElementBase + id), ...it.elements.map(({ id }) => id)] : -1,
  ),
  builtin(
    'layer_get_element_layer',
    [int],
    (run, id) => anyElement.convert(id, run)?.layer?.id ?? removedOf(run).get(id)?.layer ?? -1,
  ),
  builtin('layer_get_element_type', [int], (run, id) => {
    const [element, gone] = [anyElement.convert(id, run), removedOf(run).get(id)];
    return element instanceof Instance
      ? ElementType.instance
      : (element?.type ?? (gone ? gone.type + removedMark : -1));
  }),
  builtin('layer_element_move', [anyElement, layer], (run, element, it) => {
    if (it && element instanceof Instance) run.drawOrder.place(element, it);
    else if (it && element) targetLayers(run).add(it, element as LayerElement);
  }),
  builtin('layer_set_target_room', [int], (run, index) => {
    run.rooms.layerTarget = index;
  }),
  builtin('layer_reset_target_room', [], (run) => {
    run.rooms.layerTarget = undefined;
  }),
  builtin('layer_get_target_room', [], ({ rooms }) => rooms.layerTarget ?? -1),
  builtin('layer_force_draw_depth', [bool, int], (run, forced, depth) => {
    run.service(Remembered).values.set('forced depth', depth);
    run.forcedDepth = forced ? depth : undefined;
  }),
  builtin('layer_is_draw_depth_forced', [], (run) => run.forcedDepth !== undefined),
  builtin('layer_get_forced_depth', [], (run) => run.service(Remembered).values.get('forced depth') ?? 0),
];
