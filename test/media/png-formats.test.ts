import { crc32, deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { decodePng } from '../../src/media/png.ts';

const word = (value) => Buffer.of(value >> 24, value >> 16, value >> 8, value);
const channelsOf = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const depthsOf = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const adam7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function fileOf(chunks) {
  const parts = Object.entries(chunks).flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [word(data.length), body, word(crc32(body))];
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

function packed(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

/** The chunks of a picture whose first pixel is transparent if it is `keyed`, its rows, and the RGBA that it holds. */
function sample({ type, depth, interlace, keyed }, width = 11, height = 9) {
  const most = 2 ** depth - 1;
  const samplesAt = (x, y) => upTo(channelsOf[type]).map((at) => (most + (x + y * 5) * 3001 + at * 7919) % (most + 1));
  const rows = upTo(interlace ? 7 : 1).flatMap((pass) =>
    upTo(height).flatMap((y) => {
      const columns = upTo(width).filter((x) => !interlace || adam7[y % 8][x % 8] === String(pass + 1));
      const samples = columns.flatMap((x) => samplesAt(x, y));
      return samples.length > 0 ? [Buffer.concat([Buffer.of(0), packed(samples, depth)])] : [];
    }),
  );
  const rgbaOf = (samples) => {
    const alpha = keyed && String(samples) === String(samplesAt(0, 0)) ? 0 : 255;
    const [a, b, c, d] = samples.map((value) => Math.round((value * 255) / most));
    if (type === 3) return [samples[0], 7, 9, alpha];
    return type === 0 || type === 4 ? [a, a, a, b ?? alpha] : [a, b, c, d ?? alpha];
  };
  const key = type === 3 ? Buffer.alloc(most + 1, 255).fill(0, most) : packed(samplesAt(0, 0), 16);
  const chunks = {
    IHDR: Buffer.concat([word(width), word(height), Buffer.of(depth, type, 0, 0, interlace)]),
    ...(type === 3 && { PLTE: Buffer.from(upTo(most + 1).flatMap((index) => [index, 7, 9])) }),
    ...(keyed && { tRNS: key }),
    tEXt: Buffer.from('Title\0a'),
    IDAT: deflateSync(Buffer.concat(rows)),
    IEND: Buffer.alloc(0),
  };
  return { chunks, rows, rgba: upTo(height).flatMap((y) => upTo(width).flatMap((x) => rgbaOf(samplesAt(x, y)))) };
}

const formats = [0, 2, 3, 4, 6].flatMap((type) =>
  depthsOf[type].flatMap((depth) =>
    [0, 1].flatMap((interlace) =>
      (type < 4 ? [false, true] : [false]).map((keyed) => ({ type, depth, interlace, keyed })),
    ),
  ),
);

describe.each(formats)('colour type $type, $depth bits, interlace $interlace, tRNS $keyed', (format) => {
  const { chunks, rows, rgba } = sample(format);

  it('gives its pixels, and keeps the colour of those that are transparent', () => {
    expect([...decodePng(fileOf(chunks)).data]).toEqual(rgba);
    const tiny = sample(format, 1, 2);
    expect([...decodePng(fileOf(tiny.chunks)).data]).toEqual(tiny.rgba);
  });

  it('is refused with a row or a byte missing', () => {
    for (const kept of [Buffer.concat(rows.slice(0, -1)), Buffer.concat(rows).subarray(0, -1)]) {
      expect(() => decodePng(fileOf({ ...chunks, IDAT: deflateSync(kept) }))).toThrow('too few pixels');
    }
    expect(() => decodePng(fileOf({ ...chunks, IDAT: chunks.IDAT.subarray(0, -6) }))).toThrow('damaged');
  });

  it('is refused with a wrong checksum, except that of a comment', () => {
    for (const [type, data] of Object.entries(chunks)) {
      const file = fileOf(chunks);
      file[file.indexOf(type) + 4 + data.length] ^= 1;
      if (type === 'tEXt') expect([...decodePng(file).data]).toEqual(rgba);
      else expect(() => decodePng(file)).toThrow(`the checksum of its ${type} chunk is wrong`);
    }
  });
});

it('refuses an impossible header, and an index outside the palette', () => {
  const { chunks } = sample({ type: 3, depth: 8, interlace: 0, keyed: false });
  expect(() => decodePng(fileOf({ ...chunks, IHDR: Buffer.from(chunks.IHDR).fill(16, 8, 9) }))).toThrow('header');
  expect(() => decodePng(fileOf({ ...chunks, PLTE: chunks.PLTE.subarray(0, 6) }))).toThrow('palette');
});
