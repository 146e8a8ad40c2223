import type { Playback } from '../playback/index.ts';
import type { Instance } from '../runner/instance.ts';
import { TileElement } from '../runner/layers/elements.ts';
import type { Runner } from '../runner/runner.ts';
import { BuiltinState } from './builtin-state.ts';
import { dumpResources } from './resource-state.ts';
import { type Json, ValueWriter } from './value-writer.ts';

/** As data files have it. */
const noParent = -100;

function dumpInstance(run: Runner, instance: Instance, writer: ValueWriter, builtins: BuiltinState): Json {
  const { object, x, y, depth, angle, alpha, blend, visible, active, solid, persistent } = instance;
  const { imageIndex, imageSpeed, sprite } = instance;
  const parent = run.objects.get(object.asset.parent);
  return {
    instanceId: instance.id,
    objectName: object.asset.name,
    objectIndex: object.index,
    parentObjectName: parent?.asset.name ?? null,
    parentObjectIndex: parent?.index ?? noParent,
    x,
    y,
    depth,
    sprite: { name: run.graphics.sprites.get(sprite)?.name ?? null, index: sprite, imageIndex, imageSpeed },
    scale: { x: instance.scaleX, y: instance.scaleY },
    angle,
    alpha,
    blend,
    visible,
    active,
    solid,
    persistent,
    alarms: Object.fromEntries([...instance.alarms.entries()].filter(([, steps]) => steps >= 0)),
    selfVariables: writer.variables(instance),
    builtinVariables: builtins.ofInstance(instance),
  };
}

/** The tiles of a room without layers, in the order that they were made. */
function dumpTiles({ room, graphics, quirks }: Runner): Json {
  const layers = quirks.layers ? [] : room.layers.list;
  const tiles = layers.flatMap((layer) => layer.elements.filter((element) => element instanceof TileElement));
  return tiles
    .sort((a, b) => a.id - b.id)
    .map(({ id, x, y, sprite, left, top, width, height, layer, scaleX, scaleY, colour, alpha, visible }, index) => ({
      index,
      x,
      y,
      backgroundIndex: sprite,
      backgroundName: graphics.backgrounds.get(sprite)?.name ?? null,
      sourceX: left,
      sourceY: top,
      width,
      height,
      depth: layer?.depth ?? 0,
      instanceID: id,
      scaleX,
      scaleY,
      color: (Math.round(alpha * 255) << 24) | colour,
      visible: visible && layer?.visible === true,
    }));
}

/** The game's state as JSON. As far as `globalVariables` it has Butterscotch's schema; the rest is gmrun's own. */
export function dumpState(playback: Playback, frame: number): string {
  const { run } = playback;
  const writer = new ValueWriter(run.vm);
  const builtins = new BuiltinState(playback, writer);
  const instances = (areActive: boolean): Json =>
    run.instances.all
      .filter(({ active, destroyed }) => active === areActive && !destroyed)
      .map((instance) => dumpInstance(run, instance, writer, builtins));
  const state = {
    frame,
    room: { name: run.room.asset.name, index: run.room.index },
    instances: instances(true),
    tiles: dumpTiles(run),
    globalVariables: writer.variables(run.vm.globals),
    deactivatedInstances: instances(false),
    builtinVariables: builtins.global(),
    ...dumpResources(run, writer),
    ...writer.structs(),
    methods: writer.methods,
    laterRows: writer.laterRows,
  };
  return `${JSON.stringify(state, null, 1)}
`;
}
