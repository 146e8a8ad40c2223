import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { formatFixed } from '../../vm/number-text.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import {
  anything,
  array,
  bool,
  demand,
  int,
  optional,
  otherScope,
  parameter,
  real,
  rest,
  selfScope,
  strictText as text,
} from '../kit/parameters.ts';
import { indicesOf } from '../variables/ranges.ts';
import { charactersOf, cut, fromUtf8, positionAt, toUtf8 } from './characters.ts';

/** A text of which each character is worked on. The charge also keeps it short of what V8's `replace` dies of. */
const rewritten = parameter((value, run) => {
  const source = text.convert(value, run);
  run.vm.spend(source.length + (source.length >>> 1));
  return source;
});

/** Puts values in place of `{0}`, `{1}`, ... A doubled brace stands for one. */
export function fillTemplate(run: Runner, template: string, values: readonly Value[]): string {
  if (values.length === 0) return template;
  run.vm.spend(template.length);
  return template.replace(/\{\{|\}\}|\{(0|[1-9]\d*)\}/g, (whole, at) =>
    at === undefined ? whole[0] : Number(at) < values.length ? run.vm.display(values[Number(at)]) : whole,
  );
}

function format(run: Runner, given: Value, total: number, decimals: number): string {
  if (typeof given === 'string') return given;
  const value = real.convert(given, run);
  const places = Math.max(0, decimals);
  const point = places > 0 && run.quirks.formatCountsPoint ? 1 : 0;
  return formatFixed(value, places, run.quirks.decimalTiesToEven)
    .toLowerCase()
    .padStart(Math.min(total + places + point, 1 << 16));
}

function remove(run: Runner, source: string, position: number, count: number): string {
  const { length } = charactersOf(run, source);
  const at = run.quirks.stringsDeleteBackwards && position <= 0 ? (position < 0 ? length : 0) + position : position - 1;
  if (at < 0 || at >= length || (count < 0 && !run.quirks.stringsDeleteBackwards)) return source;
  const [start, end] = count < 0 ? [at + count + 1, at + 1] : [at, at + count];
  return cut(run, source, 0, start) + cut(run, source, end);
}

function characterAt(run: Runner, source: string, position: number): string | undefined {
  return charactersOf(run, source)[Math.max(0, position - 1)];
}

function character(code: number): string {
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
}

const whiteSpace = [
  ...' \t\n\r\v\f\u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\u180e\u200b\ufeff',
  ...'\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a',
];

function nonEmptyStrings(values: readonly Value[]): string[] {
  return values.filter((value): value is string => typeof value === 'string' && value !== '');
}

function trimmer(names: string, start: boolean, end: boolean): Builtin {
  return builtin(names, [text, optional(array)], (run, source, given) => {
    demand(run, given?.every((piece) => typeof piece === 'string') ?? true, 'only strings can be trimmed off');
    const pieces = nonEmptyStrings(given ?? whiteSpace);
    let [from, to] = [0, source.length];
    const leading = (): number => pieces.find((piece) => source.startsWith(piece, from))?.length ?? 0;
    const trailing = (): number => pieces.find((piece) => source.endsWith(piece, to))?.length ?? 0;
    while (start && leading() > 0) from += leading();
    while (end && to > from && trailing() > 0) to -= trailing();
    return source.slice(from, Math.max(from, to));
  });
}

function split(run: Runner, source: string, delimiters: Value[], dropEmpty: boolean, mostSplits: number): Value {
  const patterns = nonEmptyStrings(delimiters.map((delimiter) => run.vm.display(delimiter)));
  run.vm.spend(source.length * patterns.length);
  const parts: string[] = [];
  let start = 0;
  for (let at = 0, splits = 0; at < source.length && splits < mostSplits; ) {
    const delimiter = patterns.find((piece) => source.startsWith(piece, at));
    if (delimiter && !(dropEmpty && at === start)) parts.push(source.slice(start, at));
    at += delimiter?.length ?? 1;
    if (delimiter) [start, splits] = [at, splits + 1];
  }
  if (!(dropEmpty && start === source.length)) parts.push(source.slice(start));
  return run.vm.arrays.own(parts);
}

function join(run: Runner, delimiter: string, values: Value[], offset = 0, length?: number): Value {
  if (values.length > 0 && (offset >= values.length || offset < -values.length)) return undefined;
  const pieces = indicesOf(values.length, offset, length).map((at) => run.vm.display(values[at]));
  return joined(run, pieces, delimiter);
}

function joined(run: Runner, pieces: readonly string[], delimiter: string): string {
  const length = pieces.reduce((total, piece) => total + piece.length + delimiter.length, 0);
  run.vm.checkString(length);
  run.vm.spend(pieces.length + (length >>> 6));
  return pieces.join(delimiter);
}

/** With a `step` of 1, matches may overlap. */
function countOf(run: Runner, piece: string, source: string, step: number): number {
  let count = 0;
  for (let at = piece ? source.indexOf(piece) : -1; at >= 0; at = source.indexOf(piece, at + step)) count++;
  run.vm.spend(count + (source.length >>> 6));
  return count;
}

function replaceAll(run: Runner, source: string, from: string, to: string): string {
  const count = countOf(run, from, source, from.length);
  run.vm.arrays.checkLength(count);
  return count > 0 ? joined(run, source.split(from), to) : source;
}

/** Letter by letter, and only where the other case is one letter that leads back. */
function recased(source: string, change: 'toLowerCase' | 'toUpperCase'): string {
  const back = change === 'toLowerCase' ? 'toUpperCase' : 'toLowerCase';
  return source.replace(/[A-Za-z]+|[\u00c0-\uffff]/g, (letters) => {
    const changed = letters[change]();
    return letters < '\u00c0' || (changed.length === 1 && changed[back]() === letters) ? changed : letters;
  });
}

const offsetOf = (run: Runner, source: string, position: number): number => cut(run, source, 0, position - 1).length;

export const stringBuiltins: readonly Builtin[] = [
  builtin('string @@string@@', [rest(anything)], (run, values) => {
    if (values.length === 0) return '';
    return typeof values[0] === 'string' ? fillTemplate(run, values[0], values.slice(1)) : run.vm.display(values[0]);
  }),
  builtin('string_ext', [anything, array], (run, template, values) => {
    demand(run, typeof template === 'string', 'the format must be a string');
    return fillTemplate(run, run.vm.display(template), values);
  }),
  builtin('string_format', [anything, int, int], format),
  builtin.free('chr', [int], (_, code) => character(code)),
  builtin('ansi_char', [int], (_, code) => fromUtf8(Uint8Array.of(code)).replace('\0', '')),
  builtin.cheap('ord', [text], (_, source) => source.codePointAt(0) ?? 0),
  builtin.cheap('string_length', [text], (run, source) => charactersOf(run, source).length),
  builtin('string_byte_length', [text], (_, source) => toUtf8(source).length),
  builtin('string_byte_at', [text, int], (_, source, position) => {
    const bytes = toUtf8(source);
    return bytes[Math.max(0, Math.min(bytes.length, position) - 1)] ?? 0;
  }),
  builtin('string_set_byte_at', [text, int, int], (_, source, position, byte) => {
    const bytes = toUtf8(source);
    if (position < 1 || position > bytes.length) throw new GameFault(`the string has no byte ${position}`);
    bytes[position - 1] = byte;
    return fromUtf8(bytes).split('\0', 1)[0];
  }),
  builtin.cheap('string_char_at', [text, int], (run, source, position) => characterAt(run, source, position) ?? ''),
  builtin.cheap(
    'string_ord_at',
    [text, int],
    (run, source, position) =>
      characterAt(run, source, position)?.codePointAt(0) ??
      (run.quirks.ordinalPastEndIsZero && position <= charactersOf(run, source).length + 1 ? 0 : -1),
  ),
  builtin('string_copy', [text, int, int], (run, source, position, count) =>
    cut(run, source, position - 1, Math.max(0, position - 1) + count),
  ),
  builtin('string_delete', [text, int, int], remove),
  builtin('string_insert', [text, text, int], (run, piece, source, position) => {
    run.vm.checkString(piece.length + source.length);
    return cut(run, source, 0, position - 1) + piece + cut(run, source, position - 1);
  }),
  builtin('string_pos', [text, text], (run, piece, source) =>
    piece || run.quirks.stringSearchesIncludeStart ? positionAt(run, source, source.indexOf(piece)) : 0,
  ),
  builtin('string_pos_ext', [text, text, int], (run, piece, source, position) => {
    const from = run.quirks.stringSearchesIncludeStart ? position : position + 1;
    return position < 0 ? 0 : positionAt(run, source, source.indexOf(piece, offsetOf(run, source, from)));
  }),
  builtin('string_last_pos', [text, text], (run, piece, source) =>
    piece ? positionAt(run, source, source.lastIndexOf(piece)) : charactersOf(run, source).length,
  ),
  builtin('string_last_pos_ext', [text, text, int], (run, piece, source, from) => {
    const found = from > 0 ? positionAt(run, source, source.lastIndexOf(piece, offsetOf(run, source, from))) : 0;
    if (found === 0 || !run.quirks.lastPositionOvershoots) return found;
    return found + Math.max(0, from - charactersOf(run, source).length - 1);
  }),
  builtin('string_count', [text, text], (run, piece, source) =>
    piece ? countOf(run, piece, source, 1) : charactersOf(run, source).length,
  ),
  builtin('string_starts_with', [text, text], (_, source, piece) => source.startsWith(piece)),
  builtin('string_ends_with', [text, text], (_, source, piece) => source.endsWith(piece)),
  builtin('string_replace', [text, text, text], (_, source, from, to) =>
    from ? source.replace(from, () => to) : source,
  ),
  builtin('string_replace_all', [text, text, text], replaceAll),
  builtin('string_repeat', [text, int], (run, source, count) => {
    run.vm.checkString(count * source.length);
    return source.repeat(Math.max(0, count));
  }),
  builtin('string_lower', [rewritten], (_, source) => recased(source, 'toLowerCase')),
  builtin('string_upper', [rewritten], (_, source) => recased(source, 'toUpperCase')),
  builtin('string_digits', [rewritten], (_, source) => source.replace(/\D/g, '')),
  builtin('string_letters', [rewritten], (_, source) => source.replace(/[^A-Za-z]/g, '')),
  builtin('string_lettersdigits', [rewritten], (_, source) => source.replace(/[^A-Za-z\d]/g, '')),
  builtin('string_hash_to_newline', [rewritten], (_, source) =>
    source.replace(/\\?#/g, (hash) => (hash === '#' ? '\r\n' : '#')),
  ),
  trimmer('string_trim', true, true),
  trimmer('string_trim_start', true, false),
  trimmer('string_trim_end', false, true),
  builtin(
    'string_split',
    [text, text, optional(bool, false), optional(real, Infinity)],
    (run, source, delimiter, ...options) => split(run, source, [delimiter], ...options),
  ),
  builtin('string_split_ext', [text, array, optional(bool, false), optional(real, Infinity)], split),
  builtin('string_join', [text, rest(anything)], join),
  builtin('string_join_ext', [text, array, optional(real), optional(real)], join),
  builtin('string_concat', [rest(text)], (run, pieces) => joined(run, pieces, '')),
  builtin('string_concat_ext', [array, optional(real), optional(real)], (run, ...values) => join(run, '', ...values)),
  builtin(
    'string_foreach',
    [selfScope, otherScope, text, anything, optional(real, 1), optional(real)],
    (run, self, other, source, fn, position, length) => {
      run.vm.arrays.checkLength(source.length);
      const characters = [...source];
      for (const at of indicesOf(characters.length, position > 0 ? position - 1 : position, length)) {
        run.vm.functions.call(fn, self, other, [characters[at], at + 1]);
      }
    },
  ),
];
