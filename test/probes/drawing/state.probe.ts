import { lineProbe } from '../support/lines.ts';
import { pictureGame } from '../support/pictures.ts';

const setup = `function entries(m) { var s = {}; for (var k = ds_map_find_first(m); k != undefined; k = ds_map_find_next(m, k)) s[$ k] = m[? k]; return s; }
  function words(v) { var b = buffer_create_from_vertex_buffer(v, buffer_fixed, 1), a = []; for (var i = 0; i < buffer_get_size(b); i += 4) array_push(a, real(buffer_peek(b, i, buffer_u32))); return a; }
  function format() { vertex_format_begin(); vertex_format_add_position(); vertex_format_add_colour(); return vertex_format_end(); }
  function filled(n) { var v = vertex_create_buffer(); vertex_begin(v, format()); for (var i = 0; i < n; i++) { vertex_position(v, i, 2); vertex_colour(v, c_orange, 0.5); } vertex_end(v); return v; }`;

const lines = `
  entries(gpu_get_state())
  gpu_push_state(); gpu_set_texfilter(true); gpu_set_texrepeat(true); gpu_set_tex_mip_bias(1.5); gpu_set_fog(true, c_red, 1, 2); gpu_set_blendmode(bm_subtract) => entries(gpu_get_state()) | gpu_pop_state()
  gpu_push_state(); gpu_set_stencil_read_mask(300); gpu_set_stencil_ref(-1); gpu_set_alphatestref(-5); gpu_set_zfunc(99); gpu_set_cullmode(7) => gpu_get_stencil_read_mask() | gpu_get_stencil_ref() | gpu_get_alphatestref() | gpu_get_zfunc() | gpu_get_cullmode() | gpu_pop_state()
  gpu_push_state(); gpu_set_blendmode(99) => gpu_get_blendmode() | gpu_get_blendmode_ext_sepalpha() | gpu_set_blendmode_ext(0, 99) | gpu_get_blendmode_ext() | gpu_set_blendmode(bm_min) | gpu_get_blendmode() | gpu_get_blendmode_ext() | gpu_get_blendequation_sepalpha() | gpu_pop_state()
  gpu_push_state(); gpu_set_blendmode_ext_sepalpha([2, 3, 4, 5]); gpu_set_blendequation_sepalpha(bm_eq_max, bm_eq_min) => gpu_get_blendmode() | gpu_get_blendmode_ext() | gpu_get_blendmode_srcalpha() | gpu_get_blendequation() | gpu_set_blendmode_ext([1]) | gpu_set_colourwriteenable([1, 1]) | gpu_set_fog([1]) | gpu_pop_state()
  gpu_push_state(); gpu_set_blendmode_ext(bm_src_alpha, bm_one) => gpu_get_blendmode() | gpu_set_blendequation(bm_eq_max) | gpu_get_blendmode() | gpu_set_blendmode(bm_normal) | gpu_get_blendequation() | gpu_pop_state()
  gpu_push_state(); gpu_set_tex_mip_enable(5); gpu_set_tex_max_aniso(7.5); gpu_set_tex_min_mip(1.5); gpu_set_tex_mip_filter_ext(2, tf_anisotropic) => gpu_get_tex_mip_enable() | gpu_get_tex_max_aniso() | gpu_get_tex_min_mip_ext(3) | gpu_get_tex_mip_filter() | gpu_get_tex_mip_filter_ext(2) | gpu_get_texfilter_ext(8) | gpu_get_texrepeat_ext(-1) | gpu_pop_state()
  gpu_get_scissor() | gpu_set_scissor(1.6, 2, 300, -4) | gpu_get_scissor() | gpu_set_scissor({x: 1, y: 2, w: 3, h: 4}) | gpu_get_scissor() | gpu_set_scissor({x: 1}) | gpu_pop_state() | gpu_get_depth()
  draw_light_get(0) | draw_light_get_ambient() | draw_get_lighting() | draw_light_define_direction(1, 3, 0, 4, c_red) | draw_light_get(1) | draw_light_enable(1, true) | draw_light_get(1) | draw_light_get(8) | draw_light_define_ambient(-1) | draw_light_get_ambient()
  draw_get_colour() | draw_get_alpha() | draw_get_font() | draw_get_halign() | draw_get_circle_precision() | draw_get_swf_aa_level()
  draw_set_colour(-1); draw_set_alpha(0.3); draw_set_halign(7); draw_set_valign(1.7) => draw_get_colour() | draw_get_alpha() | draw_get_halign() | draw_get_valign() | draw_set_alpha(2) | draw_get_alpha() | draw_set_alpha(-1) | draw_get_alpha() | draw_set_halign(0) | draw_set_valign(0) | draw_set_alpha(1)
  draw_set_font(fnt) => draw_get_font() | draw_set_font(99) | draw_get_font() | draw_set_font(fnt) | draw_set_font(noone) | draw_get_font() | draw_set_font(-1) | draw_get_font()
  font_get_name(fnt) | font_get_fontname(fnt) | font_get_size(fnt) | font_get_bold(fnt) | font_get_first(fnt) | font_get_last(fnt) | font_get_uvs(fnt) | font_get_sdf_spread(fnt) | font_get_name(99) | font_get_name(-1)
  var i = font_get_info(fnt); var a = i.glyphs.a; i.glyphs = 0; i.effectParams = 0; i.texture = 0 => i | a
  f = font_add_sprite_ext(spr, "xy", true, 1) => font_get_name(f) | font_get_fontname(f) | font_get_size(f) | font_get_first(f) | font_get_last(f) | font_get_info(f).glyphs | font_get_uvs(f)
  draw_set_font(f) => string_width("xx") | string_width("x x") | string_width("q") | string_height("x") | string_height("") | font_delete(f) | draw_get_font() | string_width("x") | font_get_name(f) | font_get_size(f) | font_get_fontname(f) | font_get_info(f)
  f = font_add_sprite(spr, 40, false, -2); draw_set_font(f) => f | font_get_first(f) | font_get_last(f) | string_width("((") | string_width(" ") | font_replace_sprite(f, spr, 65, false, 3) | string_width("AA") | font_replace_sprite_ext(f, spr, "z", false, 0)
  draw_set_font(fnt) => string_width(12.5) | string_width("a\\tb") | string_height("a\\r\\nb\\rc\\n") | string_width_ext("ab cd ef", -1, 0) | string_height_ext("ab cd ef", 2.7, 12) | string_height_ext("ab-cd ef", 0, 5) | string_height_ext("", 5, 5) | string_width(undefined)
  draw_set_font(-1) => string_width("Hello") | string_height("a") | string_width("é€") | string_width_ext("one two three", 20, 70) | string_height_ext("one two three", 20, 70) | font_exists(-1) | font_add_get_enable_aa()
  var t = sprite_get_texture(spr, 0) => texture_get_width(t) | texture_get_texel_width(t) | texture_get_uvs(t) | sprite_get_uvs(spr, 0) | sprite_get_uvs(spr, -1) | texture_get_width(-1) | texture_get_texel_width(-1) | sprite_get_texture(spr, 9) == t
  var s = surface_create(20, 10), t = surface_get_texture(s) => typeof(t) | texture_get_width(t) | texture_get_texel_height(t) | texture_get_uvs(t) | texture_is_ready(t) | surface_get_texture(99)
  var a = surface_create(1, 1), b = surface_create(1, 1); surface_free(a) => a | b | surface_create(1, 1) | surface_exists(a) | surface_create(1, 1)
  surface_create(-1, 1) | surface_create(20000, 1) | surface_create(1, 1, 99) | surface_format_is_supported(surface_r16float) | surface_format_is_supported(0) | surface_get_depth_disable()
  var s = surface_create(2, 2); surface_set_target(s) => surface_get_target() == s | surface_get_target_ext(0) == s | surface_get_target_depth() == s | surface_get_target_ext(1) | surface_free(s) | surface_resize(s, 3, 3) | surface_reset_target() | surface_exists(s) | surface_reset_target()
  var s = surface_create(2, 2) => surface_resize(s, 0, 1) | surface_resize(s, 5.9, 1) | surface_get_width(s) | surface_free(s) | surface_set_target(s) | surface_resize(s, 1, 1) | surface_getpixel(s, 0, 0) | surface_has_depth(s)
  var p = sprite_duplicate(spr); sprite_set_speed(p, 5, 7) => sprite_get_speed(p) | sprite_get_speed_type(p) | sprite_delete(p) | sprite_duplicate(spr) - p | sprite_get_name(p) | sprite_get_number(p) | sprite_get_width(p) | sprite_get_info(spr).messages
  var p = sprite_duplicate(spr); sprite_set_bbox(p, 1, 2, 3, 4) => sprite_get_bbox_mode(p) | sprite_get_bbox_left(p) | sprite_set_bbox_mode(p, 7) | sprite_get_bbox_mode(p) | sprite_get_bbox_right(p) | sprite_set_bbox_mode(p, 0) | sprite_get_bbox_right(p)
  var n = sprite_nineslice_create(); n.left = 2.7; n.top = -1; n.enabled = 5; n.tilemode[1] = 3 => n.left | n.top | n.enabled | n.tilemode | instanceof(n) | is_struct(n) | variable_struct_get_names(n) | sprite_get_nineslice(spr_nine1).right | sprite_get_nineslice(spr_nine1).tilemode
  draw_sprite_part(spr_nine0, 0, 0, 0, 4, 4, 0, 0) | draw_sprite_general(spr_nine0, 0, 0, 0, 4, 4, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1) | draw_sprite_tiled(spr_nine0, 0, 0, 0) | draw_sprite_pos(spr_nine0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 1) | draw_sprite_part_ext(spr_nine0, 0, 0, 0, 4, 4, 0, 0, 1, 1, 0, 1)
  var f = format() => f | format() | vertex_format_get_info(f) | vertex_format_delete(f) | vertex_format_exists(f) | vertex_format_delete(f) | vertex_format_exists(f)
  vertex_format_begin() => vertex_format_begin() | vertex_format_end() | vertex_format_end() | vertex_format_add_colour()
  vertex_format_begin(); vertex_format_add_position_3d(); vertex_format_add_normal(); vertex_format_add_texcoord(); vertex_format_add_custom(vertex_type_float4, vertex_usage_tangent); vertex_format_add_custom(vertex_type_ubyte4, vertex_usage_blendindices) => vertex_format_get_info(vertex_format_end())
  v = filled(2) => v | vertex_get_number(v) | vertex_get_buffer_size(v) | words(v) | vertex_end(v) | vertex_position(v, 1, 1)
  v = vertex_create_buffer_ext(10) => vertex_get_number(v) | vertex_get_buffer_size(v) | vertex_get_buffer_size(vertex_create_buffer_ext(1000)) | words(v)
  v = vertex_create_buffer_ext(300); vertex_begin(v, format()); repeat (40) { vertex_position(v, 1, 2); vertex_argb(v, $80112233); } => vertex_get_number(v) | vertex_end(v) | vertex_get_buffer_size(v) | words(v)[2]
  v = vertex_create_buffer(); vertex_begin(v, format()) => vertex_colour(v, c_red, 2) | vertex_position(v, 1, 2) | vertex_position(v, 1, 2) | vertex_position(v, 1, 2) | vertex_end(v) | vertex_get_number(v) | vertex_begin(v, format())
  v = filled(3) => vertex_freeze(v) | vertex_freeze(v) | vertex_get_number(v) | vertex_get_buffer_size(v) | vertex_begin(v, format()) | buffer_create_from_vertex_buffer(v, buffer_fixed, 1) | vertex_delete_buffer(v) | vertex_buffer_exists(v) | vertex_create_buffer() == v
  var b = buffer_create(40, buffer_fixed, 1); v = vertex_create_buffer_from_buffer(b, format()) => vertex_get_number(v) | vertex_get_buffer_size(v) | vertex_get_number(vertex_create_buffer_from_buffer_ext(b, format(), 4, 2)) | vertex_create_buffer_from_buffer_ext(b, format(), 0, 4)
  v = filled(3); var b = buffer_create_from_vertex_buffer_ext(v, buffer_grow, 4, 1, 5) => buffer_get_size(b) | buffer_tell(b) | buffer_copy_from_vertex_buffer(v, 0, 3, b, 4) | buffer_get_size(b) | vertex_update_buffer_from_vertex(v, 3, filled(2)) | vertex_get_number(v) | vertex_update_buffer_from_buffer(v, 60, b, 0, 12) | vertex_get_number(v)
  shader_current() | shader_reset() | shader_set(-1) | shader_set(5) | shader_get_name(0) | shader_is_compiled(-1) | shaders_are_supported()
  make_colour_rgb(256, -1, 2.7) | make_colour_hsv(300, -5, 128) | merge_colour(c_red, c_blue, 1.5) | colour_get_red(-1) | colour_get_saturation(c_orange) | colour_get_hue(c_fuchsia) | colour_get_value(2.7) | colour_get_blue(4294967295)`;

const { objects: _, ...game } = pictureGame([2024, 14], {});

export default lineProbe({
  knownDifferences: {
    'typeof.1': "the runner gives a surface's texture as an int64",
    'surface_create.1':
      "gmrun's application surface has the id 0 from the start; the runner numbers it when it first draws",
    'surface_create.2': 'gmrun refuses a surface that no GPU could make',
    'sprite_get_speed.1': 'gmrun keeps no speed type that is not a constant',
    'instanceof.1':
      'the runner hides the fields of its own structs from reflection, and converts what is written to them',
    'format.1': 'the runner numbers vertex formats from 16777216',
    'vertex_format_begin.1': 'the runner numbers vertex formats from 16777216',
    'vertex_format_get_info.1': 'the runner reports blend indices as texture coordinates',
    'vertex_get_number.3': 'a vertex buffer grows by other steps',
  },
  runners: ['2024.14.1'],
  setup,
  lines,
  game,
});
