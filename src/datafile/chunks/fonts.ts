import type { AssetList } from '../../game/game-data.ts';
import type { FontAsset, Glyph } from '../../game/images.ts';
import {
  bool,
  type Codec,
  convert,
  f32,
  i16,
  i32,
  list,
  pointerList,
  record,
  sparseList,
  text,
  u16,
  u32,
  unused,
  when,
  zeros,
} from '../codec.ts';
import { region } from './regions.ts';

const kerning = convert(
  list(record({ character: u16, amount: i16 }), u16),
  (pairs): Glyph['kerning'] =>
    pairs.length > 0 ? new Map(pairs.map((pair) => [pair.character, pair.amount])) : undefined,
  (amounts) => Array.from(amounts ?? [], ([character, amount]) => ({ character, amount })),
);

const glyph: Codec<Glyph> = record({
  character: u16,
  x: u16,
  y: u16,
  width: u16,
  height: u16,
  shift: i16,
  offset: i16,
  _padding: when('glyphPadding', zeros(2), undefined),
  kerning,
});

/** A whole number, or from 2.3 a negated float. */
const size: Codec<number> = {
  read: (reader) => (reader.file.i32(reader.position) < 0 ? -f32.read(reader) : reader.u32()),
  write: (writer, value) => (writer.layout.sequences ? f32.write(writer, -value) : writer.u32(value)),
};

/** FONT. */
export const fonts: Codec<AssetList<FontAsset>> = sparseList<FontAsset>(
  record({
    name: text,
    family: text,
    size,
    bold: bool,
    italic: bool,
    firstCharacter: u16,
    _charsetAndAntiAliasing: unused(u16, 0x100),
    lastCharacter: u32,
    region,
    scaleX: f32,
    scaleY: f32,
    ascenderOffset: when('textureGroups', i32, 0),
    ascender: when('fontAscender', u32, 0),
    sdfSpread: when('particles', u32, 0),
    lineHeight: when('fontLineHeight', u32, 0),
    glyphs: pointerList(glyph, 1),
  }),
);
