import { decodeText } from '../../media/text.ts';
import { structuresOf } from '../../runner/data-structures/structures.ts';
import { Event } from '../../runner/event-keys.ts';
import { Folder } from '../../runner/files.ts';
import type { Runner } from '../../runner/runner.ts';
import { answerLater } from '../../runner/systems/async-events.ts';
import type { Value } from '../../vm/values.ts';
import { BufferKind, buffer, bufferFrom, type GmBuffer } from '../buffers/buffer.ts';
import { fromBase64, toBase64 } from '../buffers/buffers.ts';
import { type Builtin, builtin, globalVariable, inert, type Variable } from '../kit/declare.ts';
import { int, optional, text } from '../kit/parameters.ts';
import { fromUtf8, toUtf8 } from '../strings/characters.ts';
import { decodeMap, encodeMap } from './json.ts';

export function readText(run: Runner, path: string): string | undefined {
  const bytes = run.files.read(path);
  return bytes && decodeText(bytes);
}

const directoryAttribute = 16;
const archiveAttribute = 32;

class FileSearch {
  names: string[] = [];
}

function startSearch(run: Runner, mask: string, attributes: number): string {
  const folder = folderOf(mask);
  const pattern = mask
    .slice(folder.length)
    .replace(/^\*\.\*$/, '*')
    .toLowerCase();
  const isWanted = (name: string): boolean =>
    matchesMask(pattern, name.toLowerCase()) &&
    (run.files.kind(folder + name) === 'file' || (attributes & directoryAttribute) !== 0);
  run.service(FileSearch).names = run.files.list(folder).filter(isWanted);
  return nextFound(run);
}

/** `*` and `?`, without a regular expression, which a mask of many stars could keep busy for ever. */
function matchesMask(mask: string, name: string): boolean {
  let reachable = [0];
  for (const symbol of mask) {
    if (symbol !== '*')
      reachable = reachable
        .filter((at) => at < name.length && (symbol === '?' || symbol === name[at]))
        .map((at) => at + 1);
    else if (reachable.length > 0)
      reachable = Array.from({ length: name.length + 1 - reachable[0] }, (_, step) => reachable[0] + step);
  }
  return reachable.includes(name.length);
}

const nextFound = (run: Runner): string => run.service(FileSearch).names.shift() ?? '';

/** With its last slash. */
function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** With its last slash. A bare name has a folder only if there is such a file. */
function locate(run: Runner, path: string): string {
  const folder = folderOf(path);
  if (folder === '') return run.files.kind(path) === 'file' ? Folder.working : '';
  if (!run.quirks.foldersEndInBackslash) return folder;
  return folder.length > 1 ? `${folder.slice(0, -1)}\\` : '';
}

function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot < 0 ? '' : path.slice(dot);
}

function copy(run: Runner, from: string, to: string): boolean {
  const bytes = run.files.read(from);
  return bytes !== undefined && run.files.write(to, bytes);
}

const fileSystem: Builtin[] = [
  builtin.moderate('file_exists', [text], (run, path) => run.files.kind(path) === 'file'),
  builtin.moderate('file_delete', [text], (run, path) => run.files.kind(path) === 'file' && run.files.remove(path)),
  builtin.moderate('file_copy', [text, text], (run, from, to) => (copy(run, from, to) ? 0 : -1)),
  builtin.moderate(
    'file_rename',
    [text, text],
    (run, from, to) =>
      !run.files.kind(to) && run.files.kind(folderOf(to)) === 'folder' && copy(run, from, to) && run.files.remove(from),
  ),
  builtin.moderate(
    'file_attributes',
    [text, int],
    (run, path, attributes) =>
      attributes & { folder: directoryAttribute, file: archiveAttribute, none: 0 }[run.files.kind(path) ?? 'none'],
  ),
  builtin.moderate('file_find_first', [text, optional(int, 0)], startSearch),
  builtin.moderate('file_find_next', [], nextFound),
  builtin.moderate('file_find_close', [], (run) => void run.service(FileSearch).names.splice(0)),
  builtin.moderate('directory_exists', [text], (run, path) => path !== '' && run.files.kind(path) === 'folder'),
  builtin.moderate('directory_create', [text], (run, path) => run.files.write(path, undefined)),
  builtin.moderate(
    'directory_destroy',
    [text],
    (run, path) => void (run.files.kind(path) === 'folder' && run.files.remove(path)),
  ),
  builtin('filename_name', [text], (_, path) => path.slice(folderOf(path).length)),
  builtin.moderate('filename_path', [text], locate),
  builtin.moderate('filename_dir', [text], (run, path) => locate(run, path).slice(0, -1)),
  builtin('filename_drive', [text], (_, path) => /^[a-z]:/i.exec(path)?.[0] ?? ''),
  builtin('filename_ext', [text], (_, path) => extensionOf(path)),
  builtin('filename_change_ext', [text, text], (_, path, extension) =>
    extensionOf(path)
      ? path.slice(0, -extensionOf(path).length) + extension
      : path + extension.replace(/^(?=[^.])/, '.'),
  ),
];

/** While a group is open its files go in its folder, and only its end is answered. */
class AsyncGroup {
  folder: string | undefined = undefined;
  succeeded = true;
}

function asyncTransfer(run: Runner, path: string, transfer: (path: string) => boolean): number {
  const group = run.service(AsyncGroup);
  const status = transfer(`${group.folder ?? 'default'}/${path}`);
  group.succeeded &&= status;
  return group.folder === undefined ? answerLater(run, Event.asyncSaveLoad, { status }) : -1;
}

function loadInto(
  run: Runner,
  it: GmBuffer,
  path: string,
  offset: number,
  from: number = 0,
  size: number = -1,
): boolean {
  const bytes = run.files.read(path);
  if (bytes) it.put(offset, bytes.subarray(from, size < 0 ? undefined : from + size));
  return bytes !== undefined;
}

const bufferFiles: Builtin[] = [
  builtin.slow(
    'buffer_save',
    [buffer, text],
    (run, it, path) =>
      void run.files.write(
        path,
        it.bytes.slice(0, it.kind === BufferKind.grow || run.quirks.buffersSaveUsedPart ? it.usedSize : undefined),
      ),
  ),
  builtin.slow(
    'buffer_save_ext',
    [buffer, text, int, int],
    (run, it, path, offset, size) => void run.files.write(path, it.slice(offset, size)),
  ),
  builtin.slow('buffer_load', [text], (run, path) => {
    const bytes = run.files.read(path);
    return bytes ? bufferFrom(run, bytes) : -1;
  }),
  builtin.slow('buffer_load_ext', [buffer, text, int], (...call) => void loadInto(...call)),
  builtin.slow(
    'buffer_load_partial',
    [buffer, text, int, int, int],
    (run, it, path, from, size, offset) => void loadInto(run, it, path, offset, from, size),
  ),
  builtin.slow('buffer_save_async', [buffer, text, int, int], (run, it, path, offset, size) =>
    asyncTransfer(run, path, (to) => run.files.write(to, it.slice(offset, size))),
  ),
  builtin.slow('buffer_load_async', [buffer, text, int, int], (run, it, path, offset, size) =>
    asyncTransfer(run, path, (from) => loadInto(run, it, run.files.kind(from) ? from : path, offset, 0, size)),
  ),
  builtin(
    'buffer_async_group_begin',
    [text],
    (run, folder) => void Object.assign(run.service(AsyncGroup), { folder, succeeded: true }),
  ),
  builtin('buffer_async_group_end', [], (run) => {
    const group = run.service(AsyncGroup);
    group.folder = undefined;
    return answerLater(run, Event.asyncSaveLoad, { status: group.succeeded });
  }),
  inert('buffer_async_group_option', 1),
];

/** A secure save starts with a hash of the machine, which loading skips. */
const secureHeader = '0'.repeat(40);
const secured = (run: Runner, id: number): Uint8Array => toUtf8(secureHeader + toBase64(toUtf8(encodeMap(run, id))));
const unsecured = (run: Runner, bytes: Uint8Array | undefined): Value =>
  bytes
    ? decodeMap(run, fromUtf8(fromBase64(fromUtf8(bytes.subarray(secureHeader.length)))))
    : run.vm.handle('ds_map', -1);

/** Quotes may open and close anywhere in a cell. Empty lines are left out. */
function parseCsv(source: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, cell, end] of source.matchAll(/((?:"[^"]*"?|[^",\r\n]+)*)(,|[\r\n]+|$)/g)) {
    const row = rows[rows.length - 1];
    if (cell !== '' || end === ',' || row.length > 0)
      row.push(cell.replace(/"((?:[^"]+|"")*)"?/g, (_, inside) => inside.replaceAll('""', '"')));
    if (end === '') break;
    if (end !== ',') rows.push([]);
  }
  return rows.filter((row) => row.length > 0);
}

function loadCsv(run: Runner, path: string): Value {
  const source = readText(run, path);
  if (!source) return run.vm.handle('ds_grid', -1);
  const rows = parseCsv(source);
  const width = rows[0]?.length ?? 0;
  run.vm.arrays.checkLength(width * rows.length);
  const cells = rows.flatMap((row) => Array.from({ length: width }, (_, x) => row[x] ?? 0));
  return structuresOf(run).grids.create(run, { width, height: rows.length, cells });
}

export const fileBuiltins: readonly Builtin[] = [
  ...fileSystem,
  ...bufferFiles,
  builtin('load_csv', [text], loadCsv),
  builtin.cheap('ds_map_secure_save', [int, text], (run, id, path) => {
    run.files.write(path, secured(run, id));
    return 0;
  }),
  builtin.cheap('ds_map_secure_load', [text], (run, path) => unsecured(run, run.files.read(path))),
  builtin.cheap('ds_map_secure_save_buffer', [int, buffer], (run, id, it) => {
    const bytes = secured(run, id);
    it.put(it.position, bytes);
    it.position = Math.min(it.size, it.position + bytes.length);
  }),
  builtin.cheap('ds_map_secure_load_buffer', [buffer], (run, it) => unsecured(run, it.slice(it.position))),
];

export const fileVariables: readonly Variable[] = [
  globalVariable('working_directory program_directory', () => Folder.working),
  globalVariable('game_save_id', () => Folder.save),
  globalVariable('temp_directory', () => Folder.temporary),
  globalVariable('cache_directory', () => Folder.cache),
];
