import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawn, shader } from '../support/shaders.ts';

const size = [64, 64] as const;
const shaders = [shader('void main() { gl_FragColor = tint * texture2D(gm_BaseTexture, uv) + dFdy(uv.y); }')];
const source = `t = surface_create(4, 4); surface_set_target(t);
  draw_rectangle_colour(-1, -1, 4, 4, c_red, c_lime, c_blue, c_white, false); surface_reset_target();`;

const place = fc.integer({ min: -60, max: 320 }).map((n) => n / 4);
const call = (name: string, ...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((all) => `${name}(${all});`);
const [colour, scale] = [fc.nat(0xffffff), fc.constantFrom(1.5, 7, 16, -9.25, 40)];
const step = fc.oneof(
  call(
    'draw_surface_ext',
    fc.constant('t'),
    place,
    place,
    scale,
    scale,
    fc.constantFrom(0, 0, 33),
    colour,
    fc.constant(0.7),
  ),
  call('draw_triangle_colour', place, place, place, place, place, place, colour, colour, colour, fc.boolean()),
  call('draw_rectangle_colour', place, place, place, place, colour, colour, colour, colour, fc.boolean()),
  call('draw_clear_alpha', colour, fc.constant(0.5)),
  fc.constantFrom(
    'shader_set(shd);',
    'gpu_set_texfilter(true);',
    'gpu_set_blendmode(bm_add);',
    'gpu_set_ztestenable(true); gpu_set_zwriteenable(true); gpu_set_depth(5);',
    'gpu_set_depth(9);',
    'gpu_set_scissor(3, 9, 50, 40);',
    'surface_copy(t, -20, -20, s);',
  ),
);

it('reads the pixel that painting everything gives', () => {
  const pixel = fc.tuple(fc.nat(63), fc.nat(63));
  const parts = fc.array(fc.tuple(fc.array(step, { minLength: 3, maxLength: 8 }), pixel), {
    minLength: 4,
    maxLength: 6,
  });
  const agrees = (format, steps) => {
    const code = steps.map(([draws, at]) => `${draws.join(' ')} show_debug_message(surface_getpixel_ext(s, ${at}));`);
    const [lazy, plain] = [true, false].map((shortcuts) =>
      drawn(source + code.join('\n'), { size, shaders, format }, { shortcuts }),
    );
    expect(lazy.output).toHaveLength(steps.length);
    expect(lazy.output).toEqual(plain.output);
    expect(lazy.data.join()).toBe(plain.data.join());
  };
  const format = fc.constantFrom('surface_rgba8unorm', 'surface_rgba16float', 'surface_r8unorm');
  fc.assert(fc.property(format, parts, agrees), { seed: 5, numRuns: 25 });
});

it('reads the same pixel through surfaces that are sampled near it, or far from it', () => {
  const blur = shader(`uniform vec2 reach;
    void main() { gl_FragColor = (texture2D(gm_BaseTexture, uv + reach) + texture2D(gm_BaseTexture, uv - reach)) * 0.5; }`);
  const reach = fc.integer({ min: -24, max: 24 }).map((n) => n / 256);
  const pixel = fc.oneof(fc.nat(63), fc.constantFrom(0, 63));
  const agrees = (format, filter, repeat, offset, at) => {
    const code = `${source} draw_surface_stretched(t, 0, 0, 64, 64); gpu_set_texfilter(${filter}); gpu_set_texrepeat(${repeat});
      half = surface_create(32, 32, ${format}); shader_set(shd); shader_set_uniform_f(shader_get_uniform(shd, "reach"), ${offset});
      surface_set_target(half); draw_surface_stretched(s, 0, 0, 32, 32); surface_reset_target();
      draw_surface_stretched(half, 0, 0, 64, 64); show_debug_message(surface_getpixel_ext(s, ${at}))`;
    const [lazy, plain] = [true, false].map((shortcuts) =>
      drawn(code, { size, shaders: [blur], format }, { shortcuts }),
    );
    expect([lazy.output, lazy.notices]).toEqual([plain.output, plain.notices]);
  };
  const format = fc.constantFrom('surface_rgba8unorm', 'surface_rgba32float');
  const cases = [format, fc.boolean(), fc.boolean(), fc.tuple(reach, reach), fc.tuple(pixel, pixel)] as const;
  fc.assert(fc.property(...cases, agrees), { seed: 5, numRuns: 20 });
});

it('reads a run of one colour that comes from a far part of another surface', () => {
  const far = shader('uniform sampler2D other; void main() { gl_FragColor = texture2D(other, vec2(0.1, 0.9)); }');
  const code = `t = surface_create(64, 64); surface_set_target(t); draw_clear(c_red); surface_reset_target();
    shader_set(shd); texture_set_stage(shader_get_sampler_index(shd, "other"), surface_get_texture(t));
    fill(c_white); show_debug_message(surface_getpixel_ext(s, 60, 2)[0])`;
  expect(drawn(code, { size, shaders: [far], format: 'surface_rgba16float' }).output).toEqual(['1']);
});
