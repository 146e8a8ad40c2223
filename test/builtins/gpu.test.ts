import { expect, it } from 'vitest';
import { describeFont } from '../../src/graphics/text/font.ts';
import { wholeRegion } from '../../src/graphics/textures.ts';
import { evaluate, play, printed } from '../support/play.ts';
import { drawn, shader } from '../support/shaders.ts';

it.each([
  ['matrix_transform_vertex(matrix_build(10, 0, 0, 0, 0, 90, 1, 2, 1), 1, 0, 0)', '[ 10,-2,0 ]'],
  ['matrix_transform_vertex(matrix_inverse(matrix_build(4, 6, 0, 0, 0, 0, 2, 2, 2)), 8, 8, 8, 1)', '[ 2,1,4,1 ]'],
  ['matrix_transform_vertex(matrix_build_lookat(0, 0, -5, 0, 0, 0, 0, 1, 0), 1, 2, 0)', '[ 1,2,5 ]'],
  ['matrix_inverse(array_create(16, 1))', 'undefined'],
])('works out %s', (expression, expected) => {
  expect(evaluate(expression)).toBe(expected);
});

const format =
  'vertex_format_begin(); vertex_format_add_position(); vertex_format_add_colour(); f = vertex_format_end(); b = vertex_create_buffer();';

it('moves vertices to a buffer and back', () => {
  const code = `${format} vertex_begin(b, f); repeat (300) { vertex_position(b, 1, 2); vertex_argb(b, $80112233); } vertex_end(b);
    p = buffer_create_from_vertex_buffer(b, buffer_fixed, 1); say(buffer_peek(p, 3592, buffer_f32)); say(buffer_peek(p, 8, buffer_u8));
    c = vertex_create_buffer_from_buffer_ext(p, f, 12, 2); vertex_update_buffer_from_vertex(c, 2, b, 0, 3); say(vertex_get_number(c));`;
  expect(printed(code)).toEqual(['2', '51', '5']);
});

it.each([
  ['vertex_position(b, 0, 0)', 'vertex_begin must come'],
  ['vertex_begin(b, f); vertex_normal(b, 0, 0, 0)', 'no such element'],
  ['vertex_freeze(b); vertex_begin(b, f)', 'frozen'],
  ['shader_set(shd)', 'shader shd, which does not compile: line 1'],
])('refuses %s', (code, message) => {
  expect(() => printed(format + code, { data: { shaders: [shader('nonsense')] } })).toThrow(message);
});

it('goes on without an HLSL shader, and says so', () => {
  const shaders = [{ ...shader(''), language: 'hlsl11' as const, vertexSource: '' }];
  const { picture, notices, output } = drawn(
    'show_debug_message(shader_is_compiled(shd)); shader_set(shd); fill(c_red)',
    { shaders },
  );
  expect([picture, output, notices]).toEqual([
    'RRRR',
    ['0'],
    ['unsupported: shader shd, which is written only in HLSL'],
  ]);
});

it.each(['block', 'cylinder', 'cone', 'ellipsoid'])('shows only the outside of a saved and loaded %s', (solid) => {
  const steps = { block: '', ellipsoid: ', 12' }[solid] ?? ', true, 12';
  const code = `d3d_start(); d3d_set_hidden(false); d3d_set_culling(true); d3d_set_lighting(true); d3d_light_define_direction(0, -1, 0, 0, c_red);
    d3d_light_enable(0, true);
    m = d3d_model_create(); d3d_model_${solid}(m, -1, -1, -1, 1, 1, 1, 1, 1${steps}); d3d_model_save(m, "m"); d3d_model_clear(m); d3d_model_load(m, "m");
    d3d_set_projection_ext(6, 0, -0.3, 0, 0, -0.3, 0, 0, 1, 20, 5, 1, 99); d3d_model_draw(m, 0, 0, 0, -1)`;
  expect(drawn(code, { version: '1.4.9999', size: [5, 1] }).picture).toBe('..R..');
});

const tinting = shader(
  'uniform vec3 g_Tint; void main() { gl_FragColor = texture2D(gm_BaseTexture, uv) * vec4(g_Tint, 1.0); }',
  undefined,
  'tint_shader',
);
const effects = [
  {
    name: 'tint',
    script: undefined,
    parameters: [{ name: 'g_Tint', initial: [1, 1, 1], period: 0, repeat: false, filter: false }],
  },
  { name: 'dot', script: 'Dot', parameters: [] },
];
const scripts = {
  scr: 'function Dot() constructor { static layer_end = function () { draw_rectangle_colour(0, 0, 2, 2, c_blue, c_blue, c_blue, c_blue, false); } }',
};

it.each([
  [
    'e = fx_create("tint"); fx_set_parameter(e, "g_Tint", [1, 0, 0]); layer_set_fx(l, e)',
    [
      [255, 0, 0],
      [255, 0, 0],
    ],
  ],
  [
    'e = fx_create("tint"); fx_set_parameter(e, "g_Tint", 0, 1, 0); fx_set_single_layer(e, true); layer_set_fx(l, e)',
    [
      [0, 255, 0],
      [255, 255, 255],
    ],
  ],
  [
    'layer_set_fx(l, fx_create("dot"))',
    [
      [0, 0, 255],
      [255, 255, 255],
    ],
  ],
  [
    'layer_set_fx(l, fx_create("dot")); layer_enable_fx(l, false)',
    [
      [255, 255, 255],
      [255, 255, 255],
    ],
  ],
  [
    'layer_shader(l, tint_shader)',
    [
      [0, 0, 0],
      [255, 255, 255],
    ],
  ],
])('draws a layer after %s', (code, expected) => {
  const objects = {
    obj: {
      create: `l = layer_create(-10); instance_create_layer(0, 0, l, obj_square); ${code}`,
      draw: 'draw_clear(c_white)',
    },
    obj_square: { draw: 'draw_rectangle(0, 0, 4, 4, false)' },
  };
  const { pixel } = play({ objects, scripts, data: { shaders: [tinting], effects } });
  expect([pixel(1, 1), pixel(9, 9)]).toEqual(expected);
});

it('reports an effect that the game does not carry', () => {
  const { notices } = play({ objects: { obj: { create: 'layer_set_fx(layer_create(0), fx_create("_filter_x"))' } } });
  expect(notices).toEqual([expect.stringContaining('unsupported: layer effect _filter_x')]);
});

it("places a font's glyphs on its page, for games that build their own vertices", () => {
  const region = { ...wholeRegion(0, { width: 8, height: 8 }), sourceX: 100, sourceY: 200 };
  const glyphs = [{ character: 65, x: 2, y: 3, width: 4, height: 4, shift: 4, offset: 0 }];
  const described = describeFont({
    name: 'fnt',
    family: '',
    size: 9,
    bold: false,
    italic: false,
    firstCharacter: 65,
    lastCharacter: 65,
  });
  const code = 'g = font_get_info(fnt).glyphs.A; say(g.x); say(g.y)';
  expect(printed(code, { data: { fonts: [{ ...described, region, glyphs }] } })).toEqual(['102', '203']);
});
