import type { DsMap } from '../../runner/data-structures/ordered-map.ts';
import { type Mark, newMap, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import { toIndex } from '../../vm/convert.ts';
import type { GmlArray, Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, array, demand, optional, text } from '../kit/parameters.ts';
import { issued, strictlyPooled } from '../kit/pool.ts';
import { Magic, readHex, writeHex } from './hex-format.ts';

export const map = strictlyPooled((run) => structuresOf(run).maps);

function clear(run: Runner, it: DsMap): void {
  for (const { mark, value } of [...it.unordered()]) if (mark) structuresOf(run).destroy(mark, value);
  it.clear();
}

function add(it: DsMap, key: Value, value: Value, mark?: Mark): boolean {
  const isNew = it.entry(key) === undefined;
  if (isNew) it.set(key, value, mark);
  return isNew;
}

function replace(it: DsMap, key: Value, value: Value, mark?: Mark): boolean {
  const existed = it.entry(key) !== undefined;
  it.set(key, value, mark);
  return existed;
}

function beside(it: DsMap, key: Value, step: 1 | -1): Value {
  const entry = it.entry(key);
  return entry && it.neighbour(entry, step)?.key;
}

function collect(run: Runner, it: DsMap, part: 'key' | 'value', into: GmlArray | undefined): Value {
  const result = into ?? run.vm.arrays.own([]);
  for (const entry of it.ordered()) result.push(entry[part]);
  return result;
}

export const mapBuiltins: readonly Builtin[] = [
  builtin.moderate('ds_map_create', [], (run) => structuresOf(run).maps.create(run, newMap(run))),
  builtin.cheap('ds_map_destroy', [issued((run) => structuresOf(run).maps)], (run, id) =>
    structuresOf(run).destroy('map', id),
  ),
  builtin.cheap('ds_map_clear', [map], clear),
  builtin.cheap('ds_map_copy', [map, map], (_, it, source) => {
    it.clear();
    for (const { key, value, mark } of source.unordered()) it.set(key, value, mark);
  }),
  builtin.cheap('ds_map_size', [map], (_, it) => it.size),
  builtin.cheap('ds_map_empty', [map], (_, it) => it.size === 0),
  builtin.cheap('ds_map_add', [map, anything, anything], (_, it, key, value) => add(it, key, value)),
  builtin.cheap('ds_map_replace', [map, anything, anything], (_, it, key, value) => replace(it, key, value)),
  builtin.cheap('ds_map_set', [map, anything, anything], (_, it, key, value) => it.set(key, value)),
  builtin.cheap('ds_map_set_pre', [map, anything, anything], (_, it, key, value) => {
    it.set(key, value);
    return value;
  }),
  builtin.cheap('ds_map_set_post', [map, anything, anything], (_, it, key, value) => {
    const old = it.entry(key)?.value;
    it.set(key, value);
    return old;
  }),
  ...(['list', 'map'] as const).flatMap((mark) => [
    builtin.cheap(`ds_map_add_${mark}`, [map, anything, anything], (_, it, key, value) => add(it, key, value, mark)),
    builtin.cheap(`ds_map_replace_${mark}`, [map, anything, anything], (run, it, key, value) => {
      demand(run, structuresOf(run)[`${mark}s`].get(toIndex(value)) !== undefined, `the ${mark} does not exist`);
      return replace(it, key, value, mark);
    }),
    builtin.cheap(`ds_map_is_${mark}`, [map, anything], (_, it, key) => it.entry(key) && it.entry(key)?.mark === mark),
  ]),
  builtin.cheap('ds_map_delete', [map, anything], (_, it, key) => it.delete(key)),
  builtin.cheap('ds_map_exists', [map, anything], (_, it, key) => it.entry(key) !== undefined),
  builtin.cheap('ds_map_find_value', [map, anything], (_, it, key) => it.entry(key)?.value),
  builtin.cheap('ds_map_find_first', [map], (_, it) => it.neighbour(undefined, 1)?.key),
  builtin.cheap('ds_map_find_last', [map], (_, it) => it.neighbour(undefined, -1)?.key),
  builtin.cheap('ds_map_find_next', [map, anything], (_, it, key) => beside(it, key, 1)),
  builtin.cheap('ds_map_find_previous', [map, anything], (_, it, key) => beside(it, key, -1)),
  builtin.cheap('ds_map_keys_to_array', [map, optional(array)], (run, it, into) => collect(run, it, 'key', into)),
  builtin.cheap('ds_map_values_to_array', [map, optional(array)], (run, it, into) => collect(run, it, 'value', into)),
  builtin.slow('ds_map_write', [map], (run, it) =>
    writeHex(
      run,
      Magic.map,
      [it.size],
      it.ordered().flatMap(({ key, value }) => [key, value]),
    ),
  ),
  builtin.slow('ds_map_read', [map, text], (run, it, hex) => {
    clear(run, it);
    readHex(run, hex, Magic.map, (reader) => {
      const values = reader.values(2 * reader.word());
      for (let at = 0; at < values.length; at += 2) it.set(values[at], values[at + 1]);
    });
  }),
];
