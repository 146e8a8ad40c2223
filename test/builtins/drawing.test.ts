import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/graphics/bitmap.ts';
import { encodePng } from '../../src/media/index.ts';
import { evaluate, play, printed } from '../support/play.ts';
import { paint } from '../support/test-sprites.ts';

const letters = { 0: '.', 255: 'r', 65280: 'g', 16711680: 'b', 65535: 'y', 16777215: '#' };
const assets = {
  sprites: { spr: { rows: ['rg', 'b#'] }, spr_frames: { size: 1, frames: ['#ff0000', '#00ff00', '#0000ff'] } },
  backgrounds: { bck: { rows: ['rg', 'b#'], tileSize: 1 } },
};
const files = {
  'strip.png': encodePng(paint({ rows: ['rgbg', 'yyyy'] })),
  'broken.png': encodePng(paint({})).subarray(0, 50),
};

/** Runs GML with a surface the size of `expected` as its target. The rows of `expected` are parted by spaces. */
function expectDrawn(code, expected, version = '2024.14') {
  const rows = expected.split(' ');
  const create = `s = surface_create(${rows[0].length}, ${rows.length}); surface_set_target(s); ${code}; surface_reset_target();`;
  const { run } = play({ version, ...assets, objects: { obj: { create } } }, { frames: 0, files });
  const drawn = [...wordsOf(run.graphics.surfaces.require(1).read())].map((word) => letters[word & 0xffffff] ?? '?');
  expect(drawn.join('').match(new RegExp(`.{${rows[0].length}}`, 'g'))).toEqual(rows);
}

test.each([
  ['merge_colour(0, 5, 0.5)', '2'],
  ['merge_color(0, 100, 1.5)', '150'],
  ['make_colour_rgb(300, 0, 2.9)', '131372'],
  ['make_color_hsv(170, 255, 255)', '16711680'],
  ['colour_get_hue(c_blue)', '170'],
  ['colour_get_saturation(make_colour_rgb(200, 100, 50))', '191.25'],
  ['string_width_ext("aa bb cc", -1, 50)', '45'],
  ['string_height_ext("aa bb cc", 30, 50)', '51'],
  ['sprite_get_number(spr_frames)', '3'],
  ['sprite_get_info(spr).frames[0].crop_width', '2'],
  ['sprite_get_texture(spr, 0) == sprite_get_texture(spr, 0)', '1'],
  ['texture_get_texel_width(sprite_get_texture(spr, 0))', '0.50'],
  ['tileset_get_info(bck).tile_count', '4'],
  ['surface_exists(undefined)', '0'],
])('%s is %s', (expression, expected) =>
  expect(evaluate(expression, assets).replace('true', '1').replace('false', '0')).toBe(expected),
);

test.each([
  ['draw_sprite(spr, 0, 1, 0)', '.rg .b#'],
  ['draw_sprite(spr_frames, 4.9, 0, 0); image_index = 2; draw_sprite(spr_frames, -1, 1, 0)', 'gb'],
  ['draw_sprite_ext(spr, 0, 2, 0, -1, 1, 0, c_yellow, 1)', 'gr y.'],
  ['draw_sprite_part_ext(spr, 0, 0, 1, 2, 1, 0, 0, 2, 1, c_white, 1)', 'bb##'],
  ['draw_sprite_general(spr, 0, 0, 0, 2, 1, 0, 2, 1, 1, 90, c_white, c_white, c_white, c_white, 1)', 'g r'],
  ['draw_sprite_stretched(spr, 0, 0, 0, 4, 2)', 'rrgg bb##'],
  ['draw_sprite_tiled(spr, 0, 1, 0)', 'grg #b#'],
  ['draw_sprite_pos(spr, 0, 2, 0, 0, 0, 0, 2, 2, 2, 1)', 'gr #b'],
  ['draw_tile(bck, 2, 0, 1, 0)', '.b'],
  ['draw_set_color(c_red); draw_rectangle(1, 0, 3, 1, false)', '.rr.'],
  ['draw_healthbar(0, 0, 4, 1, 25, c_blue, c_red, c_red, 1, true, false)', 'bbbr'],
  ['draw_line_width_colour(0, 1, 2, 1, 2, c_lime, c_lime)', 'gg. gg. ...'],
  ['draw_clear(c_red); gpu_set_blendmode(bm_add); draw_point_colour(1, 1, c_lime)', 'yr'],
  [
    'gpu_push_state(); gpu_set_colorwriteenable([1, 0, 0, 1]); draw_point(1, 1); gpu_pop_state(); draw_point(2, 1)',
    'r#',
  ],
  ['gpu_set_scissor({ x: 1, y: 0, w: 1, h: 2 }); draw_sprite(spr, 0, 0, 0)', '.g .#'],
  [
    'gpu_set_colorwriteenable(0, 1, 0, 1); m = gpu_get_state(); gpu_set_colorwriteenable(1, 1, 1, 1); gpu_set_blendmode(bm_subtract); gpu_set_state(m); draw_point(1, 1)',
    'g.',
  ],
  [
    'draw_sprite(spr, 0, 0, 0); b = buffer_create(1, buffer_grow, 1); buffer_get_surface(b, s, 4); buffer_poke(b, 5, buffer_u8, 255); buffer_set_surface(b, s, 0)',
    '.y',
  ],
  ['gpu_set_fog(true, c_yellow, 0, 0); draw_sprite(spr, 0, 0, 0)', 'yy.'],
  [
    `draw_primitive_begin_texture(pr_trianglestrip, sprite_get_texture(spr, 0));
     for (i = 0; i < 4; i++) draw_vertex_texture(i div 2 * 2, i mod 2 * 2, 1 - i div 2, i mod 2);
     draw_primitive_end()`,
    'gr #b',
  ],
  ['draw_set_font(font_add_sprite_ext(spr_frames, "xyz", false, 1)); draw_text(0, 0, "zx\\ny")', 'b.r g..'],
  ['draw_sprite(sprite_add_ext("strip.png", 2, 0, 0, true), 0, 0, 0)', 'rg yy'],
  ['draw_sprite(sprite_add("STRIP.png", 2, true, false, 0, 0), 1, 0, 0)', 'bg ..'],
  [
    't = sprite_add("strip.png", 1, false, false, 0, 0); u = sprite_duplicate(t); sprite_delete(t); draw_sprite(u, 0, 0, 0); sprite_delete(u)',
    'rgbg',
  ],
  [
    'draw_sprite(spr, 0, 0, 0); t = sprite_create_from_surface(s, 1, 0, 1, 2, false, false, 0, 0); draw_clear(0); draw_sprite(t, 0, 0, 0)',
    'g. #.',
  ],
  [
    'sprite_save_strip(spr_frames, "out.png"); draw_sprite(sprite_add("out.png", 1, false, false, 0, 0), 0, 0, 0)',
    'rgb',
  ],
  ['draw_sprite(spr, 0, 0, 0); surface_copy_part(s, 2, 0, s, 0, 1, 2, 1)', 'rgb# b#..'],
  [
    'n = sprite_get_nineslice(spr); n.enabled = true; n.left = 1; draw_sprite_stretched(spr, 0, 0, 0, 4, 2)',
    'rggg b###',
  ],
])('%s', (code, expected) => expectDrawn(code, expected));

test.each([
  ['draw_clear(c_blue); draw_healthbar(1, 1, 2, 1, 100, 0, 0, $ff00ff00, 0, false, true)', 'b..b .gg. b..b'],
  ['b = buffer_create(5, buffer_fixed, 1); buffer_poke(b, 1, buffer_u8, 255); buffer_set_surface(b, s, 0, 1, 0)', 'b'],
  ['draw_background_part(bck, 1, 0, 1, 2, 0, 0)', 'g. #.'],
  ['draw_background(background_create_colour(2, 1, c_red), 1, 0)', '.rr.'],
  ['background_replace(bck, "strip.png", false, false); draw_background(bck, 0, 0)', 'rgbg'],
  ['draw_set_blend_mode(bm_subtract); draw_clear(c_white); draw_point_color(0, 0, c_blue)', 'y#'],
])('in 1.4, %s', (code, expected) => expectDrawn(code, expected, '1.4.9999'));

test('drawing starts in the colour of the option, or in black before there was one', () => {
  const options = { constants: new Map([['@@DrawColour', '4278190335']]) };
  const games = [{ version: '1.4.1763' }, {}, { options }];
  expect(games.map((game) => evaluate('draw_get_colour()', game))).toEqual(['0', '16777215', '255']);
});

test('a pixel is read back with its alpha', () => {
  const code = 's = surface_create(1, 1); surface_set_target(s); draw_clear_alpha(c_red, 0.5); surface_reset_target();';
  expect(printed(`${code} say(surface_getpixel_ext(s, 0, 0));`)).toEqual([String(0x7f0000ff)]);
});

test('a mask made at run time follows the pixels', () => {
  const create =
    't = sprite_add("strip.png", 1, true, false, 0, 0); sprite_collision_mask(t, false, 0, 0, 0, 0, 0, bboxkind_precise, 0);';
  const { run } = play({ objects: { obj: { create } } }, { frames: 0, files });
  const { bboxRight, bboxBottom, masks } = run.graphics.sprites.require(0);
  expect([bboxRight, bboxBottom, ...masks[0].bits]).toEqual([3, 0, 0xf0, 0]);
});

describe('files', () => {
  const added = (name, content) =>
    printed(`say(sprite_get_width(sprite_add("${name}", 1, 0, 0, 0, 0)));`, {}, { files: content });

  test('a missing or damaged picture gives no sprite', () => {
    expect([...added('none.png', {}), ...added('broken.png', files), ...added('a.gif', { 'a.gif': 'GIF89a' })]).toEqual(
      ['-1', '-1', '-1'],
    );
  });

  test('a JPEG loads', () => expect(added('a.jpg', { 'a.jpg': createCanvas(5, 3).encodeSync('jpeg') })).toEqual(['5']));

  /** The TrueType file inside a WOFF one. */
  function unwrap(woff) {
    const count = woff.readUInt16BE(12);
    const parts = [Buffer.alloc(12 + count * 16)];
    const [header] = parts;
    woff.copy(header, 0, 4, 8);
    header.writeUInt16BE(count, 4);
    for (let index = 0; index < count; index++) {
      const [tag, offset, stored, length, checksum] = [0, 4, 8, 12, 16].map((at) =>
        woff.readUInt32BE(44 + index * 20 + at),
      );
      const table = woff.subarray(offset, offset + stored);
      const fields = [tag, checksum, Buffer.concat(parts).length, length];
      for (const [at, field] of fields.entries()) header.writeUInt32BE(field, 12 + index * 16 + at * 4);
      parts.push(stored < length ? inflateSync(table) : table, Buffer.alloc(-length & 3));
    }
    return Buffer.concat(parts);
  }

  test('a TrueType font is drawn, is reported, and borrows no glyph from the machine', () => {
    const woff = readFileSync(
      createRequire(import.meta.url).resolve('@fontsource/arimo/files/arimo-latin-700-normal.woff'),
    );
    const create = `draw_set_font(font_add("a.ttf", 24, false, false, 32, 127));
      show_debug_message([string_width("I"), string_width("Ж"), string_height("I"), font_add("junk.ttf", 9, 0, 0, 0, 0)]);`;
    const { output, notices, pixel } = play(
      { objects: { obj: { create, draw: 'draw_text(0, 0, "I");' } } },
      { files: { 'a.ttf': unwrap(woff), 'junk.ttf': 'junk' } },
    );
    expect([output, notices]).toEqual([['[ 9,0,37,ref font -1 ]'], ['approximate: font file a.ttf']]);
    expect([pixel(4, 20), pixel(4, 32)]).toEqual([
      [255, 255, 255],
      [0, 0, 0],
    ]);
  });
});

test.each([
  ['draw_sprite(99, 0, 0, 0)', /non-existing sprite/],
  ['draw_surface(99, 0, 0)', /surface 99 does not exist/],
  ['surface_create(0, 5)', /cannot be 0 by 5/],
  ['repeat (100) surface_set_target(0)', /surface stack/],
])('%s is a game error', (code, message) => expect(() => printed(code)).toThrow(message));
