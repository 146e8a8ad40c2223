import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

/** `capacity` is at least the length of the result. Throws on damaged data. */
export type Bunzip = (compressed: Uint8Array, capacity: number) => Uint8Array;

export async function loadBunzip(): Promise<Bunzip> {
  const Bzip2: typeof import('@foxglove/wasm-bz2') = createRequire(import.meta.url)('@foxglove/wasm-bz2');
  // Starting the module installs process-wide error handlers, which are not a library's to own.
  // biome-ignore lint/style/noRestrictedGlobals: this only undoes what the package does to the process
  const host: EventEmitter = process;
  const handlers = ['uncaughtException', 'unhandledRejection'].map((event) => ({ event, own: host.listeners(event) }));
  const starting = Bzip2.init();
  for (const { event, own } of handlers) {
    for (const listener of host.listeners(event)) if (!own.includes(listener)) host.off(event, listener as () => void);
  }
  const bzip2 = await starting;
  return (compressed, capacity) => bzip2.decompress(compressed, capacity);
}
