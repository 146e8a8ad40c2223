import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { compileShader } from '../../src/glsl/index.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { createBackend } from '../../src/raster/index.ts';
import { play } from '../support/play.ts';
import { drawn, passFragment, shader } from '../support/shaders.ts';

const seeded = { seed: 7, numRuns: 40 };
const pass = [shader(passFragment)];
const plain = shader('uniform vec4 u; void main() { gl_FragColor = u; }');
const setPlain = (colour: string) => `shader_set_uniform_f(shader_get_uniform(shd, "u"), ${colour}, 1)`;

/** GML that makes `b`, from x, y, z, u and v. */
function buffer(vertices: readonly (readonly number[])[], colour = 'c_white') {
  const writes = vertices.map(
    ([x, y, z = 0, u = 0, v = 0]) =>
      `vertex_position_3d(b, ${x}, ${y}, ${z}); vertex_normal(b, 0, 0, -1); vertex_colour(b, ${colour}, 1); vertex_texcoord(b, ${u}, ${v});`,
  );
  return `vertex_format_begin(); vertex_format_add_position_3d(); vertex_format_add_normal(); vertex_format_add_colour(); vertex_format_add_texcoord();
    f = vertex_format_end(); b = vertex_create_buffer(); vertex_begin(b, f); ${writes.join(' ')} vertex_end(b);`;
}

const square = [
  [0, 0],
  [4, 0],
  [4, 1],
  [0, 1],
];

/** GML that makes `t`, a surface of pixels given as 0xAABBGGRR. */
function picture(width: number, pixels: readonly number[]) {
  return `p = buffer_create(${pixels.length * 4}, buffer_fixed, 1); ${pixels.map((pixel) => `buffer_write(p, buffer_u32, ${pixel});`).join(' ')}
    t = surface_create(${width}, ${pixels.length / width}); buffer_set_surface(p, t, 0);`;
}

const redAndGreen = picture(2, [0xff0000ff, 0xff00ff00]);

it('gives the same pixels with the pass-through shader as with none', () => {
  const quarter = (low: number, high: number) => fc.integer({ min: low * 4, max: high * 4 }).map((n) => n / 4);
  const pose = fc.tuple(
    // Off the quarters, since a shader's texel ties are not llvmpipe's.
    quarter(0, 12).map((x) => x + 0.03),
    quarter(0, 12).map((y) => y + 0.07),
    quarter(-3, 3),
    quarter(-3, 3),
    fc.constantFrom(0, 90, 33),
    fc.nat(0xffffff),
    quarter(0, 1),
  );
  const texels = fc.array(
    fc.nat().map((n) => Math.imul(n, 2654435761) >>> 0),
    { minLength: 16, maxLength: 16 },
  );
  const agrees = (pixels: number[], placed: number[], filter: boolean, mode: string) => {
    const code = `${picture(4, pixels)} draw_clear(c_gray); gpu_set_texfilter(${filter}); gpu_set_blendmode(${mode}); draw_surface_ext(t, ${placed})`;
    const [shaded, flat] = ['shader_set(shd);', ''].map(
      (start) => drawn(start + code, { shaders: pass, size: [16, 16] }).data,
    );
    // A turned sample may lie within rounding error of a step in the filter's weights.
    const allowed = filter && placed[4] === 33 ? 1 : 0;
    expect(Math.max(...shaded.map((byte, at) => Math.abs(byte - flat[at])))).toBeLessThanOrEqual(allowed);
  };
  fc.assert(
    fc.property(texels, pose, fc.boolean(), fc.constantFrom('bm_normal', 'bm_add', 'bm_subtract'), agrees),
    seeded,
  );
});

it('covers each pixel once with triangles that share edges, even where they are clipped', () => {
  const coordinate = fc.integer({ min: -80, max: 240 }).map((n) => n / 10);
  const covers = (x: number, y: number, reach: number) => {
    const corners = [
      [x, y],
      [-reach, -reach],
      [reach, -reach],
      [reach, reach],
      [-reach, reach],
      [-reach, -reach],
    ];
    const { data } = drawn(`${buffer(corners, '1')} gpu_set_blendmode(bm_add); vertex_submit(b, pr_trianglefan, -1)`, {
      size: [16, 16],
    });
    expect(new Set(data.filter((_, at) => at % 4 === 0))).toEqual(new Set([1]));
  };
  fc.assert(fc.property(coordinate, coordinate, fc.constantFrom(25, 100, 1e5), covers), seeded);
});

it.each([
  ['pr_pointlist', 'W..W .... .... W..W'],
  ['pr_linelist', 'WWW. .... .... WWW.'],
  ['pr_trianglelist', 'WWW. WW.. W... ....'],
  ['pr_trianglestrip', 'WWW. WWW. WWW. ....'],
])('draws a %s', (kind, expected) => {
  const corners = [
    [0.5, 0.5],
    [3.5, 0.5],
    [0.5, 3.5],
    [3.5, 3.5],
  ];
  expect(drawn(`${buffer(corners)} vertex_submit(b, ${kind}, -1)`, { size: [4, 4] }).picture).toBe(expected);
});

it('keeps the uniforms, vertices and textures that a draw was issued with', () => {
  const uniforms = `shader_set(shd); ${setPlain('1, 0, 0')}; fill(c_white); ${setPlain('0, 0, 1')}; draw_rectangle(2, 0, 4, 1, false); ${setPlain('0, 1, 0')}`;
  expect(drawn(uniforms, { shaders: [plain] }).picture).toBe('RRBB');
  const vertices = `${buffer(square, 'c_red')} vertex_submit(b, pr_trianglefan, -1); vertex_begin(b, f); vertex_position_3d(b, 9, 9, 0); vertex_delete_buffer(b)`;
  expect(drawn(vertices).picture).toBe('RRRR');
  const second = shader(
    'uniform sampler2D other; void main() { gl_FragColor = texture2D(gm_BaseTexture, uv) * texture2D(other, gl_FragCoord.xy / 2.0); }',
  );
  const textures = `${redAndGreen} shader_set(shd); n = shader_get_sampler_index(shd, "other"); texture_set_stage(n, surface_get_texture(t));
    gpu_set_texrepeat_ext(n, true); fill(c_white); surface_set_target(t); draw_clear(c_blue); surface_reset_target(); surface_free(t)`;
  expect(drawn(textures, { shaders: [second] }).picture).toBe('RGRG');
});

it('runs no shader for frames that nobody reads', () => {
  const backend = new ExactBackend(true, compileShader);
  const open = vi.spyOn(backend, 'open');
  const draw = `gpu_set_ztestenable(true); draw_clear(c_black); shader_set(shd); ${setPlain('1, 0, 0')}; draw_rectangle(0, 0, 9, 9, false); shader_reset();`;
  const { pixel } = play({ objects: { obj: { draw } }, data: { shaders: [plain] } }, { frames: 200, backend });
  expect(open).not.toHaveBeenCalled();
  expect(pixel(1, 1)).toEqual([255, 0, 0]);
  expect(open.mock.calls.length).toBeLessThan(4);
});

it('interpolates in perspective, and clips at the near plane', () => {
  const lens =
    'matrix_set(matrix_view, matrix_build_identity()); matrix_set(matrix_projection, matrix_build_projection_perspective(2, 2, 1, 99));';
  const wall = (near: number) =>
    buffer([
      [-near, -9, near, 0],
      [-near, 9, near, 0],
      [3, -9, 3, 1],
      [3, 9, 3, 1],
    ]);
  const draw = (near: number) =>
    drawn(`${redAndGreen} ${lens} ${wall(near)} vertex_submit(b, pr_trianglestrip, surface_get_texture(t))`, {
      size: [8, 1],
    }).picture;
  expect(draw(1)).toBe('RRRRRRGG');
  expect(draw(0.5)).toBe('.....RRG');
});

it.each([
  ['gpu_set_ztestenable(true); gpu_set_depth(1); HALF; gpu_set_depth(2); fill(c_blue)', 'RRBB'],
  ['gpu_set_ztestenable(true); gpu_set_zwriteenable(false); HALF; gpu_set_depth(2); fill(c_blue)', 'BBBB'],
  ['gpu_set_ztestenable(true); HALF; draw_clear_ext(c_lime, 1); gpu_set_zfunc(cmpfunc_equal); fill(c_blue)', 'BBGG'],
  ['gpu_set_ztestenable(true); HALF; draw_clear(c_lime); gpu_set_depth(2); fill(c_blue)', 'BBBB'],
  [
    'gpu_set_stencil_enable(true); gpu_set_stencil_pass(stencilop_incr); HALF; gpu_set_stencil_func(cmpfunc_equal); fill(c_blue)',
    'RRBB',
  ],
  ['gpu_set_cullmode(cull_counterclockwise); HALF', 'RR..'],
  ['gpu_set_cullmode(cull_clockwise); HALF', '....'],
  [
    'draw_set_lighting(true); draw_light_define_direction(0, 0, 0, 1, c_lime); draw_light_define_direction(1, 0, 0, -1, c_red); draw_light_enable(0, 1); draw_light_enable(1, 1); SQUARE',
    'GGGG',
  ],
  [
    'draw_set_lighting(true); draw_light_define_ambient(c_blue); draw_light_define_point(0, 2, 0, -50, 60, c_red); draw_light_enable(0, 1); SQUARE',
    'MMMM',
  ],
  ['gpu_set_fog(true, c_red, 10, 100); SQUARE', 'RRRR'],
])('draws %s', (code, expected) => {
  const whole = code
    .replace('HALF', 'draw_set_colour(c_red); draw_rectangle(0, 0, 2, 1, false)')
    .replace('SQUARE', `${buffer(square)} vertex_submit(b, pr_trianglefan, -1)`);
  expect(drawn(whole).picture).toBe(expected);
});

it('averages a shrunken sprite when mip-maps are on', () => {
  const code = `${picture(2, [0xff0000ff, 0xff000000, 0xff000000, 0xff000000])} k = sprite_create_from_surface(t, 0, 0, 2, 2, false, false, 0, 0);
    gpu_set_tex_mip_enable(mip_on); draw_sprite_stretched(k, 0, 0, 0, 1, 1)`;
  expect(drawn(code).data.slice(0, 4)).toEqual([64, 0, 0, 255]);
});

it.each([
  ['surface_rgba32float', [Math.fround(2.1), -1, 0.5, 1]],
  ['surface_r16float', [2.099609375, 0, 0, 1]],
  ['surface_rg8unorm', [1, 0, 0, 1]],
  ['surface_rgba4unorm', [1, 0, Math.fround(8 / 15), 1]],
])('rounds to %s, and keeps that through a buffer', (format, expected) => {
  const code = `shader_set(shd); ${setPlain('2.1, -1, 0.5')}; fill(c_white); p = buffer_create(1, buffer_grow, 1);
    buffer_get_surface(p, s, 0); draw_clear(c_black); buffer_set_surface(p, s, 0)`;
  expect(drawn(code, { shaders: [plain], format }).floats.slice(4, 8)).toEqual(expected);
});

it('gives each target its own colour', () => {
  const two = shader(
    'void main() { gl_FragData[0] = vec4(1.0, 0.0, 0.0, 1.0); gl_FragData[1] = vec4(0.0, 0.0, 1.0, 1.0); }',
  );
  const code = `a = surface_create(2, 1); c = surface_create(2, 1); surface_set_target_ext(0, a); surface_set_target_ext(1, c);
    shader_set(shd); fill(c_white); shader_reset(); surface_reset_target(); draw_surface(a, 0, 0); draw_surface(c, 2, 0)`;
  expect(drawn(code, { shaders: [two] }).picture).toBe('RRBB');
});

it('names what the canvas backend leaves out', async () => {
  const { notices } = drawn(
    'gpu_set_ztestenable(true); shader_set(shd); fill(c_red)',
    { shaders: pass },
    { backend: await createBackend('canvas') },
  );
  expect(notices).toEqual([
    'unsupported: shader shd on the canvas backend',
    'unsupported: the depth test on the canvas backend',
  ]);
});

it('tests depth alike whether sprites are kept as patches or drawn into the plane', () => {
  const step = fc.oneof(
    fc
      .tuple(fc.nat(3), fc.nat(3), fc.nat(3), fc.nat(0xffffff))
      .map(
        ([depth, a, b, colour]) =>
          `gpu_set_depth(${depth * 10}); draw_set_colour(${colour}); draw_rectangle(${a}, 0, ${a + b}, 1, false);`,
      ),
    fc.constantFrom(
      'draw_clear_depth(1);',
      'draw_clear_depth(0.5);',
      'gpu_set_zwriteenable(false);',
      'gpu_set_scissor(1, 0, 2, 1);',
    ),
  );
  const agrees = (steps: string[]) => {
    const [quick, general] = [true, false].map(
      (fast) =>
        drawn(`gpu_set_ztestenable(true); ${steps.join(' ')} a = 0`, {}, { backend: new ExactBackend(fast) }).data,
    );
    expect(quick).toEqual(general);
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 8 }), agrees), seeded);
});

it('filters as the plain path does, wherever a shader samples', () => {
  const shaders = [
    shader(`uniform vec4 u; void main() { vec2 at = gl_FragCoord.xy * u.xy + u.zw;
      gl_FragColor = texture2D(gm_BaseTexture, at) - texture2D(gm_BaseTexture, 1.0 / at) * 0.25; }`),
  ];
  const number = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: -200, max: 200 }).map((n) => n / 509) },
    fc.constantFrom('0', 'infinity', 'NaN', '-power(10, 30)', '0.125'),
  );
  const texels = fc.array(
    fc.nat().map((n) => Math.imul(n, 2654435761) >>> 0),
    { minLength: 6, maxLength: 6 },
  );
  const agrees = (pixels: number[], width: number, uniform: unknown[]) => {
    const code = `${picture(width, pixels)} gpu_set_texfilter(true); gpu_set_blendenable(false); shader_set(shd);
      shader_set_uniform_f(shader_get_uniform(shd, "u"), ${uniform}); draw_surface_stretched(t, 0, 0, 12, 12)`;
    const [fast, plain] = [true, false].map(
      (shortcuts) => drawn(code, { shaders, size: [12, 12] }, { shortcuts }).data,
    );
    expect(fast).toEqual(plain);
  };
  fc.assert(fc.property(texels, fc.constantFrom(1, 2, 3, 6), fc.tuple(number, number, number, number), agrees), seeded);
});
