import { type GmlArray, Handle, Int32, Method, Pointer, Statics, Struct, type Value } from '../vm/values.ts';
import type { Vm } from '../vm/vm.ts';

export type Json = number | string | boolean | null | readonly Json[] | { readonly [name: string]: Json };

const deepestArray = 64;

/** A value that holds no others, as JavaScript has it. A reference is its index. */
export function scalarOf(value: Exclude<Value, Struct | Value[]>): number | string | boolean | bigint | undefined {
  if (value instanceof Int32) return value.value;
  if (value instanceof Handle) return value.index;
  return value instanceof Pointer ? value.address : value;
}

/** A function's name without the offsets in its source, which any edit above it would change. */
export function stableName(name: string): string {
  return name.replace(/^gml_Script_/, '').replace(/(?<=anon@|___struct___)\d+|(?<=anon_\w*)_\d+(?=_|$)/g, '');
}

/** Writes values as JSON. A struct is a numbered mark, and its variables are listed once, apart. */
export class ValueWriter {
  /** What each method that was written runs, and as whom, in order. */
  readonly methods: Json[] = [];
  /** Before 2.3, the rows after the first of each two-dimensional array that was written, in order. */
  readonly laterRows: Json[] = [];
  private readonly vm: Vm;
  private readonly structIds = new Map<Struct, number>();
  private readonly openArrays = new Set<Value[]>();

  constructor(vm: Vm) {
    this.vm = vm;
  }

  variables(owner: Struct): Json {
    const entries = this.vm.variables.entries(owner).filter(([, value]) => value !== undefined);
    return Object.fromEntries(
      entries.map(([name, value]) => {
        const isDeclaration = value instanceof Method && value.fn.shortName === name && owner === this.vm.globals;
        return [name, isDeclaration ? methodMark(value) : this.value(value)];
      }),
    );
  }

  /** Call last. Structs met on the way are reached too. */
  structs(): { structs: Json; constructors: Json } {
    const structs: Record<number, Json> = {};
    const constructors: Record<number, Json> = {};
    for (const [struct, id] of this.structIds) {
      structs[id] = this.variables(struct);
      if (struct.statics instanceof Statics) constructors[id] = stableName(struct.statics.fn.name);
    }
    return { structs, constructors };
  }

  readonly value = (value: Value): Json => {
    if (Array.isArray(value)) return this.array(value);
    if (value instanceof Method) return this.method(value);
    if (value instanceof Struct) return value.asNumber() ?? this.mark(value);
    const scalar = scalarOf(value) ?? null;
    if (typeof scalar === 'bigint') return Number.isSafeInteger(Number(scalar)) ? Number(scalar) : String(scalar);
    return typeof scalar === 'number' && !Number.isFinite(scalar) ? String(scalar) : scalar;
  };

  private array(array: Value[]): Json {
    if (this.openArrays.has(array) || this.openArrays.size >= deepestArray) return '<array>';
    this.openArrays.add(array);
    const items = Array.from(array, this.value);
    const rows = (array as GmlArray).rows?.slice(1).map((row) => Array.from(row ?? [], this.value)) ?? [];
    if (rows.length > 0) this.laterRows.push(rows);
    this.openArrays.delete(array);
    return items;
  }

  private method(method: Method): string {
    const { fn, self } = method;
    const owner = self === this.vm.globals ? 'global' : self instanceof Method ? methodMark(self) : this.value(self);
    this.methods.push({ function: stableName(fn.name), self: owner });
    return methodMark(method);
  }

  private mark(struct: Struct): string {
    if (!this.structIds.has(struct)) this.structIds.set(struct, this.structIds.size + 1);
    return `<struct:${this.structIds.get(struct)}>`;
  }
}

function methodMark({ fn }: Method): string {
  return `<method:${fn.index}>`;
}
