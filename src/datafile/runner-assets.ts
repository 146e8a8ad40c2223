// Finds the built-in font and particle shapes in an official Windows runner, by the headers of the pictures. In 1.4 they
// are DDS files. From 2.0 the shapes are bare pixels, and the font is a PNG file with a table of glyphs behind it.
import { InputError } from '../game/errors.ts';
import type { Glyph, TexturePage } from '../game/images.ts';
import type { RunnerAssets } from '../game/runner-assets.ts';
import { decodeDxt5 } from '../media/dxt5.ts';
import { decodePng } from '../media/png.ts';

const shapeSide = 64;
/** A plain white square comes before the 14 shapes. */
const squares = 15;
const fontSize = { width: 256, height: 128 };
const [firstCharacter, lastCharacter] = [32, 127];
/** The most padding before the table of glyphs, and the longest record in it. */
const slack = 64;
const glyphBytes = 14;

function littleEndian(...words: number[]): Buffer {
  const bytes = Buffer.alloc(words.length * 4);
  for (const [at, word] of words.entries()) bytes.writeUInt32LE(word, at * 4);
  return bytes;
}

/** Where the first `most` records lie that start with `header` and have room for `length` bytes. */
function find(file: Buffer, header: Buffer, length: number, most: number): number[] {
  const found: number[] = [];
  for (let at = file.indexOf(header); at >= 0 && at + length <= file.length; at = file.indexOf(header, at + 1)) {
    if (found.push(at) === most) break;
  }
  return found;
}

function ddsPages(file: Buffer, width: number, height: number, most: number): TexturePage[] {
  const header = Buffer.concat([Buffer.from('DDS '), littleEndian(124, 0x1007, height, width)]);
  return find(file, header, 128 + width * height, most)
    .filter((at) => file.toString('latin1', at + 84, at + 88) === 'DXT5')
    .map((at) => ({ width, height, decode: () => decodeDxt5(file.subarray(at + 128), width, height) }));
}

function rawSquares(file: Buffer): TexturePage[] {
  const size = { width: shapeSide, height: shapeSide };
  const header = Buffer.concat([Buffer.from('RAW '), littleEndian(shapeSide, shapeSide, 0)]);
  const length = header.length + shapeSide * shapeSide * 4;
  return find(file, header, length, squares).map((at) => ({
    ...size,
    decode: () => ({ ...size, data: new Uint8Array(file.subarray(at + header.length, at + length)) }),
  }));
}

/** The records start as those of a data file's font do. Their length depends on the size of a pointer. */
function glyphsAt(file: Buffer, start: number, stride: number): Glyph[] | undefined {
  const glyphs: Glyph[] = [];
  for (let code = firstCharacter, at = start; code <= lastCharacter; code++, at += stride) {
    if (at + glyphBytes > file.length || file.readInt16LE(at) !== code) return undefined;
    const [x, y, width, height, shift, offset] = [2, 4, 6, 8, 10, 12].map((field) => file.readInt16LE(at + field));
    glyphs.push({ character: code, x, y, width, height, shift, offset });
  }
  return glyphs;
}

function glyphsAfter(file: Buffer, end: number): Glyph[] | undefined {
  for (let start = end; start < end + slack; start++) {
    for (let stride = glyphBytes; stride <= slack; stride += 2) {
      const glyphs = glyphsAt(file, start, stride);
      if (glyphs) return glyphs;
    }
  }
  return undefined;
}

function pngFont(file: Buffer, name: string): Pick<RunnerAssets, 'font' | 'glyphs'> | undefined {
  const size = littleEndian(fontSize.width, fontSize.height).swap32();
  const header = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), size]);
  for (const at of find(file, header, header.length, 8)) {
    const end = file.indexOf('IEND', at) + 8;
    const glyphs = end > at ? glyphsAfter(file, end) : undefined;
    if (!glyphs) continue;
    const bitmap = decodePng(file.subarray(at, end), `The font in ${name}`);
    return { font: { ...fontSize, decode: () => bitmap }, glyphs };
  }
  return undefined;
}

function ddsFont(file: Buffer): Pick<RunnerAssets, 'font' | 'glyphs'> | undefined {
  const [font] = ddsPages(file, fontSize.width, fontSize.height, 1);
  return font && { font, glyphs: undefined };
}

/** By the machine type in its PE header. */
function is32Bit(file: Buffer): boolean {
  const machine = file.readUInt32LE(0x3c) + 4;
  return machine + 2 <= file.length && file.readUInt16LE(machine) === 0x14c;
}

/** `isStudio1` says which kind of runner the game needs, as the two have different fonts. */
export function readRunnerAssets(bytes: Uint8Array, name: string, isStudio1: boolean): RunnerAssets {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const font = pngFont(file, name) ?? ddsFont(file);
  const pictures = font?.glyphs ? rawSquares(file) : ddsPages(file, shapeSide, shapeSide, squares);
  if (!font || pictures.length < squares) {
    const missing = font ? 'particle shapes are' : 'font is';
    throw new InputError(
      `the built-in ${missing} not in ${name}; name the .exe that lies beside a data.win, not an installer or an archive`,
    );
  }
  if (isStudio1 !== !font.glyphs) {
    const [has, needs] = isStudio1 ? ['2.0 or later', '1.4'] : ['1.4', '2.0 or later'];
    throw new InputError(`${name} is a runner of GameMaker ${has}, and the game needs the font of ${needs}`);
  }
  return { ...font, shapes: pictures.slice(1), is32Bit: is32Bit(file) };
}
