import {
  and,
  type Code,
  doubles,
  floats,
  gather,
  int,
  isLess,
  load,
  or,
  Routine,
  repeatWhile,
  set,
  shorts,
  store,
  Type,
  words,
} from '../../simd/instructions.ts';
import type { Memory } from '../../simd/module.ts';
import { tieBreak } from '../exact/sampler.ts';
import { advance, evenOf, highBytes, oddOf, rounded } from './channels.ts';

// These round exactly as `exact/sampler.ts` does.

/** Samples along a line into `span`, which it may overrun by three pixels. `origin` is where texel (0, 0) would lie. */
export type FetchKernel = (
  span: number,
  count: number,
  origin: number,
  rowBytes: number,
  highestAddress: number,
  u: number,
  v: number,
  stepU: number,
  stepV: number,
) => void;

/** Copies into `span` the texels of a `row` that lie at the byte offsets in `columns`, in fours. */
export type PickKernel = (span: number, count: number, columns: number, row: number) => void;

/** Adding this to a whole double leaves it in the low word. */
const wholeBias = 6755399441055744;

const inBothHalves = (values: Code): Code => or(values, words.shiftLeft(values, 16));

function mix(from: Code, to: Code, weight: Code): Code {
  const rest = shorts.subtract(words.each(0x01000100), weight);
  const half = (of: typeof evenOf): Code =>
    rounded(shorts.add(shorts.multiply(of(from), rest), shorts.multiply(of(to), weight)));
  return highBytes(half(evenOf), half(oddOf));
}

export function fetchKernel(memory: Memory, filter: boolean): FetchKernel {
  const routine = new Routine();
  const [span, count, origin, rowBytes, highestAddress] = routine.parameters(Type.int, 5);
  const [u, v, stepU, stepV] = routine.parameters(Type.double, 4);
  const [firstTwo, lastTwo, across, down, addresses, left, right, upper, lower] = routine.vectors(9);
  const position = (start: Code, step: Code): Code => {
    const [low, high] = [firstTwo, lastTwo].map((indices) => {
      const along = doubles.add(doubles.splat(start), doubles.multiply(doubles.splat(step), indices));
      const settled = doubles.add(along, doubles.each(tieBreak));
      const fine = doubles.add(doubles.multiply(settled, doubles.each(256)), doubles.each(-127.5));
      return doubles.add(doubles.floor(filter ? fine : settled), doubles.each(wholeBias));
    });
    return doubles.lowWords(low, high);
  };
  const texel = (place: Code): Code => (filter ? words.shiftRight(place, 8) : place);
  const offsets = words.add(words.multiply(texel(down), words.splat(rowBytes)), words.shiftLeft(texel(across), 2));
  const mixRow = (result: Code): Code[] => [
    set(left, gather(addresses, 0)),
    set(right, gather(addresses, 4)),
    set(result, mix(left, right, across)),
  ];
  const filtered = [
    ...[across, down].flatMap((place) => [set(place, and(place, words.each(255))), set(place, inBothHalves(place))]),
    ...mixRow(upper),
    set(addresses, words.add(addresses, words.splat(rowBytes))),
    ...mixRow(lower),
    store(span, mix(upper, lower, down)),
  ];
  const turn = [
    set(across, position(u, stepU)),
    set(down, position(v, stepV)),
    // Lanes past the end of the span may point anywhere.
    set(addresses, words.minUnsigned(words.add(words.splat(origin), offsets), words.splat(highestAddress))),
    ...(filter ? filtered : [store(span, gather(addresses, 0))]),
    ...[firstTwo, lastTwo].map((indices) => set(indices, doubles.add(indices, doubles.each(4)))),
    ...advance(count, span),
  ];
  return routine.compile(
    memory,
    set(firstTwo, doubles.of(0, 1)),
    set(lastTwo, doubles.of(2, 3)),
    repeatWhile(turn, isLess(int(0), count)),
  );
}

export function pickKernel(memory: Memory): PickKernel {
  const routine = new Routine();
  const [span, count, columns, row] = routine.parameters(Type.int, 4);
  const [addresses] = routine.vectors(1);
  const turn = [
    set(addresses, words.add(load(columns), words.splat(row))),
    store(span, gather(addresses, 0)),
    ...advance(count, span, columns),
  ];
  return routine.compile(memory, repeatWhile(turn, isLess(int(0), count)));
}

/**
 * Point-samples a row into `span` as `Plane.texelAt` does, in fours. After `left` come two planes, each as its value at
 * the origin, its step across, its row's share, the texture's size, and the first and last texel.
 */
export type PlaneKernel = (
  span: number,
  count: number,
  origin: number,
  rowBytes: number,
  left: number,
  ...planes: number[]
) => void;

export function planeKernel(memory: Memory): PlaneKernel {
  const routine = new Routine();
  const [span, count, origin, rowBytes] = routine.parameters(Type.int, 4);
  const [left] = routine.parameters(Type.double, 1);
  const given = routine.parameters(Type.double, 12);
  const splats = routine.vectors(given.length);
  const [firstTwo, lastTwo, addresses] = routine.vectors(3);
  const texels = ([atOrigin, perX, ofRow, size, first, last]: Code[]): Code => {
    const [low, high] = [firstTwo, lastTwo].map((columns) => {
      const alongRow = floats.widened(floats.narrowed(doubles.add(doubles.multiply(perX, columns), atOrigin)));
      return floats.narrowed(doubles.add(ofRow, alongRow));
    });
    const texel = floats.floor(floats.multiply(floats.lowHalves(low, high), size));
    return floats.toWords(floats.min(last, floats.max(first, texel)));
  };
  const asFloats = (value: Code): Code => floats.lowHalves(floats.narrowed(value), floats.narrowed(value));
  const offsets = words.add(
    words.multiply(texels(splats.slice(6)), words.splat(rowBytes)),
    words.shiftLeft(texels(splats.slice(0, 6)), 2),
  );
  const turn = [
    set(addresses, words.add(words.splat(origin), offsets)),
    store(span, gather(addresses, 0)),
    ...[firstTwo, lastTwo].map((columns) => set(columns, doubles.add(columns, doubles.each(4)))),
    ...advance(count, span),
  ];
  return routine.compile(
    memory,
    ...given.map((value, at) => set(splats[at], at % 6 < 3 ? doubles.splat(value) : asFloats(doubles.splat(value)))),
    set(firstTwo, doubles.add(doubles.splat(left), doubles.of(0, 1))),
    set(lastTwo, doubles.add(doubles.splat(left), doubles.of(2, 3))),
    repeatWhile(turn, isLess(int(0), count)),
  );
}
