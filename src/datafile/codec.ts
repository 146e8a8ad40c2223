// The building blocks of chunks/, where each file describes the layout of one subject's chunks. A codec both reads and
// writes its part of a data file, so that a layout is stated once.
import type { Layout, LayoutChange } from './layout.ts';
import type { Reader } from './reader.ts';
import type { Writer } from './writer.ts';

/** How one value is laid out. Chunks are described once with these, for both reading and writing. */
export interface Codec<Value> {
  read(reader: Reader): Value;
  write(writer: Writer, value: Value): void;
}

export type ValueOf<Of> = Of extends Codec<infer Value> ? Value : never;

function scalar(
  size: number,
  get: (view: DataView, at: number) => number,
  set: (bytes: Buffer, value: number, at: number) => void,
): Codec<number> {
  return {
    read: (reader) => get(reader.file.view, reader.take(size)),
    write(writer, value) {
      const at = writer.reserve(size);
      set(writer.bytes, value, at);
    },
  };
}

export const i32: Codec<number> = { read: (reader) => reader.i32(), write: (writer, value) => writer.u32(value) };
export const u32: Codec<number> = { read: (reader) => reader.u32(), write: i32.write };
export const u16: Codec<number> = scalar(
  2,
  (view, at) => view.getUint16(at, true),
  (bytes, value, at) => bytes.writeUInt16LE(value & 0xffff, at),
);
export const i16: Codec<number> = { read: (reader) => (u16.read(reader) << 16) >> 16, write: u16.write };
export const f32: Codec<number> = scalar(
  4,
  (view, at) => view.getFloat32(at, true),
  (bytes, value, at) => bytes.writeFloatLE(value, at),
);
export const f64: Codec<number> = scalar(
  8,
  (view, at) => view.getFloat64(at, true),
  (bytes, value, at) => bytes.writeDoubleLE(value, at),
);
export const u64: Codec<number> = scalar(
  8,
  (view, at) => Number(view.getBigUint64(at, true)),
  (bytes, value, at) => bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(Math.round(value))), at),
);
export const bool: Codec<boolean> = convert(u32, Boolean, Number);

export const text: Codec<string> = {
  read: (reader) => reader.file.string(reader.u32()),
  write: (writer, value) => writer.strings.use(value, writer.reserve(4)),
};

/** Stored as a null pointer when empty. */
export const optionalText: Codec<string> = {
  read: text.read,
  write: (writer, value) => (value === '' ? writer.u32(0) : text.write(writer, value)),
};

export const speedType: Codec<'framesPerSecond' | 'framesPerGameFrame'> = oneOf([
  'framesPerSecond',
  'framesPerGameFrame',
]);

export function convert<Stored, Value>(
  codec: Codec<Stored>,
  fromStored: (stored: Stored, layout: Layout) => Value,
  toStored: (value: Value, layout: Layout) => Stored,
): Codec<Value> {
  return {
    read: (reader) => fromStored(codec.read(reader), reader.layout),
    write: (writer, value) => codec.write(writer, toStored(value, writer.layout)),
  };
}

/** A name stored as its position in `names`, counting from `first`. */
export function oneOf<const Name extends string>(names: readonly Name[], first = 0): Codec<Name> {
  return {
    read(reader) {
      const number = reader.u32();
      const name = names[number - first];
      return (
        name ?? reader.file.fail(`${number} at byte ${reader.position - 4} stands for none of ${names.join(', ')}`)
      );
    },
    write: (writer, name) => writer.u32(names.indexOf(name) + first),
  };
}

/** A field that gmrun has no use for, and writes as `value`. */
export function unused<Value>(codec: Codec<Value>, value: Value): Codec<undefined> {
  return { read: (reader) => void codec.read(reader), write: (writer) => codec.write(writer, value) };
}

/** Bytes that gmrun has no use for, and writes as zeros. */
export function zeros(length: number): Codec<undefined> {
  return { read: (reader) => void reader.take(length), write: (writer) => void writer.reserve(length) };
}

type Condition = LayoutChange | ((layout: Layout) => boolean);

export function either<Value>(condition: Condition, present: Codec<Value>, otherwise: Codec<Value>): Codec<Value> {
  const holds = typeof condition === 'string' ? (layout: Layout): boolean => layout[condition] : condition;
  return {
    read: (reader) => (holds(reader.layout) ? present : otherwise).read(reader),
    write: (writer, value) => (holds(writer.layout) ? present : otherwise).write(writer, value),
  };
}

/** A field that only some layouts have. */
export function when<Value>(condition: Condition, codec: Codec<Value>, absent: NoInfer<Value>): Codec<Value> {
  return either(condition, codec, { read: () => absent, write: () => undefined });
}

/** An unused word that only some layouts have. */
export function wordWhen(condition: Condition, value = 0): Codec<undefined> {
  return when(condition, unused(i32, value), undefined);
}

type FieldCodecs = Record<string, Codec<unknown>>;
type RecordOf<Of extends FieldCodecs> = { readonly [Key in keyof Of as Exclude<Key, `_${string}`>]: ValueOf<Of[Key]> };

/** Fields one after another, then whatever they point at. Those named with an underscore are left out of the value. */
export function record<Of extends FieldCodecs>(fields: Of): Codec<RecordOf<Of>> {
  const keys = Object.keys(fields);
  const codecs = Object.values(fields);
  return {
    read(reader) {
      const result: Record<string, unknown> = {};
      for (let index = 0; index < keys.length; index++) {
        const value = codecs[index].read(reader);
        if (value !== undefined || keys[index][0] !== '_') result[keys[index]] = value;
      }
      return result as RecordOf<Of>;
    },
    write(writer, value) {
      const earlier = writer.deferred.length;
      for (const key of keys) fields[key].write(writer, (value as Record<string, unknown>)[key]);
      for (const writeBody of writer.deferred.splice(earlier)) writeBody();
    },
  };
}

/** A field of a record that points at its value. */
export function pointer<Value>(codec: Codec<Value>): Codec<Value> {
  return {
    read: (reader) => reader.at(reader.u32(), codec),
    write(writer, value) {
      const at = writer.reserve(4);
      writer.deferred.push(() => {
        writer.pointHere(at);
        codec.write(writer, value);
      });
    },
  };
}

/** A count, then the items. */
export function list<Item>(item: Codec<Item>, count: Codec<number> = u32): Codec<readonly Item[]> {
  return {
    read: (reader) => reader.repeat(count.read(reader), () => item.read(reader)),
    write(writer, items) {
      count.write(writer, items.length);
      for (const value of items) item.write(writer, value);
    },
  };
}

/** A count, then a pointer to each item or 0 for a hole. Reading stops after the pointers. */
export function sparseList<Item>(item: Codec<Item>, alignment = 4): Codec<readonly (Item | undefined)[]> {
  return {
    read: (reader) =>
      reader.repeat(reader.u32(), () => {
        const at = reader.u32();
        return at === 0 ? undefined : reader.at(at, item);
      }),
    write: (writer, items) => writer.pointerTable(items, (value) => item.write(writer, value as Item), alignment),
  };
}

/** A `sparseList` in which positions do not matter, so holes are dropped. */
export function pointerList<Item>(item: Codec<Item>, alignment = 4): Codec<readonly Item[]> {
  return convert(
    sparseList(item, alignment),
    (items): readonly Item[] => items.filter((value) => value !== undefined),
    (items) => items,
  );
}

/** The newer chunks start with a version, which is always 1. */
export function versioned<Value>(codec: Codec<Value>): Codec<Value> {
  return convert(
    record({ _version: unused(u32, 1), value: codec }),
    ({ value }) => value,
    (value) => ({ value }),
  );
}
