import { buffersOf } from '../../builtins/buffers/buffer.ts';
import { isSameBytes } from '../../graphics/list/same-picture.ts';
import type { DsMap } from '../../runner/data-structures/ordered-map.ts';
import { type DsGrid, type DsList, type Mark, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Handle, Struct, type Value } from '../../vm/values.ts';
import { summaryOf } from '../summary.ts';
import type { Step } from './findings.ts';
import { indexStep, notSet, type ValueComparer } from './values.ts';

export function fieldStep(field: string, text: string = `.${field}`): Step {
  return { text, read: (holder) => (holder as Record<string, unknown> | undefined)?.[field] };
}

/** The first element that differs, and the lengths. */
export function compareBytes(
  values: ValueComparer,
  a: Uint8Array | Uint32Array,
  b: typeof a,
  stepTo: (at: number) => Step,
): void {
  if (isSameBytes(a, b)) return;
  const found = a.findIndex((element, at) => element !== b[at]);
  const at = found < 0 ? a.length : found;
  values.findings.add(String(a[at] ?? notSet), String(b[at] ?? notSet), stepTo(at));
}

interface Kind<Item> {
  pool(run: Runner): Pool<Item>;
  compare(a: Item, b: Item): void;
}

/** Compares data structures and buffers: each under the first reference that leads to it, and the rest by number. */
export class StructureComparer {
  private readonly first: Runner;
  private readonly second: Runner;
  private readonly values: ValueComparer;
  private readonly kinds = new Map<string, Kind<object>>();

  constructor(first: Runner, second: Runner, values: ValueComparer, wanted: { structures: boolean; buffers: boolean }) {
    this.first = first;
    this.second = second;
    this.values = values;
    const add = <Item extends object>(pool: Kind<Item>['pool'], compare: Kind<Item>['compare']): unknown =>
      this.kinds.set(pool(first).kind, { pool, compare });
    if (wanted.buffers) {
      add(buffersOf, (a, b) => {
        this.part(fieldStep('bytes', ''), () =>
          compareBytes(values, a.bytes, b.bytes, (at) => indexStep(at, `[byte ${at}]`)),
        );
        if (a.position !== b.position) values.findings.add(`${a.position}`, `${b.position}`, fieldStep('position'));
      });
    }
    if (!wanted.structures) return;
    add(
      (run) => structuresOf(run).maps,
      (a, b) => this.map(a, b),
    );
    add(
      (run) => structuresOf(run).lists,
      (a, b) => this.list(a, b),
    );
    add(
      (run) => structuresOf(run).grids,
      (a, b) => this.grid(a, b),
    );
    add(
      (run) => structuresOf(run).stacks,
      (a, b) => values.items(a, b),
    );
    add(
      (run) => structuresOf(run).queues,
      (a, b) => {
        const waiting = (queue: unknown): Value[] | undefined =>
          (queue as typeof a | undefined)?.items.slice((queue as typeof a).head);
        this.part({ text: '', read: waiting }, () => values.items(waiting(a) ?? [], waiting(b) ?? []));
      },
    );
    add(
      (run) => structuresOf(run).priorities,
      (a, b) => {
        for (const field of ['values', 'priorities'] as const)
          this.part(fieldStep(field), () => values.items(a[field], b[field]));
      },
    );
  }

  /** The structure that a reference of both runs names. */
  follow(name: string, id: number): void {
    const kind = this.kinds.get(name);
    const [a, b] = [kind?.pool(this.first).get(id), kind?.pool(this.second).get(id)];
    if (!kind || !a || !b || !this.values.isNew(a, b)) return;
    this.part({ text: '', read: (_, { run }) => kind.pool(run).get(id) }, () =>
      this.values.deeper(() => kind.compare(a, b)),
    );
  }

  /** Those that no reference has led to. */
  rest(): void {
    for (const [name, { pool }] of this.kinds) {
      const [one, other] = [pool(this.first), pool(this.second)];
      for (let id = 0; id < Math.max(one.length, other.length); id++) {
        const [a, b] = [one.get(id), other.get(id)];
        const step: Step = { text: `${name} ${id}`, read: (_, { run }) => pool(run).get(id) !== undefined };
        if (!a !== !b) this.values.findings.add(a ? 'there' : 'absent', b ? 'there' : 'absent', step);
        else this.part(step, () => this.follow(name, id));
      }
    }
  }

  private part(step: Step, compare: () => void): void {
    const { findings } = this.values;
    const mark = findings.count;
    compare();
    if (findings.count > mark) findings.under(mark, step);
  }

  private nested(mark: Mark, a: Value, b: Value): void {
    if (mark && a === b && !(a instanceof Handle)) this.follow(`ds_${mark}`, numericValue(a) ?? -1);
    else this.values.value(a, b);
  }

  private list(a: DsList, b: DsList): void {
    const stepTo = (at: number): Step => ({
      text: `[| ${at}]`,
      read: (list) => (list as DsList | undefined)?.items[at],
    });
    this.values.items(a.items, b.items, stepTo);
    for (const [at, mark] of a.marks.entries()) {
      if (mark && a.items[at] === b.items[at]) this.part(stepTo(at), () => this.nested(mark, a.items[at], b.items[at]));
    }
  }

  private grid(a: DsGrid, b: DsGrid): void {
    const size = a.width !== b.width ? 'width' : a.height !== b.height && 'height';
    if (size) this.values.findings.add(`${a[size]}`, `${b[size]}`, fieldStep(size));
    else {
      this.values.items(a.cells, b.cells, (at) => ({
        text: `[# ${at % a.width}, ${Math.floor(at / a.width)}]`,
        read: (grid) => (grid as DsGrid | undefined)?.cells[at],
      }));
    }
  }

  /** By key; or where the keys are structs, or have been renumbered, in the order in which they were added. */
  private map(a: DsMap, b: DsMap): void {
    const { values, first, second } = this;
    const { findings } = values;
    const stepTo = (run: Runner, key: Value): Step => ({
      text: `[? ${summaryOf(run, key, 0)}]`,
      read: (map) => (map as DsMap | undefined)?.entry(key)?.value,
    });
    const others = b.unordered()[Symbol.iterator]();
    for (const { key, value, mark } of a.unordered()) {
      const next = others.next().value;
      const twin = next && (next.key === key || values.isSameKey(key, next.key)) ? next : b.entry(key);
      if (twin && twin.value === value && !mark) continue;
      const count = findings.count;
      if (twin) this.nested(mark, value, twin.value);
      else findings.add(summaryOf(first, value), notSet);
      if (findings.count > count) findings.under(count, stepTo(first, key));
    }
    if (b.size <= a.size) return;
    const extra = [...b.unordered()].findLast(({ key }) => key instanceof Struct || !a.entry(key));
    if (extra) findings.add(notSet, summaryOf(second, extra.value), stepTo(second, extra.key));
  }
}
