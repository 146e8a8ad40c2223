import { InputError } from '../game/errors.ts';
import type { GmlValue, ReadOptions } from '../playback/index.ts';
import { type Mark, structuresOf } from '../runner/data-structures/structures.ts';
import type { Runner } from '../runner/runner.ts';
import { numericValue } from '../vm/convert.ts';
import { Handle, Method, Struct, type Value } from '../vm/values.ts';
import { scalarOf } from './value-writer.ts';

/** `kind` is that of the data structure that the value stands for, where that is known though it is a plain number. */
type Member = readonly [key: string | number, value: Value, kind?: string];

interface Contents {
  /** Tells it from others, so that one that holds itself is copied once. */
  readonly identity: object;
  readonly isList: boolean;
  readonly members: readonly Member[];
}

const kindOf = (mark: Mark): string | undefined => mark && `ds_${mark}`;

function listOf(identity: object, items: readonly Value[], marks: readonly Mark[] = []): Contents {
  return { identity, isList: true, members: Array.from(items, (item, at) => [at, item, kindOf(marks[at])]) };
}

/** A grid is a list of its columns, and a priority queue a list of pairs of value and priority. */
function structureOf(run: Runner, kind: string, id: number): Contents | undefined {
  const { lists, maps, grids, stacks, queues, priorities } = structuresOf(run);
  const list = kind === 'ds_list' && lists.get(id);
  if (list) return listOf(list, list.items, list.marks);
  const stack = kind === 'ds_stack' && stacks.get(id);
  if (stack) return listOf(stack, stack);
  const queue = kind === 'ds_queue' && queues.get(id);
  if (queue) return listOf(queue, queue.items.slice(queue.head));
  const priority = kind === 'ds_priority' && priorities.get(id);
  if (priority)
    return listOf(
      priority,
      priority.values.map((value, at) => [value, priority.priorities[at]]),
    );
  const grid = kind === 'ds_grid' && grids.get(id);
  if (grid) {
    const column = (x: number): Value[] =>
      Array.from({ length: grid.height }, (_, y) => grid.cells[y * grid.width + x]);
    return listOf(
      grid,
      Array.from({ length: grid.width }, (_, x) => column(x)),
    );
  }
  const map = kind === 'ds_map' && maps.get(id);
  if (!map) return undefined;
  const keyOf = (key: Value): string =>
    key instanceof Struct || Array.isArray(key) ? run.vm.display(key) : String(scalarOf(key));
  const members = [...map.unordered()].map(({ key, value, mark }): Member => [keyOf(key), value, kindOf(mark)]);
  return { identity: map, isList: false, members };
}

/** A GML value as JavaScript data that shares nothing with the game. */
export function copyOf(
  run: Runner,
  root: Value,
  { contents = false }: ReadOptions = {},
  methodName: (name: string) => string = String,
): GmlValue {
  const copies = new Map<object, GmlValue>();
  const contentsOf = (value: Value, kind: string | undefined): Contents | undefined => {
    if (Array.isArray(value)) return listOf(value, value);
    if (value instanceof Struct) return { identity: value, isList: false, members: run.vm.variables.entries(value) };
    const known = contents && (kind ?? (value instanceof Handle && value.kind));
    return known ? structureOf(run, known, numericValue(value) ?? -1) : undefined;
  };
  const copy = (value: Value, kind?: string): GmlValue => {
    if (value instanceof Method) return methodName(value.fn.shortName);
    if (value instanceof Struct && value.isInstance) return value.asNumber();
    const inside = contentsOf(value, kind);
    if (!inside) return scalarOf(value as Parameters<typeof scalarOf>[0]);
    if (copies.has(inside.identity)) return copies.get(inside.identity);
    const made: GmlValue = inside.isList ? [] : {};
    copies.set(inside.identity, made);
    for (const [key, item, itemKind] of inside.members) {
      Object.defineProperty(made, key, {
        value: copy(item, itemKind),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    }
    return made;
  };
  if (typeof contents !== 'string') return copy(root);
  const isThatKind =
    !(root instanceof Struct) && !Array.isArray(root) && (!(root instanceof Handle) || root.kind === contents);
  if (!isThatKind || !contentsOf(root, contents)) throw new InputError(`the value is no ${contents} that exists`);
  return copy(root, contents);
}
