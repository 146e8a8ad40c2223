import type { Area } from '../../graphics/area.ts';
import type { Builder, Lanes } from '../../simd/builder.ts';
import { dot, exp2, log2, mix } from '../../simd/maths.ts';
import type { StageHost } from '../../simd/program.ts';
import { Place, SamplerWords } from './memory.ts';

/** The bits of a sampler's mode. A kernel is built for each set of modes that it meets. */
export const Mode = {
  filter: 1,
  repeat: 2,
  floats: 4,
  mipmapped: 8,
  mixesLevels: 16,
  oneTexel: 32,
  readsPairs: 64,
  partial: 128,
} as const;

/** In texels. A sample that falls between two goes to the later one, whatever the 32-bit error in its place. */
const tieBreak = 1 / 1024;
/** In 256ths of a texel: from its corner to its centre, less half a step for rounding. */
const filterOffset = 127.5 - 16 * tieBreak;
const evenBytes = 0x00ff00ff;

/** Two neighbouring columns or rows, and the second's weight out of 256. */
type Pair = readonly [first: Lanes, second: Lanes, weight: Lanes];

/** Direct3D divides, and shaders compare the result with `n / 255.0`; a product with 1 ÷ 255 misses half the bytes. */
function unpack(b: Builder, texel: Lanes): Lanes[] {
  const byte = (shift: number): Lanes => b.apply('and', b.shift('shiftRight', texel, shift), b.bits(255));
  return [0, 8, 16, 24].map((shift) => b.divide(b.apply('fromInt', byte(shift)), 255));
}

/** Rounds like the flat path's filter. Each half of a word holds one channel. */
function mixHalves(b: Builder, from: Lanes, to: Lanes, whole: Lanes): Lanes {
  const both = b.apply('or', whole, b.shift('shiftLeft', whole, 16));
  const kept = b.apply('multiplyShorts', from, b.apply('subtractShorts', b.bits(0x01000100), both));
  const sum = b.apply('addShorts', kept, b.apply('multiplyShorts', to, both));
  return b.shift('shiftShortsRight', b.apply('addShorts', sum, b.bits(0x00800080)), 8);
}

/** In texels, the lowest and highest u, then v, at which sampling reads only what is valid. */
export function safeLimits({ left, top, right, bottom }: Area, width: number, height: number, mode: number): number[] {
  const along = (from: number, to: number, size: number): number[] => {
    const wraps = mode & Mode.repeat && to - from < size;
    return [from > 0 || wraps ? from + 1 : 0, to < size || wraps ? to - 1 : size];
  };
  return [...along(left, right, width), ...along(top, bottom, height)];
}

/** Builds the reading of one texture stage. */
export class SamplerBuilder {
  private readonly b: Builder;
  private readonly mode: number;
  private readonly address: number;

  constructor(b: Builder, stage: number, mode: number) {
    this.b = b;
    this.mode = mode;
    this.address = (Place.samplers + stage * SamplerWords.size) * 4;
  }

  /** Without `derivative`, the level is `bias` itself. */
  sample(u: Lanes, v: Lanes, bias: Lanes, derivative: StageHost['derivative'] | undefined): Lanes[] {
    const { b, mode } = this;
    if (mode & Mode.oneTexel) return unpack(b, b.gather(this.word('levels'), 0));
    const [width, height] = [this.word('width'), this.word('height')];
    if (!(mode & Mode.mipmapped)) return this.read(u, v, this.word('levels'), width, height);
    const reach = (axis: 'x' | 'y'): Lanes => {
      const step = derivative ? [b.multiply(derivative(u, axis), width), b.multiply(derivative(v, axis), height)] : [1];
      return dot(b, step, step);
    };
    const wanted = b.add(
      b.multiply(log2(b, b.apply('max', reach('x'), reach('y'))), 0.5),
      b.add(bias, this.word('bias')),
    );
    const level = b.clamp(wanted, this.word('lowest'), this.word('highest'));
    if (!(mode & Mode.mixesLevels)) return this.readLevel(u, v, b.apply('nearest', level));
    const finer = b.apply('floor', level);
    const coarse = this.readLevel(u, v, b.apply('ceil', level));
    return this.readLevel(u, v, finer).map((part, at) => mix(b, part, coarse[at], b.subtract(level, finer)));
  }

  /** The lanes that sample a partial texture where it may not be valid. */
  misses(u: Lanes, v: Lanes): Lanes {
    const { b } = this;
    const [across, down] = [u, v].map((coordinate, axis) => {
      const size = this.word(axis === 0 ? 'width' : 'height');
      const wrapped = this.mode & Mode.repeat ? b.subtract(coordinate, b.apply('floor', coordinate)) : coordinate;
      const texels = b.clamp(b.multiply(wrapped, size), 0, size);
      const [low, high] = [0, 1].map((end) => b.splat(this.address + (SamplerWords.safe + axis * 2 + end) * 4));
      return b.apply('or', b.less(texels, low), b.less(high, texels));
    });
    return b.apply('or', across, down);
  }

  private word(name: keyof typeof SamplerWords): Lanes {
    return this.b.splat(this.address + SamplerWords[name] * 4);
  }

  private readLevel(u: Lanes, v: Lanes, level: Lanes): Lanes[] {
    const { b } = this;
    const start = b.gather(b.toInt(b.multiply(level, 4)), this.address + SamplerWords.levels * 4);
    const scale = exp2(b, b.apply('negate', level));
    const side = (whole: Lanes): Lanes => b.apply('max', 1, b.apply('floor', b.multiply(whole, scale)));
    return this.read(u, v, start, side(this.word('width')), side(this.word('height')));
  }

  private read(u: Lanes, v: Lanes, start: Lanes, width: Lanes, height: Lanes): Lanes[] {
    const { b, mode } = this;
    if (mode & Mode.readsPairs && (mode & (Mode.filter | Mode.repeat | Mode.floats)) === Mode.filter)
      return this.readPairs(u, v, start, width, height);
    const [left, right, across] = this.pair(u, width);
    const [top, bottom, down] = this.pair(v, height);
    const texelShift = mode & Mode.floats ? 4 : 2;
    const addresses = [top, bottom].flatMap((row) => {
      const before = b.apply('multiplyInts', row, b.toInt(width));
      return [left, right].map((column) =>
        b.apply('addInts', start, b.shift('shiftLeft', b.apply('addInts', before, column), texelShift)),
      );
    });
    const filtered = (corners: Lanes[], blend: (from: Lanes, to: Lanes, weight: Lanes) => Lanes): Lanes =>
      mode & Mode.filter
        ? blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across), down)
        : corners[0];
    const words = (offset: number): Lanes[] => addresses.map((address) => b.gather(address, offset));
    if (mode & Mode.floats) {
      return [0, 4, 8, 12].map((offset) =>
        filtered(words(offset), (from, to, weight) => mix(b, from, to, b.multiply(weight, 1 / 256))),
      );
    }
    const texels = words(0);
    if (!(mode & Mode.filter)) return unpack(b, texels[0]);
    const [even, odd] = [0, 8].map((shift) => {
      const halves = texels.map((texel) => b.apply('and', b.shift('shiftRight', texel, shift), b.bits(evenBytes)));
      return filtered(halves, (from, to, weight) => mixHalves(b, from, to, b.toInt(weight)));
    });
    return unpack(b, b.apply('or', even, b.shift('shiftLeft', odd, 8)));
  }

  /**
   * `read` for bytes that are filtered and clamped. At an edge the texel beyond has no weight, so the four are always
   * two neighbours and the two below them, and need one address.
   */
  private readPairs(u: Lanes, v: Lanes, start: Lanes, width: Lanes, height: Lanes): Lanes[] {
    const { b } = this;
    const place = (coordinate: Lanes, size: Lanes): Lanes[] => {
      const exact = b.subtract(b.multiply(coordinate, b.multiply(size, 256)), filterOffset);
      const position = b.toInt(b.apply('floor', b.clamp(exact, 0, b.multiply(b.subtract(size, 1), 256))));
      return [b.shift('shiftRight', position, 8), b.apply('and', position, b.bits(255))];
    };
    const [[column, across], [row, down]] = [place(u, width), place(v, height)];
    const rowBytes = b.toInt(b.multiply(width, 4));
    const offset = b.apply('addInts', b.apply('multiplyInts', row, rowBytes), b.shift('shiftLeft', column, 2));
    const upper = b.apply('addInts', start, offset);
    const halvesOf = (texel: Lanes): Lanes[] => [
      b.apply('and', texel, b.bits(evenBytes)),
      b.shift('shiftShortsRight', texel, 8),
    ];
    const mixed = (from: Lanes[], to: Lanes[], weight: Lanes): Lanes[] =>
      from.map((halves, at) => mixHalves(b, halves, to[at], weight));
    const [left, right] = b.gatherPairs(upper);
    const result = halvesOf(left).map((halves) => b.variable(halves));
    const keep = (halves: Lanes[]): void => {
      for (const [at, variable] of result.entries()) b.set(variable, halves[at]);
    };
    // A pass over a whole surface mostly samples the centres of its rows, and often of its columns too.
    b.when(b.apply('or', across, down), () => {
      const top = mixed(halvesOf(left), halvesOf(right), across);
      keep(top);
      b.when(down, () => {
        const [first, second] = b.gatherPairs(b.apply('addInts', upper, rowBytes)).map(halvesOf);
        keep(mixed(top, mixed(first, second, across), down));
      });
    });
    const [even, odd] = result.map((variable) => b.read(variable));
    const low = [even, odd].map((halves) => b.apply('and', halves, b.bits(255)));
    const high = [even, odd].map((halves) => b.shift('shiftRight', halves, 16));
    return [...low, ...high].map((byte) => b.divide(b.apply('fromInt', byte), 255));
  }

  /** Whatever the coordinate is, even NaN, the texels lie inside the texture. */
  private pair(coordinate: Lanes, size: Lanes): Pair {
    const { b, mode } = this;
    const repeats = mode & Mode.repeat;
    const texels = b.multiply(repeats ? b.subtract(coordinate, b.apply('floor', coordinate)) : coordinate, size);
    const last = b.subtract(size, 1);
    const inside = (index: Lanes): Lanes => {
      const wrapped = repeats ? b.choose(b.less(index, 0), last, b.apply('and', b.less(index, size), index)) : index;
      return b.toInt(b.clamp(wrapped, 0, last));
    };
    if (!(mode & Mode.filter)) {
      const only = inside(b.apply('floor', b.add(texels, tieBreak)));
      return [only, only, b.of(0)];
    }
    const position = b.apply('floor', b.subtract(b.multiply(texels, 256), filterOffset));
    const first = b.apply('floor', b.multiply(position, 1 / 256));
    return [inside(first), inside(b.add(first, 1)), b.clamp(b.subtract(position, b.multiply(first, 256)), 0, 255)];
  }
}
