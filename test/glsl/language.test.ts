import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileShader } from '../../src/glsl/index.ts';
import { defaultSettings } from '../../src/runner/settings.ts';
import { play } from '../support/play.ts';
import { drawn, passFragment, passVertex, shader } from '../support/shaders.ts';

/** What `float f(float x)` gives for x = 0, 1, 2, ..., which run side by side in the lanes. */
function values(source: string, count = 4, setUp = '') {
  const fragment = `${source}\nvoid main() { gl_FragColor = vec4(f(floor(gl_FragCoord.x))); }`;
  const code = `gpu_set_blendenable(false); shader_set(shd); ${setUp}; fill(c_white)`;
  const { floats } = drawn(code, { shaders: [shader(fragment)], size: [count, 1], format: 'surface_rgba32float' });
  return floats.filter((_, at) => at % 4 === 0);
}

it.each<[string, number[]]>([
  ['if (x < 1.0) return 7.0; else if (x > 2.0) return 9.0; return x;', [7, 1, 2, 9]],
  [
    'float s = 0.0; for (int i = 0; i < 9; i++) { if (i == 1) continue; if (float(i) > x) break; s += 10.0; } return s;',
    [10, 10, 20, 30],
  ],
  [
    'for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) if (float(i + j) == x) return float(i * 10 + j); return -1.0;',
    [0, 1, 2, 12],
  ],
  ['float n = 0.0; do n++; while (n < x); while (x > 2.0) { x--; n *= 2.0; } return n;', [1, 1, 2, 6]],
  ['float a[3]; a[int(x)] = 5.0; a[1] += 1.0; return a[int(x)] + a[2];', [5, 6, 10, 10]],
  ['vec3 v = vec3(1.0, 2.0, 3.0); v.zx = v.xz; return v[int(x)];', [3, 2, 1, 1]],
  ['return float(int(x * 3.0 - 4.0) / 2);', [-2, -0, 1, 2]],
  ['float n = 0.0; bool b = x > 1.0 && ++n > 0.0; x < 1.0 ? n += 5.0 : n; return n + float(b);', [5, 0, 2, 2]],
  [
    'mat2 m = mat2(1.0, 2.0, 3.0, 4.0); return vec4(m * vec2(1.0, 0.0), vec2(1.0, 0.0) * (m * m))[int(x)];',
    [1, 2, 7, 15],
  ],
  ['return mat3(mat2(x))[1][1] + mat3(mat2(x))[2].z;', [1, 2, 3, 4]],
  ['return float(any(lessThan(vec2(x), vec2(1.0, 2.0))) ^^ vec2(x, 1.0) == vec2(1.0));', [1, 0, 0, 0]],
  ['float sample = 010 == 0x8 ? 1e1 : .5; return sample + mod(x - 2.0, 3.0);', [11, 12, 10, 11]],
  ['return 16777216.0 + x;', [16777216, 16777216, 16777218, 16777220]],
  ['return dFdx(x * x) + 10.0 * dFdy(gl_FragCoord.y);', [11, 11, 15, 15]],
  ['if (x == 2.0) discard; return 1.0;', [1, 1, 0, 1]],
  ['return pow(x - 2.0, 3.0);', [-8, -1, 0, 1]],
])('runs %s', (body, expected) => {
  expect(values(`float f(float x) { ${body} }`)).toEqual(expected);
});

it('gives the same for a short loop as for one whose length it cannot know', () => {
  const statement = fc.constantFrom(
    's += pow(x - 1.5, float(i));',
    'if (x > float(i)) s *= 1.5; else a[i] = s;',
    's += a[i] + sin(x * float(i));',
    'if (s > 4.0) i++;',
    'if (x == float(i)) continue;',
    'if (s > 9.0) return s;',
    'for (int j = 0; j < 2; j++) s -= float(i * j) / (x + 1.0);',
    '{ int i = 2; s += float(i); }',
    's += bump(i);',
  );
  const property = fc.property(fc.array(statement, { minLength: 1, maxLength: 4 }), fc.nat(3), (body, limit) => {
    const source = (bound) => `float bump(inout int n) { return float(n++); }
      float f(float x) { float s = x; float a[4]; int n; n = ${limit};
        if (x != 1.0) for (int i = 0; i <= ${bound}; i++) { ${body.join(' ')} } return s + a[1]; }`;
    expect(values(source(limit))).toEqual(values(source('n')));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('has structs, overloads, out parameters and macros', () => {
  const source = `
    #define TWICE(a) ((a) + (a))
    #if defined(GL_ES) && TWICE(2) > 3
    #define BASE 100.0
    #else
    #error no
    #endif
    struct Pair { float a; vec2 b; };
    void grow(inout Pair p, out float old);
    float g(int n) { return 1.0; }
    float g(float n) { return BASE; }
    float f(float x) { Pair p = Pair(x, vec2(2.0)); float old; grow(p, old); return p.a + old + g(x) + g(1); }
    void grow(inout Pair p, out float old) { old = p.a; if (p.a > 1.0) return; p.a = TWICE(TWICE(p.b.y)); }`;
  expect(values(source)).toEqual([109, 110, 105, 107]);
});

it('indexes uniform arrays, and reads members of uniform structs', () => {
  const source =
    'uniform vec2 u[3]; struct S { int n; }; uniform S s[2]; float f(float x) { return u[int(x)].y + float(s[int(x)].n); }';
  const setUp = `shader_set_uniform_f_array(shader_get_uniform(shd, "u"), [0, 1, 0, 2, 0, 3, 9, 9]);
    shader_set_uniform_i(shader_get_uniform(shd, "s[1].n"), 10)`;
  expect(values(source, 4, setUp)).toEqual([1, 12, 13, 13]);
});

it.each<[string, (x: number) => number]>([
  ['sin(x * 3.0 - 90.0)', (x) => Math.sin(x * 3 - 90)],
  ['cos(x * 3.0 - 90.0)', (x) => Math.cos(x * 3 - 90)],
  ['tan(x / 64.0)', (x) => Math.tan(x / 64)],
  ['asin(x / 32.0 - 1.0)', (x) => Math.asin(x / 32 - 1)],
  ['acos(x / 32.0 - 1.0)', (x) => Math.acos(x / 32 - 1)],
  ['atan(x - 20.0, 40.0 - x)', (x) => Math.atan2(x - 20, 40 - x)],
  ['atan(-x - 1.0, x - 30.0)', (x) => Math.atan2(-x - 1, x - 30)],
  ['exp(x / 8.0 - 4.0)', (x) => Math.exp(x / 8 - 4)],
  ['log(x + 0.25)', (x) => Math.log(x + 0.25)],
  ['pow(x, 0.45)', (x) => x ** 0.45],
])('works out %s closely', (expression, exact) => {
  const errors = values(`float f(float x) { return ${expression}; }`, 64).map(
    (value, x) => Math.abs(value - exact(x)) / Math.max(1, Math.abs(exact(x))),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-6);
});

it.each([
  ['void main() {\n\n gl_FragColor = missing; }', 'line 3 of its fragment stage: missing is not declared'],
  ['/* a\r\nb */ void main() { float x = 1; }', 'line 2 of its fragment stage: expected float but found int'],
  ['void main() { uv = vec2(0.0); }', 'cannot be assigned to'],
  ['float f() { return f(); } void main() { f(); }', 'f calls itself'],
  ['void main() { constructor(1.0); }', 'there is no function constructor(float)'],
  ['void main() { vec2(1.0).z; }', 'vec2 has no field z'],
  ['void main() { "); process.exit(); (" }', 'expected a value'],
  ['void main() { float a[99999999]; }', 'too large'],
  [`void main() { ${'('.repeat(5000)}`, 'nested too deeply'],
  [`void main() { 1${'+1'.repeat(9000)}; }`, 'too large'],
  ['\n#if 1\n', 'no #endif'],
  ['', 'there is no function main'],
])('says what is wrong with %.40s', (source, message) => {
  expect(compileShader(shader(source))).toContain(message);
});

it('compiles or refuses any small change to a shader', () => {
  const words = `${passFragment} float g(inout vec2 p) { for (int i = 0; i < 2; i++) p[i] += 1.0; return p.x; }`.split(
    /\b/,
  );
  const edits = fc.array(fc.tuple(fc.nat(words.length - 1), fc.constantFrom('', '\n#', ...words)), { maxLength: 3 });
  const holds = (changes: [number, string][]) => {
    const source = changes.reduce((text, [at, word]) => text.with(at, word), words).join('');
    const result = compileShader(shader(source));
    return typeof result === 'object' || /^line \d+ of its/.test(result);
  };
  fc.assert(fc.property(edits, holds), { seed: 7, numRuns: 200 });
});

it('cuts an endless loop short, and says so', () => {
  const { notices } = drawn('shader_set(shd); fill(c_white)', { shaders: [shader('void main() { for (;;) {} }')] });
  expect(notices).toEqual([expect.stringMatching(/^unsupported: shader shd, whose loops pass/)]);
});

it.each<[string, string, number[]]>([
  ['', 'float n = 0.0; while (bool more = n < x) { if (more) n++; } return n;', [0, 1, 2, 3]],
  ['', 'return gl_DepthRange.diff + gl_DepthRange.near;', [1, 1, 1, 1]],
  ['uniform samplerCube sky;', 'return textureCube(sky, vec3(x)).r;', [0, 0, 0, 0]],
  ['#define TWICE(a) a /* over\ntwo lines */ * 2.0\n', 'return TWICE(x);', [0, 2, 4, 6]],
  [
    '#ifdef _YY_HLSL11_\n#ifndef _YY_GLSLES_\n#define N 5.0\n#endif\n#endif\n',
    '#region it\nreturn N; #endregion\n',
    [5, 5, 5, 5],
  ],
  ['', 'return texture2DGradEXT(gm_BaseTexture, vec2(0.5), vec2(0.0), vec2(0.0)).r;', [1, 1, 1, 1]],
])('takes %j with %j', (head, body, expected) => {
  expect(values(`\n${head}float f(float x) { ${body} }`)).toEqual(expected);
});

it('reads an array of samplers in a loop', () => {
  const source = `uniform sampler2D pages[2];
    float f(float x) { float sum = 0.0; for (int i = 0; i < 2; i++) sum = sum * 10.0 + texture2D(pages[i], vec2(0.5)).g; return sum; }`;
  const setUp = `var page = surface_create(1, 1); shader_reset(); surface_set_target(page); draw_clear(c_red); surface_reset_target();
    shader_set(shd); texture_set_stage(shader_get_sampler_index(shd, "pages[1]"), surface_get_texture(page))`;
  expect(values(source, 1, setUp)).toEqual([10]);
});

it('finds no element of a uniform array on Windows, and says so', () => {
  const shaders = [shader('uniform vec4 k[4]; void main() { gl_FragColor = k[2]; }')];
  const code = 'say(shader_get_uniform(shd, "k[2]") >= 0)';
  const game = { data: { shaders }, objects: { obj: { create: code } } };
  const onWindows = play(game);
  expect(onWindows.output).toEqual(['0']);
  expect(onWindows.notices.join()).toContain('k[2]');
  expect(play(game, { machine: { ...defaultSettings.machine, osType: 6 } }).output).toEqual(['1']);
});

it("numbers the uniforms that a stage uses by name, after the vertex stage's", () => {
  const source = 'uniform float z, unused, a, B; float f(float x) { return x < 1.0 ? B : x < 2.0 ? a : z; }';
  const setUp = `shader_set_uniform_f(9, 1); shader_set_uniform_f(10, 2); shader_set_uniform_f(15, 3);
    if (shader_get_uniform(shd, "unused") != -1) throw "found"`;
  expect(values(source, 3, setUp)).toEqual([1, 2, 3]);
});

it('reads every byte of a texture as n / 255.0', () => {
  const setUp = `shader_reset(); var ramp = surface_create(256, 1); surface_set_target(ramp);
    for (var n = 0; n < 256; n++) draw_rectangle_colour(n, 0, 300, 1, n, n, n, n, false);
    surface_reset_target(); shader_set(shd); texture_set_stage(0, surface_get_texture(ramp))`;
  const source =
    'uniform sampler2D ramp; float f(float x) { return float(texture2D(ramp, vec2((x + 0.5) / 256.0)).r == x / 255.0); }';
  expect(values(source, 256, setUp)).toEqual(Array(256).fill(1));
});

it('gives every byte of a vertex colour as n / 255.0', () => {
  const fragment = `void main() { gl_FragColor = vec4(float(tint.r == floor(gl_FragCoord.x) / 255.0)); }`;
  const code =
    'gpu_set_blendenable(false); shader_set(shd); for (var n = 0; n < 256; n++) draw_rectangle_colour(n, 0, 300, 1, n, n, n, n, false)';
  const { floats } = drawn(code, { shaders: [shader(fragment)], size: [256, 1], format: 'surface_rgba32float' });
  expect([...new Set(floats)]).toEqual([1]);
});

it.each([
  ['void main() { gl_FragColor = vec4(1.0f); }', 'no suffix'],
  ['void main() { float a; float a; }', 'a is already declared'],
  ['uniform float a; varying vec2 a; void main() {}', 'a is already declared'],
])('refuses %s, as GameMaker does', (fragment, cause) => expect(compileShader(shader(fragment))).toContain(cause));

it('lets the fragment stage take the first components of a varying', () => {
  const vertex = `varying vec4 wide; ${passVertex.replace('uv =', 'wide = vec4(0.0, 1.0, 0.0, 0.0); uv =')}`;
  const shaders = [shader('varying vec3 wide; void main() { gl_FragColor = vec4(wide, 1.0); }', vertex)];
  expect(drawn('shader_set(shd); fill(c_white)', { shaders }).picture).toBe('GGGG');
});

it('gives each stage as many uniforms as Direct3D does', () => {
  const vertex = `uniform vec4 many[4000]; ${passVertex.replace('tint = in_Colour', 'tint = in_Colour + many[3999]')}`;
  const shaders = [shader('uniform vec4 more[4000]; void main() { gl_FragColor = tint * more[3999]; }', vertex)];
  const code =
    'shader_set(shd); shader_set_uniform_f_array(shader_get_uniform(shd, "more"), array_create(16000, 1)); fill(c_lime)';
  expect(drawn(code, { shaders }).picture).toBe('GGGG');
});
