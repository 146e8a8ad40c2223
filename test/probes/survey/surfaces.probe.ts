import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    sprites: {
      spr_a: { rows: ['....', '.rg.', '.bw.', '....'], origin: [1, 2] },
      spr_two: { frames: ['#ff0000', '#0000ff'], size: 4 },
    },
  },
  setup: `function filled(w, h, c, a) { var s = surface_create(w, h); surface_set_target(s); draw_clear_alpha(c, a); surface_reset_target(); return s; }
    function pixels(s) { var b = buffer_create(256, buffer_fixed, 1), t = ""; buffer_get_surface(b, s, 0); buffer_seek(b, buffer_seek_start, 0); repeat (surface_get_width(s) * surface_get_height(s)) t += string(buffer_read(b, buffer_u32)) + " "; return t; }
    function drawn(p, f) { var s = filled(sprite_get_width(p), sprite_get_height(p), 0, 0); surface_set_target(s); gpu_set_blendenable(false); draw_sprite(p, f, sprite_get_xoffset(p), sprite_get_yoffset(p)); gpu_set_blendenable(true); surface_reset_target(); return pixels(s); }
    function box(p) { return [sprite_get_bbox_left(p), sprite_get_bbox_top(p), sprite_get_bbox_right(p), sprite_get_bbox_bottom(p)]; }
    function onto(f) { var s = filled(2, 1, make_colour_rgb(51, 102, 204), 1); surface_set_target(s); gpu_push_state(); f(); draw_sprite_ext(spr_a, 0, 0, 0, 1, 1, 0, c_white, 1); gpu_pop_state(); surface_reset_target(); return pixels(s); }`,
  lines: `
    sprite_get_width(spr_a) | sprite_get_yoffset(spr_a) | box(spr_a) | sprite_get_number(spr_two) | sprite_get_bbox_mode(spr_a)
    sprite_exists(99) | sprite_exists(-1) | sprite_get_width(99) | sprite_get_name(99) | sprite_get_number(-1) | sprite_exists(undefined)
    p = sprite_duplicate(spr_a); sprite_set_offset(p, 2.7, -1.2) => sprite_get_xoffset(p) | sprite_get_yoffset(p) | sprite_get_name(p) | drawn(p, 0)
    sprite_set_speed(p, 0.25, spritespeed_framespergameframe) => sprite_get_speed(p) | sprite_get_speed_type(p)
    sprite_set_bbox_mode(p, bboxmode_fullimage) => box(p) | sprite_get_bbox_mode(p)
    sprite_set_bbox_mode(p, bboxmode_manual); sprite_set_bbox(p, 3, -1, 1, 9) => box(p)
    sprite_collision_mask(p, false, 0, 0, 0, 0, 0, bboxkind_precise, 0) => box(p) | sprite_get_bbox_mode(p)
    sprite_collision_mask(p, false, 2, -2, 1, 9, 2, bboxkind_rectangular, 0) => box(p)
    p = sprite_duplicate(spr_two); sprite_merge(p, spr_two) => sprite_get_number(p) | drawn(p, 3) | drawn(p, 4.9)
    sprite_assign(p, spr_a) => sprite_get_number(p) | sprite_get_xoffset(p) | drawn(p, 0)
    sprite_delete(p) | sprite_exists(p) | sprite_delete(p)
    var n = sprite_get_nineslice(spr_a) => n.enabled | n.left | n.tilemode
    var n = sprite_get_info(spr_a) => n.width | n.xoffset | n.num_subimages | n.bbox_right | n.name | n.type | array_length(n.frames) | sprite_get_info(99)
    s = surface_create(3.9, 2) => surface_get_width(s) | surface_get_format(s) | surface_has_depth(s) | surface_exists(s)
    surface_free(s) => surface_exists(s) | surface_get_width(s) | surface_exists(-1) | surface_exists(undefined) | surface_free(s)
    surface_create(0, 4)
    s = filled(2, 2, c_orange, 0.2) => surface_getpixel(s, 1, 1) | surface_getpixel_ext(s, 0, 0) | pixels(s)
    surface_getpixel(s, 2, 0) | surface_getpixel_ext(s, -1, 0)
    surface_resize(s, 3, 1) => surface_get_width(s) | surface_get_height(s)
    s = filled(3, 2, c_red, 1); surface_copy(s, 2, -1, filled(2, 2, c_blue, 0.2)) => pixels(s)
    s = filled(3, 2, c_red, 1); surface_copy_part(s, 0, 0, filled(2, 2, c_lime, 1), 1, 1, 5, 5) => pixels(s)
    p = sprite_create_from_surface(s, 0, 0, 3, 2, true, false, 1, 1) => drawn(p, 0) | box(p) | sprite_get_speed(p)
    p = sprite_create_from_surface(s, 0, 0, 2, 1, false, false, 0, 0); sprite_add_from_surface(p, s, 1, 1, 2, 1, false, false) => sprite_get_number(p) | drawn(p, 1) | sprite_get_uvs(p, 0)
    surface_save(s, "shot.png"); p = sprite_add("shot.png", 3, false, false, 0, 0) => sprite_get_width(p) | sprite_get_number(p) | drawn(p, 0) | sprite_add("none.png", 1, false, false, 0, 0)
    surface_set_target(s) => surface_get_target() == s | surface_reset_target() | surface_get_target()
    b = buffer_create(8, buffer_fixed, 1); buffer_poke(b, 0, buffer_u32, 305419896); s = filled(2, 1, c_red, 1); buffer_set_surface(b, s, 0) => pixels(s)
    s = surface_create(1, 1, surface_r8unorm); surface_set_target(s); draw_clear(c_orange); surface_reset_target() => surface_getpixel(s, 0, 0) | surface_get_format(s)
    s = surface_create(1, 1, surface_rgba32float); surface_set_target(s); draw_clear_alpha(c_red, 0.2); surface_reset_target() => surface_getpixel_ext(s, 0, 0)
    gpu_get_blendmode() | gpu_get_blendmode_ext_sepalpha() | gpu_get_blendenable() | gpu_get_colourwriteenable() | gpu_get_blendequation()
    gpu_get_ztestenable() | gpu_get_zwriteenable() | gpu_get_zfunc() | gpu_get_cullmode() | gpu_get_alphatestref() | gpu_get_fog() | gpu_get_texrepeat()
    gpu_get_stencil_func() | gpu_get_stencil_read_mask() | gpu_get_stencil_pass() | gpu_get_tex_mip_enable() | gpu_get_tex_max_mip() | gpu_get_tex_max_aniso() | gpu_get_sprite_cull()
    gpu_push_state(); gpu_set_blendmode(bm_subtract) => gpu_get_blendmode() | gpu_get_blendmode_ext() | gpu_get_blendequation()
    gpu_set_blendmode(bm_max) => gpu_get_blendmode() | gpu_get_blendmode_ext() | gpu_get_blendequation()
    gpu_set_blendmode_ext(bm_dest_colour, bm_zero) => gpu_get_blendmode() | gpu_get_blendmode_destalpha() | gpu_get_blendequation()
    gpu_set_alphatestref(300.7); gpu_set_fog(true, c_red, 1.5, 9); gpu_set_colourwriteenable([1, 0, 1, 0]) => gpu_get_alphatestref() | gpu_get_fog() | gpu_get_colourwriteenable()
    gpu_set_texfilter_ext(1, true); gpu_set_stencil_ref(300); gpu_set_depth(4.5) => gpu_get_texfilter() | gpu_get_texfilter_ext(1) | gpu_get_stencil_ref() | gpu_get_depth()
    gpu_pop_state() => gpu_get_blendmode() | gpu_get_fog() | gpu_get_texfilter_ext(1) | gpu_get_depth()
    m = gpu_get_state(); gpu_set_cullmode(cull_clockwise); gpu_set_state(m) => gpu_get_cullmode() | ds_map_size(m)
    onto(function() { gpu_set_blendmode(bm_add); }) | onto(function() { gpu_set_blendmode(bm_subtract); })
    onto(function() { gpu_set_blendmode(bm_min); }) | onto(function() { gpu_set_blendmode(bm_max); }) | onto(function() { gpu_set_blendmode(bm_reverse_subtract); })
    onto(function() { gpu_set_blendmode_ext(bm_inv_dest_colour, bm_zero); }) | onto(function() { gpu_set_colourwriteenable(false, true, true, false); })
    onto(function() { gpu_set_fog(true, c_yellow, 0, 0); }) | onto(function() { gpu_set_alphatestenable(true); gpu_set_alphatestref(255); })
    onto(function() { gpu_set_scissor(1, 0, 1, 1); global.cut = gpu_get_scissor(); }) | global.cut
  `,
});
