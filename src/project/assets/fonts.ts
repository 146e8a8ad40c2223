import type { FontAsset, Glyph } from '../../game/images.ts';
import type { Context } from '../context.ts';
import { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import { pictureFile } from '../pictures/picture.ts';
import type { Resource } from '../project.ts';
import { packingOf } from './sprites.ts';

function kerningOf(fields: Fields): Map<number, Map<number, number>> {
  const bySecond = new Map<number, Map<number, number>>();
  for (const pair of fields.list('kerningPairs')) {
    const second = pair.integer('second');
    bySecond.set(second, (bySecond.get(second) ?? new Map()).set(pair.integer('first'), pair.integer('amount')));
  }
  return bySecond;
}

function glyphsOf(context: Context, fields: Fields): Glyph[] {
  const records =
    context.project.generation === 'paths'
      ? fields.entries('glyphs').map(([, glyph]) => new Fields(glyph))
      : fields.list('glyphs').map((glyph) => (glyph.has('Value') ? glyph.child('Value') : glyph));
  const kerning = context.quirks.fontKerning ? kerningOf(fields) : undefined;
  const glyphs = records.map((glyph) => ({
    character: glyph.integer('character'),
    x: glyph.integer('x'),
    y: glyph.integer('y'),
    width: glyph.integer('w'),
    height: glyph.integer('h'),
    shift: glyph.integer('shift'),
    offset: glyph.integer('offset'),
    kerning: kerning?.get(glyph.integer('character')),
  }));
  return glyphs.sort((a, b) => a.character - b.character);
}

/** The editor saves a picture of the glyphs with each font, so the font itself need not be installed. */
export function loadFont(context: Context, { name, path, fields }: Resource, index: number): FontAsset {
  const glyphs = glyphsOf(context, fields);
  if (glyphs.length === 0) context.unsupported.push({ topic: 'empty-font', subject: name });
  const picturePath = joinPath(folderOf(path), fields.text('image') || `${name}.png`);
  const picture = glyphs.length > 0 ? pictureFile(context.files, picturePath) : undefined;
  const region = picture && context.atlas.add(picture, packingOf(fields, { list: 'fonts', index }, false));
  return {
    name,
    family: fields.text('fontName|name'),
    size: fields.float('size', 12),
    bold: fields.flag('bold'),
    italic: fields.flag('italic'),
    firstCharacter: glyphs[0]?.character ?? 0,
    lastCharacter: glyphs.at(-1)?.character ?? 0,
    scaleX: 1,
    scaleY: 1,
    ascenderOffset: fields.integer('ascenderOffset'),
    ascender: fields.integer('ascender'),
    sdfSpread: fields.flag('usesSDF') ? fields.integer('sdfSpread') : 0,
    lineHeight: fields.integer('lineHeight'),
    glyphs,
    get region() {
      return region?.();
    },
  };
}
