import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileShader } from '../../src/glsl/index.ts';
import { BandPainter, collectBands, planBands } from '../../src/graphics/serialized/bands.ts';
import { buffersOf } from '../../src/graphics/serialized/frame.ts';
import { FramePainter } from '../../src/graphics/serialized/frame-painter.ts';
import { FrameSerializer } from '../../src/graphics/serialized/serializer.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { play } from '../support/play.ts';
import { shader } from '../support/shaders.ts';

const backend = new ExactBackend(true, compileShader);
const shaders = [
  shader(`uniform float gain; uniform sampler2D second;
    void main() { gl_FragColor = gain * texture2D(gm_BaseTexture, uv) + texture2D(second, uv).gbra * 0.5; }`),
];

/** Each has a number `n`, and a surface `from` to read. */
const actions = [
  'draw_clear_alpha(n * 999, 0.5)',
  'draw_sprite_ext(spr, 0, n, 2, 1.5, 1, n * 20, c_white, 0.8)',
  'draw_sprite_stretched(spr, 0, 0, 0, 64, 64)',
  'draw_text(n, 0, n)',
  'draw_circle_colour(n, 6, 5, c_red, c_lime, false)',
  'draw_surface_ext(from, n, 1, 1, 1, 0, c_white, 0.7)',
  'gpu_set_blendmode(n mod 4)',
  'gpu_set_ztestenable(n mod 2); gpu_set_depth(n * 7 mod 5)',
  'matrix_set(matrix_world, matrix_build(n, 0, 0, 0, 0, n, 1, 1, 1))',
  'seen = surface_getpixel(from, 1, 1)',
  `shader_set(0); shader_set_uniform_f(shader_get_uniform(0, "gain"), n / 9);
   texture_set_stage(shader_get_sampler_index(0, "second"), surface_get_texture(from));
   draw_sprite(spr, 0, n, 0); shader_reset()`,
  `var corners = vertex_create_buffer(); vertex_begin(corners, format);
   for (var i = 0; i < 3; i++) { vertex_position(corners, n + i * 4, (i mod 2) * 9); vertex_colour(corners, c_aqua, 1); }
   vertex_end(corners); vertex_submit(corners, pr_trianglelist, -1); vertex_delete_buffer(corners)`,
];

const create = `vertex_format_begin(); vertex_format_add_position(); vertex_format_add_colour(); format = vertex_format_end();
  s = [surface_create(16, 12), surface_create(16, 12), surface_create(16, 12, surface_rgba16float)]; frame = 0;`;

function gameOf(frames) {
  const cases = frames.map((steps, frame) => {
    const code = steps.map(
      ({ action, n, from, to }) =>
        `n = ${n}; from = s[${from}]; surface_set_target(s[${to}]); ${action}; surface_reset_target();`,
    );
    return `case ${frame}: ${code.join('\n')} break;`;
  });
  const draw = `switch (frame++) { ${cases.join('\n')} } for (var k = 0; k < 3; k++) draw_surface(s[k], k * 16, 0);`;
  const sprites = { spr: { rows: ['aab', 'bab', 'aba'], palette: { a: '#ff8000', b: '#2040ff' } } };
  return { sprites, objects: { obj: { create, draw } }, data: { shaders } };
}

const step = fc.record({ action: fc.constantFrom(...actions), n: fc.nat(12), from: fc.nat(2), to: fc.nat(2) });
const programs = fc.array(fc.array(step, { maxLength: 12 }), { minLength: 1, maxLength: 5 });

function receiver(serializedBefore) {
  const [serializer, framePainter] = [new FrameSerializer(serializedBefore), new FramePainter(backend, () => {})];
  return (surface) => {
    const frame = serializer.serialize(surface.version);
    const sentBytes = frame.pixels.reduce((sum, { data }) => sum + data.length, 0);
    const received = structuredClone(frame, { transfer: buffersOf(frame) });
    return { sentBytes, picture: framePainter.paint(received, ({ data }) => Buffer.from(data)) };
  };
}

test('a picture painted from a frame is the one that the surface holds', () => {
  fc.assert(
    fc.property(programs, (frames) => {
      const [here, serialized] = [0, 1].map(() => play(gameOf(frames), { frames: 0, backend }));
      const serializedBefore = new WeakSet();
      const receivers = [receiver(serializedBefore), receiver(serializedBefore)];
      for (let frame = 0; frame <= frames.length; frame++) {
        here.advance();
        serialized.advance();
        const { picture } = receivers[frame % 2](serialized.run.screen.window);
        expect(picture.equals(here.run.screen.window.peek().data)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('surfaces that are painted in bands hold what they otherwise would', () => {
  const painter = new BandPainter(backend);
  let count = 0;
  const paintTogether = (target, list, pass) => {
    const plan = planBands(FrameSerializer.ofCommands(target, list, pass), target, 1);
    painter.paintShare(structuredClone(plan));
    count++;
    return collectBands(plan, target) || expect.unreachable();
  };
  const inBands = Object.assign(new ExactBackend(true, compileShader), { paintTogether });
  const property = fc.property(programs, (frames) => {
    const [whole, banded] = [backend, inBands].map((own) =>
      play(gameOf(frames), { frames: frames.length, backend: own }),
    );
    expect(Buffer.from(banded.run.screen.window.peek().data).equals(whole.run.screen.window.peek().data)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
  expect(count).toBeGreaterThan(100);
});

test('a texture is sent once, and the game paints nothing itself', () => {
  const game = { sprites: { spr: { size: 8 } }, objects: { obj: { sprite: 'spr', step: 'x++' } } };
  const { run, advance } = play(game, { backend: { open: () => expect.unreachable() } });
  const receive = receiver(new WeakSet());
  expect(receive(run.screen.window).sentBytes).toBeGreaterThan(0);
  advance();
  expect(receive(run.screen.window).sentBytes).toBe(0);
});
