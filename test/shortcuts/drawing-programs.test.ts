import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothWays, searchOf } from '../support/both-ways.ts';
import { passFragment, shader } from '../support/shaders.ts';

/** Fills each `{}` of a line of GML with a generated value. */
const gml = (text: string, ...parts: fc.Arbitrary<unknown>[]) =>
  fc.tuple(...parts).map((values) => values.reduce<string>((line, value) => line.replace('{}', String(value)), text));
const often = (weight: number, arbitrary: fc.Arbitrary<unknown>) => ({ weight, arbitrary });
const oneOf = (words: string) => fc.constantFrom(...words.split(' '));

const wild = oneOf(
  'infinity -infinity NaN 100000 -100000 16777217 -3000000000 power(10,30) -power(10,30) power(10,39)',
);
const place = fc.oneof(
  often(12, fc.integer({ min: -8, max: 72 })),
  often(
    6,
    fc.integer({ min: -32, max: 288 }).map((quarters) => quarters / 4),
  ),
  often(1, wild),
);
const before = fc.oneof(often(3, oneOf('0 -1 0.25 0.5 1 -40')), often(1, wild));
const beyond = fc.oneof(often(3, oneOf('64 63 63.5 62.5 65 200')), often(1, wild));
const scale = fc.oneof(often(12, oneOf('1 1 2 -1 0.5 1.5 8 16 0')), often(1, wild));
const angle = oneOf('0 0 0 0 90 180 30');
const colour = oneOf('c_white c_white c_red c_lime c_gray $4080c0');
const alpha = oneOf('1 1 1 0.5 0');
const flag = fc.boolean();
const sprite = oneOf('spr_solid spr_holes');
const surface = gml('s[{}]', fc.nat(3));
const factor = fc.integer({ min: 1, max: 11 });

// biome-ignore format: a table
const draws = fc.oneof(
  gml('draw_clear_alpha({}, {})', colour, alpha),
  gml('draw_set_alpha({}); draw_set_colour({}); draw_rectangle({}, {}, {}, {}, false)', alpha, colour, before, before, beyond, beyond),
  gml('draw_rectangle_colour({}, {}, {}, {}, {}, c_white, c_white, c_white, {})', place, place, place, place, colour, flag),
  gml('draw_triangle({}, {}, {}, {}, {}, {}, {})', place, place, place, place, place, place, flag),
  gml('draw_line_width({}, {}, {}, {}, {})', place, place, place, place, scale),
  gml('draw_circle({}, {}, 20, {}); draw_text({}, 9, "Ab")', place, place, flag, place),
  gml('draw_sprite_ext({}, 0, {}, {}, {}, {}, {}, {}, {})', sprite, place, place, scale, scale, angle, colour, alpha),
  gml('draw_sprite_stretched_ext({}, 0, {}, {}, {}, {}, {}, {})', sprite, before, before, beyond, beyond, colour, alpha),
  gml('draw_sprite_tiled_ext({}, 0, {}, {}, 3, 2.5, c_white, {})', sprite, place, place, alpha),
  gml('draw_surface_ext({}, {}, {}, {}, {}, {}, {}, {})', surface, before, before, scale, scale, angle, colour, alpha),
  gml('draw_surface({}, 0, 0)', surface),
  gml('vertex_submit(mesh, pr_trianglelist, {})', oneOf('-1 surface_get_texture(s[0])')),
  gml('layer_tile_x(tile, {}); layer_tile_xscale(tile, {})', place, scale),
);

// biome-ignore format: a table
const states = fc.oneof(
  gml('gpu_set_blendmode({})', oneOf('bm_normal bm_normal bm_add bm_subtract bm_max')),
  gml('gpu_set_blendmode_ext({}, {})', factor, factor),
  gml('gpu_set_blendenable({})', flag),
  gml('gpu_set_colourwriteenable({}, true, true, {})', flag, flag),
  gml('gpu_set_alphatestenable({}); gpu_set_alphatestref({})', flag, oneOf('0 127 255')),
  gml('gpu_set_scissor({}, {}, 40, 64)', fc.nat(30), fc.nat(3)),
  gml('gpu_set_texfilter({}); gpu_set_texrepeat({})', flag, flag),
  gml('gpu_set_fog({}, c_blue, 0, {})', flag, oneOf('0 32000')),
  gml('gpu_set_ztestenable({}); gpu_set_zwriteenable({}); gpu_set_zfunc({})', oneOf('true true false'), oneOf('true true false'), oneOf('4 4 4 2 5 8')),
  gml('gpu_set_depth({})', oneOf('0 10 -10 16000 -16000 NaN')),
  gml('gpu_set_cullmode({})', fc.nat(2)),
  gml('gpu_set_stencil_enable({}); gpu_set_stencil_pass(stencilop_incr); gpu_set_stencil_func({})', flag, oneOf('3 8')),
  gml('gpu_set_tex_mip_enable({}); gpu_set_tex_mip_filter({})', fc.nat(2), fc.nat(2)),
  gml('shader_set({}); shader_set_uniform_f(shader_get_uniform(shd_loop, "turns"), {})', oneOf('shd_pass shd_loop shd_moved'), oneOf('1 3 1000000')),
  gml('shader_reset(); gpu_set_state(plain)'),
  gml('matrix_set(matrix_world, matrix_build({}, 0, 0, 0, 0, {}, {}, 1, 1))', oneOf('0 0 5'), angle, oneOf('1 1 -1')),
);

// biome-ignore format: a table
const surfaces = fc.oneof(
  often(3, gml('if (pushed) surface_reset_target(); surface_set_target({}); pushed = true', surface)),
  gml('if (pushed) surface_reset_target(); pushed = false'),
  gml('say(surface_getpixel_ext({}, {}, 5))', surface, fc.nat(15)),
  gml('surface_copy({}, {}, 0, {})', surface, oneOf('0 3'), surface),
  gml('buffer_get_surface(bytes, s[{}], 0); buffer_set_surface(bytes, s[{}], 0)', fc.nat(1), fc.nat(3)),
  gml('if (!pushed) { surface_free(s[1]); s[1] = surface_create(64, 64) }'),
  gml('draw_clear_depth({})', oneOf('1 0.5')),
);

const line = fc.tuple(
  oneOf('true true true frame==1 frame==2 frame==3'),
  fc.oneof(often(5, draws), often(3, states), often(2, surfaces)),
);

const shaders = [
  shader(passFragment, undefined, 'shd_pass'),
  shader(
    'uniform float turns; void main() { vec4 c = tint; for (float i = 0.0; i < turns; i++) c = c.gbra; gl_FragColor = c; }',
    undefined,
    'shd_loop',
  ),
  shader(
    passFragment,
    `attribute vec3 in_Position; attribute vec3 in_Normal;
    void main() { uv = in_Normal.xy; tint = vec4(0.5); gl_Position = gm_Matrices[4] * vec4(in_Position * 0.25, 1.0); }`,
    'shd_moved',
  ),
];

const create = `frame = 0; plain = gpu_get_state(); bytes = buffer_create(64 * 64 * 8, buffer_fixed, 1);
  s = [surface_create(64, 64), surface_create(64, 64), surface_create(16, 9), surface_create(16, 9, surface_rgba16float)];
  tile = layer_tile_create(layer_create(-5), 70, 9, spr_holes, 0, 0, 4, 3);
  vertex_format_begin(); vertex_format_add_position(); vertex_format_add_colour(); vertex_format_add_texcoord();
  mesh = vertex_create_buffer(); vertex_begin(mesh, vertex_format_end());
  for (var i = 0; i < 3; i++) { vertex_position(mesh, i * 20, i % 2 * 40); vertex_colour(mesh, c_aqua, 1); vertex_texcoord(mesh, i, 0.5); }
  vertex_end(mesh);`;

function gameOf(lines, clears: boolean) {
  const body = lines.map(([when, code]) => `if (${when}) { ${code}; }`).join('\n');
  return {
    sprites: {
      spr_solid: { rows: ['rgbw', 'cmyk', 'wwrg', 'kbgr'] },
      spr_holes: { rows: ['r.hw', '.hyk', 'wg..'], palette: { h: '#3080ff80' } },
    },
    objects: { obj: { create, draw: `frame++; pushed = false;\n${body}\nif (pushed) surface_reset_target();` } },
    rooms: { rm: { instances: ['obj'], clearDisplayBuffer: clears, clearViewBackground: clears, layers: [] } },
    data: { shaders },
  };
}

test('drawing programs give the same pictures, output, notices and errors with and without shortcuts', () => {
  let [played, failed] = [0, 0];
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 24, size: 'max' }),
      flag,
      flag,
      (lines, clears, looksEarly) => {
        played++;
        if (bothWays(gameOf(lines, clears), looksEarly ? [1, 3] : [3]).error) failed++;
      },
    ),
    searchOf(50),
  );
  // A program that stops at once compares nothing.
  expect(failed).toBeLessThan(played / 5);
}, 600_000);

test('so do long runs in a room that is never cleared', () => {
  const veils = gml(
    'gpu_set_blendmode_ext({}); draw_set_alpha({}); draw_set_colour(frame * 4567); draw_rectangle(-1, -1, 70, {}, false)',
    oneOf('5,6 5,6 2,6 5,4 5,2 10,1 9,6 2,8'),
    oneOf('1 1 0.9 0.9 0.6 0.3'),
    oneOf('70 70 70 62'),
  );
  const echo = gml(
    'shader_set(shd_pass); draw_surface_ext(application_surface, {}, 0, 1, 1, 0, c_white, {}); shader_reset()',
    fc.nat(2),
    alpha,
  );
  const steady = fc.tuple(
    oneOf('true true true frame%7==0 frame==3 frame<110'),
    fc.oneof(often(3, veils), often(2, echo), often(3, draws), often(1, states)),
  );
  let [played, failed] = [0, 0];
  fc.assert(
    fc.property(fc.array(steady, { minLength: 1, maxLength: 5 }), oneOf('7 30 117'), (lines, first) => {
      played++;
      if (bothWays(gameOf(lines, false), [Number(first), 125]).error) failed++;
    }),
    searchOf(25),
  );
  expect(failed).toBeLessThan(played / 5);
}, 600_000);
