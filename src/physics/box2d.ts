/// <reference types="liquidfun-wasm" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { Point } from '../game/point.ts';
import { checkBuild } from './layout.ts';
import { withOlderRules } from './older-rules.ts';

type Library = typeof Box2D & Pick<EmscriptenModule, 'HEAPF32' | 'HEAP32' | 'HEAPU8' | '_malloc' | '_free'>;

/** Node's types leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

function instantiate(): Library {
  const [wasmFile, scriptFile] = ['wasm', 'js'].map((extension) =>
    createRequire(import.meta.url).resolve(`liquidfun-wasm/dist/umd/Box2D.${extension}`),
  );
  const wasm = readFileSync(wasmFile);
  checkBuild(wasm, wasmFile);
  const library = {
    // This hook lets it load in the middle of a frame.
    instantiateWasm(imports: object, receive: (instance: object) => void): object {
      receive(new WebAssembly.Instance(new WebAssembly.Module(withOlderRules(wasm)), imports));
      return {};
    },
  };
  // If it could see `process`, it would take over the handling of uncaught errors.
  compileFunction(`${readFileSync(scriptFile)}\nBox2D(library);`, ['library', 'process', 'module', 'exports'])(library);
  return library as unknown as Library;
}

/** Box2D with LiquidFun, in WebAssembly. A run has its own, from when a room first has a world. */
export class Box2d {
  readonly library: Library = instantiate();
  private readonly vectors = Array.from({ length: 4 }, () => new this.library.b2Vec2(0, 0));
  private nextVector = 0;

  /** An argument for a call. Only the last four stay valid. */
  vector({ x, y }: Point): Box2D.b2Vec2 {
    const vector = this.vectors[this.nextVector++ & 3];
    vector.Set(x, y);
    return vector;
  }

  /** Frees an object of the library's once it has served. */
  using<Made extends { __destroy__(): void }, Result>(made: Made, use: (made: Made) => Result): Result {
    try {
      return use(made);
    } finally {
      this.library.destroy(made);
    }
  }

  /** Lends points as an array in the library's memory. */
  withPoints(points: readonly Point[], use: (address: number) => void): void {
    const { library } = this;
    const address = library._malloc(points.length * 8);
    library.HEAPF32.set(
      points.flatMap(({ x, y }) => [x, y]),
      address >> 2,
    );
    use(address);
    library._free(address);
  }

  pointAt(address: number): Point {
    const { HEAPF32 } = this.library;
    return { x: HEAPF32[address >> 2], y: HEAPF32[(address >> 2) + 1] };
  }
}

/** The library's vectors are views of its memory. */
export const copyOf = ({ x, y }: Point): Point => ({ x, y });

export function rotated({ x, y }: Point, radians: number): Point {
  return { x: x * Math.cos(radians) - y * Math.sin(radians), y: x * Math.sin(radians) + y * Math.cos(radians) };
}
