import { Event } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import { answerLater } from '../../runner/systems/async-events.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { fflate } from '../buffers/buffers.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, text } from '../kit/parameters.ts';

/** Returns how many files and folders it wrote: 0 if it failed. */
function unzip(run: Runner, path: string, folder: string): number {
  const bytes = run.files.read(path);
  let room = run.settings.limits.bufferBytes;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    room -= originalSize;
    return room >= 0;
  };
  let files: Record<string, Uint8Array>;
  try {
    files = fflate().unzipSync(bytes ?? new Uint8Array(0), { filter });
  } catch {
    return 0;
  }
  return room < 0
    ? 0
    : Object.entries(files).filter(([name, content]) =>
        run.files.write(folder ? `${folder}/${name}` : name, name.endsWith('/') ? undefined : content),
      ).length;
}

class Zip extends Struct {
  readonly files = new Map<string, Uint8Array>();
}

function save(run: Runner, zip: Value, path: string): number {
  const packed = zip instanceof Zip && fflate().zipSync(Object.fromEntries(zip.files), { mtime: '2020-01-01T12:00' });
  return answerLater(run, Event.asyncSaveLoad, { status: packed && run.files.write(path, packed) ? 0 : -1 });
}

export const archiveBuiltins: readonly Builtin[] = [
  builtin.verySlow('zip_unzip', [text, text], unzip),
  builtin.verySlow('zip_unzip_async', [text, text], (run, path, folder) =>
    answerLater(run, Event.asyncSaveLoad, { status: unzip(run, path, folder) > 0 ? 0 : -1 }),
  ),
  builtin.verySlow('zip_create', [], () => new Zip()),
  builtin.verySlow('zip_add_file', [anything, text, text], (run, zip, name, path) => {
    const bytes = run.files.read(path);
    return zip instanceof Zip && bytes && zip.files.set(name, bytes) ? 0 : -1;
  }),
  builtin.verySlow('zip_save', [anything, text], save),
];
