import type { Instance } from '../runner/instance.ts';
import { TileElement } from '../runner/layers/elements.ts';
import type { Runner } from '../runner/runner.ts';
import { Handle, Int32, Method, Pointer, Struct, type Value } from '../vm/values.ts';

export type Json = number | string | boolean | null | readonly Json[] | { readonly [name: string]: Json };

const deepestArray = 64;
/** As data files have it. */
const noParent = -100;

/** A value that holds no others, as JavaScript has it. A reference is its index. */
export function scalarOf(value: Exclude<Value, Struct | Value[]>): number | string | boolean | bigint | undefined {
  if (value instanceof Int32) return value.value;
  if (value instanceof Handle) return value.index;
  return value instanceof Pointer ? value.address : value;
}

/** Writes values as JSON. A struct is a numbered mark, and its variables are listed once, apart. */
class ValueWriter {
  private readonly run: Runner;
  private readonly structIds = new Map<Struct, number>();
  private readonly openArrays = new Set<Value[]>();

  constructor(run: Runner) {
    this.run = run;
  }

  variables(owner: Struct): Json {
    const entries = this.run.vm.variables.entries(owner).filter(([, value]) => value !== undefined);
    return Object.fromEntries(entries.map(([name, value]) => [name, this.value(value)]));
  }

  /** Call last. Structs met on the way are reached too. */
  structs(): Json {
    const structs: Record<number, Json> = {};
    for (const [struct, id] of this.structIds) structs[id] = this.variables(struct);
    return structs;
  }

  private value(value: Value): Json {
    if (Array.isArray(value)) return this.array(value);
    if (value instanceof Method) return `<method:${value.fn.index}>`;
    if (value instanceof Struct) return value.asNumber() ?? this.mark(value);
    const scalar = scalarOf(value) ?? null;
    if (typeof scalar === 'bigint') return Number.isSafeInteger(Number(scalar)) ? Number(scalar) : String(scalar);
    return typeof scalar === 'number' && !Number.isFinite(scalar) ? String(scalar) : scalar;
  }

  private array(array: Value[]): Json {
    if (this.openArrays.has(array) || this.openArrays.size >= deepestArray) return '<array>';
    this.openArrays.add(array);
    const items = Array.from(array, (item) => this.value(item));
    this.openArrays.delete(array);
    return items;
  }

  private mark(struct: Struct): string {
    if (!this.structIds.has(struct)) this.structIds.set(struct, this.structIds.size + 1);
    return `<struct:${this.structIds.get(struct)}>`;
  }
}

function dumpInstance(run: Runner, instance: Instance, writer: ValueWriter): Json {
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

/** The room, instances and globals in Butterscotch's schema, to which `structs` is an addition. */
export function dumpState(run: Runner, frame: number): string {
  const writer = new ValueWriter(run);
  const state = {
    frame,
    room: { name: run.room.asset.name, index: run.room.index },
    instances: run.instances.all.filter(({ active }) => active).map((instance) => dumpInstance(run, instance, writer)),
    tiles: dumpTiles(run),
    globalVariables: writer.variables(run.vm.globals),
    structs: writer.structs(),
  };
  return `${JSON.stringify(state, null, 1)}\n`;
}
