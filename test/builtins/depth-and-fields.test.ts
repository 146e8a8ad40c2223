import { expect, it } from 'vitest';
import { distanceFont } from '../../src/graphics/text/distance-fields.ts';
import { play } from '../support/play.ts';
import { drawn, shader } from '../support/shaders.ts';

const depths = `var bytes = buffer_create(16, buffer_fixed, 1), other_one = surface_create(4, 1);
  for (var i = 0; i < 4; i++) buffer_write(bytes, buffer_f32, i / 4);`;

it('tests against the depths of a buffer, and gives back those that were drawn', () => {
  const { picture, output } = drawn(`${depths} buffer_set_surface_depth(bytes, s, 0);
    gpu_set_ztestenable(true); gpu_set_depth(-1000); fill(c_red); buffer_get_surface_depth(bytes, s, 0);
    for (var i = 0; i < 4; i++) say(buffer_peek(bytes, i * 4, buffer_f32) == i / 4)`);
  expect([picture, output.join('')]).toEqual(['..RR', '1100']);
});

it('samples a depth buffer as it is at each draw', () => {
  const shaders = [shader('uniform sampler2D z; void main() { gl_FragColor = texture2D(z, gl_FragCoord.xy / 4.0); }')];
  const code = `${depths} var texture = surface_get_texture_depth(other_one); gpu_set_blendenable(false);
    shader_set(shd); texture_set_stage(0, texture); fill(c_white);
    buffer_set_surface_depth(bytes, other_one, 0); draw_rectangle(-1, -1, 3, 9, false)`;
  const { floats } = drawn(code, { shaders, format: 'surface_rgba32float' });
  expect(floats.filter((_, at) => at % 4 === 0)).toEqual([0, 0.25, 0.5, 1]);
});

it("draws an SDF font's outline around it and its shadow beside it", () => {
  const obj = {
    create: 'font = font_add_sprite_ext(spr, "a", false, 0)',
    draw: `font_enable_effects(font, true, { coreColour: c_red, outlineEnable: true, outlineDistance: 3, outlineColour: c_lime,
        dropShadowEnable: true, dropShadowOffsetX: 20, dropShadowColour: c_blue });
      draw_set_font(font); draw_text(10, 10, "a")`,
  };
  const { run, advance, pixel } = play({ sprites: { spr: { size: 8 } }, objects: { obj } }, { frames: 0 });
  run.graphics.fonts.set(0, distanceFont(run.graphics.fonts.require(0), 4));
  advance();
  expect([14, 19, 23, 34].map((x) => pixel(x, 14).join())).toEqual(['255,0,0', '0,255,0', '0,0,0', '0,0,255']);
});
