import { createHash } from 'node:crypto';
import { buffersOf } from '../builtins/buffers/buffer.ts';
import { structuresOf } from '../runner/data-structures/structures.ts';
import type { Pool } from '../runner/pool.ts';
import type { Runner } from '../runner/runner.ts';
import type { Value } from '../vm/values.ts';
import { type Json, stableName, type ValueWriter } from './value-writer.ts';

/** Longer runs of bytes are only hashed. */
const mostBytesShown = 256;

export const cameraFields = [
  'x',
  'y',
  'width',
  'height',
  'angle',
  'borderX',
  'borderY',
  'speedX',
  'speedY',
  'target',
] as const;
export const layerFields = ['depth', 'x', 'y', 'speedX', 'speedY', 'visible', 'shader'] as const;

function byId<Item>(pool: Pool<Item>, write: (item: Item) => Json): Json {
  return Object.fromEntries(pool.entries().map(([id, item]) => [id, write(item)]));
}

function dumpBytes(bytes: Uint8Array): Record<string, Json> {
  const content = bytes.length <= mostBytesShown ? [...bytes] : createHash('sha256').update(bytes).digest('hex');
  return { size: bytes.length, content };
}

function dumpStructures(run: Runner, { value }: ValueWriter): Json {
  const { lists, maps, grids, stacks, queues, priorities } = structuresOf(run);
  const all = (items: readonly Value[]): Json[] => Array.from(items, value);
  return {
    ds_list: byId(lists, ({ items }) => all(items)),
    // A key is written as JSON, so that 1 and "1" stay apart.
    ds_map: byId(maps, (map) =>
      Object.fromEntries([...map.unordered()].map((entry) => [JSON.stringify(value(entry.key)), value(entry.value)])),
    ),
    ds_grid: byId(grids, ({ width, height, cells }) => ({ width, height, cells: all(cells) })),
    ds_stack: byId(stacks, all),
    ds_queue: byId(queues, ({ items, head }) => all(items.slice(head))),
    ds_priority: byId(priorities, (queue) => ({ values: all(queue.values), priorities: all(queue.priorities) })),
  };
}

function dumpStatics({ game, vm }: Runner, writer: ValueWriter): Json {
  const statics: Record<string, Json[]> = Object.create(null);
  for (const script of game.scripts) {
    const fn = script && game.code[script.code] && vm.functions.ofCode(script.code);
    if (!fn || vm.variables.entries(fn.statics).length === 0) continue;
    // Anonymous functions of one script share a name.
    statics[stableName(fn.name)] ??= [];
    statics[stableName(fn.name)].push(writer.variables(fn.statics));
  }
  return Object.fromEntries(Object.entries(statics).map(([name, all]) => [name, all.length > 1 ? all : all[0]]));
}

function dumpCameras({ cameras }: Runner, { value }: ValueWriter): Json {
  return Object.fromEntries(
    cameras.all().map((camera) => [camera.id, Object.fromEntries(cameraFields.map((it) => [it, value(camera[it])]))]),
  );
}

function dumpLayers({ room }: Runner, { value }: ValueWriter): Json {
  return room.layers.list
    .filter(({ managed }) => !managed)
    .map((layer) => ({
      name: layer.name,
      ...Object.fromEntries(layerFields.map((field) => [field, value(layer[field])])),
      elements: layer.elements.length,
    }));
}

/** What a game holds outside its instances and globals. */
export function dumpResources(run: Runner, writer: ValueWriter): Record<string, Json> {
  return {
    statics: dumpStatics(run, writer),
    dataStructures: dumpStructures(run, writer),
    buffers: byId(buffersOf(run), ({ kind, alignment, position, bytes }) => ({
      kind,
      alignment,
      position,
      ...dumpBytes(bytes),
    })),
    cameras: dumpCameras(run, writer),
    layers: dumpLayers(run, writer),
    savedFiles: Object.fromEntries([...run.files.saved()].map(([path, bytes]) => [path, dumpBytes(bytes)])),
    random: run.random.snapshot(),
  };
}
