/** The part of the WebAssembly API that is used; Node's types leave it out. */
export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

declare const WebAssembly: {
  Memory: new (size: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { k: unknown } };
};

export const pageBytes = 65536;

export function createMemory(bytes: number): Memory {
  return new WebAssembly.Memory({ initial: Math.ceil(bytes / pageBytes) });
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

function sized(bytes: readonly number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}

/** Compiles one encoded function, which can reach nothing but `memory`. */
export function instantiate<Kernel>(signature: readonly number[], body: readonly number[], memory: Memory): Kernel {
  const name = (letter: string): number[] => [1, letter.charCodeAt(0)];
  const section = (id: number, entry: number[]): number[] => [id].concat(sized([1].concat(entry)));
  const bytes = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
    section(1, [0x60, ...signature]),
    section(2, [...name('i'), ...name('m'), 2, 0, 1]),
    section(3, [0]),
    section(7, [...name('k'), 0, 0]),
    section(10, sized(body)),
  );
  const module = new WebAssembly.Module(Uint8Array.from(bytes));
  return new WebAssembly.Instance(module, { i: { m: memory } }).exports.k as Kernel;
}
