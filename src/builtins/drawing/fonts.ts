import { GameFault } from '../../game/errors.ts';
import type { FontAsset, Glyph } from '../../game/images.ts';
import { describeFont, type Font, spriteFont } from '../../graphics/text/font.ts';
import { outlineFont } from '../../graphics/text/outline-font.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { approximate, type Builtin, builtin, inert } from '../kit/declare.ts';
import { bool, demand, int, parameter, real, text, toInt } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';
import { structOf } from '../kit/structs.ts';
import { effectsOf } from './font-effects.ts';
import { texturePointer, uvsOf } from './texture-pointers.ts';

const largestSize = 1000;

/** How `font_add` draws the fonts that it adds from now on. */
class FontSettings {
  smooth = true;
}

const font = parameter((value, run) => run.graphics.fonts.get(toInt(value, run)));

function getter(
  names: string,
  key: keyof FontAsset & ('name' | 'family' | 'size' | 'bold' | 'italic' | 'firstCharacter' | 'lastCharacter'),
  missing: Value,
): Builtin {
  return builtin(names, [font], (_, found) => found?.asset[key] ?? missing);
}

function nameFor(run: Runner, index: number): string {
  return run.graphics.fonts.get(index)?.asset.name ?? `__newfont${index}`;
}

/** `map` is the characters of the frames in order, or the code of the first. */
function setSpriteFont(
  run: Runner,
  index: number,
  sprite: number,
  map: string | number,
  proportional: boolean,
  separation: number,
): Value {
  const { fonts, sprites, textures } = run.graphics;
  const asset = sprites.get(sprite);
  demand(run, asset !== undefined, 'a font cannot be made from a sprite that does not exist');
  if (!asset || index < 0 || index > fonts.length) return -1;
  const characters =
    typeof map === 'string'
      ? [...map].map((letter) => letter.codePointAt(0) ?? 0)
      : asset.frames.map((_, frame) => map + frame);
  fonts.set(
    index,
    spriteFont(asset, textures, {
      name: nameFor(run, index),
      sprite,
      characters,
      proportional,
      separation,
    }),
  );
  return run.vm.handle('font', index);
}

function setFileFont(
  run: Runner,
  index: number,
  family: string,
  size: number,
  bold: boolean,
  italic: boolean,
  firstCharacter: number,
  lastCharacter: number,
): Value {
  const { fonts } = run.graphics;
  if (!(size > 0 && size <= largestSize))
    throw new GameFault(`a font's size must be from 1 to ${largestSize}, not ${size}`);
  const bytes = run.files.read(family);
  const asset = describeFont({ name: nameFor(run, index), family, size, bold, italic, firstCharacter, lastCharacter });
  const made = bytes && outlineFont(bytes, asset, run.service(FontSettings).smooth);
  if (!bytes && !/\.\w+$/.test(family)) run.notice('system-font', family);
  if (!made || index < 0 || index > fonts.length) return run.vm.handle('font', -1);
  fonts.set(index, made);
  return run.vm.handle('font', index);
}

/** Its place is on the texture page, not in the font's own picture. */
function glyphInfo(run: Runner, glyph: Glyph, { region }: Font['asset']): Struct {
  const { character, width, height, shift, offset, kerning } = glyph;
  const [x, y] = [glyph.x + (region?.sourceX ?? 0), glyph.y + (region?.sourceY ?? 0)];
  const pairs = kerning?.size ? { kerning: [...kerning].flat() } : {};
  return structOf(run, { char: character, x, y, w: width, h: height, shift, offset, yoffset: 0, ...pairs });
}

/** Those that have a frame, then a space if none of them is one. */
function framedCharacters(run: Runner, { sprite, characters }: NonNullable<Font['spriteOptions']>): number[] {
  const framed = characters.slice(0, run.graphics.sprites.get(sprite)?.frames.length);
  return framed.includes(32) ? framed : [...framed, 32];
}

const spreadOf = ({ asset, spriteOptions }: Font): number => (spriteOptions ? 8 : asset.sdfSpread);

function fontInfo(run: Runner, described: Font): Struct {
  const { asset, spriteOptions } = described;
  const glyphs = spriteOptions
    ? framedCharacters(run, spriteOptions).map(
        (character, frame) => [character, structOf(run, { char: frame })] as const,
      )
    : asset.glyphs.map((glyph) => [glyph.character, glyphInfo(run, glyph, asset)] as const);
  const { ascender, ascenderOffset, size, bold, italic, sdfSpread } = asset;
  return structOf(run, {
    name: asset.family,
    size,
    bold,
    italic,
    ascender,
    ascenderOffset,
    sdfSpread: spreadOf(described),
    sdfEnabled: sdfSpread > 0,
    ...effectsOf(run, described),
    freetype: !spriteOptions && !asset.region,
    spriteIndex: run.vm.handle('sprite', spriteOptions?.sprite ?? -1),
    texture: asset.region?.page ?? -1,
    glyphs: run.vm.variables.createStruct(glyphs.map(([character, info]) => [String.fromCodePoint(character), info])),
  });
}

const fileParameters = [text, real, bool, bool, int, int] as const;

export const fontBuiltins: readonly Builtin[] = [
  builtin('font_exists', [asked('font')], (run, index) => run.graphics.fonts.get(index) !== undefined),
  getter('font_get_name font_name', 'name', '<undefined>'),
  getter('font_get_fontname', 'family', ''),
  getter('font_get_size', 'size', 0),
  getter('font_get_bold', 'bold', false),
  getter('font_get_italic', 'italic', false),
  getter('font_get_first', 'firstCharacter', -1),
  getter('font_get_last', 'lastCharacter', -1),
  builtin('font_get_sdf_spread', [font], (_, found) => (found ? spreadOf(found) : 0)),
  builtin('font_get_sdf_enabled', [font], (_, found) => (found?.asset.sdfSpread ?? 0) > 0),
  builtin('font_get_texture', [font], (run, found) => texturePointer(run, found?.asset.region)),
  builtin('font_get_uvs', [font], (run, found) => uvsOf(run, found?.asset.region, 4)),
  builtin('font_get_info', [font], (run, found) => found && fontInfo(run, found)),
  builtin('font_add_sprite', [int, int, bool, int], (run, ...made) =>
    setSpriteFont(run, run.graphics.fonts.length, ...made),
  ),
  builtin('font_add_sprite_ext', [int, text, bool, int], (run, ...made) =>
    setSpriteFont(run, run.graphics.fonts.length, ...made),
  ),
  builtin('font_replace_sprite', [int, int, int, bool, int], (run, ...made) => setSpriteFont(run, ...made) !== -1),
  builtin('font_replace_sprite_ext', [int, int, text, bool, int], (run, ...made) => setSpriteFont(run, ...made) !== -1),
  approximate('font-file', 'font_add', fileParameters, (run, ...made) =>
    setFileFont(run, run.graphics.fonts.length, ...made),
  ),
  approximate(
    'font-file',
    'font_replace',
    [int, ...fileParameters],
    (run, ...made) => toInt(setFileFont(run, ...made), run) !== -1,
  ),
  builtin('font_add_enable_aa', [bool], (run, smooth) => {
    run.service(FontSettings).smooth = smooth;
  }),
  builtin('font_add_get_enable_aa', [], (run) => run.service(FontSettings).smooth),
  builtin('font_delete', [int], ({ graphics: { fonts } }, index) => {
    if (fonts.get(index)) fonts.set(index, undefined);
  }),
  inert('font_set_cache_size font_set_dynamic_texture_size'),
];
