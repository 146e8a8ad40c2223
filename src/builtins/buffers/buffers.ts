import { createRequire } from 'node:module';
import { GameFault } from '../../game/errors.ts';
import { crc32 } from '../../runner/data-structures/crc32.ts';
import type { Runner } from '../../runner/runner.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, demand, int, maybeIndex, text } from '../kit/parameters.ts';
import { askedId } from '../kit/pool.ts';
import { fromUtf8, toUtf8 } from '../strings/characters.ts';
import { BufferKind, buffer, bufferFrom, buffersOf, GmBuffer } from './buffer.ts';
import { digest } from './checksums.ts';
import { type NumberType, numberTypes, TextType } from './data-types.ts';

/** What `buffer_write` returns when there is no room. */
const outOfSpace = -2;
const invalidType = -4;
const unsigned8 = 1;
const isText = (type: number): boolean => type === TextType.string || type === TextType.text;

const isUnknown = (type: number): boolean => type < 1 || type > TextType.text;

function numberType(type: number): NumberType {
  const known = numberTypes[type];
  if (!known) throw new GameFault(`${type} is not a buffer data type`);
  return known;
}

function encode(run: Runner, type: number, value: Value): Uint8Array {
  if (isText(type)) return toUtf8(run.vm.display(value) + (type === TextType.string ? '\0' : ''));
  const bytes = new Uint8Array(numberType(type).size);
  numberType(type).write(new DataView(bytes.buffer), 0, value, run);
  return bytes;
}

/** Writes a value, and returns its size; 0 if it does not fit. */
function poke(run: Runner, it: GmBuffer, at: number, type: number, value: Value, mayGrow: boolean): number {
  const plain = numberTypes[type];
  if (isRefused(it, type) || isUnknown(type) || (!mayGrow && it.kind !== BufferKind.wrap && at >= it.size)) return 0;
  if (plain && at >= 0 && at + plain.size <= it.size) {
    plain.write(it.view, at, value, run);
    it.usedSize = Math.max(it.usedSize, at + plain.size);
    return plain.size;
  }
  const bytes = encode(run, type, value);
  if (mayGrow) it.reach(at + bytes.length);
  if (it.kind !== BufferKind.wrap && (at < 0 || at + bytes.length > it.size)) return 0;
  it.put(at, bytes);
  return bytes.length;
}

function textEnd(it: GmBuffer, at: number): number {
  const end = it.bytes.indexOf(0, at);
  return end < 0 ? it.size : end;
}

/** Undefined outside the buffer. */
function peek(it: GmBuffer, offset: number, type: number): Value {
  const at = it.wrapped(offset);
  if (it.kind === BufferKind.fast) return type === unsigned8 ? (it.bytes[at] ?? 0) : 0;
  if (offset < 0 || at >= it.size) return undefined;
  if (isUnknown(type)) return 0;
  if (isText(type)) return fromUtf8(it.bytes.subarray(at, textEnd(it, at)));
  const { size, read } = numberType(type);
  if (at + size <= it.size) return read(it.view, at);
  return it.kind === BufferKind.wrap ? read(new DataView(it.slice(at, size).buffer), 0) : undefined;
}

/** A fast buffer holds only `buffer_u8`, which it gives as a real. */
const isRefused = (it: GmBuffer, type: number): boolean => it.kind === BufferKind.fast && type !== unsigned8;

function read(it: GmBuffer, type: number): Value {
  if (isRefused(it, type) || isUnknown(type)) return 0;
  const at = it.wrapped(it.aligned(it.position));
  const value = peek(it, at, type);
  if (value === undefined) throw new GameFault('attempting to read from outside the buffer');
  it.position = it.wrapped(isText(type) ? textEnd(it, at) + 1 : at + numberType(type).size);
  return value;
}

export function write(run: Runner, it: GmBuffer, type: number, value: Value): number {
  if (isRefused(it, type)) return invalidType;
  if (isUnknown(type)) return -1;
  const at = it.nextWrite();
  const size = poke(run, it, at, type, value, true);
  if (size === 0 && !(type === TextType.text && value === '')) return outOfSpace;
  it.position = it.wrapped(at + size);
  return 0;
}

function fill(run: Runner, it: GmBuffer, offset: number, type: number, value: Value, size: number): void {
  if (isUnknown(type) || offset < 0) return;
  const bytes = encode(run, type, value);
  const [start, stride] = [it.aligned(offset), it.aligned(bytes.length)];
  const end = size < 0 ? it.size : Math.min(offset + size, it.size);
  if (it.kind === BufferKind.wrap && start > 0 && offset + size > it.size)
    fill(run, it, 0, type, value, offset + size - it.size);
  if (bytes.length === 0 || start + bytes.length > end) return;
  const count = Math.floor((end - start - bytes.length) / stride) + 1;
  const last = start + (count - 1) * stride;
  run.vm.spend((last - start) >>> 6);
  it.put(last, bytes);
  it.bytes.fill(0, Math.max(0, offset), Math.min(last, start + stride));
  it.put(start, bytes);
  for (let done = stride; start + done < last; done *= 2)
    it.bytes.copyWithin(start + done, start, Math.min(start + done, last - done));
}

function seek(it: GmBuffer, base: number, offset: number): number {
  const moved = it.position + offset;
  const wanted = [offset, it.wrapped(moved), Math.min(it.size, it.size - offset)][base] ?? it.position;
  it.position = Math.max(0, wanted);
  return it.position;
}

function copyStrided(
  run: Runner,
  from: GmBuffer,
  start: number,
  size: number,
  stride: number,
  count: number,
  to: GmBuffer,
  toStart: number,
  toStride: number,
): number {
  demand(run, size >= 0 && count >= 0, 'neither the size nor the count may be negative');
  demand(run, from !== to, 'a buffer cannot be copied into itself');
  const [first, toFirst] = [start < 0 ? from.size + start : start, toStart < 0 ? to.size + toStart : toStart];
  const length = Math.max(0, Math.min(count, from.size + to.size));
  run.vm.spend(16 * length);
  const pieces = Array.from({ length }, (_, at) => from.slice(first + at * stride, size));
  for (const [at, piece] of pieces.entries()) to.put(toFirst + at * toStride, piece);
  return 0;
}

/** fflate rather than zlib, whose output differs between Node versions. */
export const fflate = (): typeof import('fflate') => createRequire(import.meta.url)('fflate');

function decompress(run: Runner, it: GmBuffer): Value {
  const zlib: typeof import('node:zlib') = createRequire(import.meta.url)('node:zlib');
  try {
    return bufferFrom(run, zlib.inflateSync(it.bytes, { maxOutputLength: run.settings.limits.bufferBytes }), it.kind);
  } catch {
    return run.vm.handle('buffer', -1);
  }
}

export const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
export const fromBase64 = (encoded: string): Uint8Array => Buffer.from(/^[\w+/-]*/.exec(encoded)?.[0] ?? '', 'base64');

/** An offset past the end stands for the last byte. */
const portion = (it: GmBuffer, offset: number, size: number): Uint8Array =>
  it.slice(it.kind === BufferKind.wrap ? offset : Math.min(offset, it.size - 1), size);

const encodings: Builtin[] = [
  builtin('base64_encode', [text], (_, source) => toBase64(toUtf8(source))),
  builtin('base64_decode', [text], (_, encoded) => fromUtf8(fromBase64(encoded)).split('\0', 1)[0]),
  builtin('buffer_base64_encode', [buffer, int, int], (_, it, offset, size) => toBase64(portion(it, offset, size))),
  builtin('buffer_base64_decode', [text], (run, encoded) =>
    encoded ? bufferFrom(run, fromBase64(encoded)) : run.vm.handle('buffer', -1),
  ),
  builtin('buffer_base64_decode_ext', [buffer, text, int], (_, it, encoded, offset) =>
    it.put(offset, fromBase64(encoded)),
  ),
  builtin('buffer_crc32', [buffer, int, int], (_, it, offset, size) => crc32(portion(it, offset, size))),
  builtin.verySlow('buffer_compress', [buffer, int, int], (run, it, offset, size) =>
    size === 0 ? run.vm.handle('buffer', -1) : bufferFrom(run, fflate().zlibSync(it.slice(offset, size)), it.kind),
  ),
  builtin.verySlow('buffer_decompress', [buffer], decompress),
  ...(['md5', 'sha1'] as const).flatMap((hash) => [
    builtin(`buffer_${hash}`, [buffer, int, int], (_, it, offset, size) => digest(hash, portion(it, offset, size))),
    builtin.slow(`${hash}_string_utf8`, [text], (_, source) => digest(hash, toUtf8(source))),
    builtin.slow(`${hash}_string_unicode`, [text], (_, source) => digest(hash, Buffer.from(source, 'utf16le'))),
    builtin.slow(`${hash}_file`, [text], (run, path) => {
      const bytes = run.files.read(path);
      return bytes ? digest(hash, bytes) : '';
    }),
  ]),
];

export const bufferBuiltins: readonly Builtin[] = [
  ...encodings,
  builtin.moderate('buffer_create', [int, int, int], (run, size, kind, alignment) => {
    if (kind < 0 || kind > BufferKind.vertex) throw new GameFault(`${kind} is not a kind of buffer`);
    if (alignment < 1 || alignment > 1024) throw new GameFault(`a buffer cannot be aligned to ${alignment}`);
    return buffersOf(run).create(run, new GmBuffer(run, size, kind, alignment));
  }),
  builtin('buffer_delete', [maybeIndex], (run, id) => void buffersOf(run).remove(id)),
  builtin(
    'buffer_exists',
    [anything],
    (run, id) =>
      buffersOf(run).get(id === undefined || Array.isArray(id) ? -1 : askedId(run, id, 'buffer')) !== undefined,
  ),
  builtin.free('buffer_get_size', [buffer], (_, it) => it.size),
  builtin('buffer_get_type', [maybeIndex], (run, id) => buffersOf(run).get(id)?.kind ?? -1),
  builtin('buffer_get_alignment', [maybeIndex], (run, id) => buffersOf(run).get(id)?.alignment ?? -1),
  builtin('buffer_get_address', [int], (run, id) => new Pointer(BigInt(id + 1) << 32n, buffersOf(run).require(id))),
  builtin('buffer_get_used_size', [buffer], (_, it) => it.usedSize),
  builtin('buffer_set_used_size', [buffer, int], (run, it, size) => {
    demand(run, size >= 0, 'the size cannot be negative');
    if (it.kind === BufferKind.grow) it.usedSize = Math.max(0, Math.min(it.size, size));
  }),
  builtin('buffer_resize', [buffer, int], (_, it, size) => (size < 0 ? undefined : it.resize(size))),
  builtin('buffer_sizeof', [int], (_, type) => numberTypes[type]?.size ?? 0),
  builtin.free('buffer_tell', [buffer], (_, it) => it.position),
  builtin.cheap('buffer_seek', [buffer, int, int], (_, it, base, offset) => seek(it, base, offset)),
  builtin.cheap('buffer_read', [buffer, int], (_, it, type) => read(it, type)),
  builtin.cheap('buffer_write', [buffer, int, anything], write),
  builtin.cheap(
    'buffer_peek',
    [buffer, int, int],
    (_, it, offset, type) => peek(it, offset, type) ?? (isText(type) && offset === it.size ? '' : undefined),
  ),
  builtin.cheap(
    'buffer_poke',
    [buffer, int, int, anything],
    (run, it, offset, type, value) => void poke(run, it, offset, type, value, false),
  ),
  builtin('buffer_fill', [buffer, int, int, anything, int], fill),
  builtin('buffer_copy', [buffer, int, int, buffer, int], (_, from, offset, size, to, toOffset) => {
    if (from === to) throw new GameFault('a buffer cannot be copied into itself');
    if (offset >= 0 || from.kind === BufferKind.wrap) to.put(toOffset, from.slice(offset, size));
    return 0;
  }),
  builtin('buffer_copy_stride', [buffer, int, int, int, int, buffer, int, int], copyStrided),
];
