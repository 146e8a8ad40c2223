import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  setup: `
    canvas = surface_create(24, 24);
    stamp = surface_create(4, 4);
    surface_set_target(stamp); draw_clear(c_red);
    draw_set_colour(c_lime); draw_rectangle(2, 0, 3, 3, false);
    draw_set_colour(c_blue); draw_rectangle(0, 3, 3, 3, false);
    surface_reset_target();
    flag = sprite_create_from_surface(stamp, 0, 0, 4, 4, false, false, 1, 1);
    wipe = function() {
      if (surface_get_target() == canvas) surface_reset_target();
      surface_set_target(canvas); draw_clear_alpha(c_black, 0); draw_set_colour(c_white); draw_set_alpha(1);
    };
    // The count of drawn pixels, and a checksum of their places and of which channels are bright.
    inked = function() {
      surface_reset_target();
      var pixels = buffer_create(24 * 24 * 4, buffer_fixed, 1), count = 0, sum = 0;
      buffer_get_surface(pixels, canvas, 0);
      for (var i = 0; i < 24 * 24; i++) {
        var p = buffer_peek(pixels, i * 4, buffer_u32);
        if (p != 0) { count++; sum += (i + 1) * (1 + ((p >> 7) & 1) + ((p >> 14) & 2) + ((p >> 21) & 4)); }
      }
      buffer_delete(pixels);
      return [count, sum];
    };
    pixel = function(px, py) { surface_reset_target(); return surface_getpixel_ext(canvas, px, py); };
  `,
  lines: `
    wipe(); draw_sprite(flag, 0, 5, 5); => inked()
    wipe(); draw_sprite(flag, 7, 5.3, 5.8); => inked()
    wipe(); draw_sprite(flag, -1, -1, 22); => inked()
    wipe(); draw_sprite(-1, 0, 5, 5); => inked()
    wipe(); draw_sprite(flag, undefined, 5, 5); => inked()
    wipe(); draw_sprite_ext(flag, 0, 12, 12, -2, 3, 0, c_white, 1); => inked()
    wipe(); draw_sprite_ext(flag, 0, 12, 12, 2, 2, 30, c_yellow, 1); => inked()
    wipe(); draw_sprite_ext(flag, 0, 12, 12, 0, 2, 0, c_white, 1); => inked()
    wipe(); draw_sprite_ext(flag, 0, 1, 1, 1, 1, 0, c_gray, 0.5); => pixel(0, 0)
    wipe(); draw_sprite_ext(flag, 0, 1, 1, 1, 1, 0, -1, 3); => pixel(0, 0)
    wipe(); draw_sprite_part(flag, 0, 1, 1, 9, 9, 4, 4); => inked()
    wipe(); draw_sprite_part_ext(flag, 0, -1, 0, 4, 4, 4, 4, 2, 3, c_white, 1); => inked()
    wipe(); draw_sprite_general(flag, 0, 1, 0, 3, 4, 10, 14, 2, 2, 90, c_white, c_white, c_white, c_white, 1); => inked()
    wipe(); draw_sprite_stretched(flag, 0, 2, 3, 13, 7); => inked()
    wipe(); draw_sprite_stretched_ext(flag, 0, 20, 3, -12, 8, c_aqua, 1); => inked()
    wipe(); draw_sprite_pos(flag, 0, 2, 2, 20, 4, 17, 21, 5, 15, 1); => inked()
    wipe(); draw_sprite_tiled(flag, 0, 2, 3); => inked()
    wipe(); sprite_index = flag; x = 10; y = 10; image_xscale = 3; image_angle = 270; draw_self(); => inked()
    wipe(); sprite_index = -1; draw_self(); => inked()
    wipe(); draw_rectangle(3, 4, 10, 8, false); => inked()
    wipe(); draw_rectangle(10, 8, 3, 4, true); => inked()
    wipe(); draw_rectangle(3.4, 4.6, 3.4, 8.2, false); => inked()
    wipe(); draw_rectangle_colour(0, 0, 23, 23, c_red, c_red, c_blue, c_blue, false); => pixel(5, 6)
    wipe(); draw_rectangle(3, 4, "wide", 8, false); => inked()
    wipe(); draw_line(2, 3, 20, 11); => inked()
    wipe(); draw_line(5, 5, 5, 5); => inked()
    wipe(); draw_line_width(3, 18, 19, 4, 3); => inked()
    wipe(); draw_line_width_colour(2, 10, 20, 10, 4, c_red, c_red); => inked()
    wipe(); draw_circle(11, 11, 8, false); => inked()
    wipe(); draw_circle(11, 11, 8, true); => inked()
    wipe(); draw_circle_colour(11, 11, -5, c_red, c_red, false); => inked()
    wipe(); draw_set_circle_precision(6); draw_ellipse(2, 5, 21, 16, false); draw_set_circle_precision(24); => inked()
    wipe(); draw_roundrect(2, 2, 21, 18, false); => inked()
    wipe(); draw_roundrect_ext(2, 2, 21, 12, 30, 30, false); => inked()
    wipe(); draw_triangle(2, 2, 20, 6, 9, 21, false); => inked()
    wipe(); draw_arrow(2, 12, 20, 12, 8); => inked()
    wipe(); draw_point(4, 4); draw_point_colour(7.6, 9.2, c_red); => inked()
    wipe(); draw_healthbar(2, 2, 21, 8, 40, c_blue, c_red, c_lime, 0, true, true); => inked()
    wipe(); draw_healthbar(2, 2, 8, 21, 140, c_blue, c_red, c_lime, 3, false, false); => inked()
    wipe(); draw_set_alpha(0.25); draw_set_colour(c_orange); draw_rectangle(0, 0, 5, 5, false); => pixel(2, 2)
    wipe(); draw_set_alpha(1.5); => draw_get_alpha()
    wipe(); draw_clear(c_gray); gpu_set_blendmode(bm_subtract); draw_sprite(flag, 0, 1, 1); gpu_set_blendmode(bm_normal); => pixel(0, 0)
    wipe(); draw_surface_ext(stamp, 20, 20, 2, 2, 180, c_white, 1); => inked()
    wipe(); draw_surface_part(stamp, 1, 2, 3, 2, 6, 6); draw_surface_stretched(stamp, 10, 10, 9, 9); => inked()
    wipe(); draw_surface(999, 0, 0); => inked()
    wipe(); => pixel(30, -1)
  `,
});
