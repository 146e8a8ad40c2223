import { sceneProbe } from '../support/scenes.ts';

const corner = (x: number, y: number, u: number, v: number, z = 0) =>
  `vertex_position_3d(quad, ${x}, ${y}, ${z}); vertex_colour(quad, ${u ? 'c_white' : 'c_yellow'}, 1); vertex_texcoord(quad, ${u}, ${v});`;
const world = (values: string) => `matrix_set(matrix_world, matrix_build(${values}));`;
const submit = 'vertex_submit(quad, pr_trianglestrip, sprite_get_texture(spr, 0));';

export default sceneProbe({
  runners: ['2024.14.1'],
  always: {
    create: `vertex_format_begin(); vertex_format_add_position_3d(); vertex_format_add_colour(); vertex_format_add_texcoord(); format = vertex_format_end();
      quad = vertex_create_buffer(); vertex_begin(quad, format); ${corner(0, 0, 0, 0)} ${corner(32, 0, 1, 0)} ${corner(0, 32, 0, 1)} ${corner(32, 32, 1, 1)} vertex_end(quad);`,
    drawEnd:
      'matrix_set(matrix_world, matrix_build_identity()); draw_set_colour(c_white); draw_set_alpha(1); draw_set_circle_precision(24);',
  },
  scenes: [
    {
      draw: 'draw_rectangle(4, 4, 40, 30, true); draw_rectangle_colour(90, 40, 50, 4, c_red, c_lime, c_blue, c_white, false); draw_set_alpha(0.5); draw_rectangle(10, 50, 60, 80, true); draw_rectangle(70.25, 50.75, 110.75, 80.25, false);',
    },
    {
      draw: 'draw_circle(24, 24, 19, false); draw_circle_colour(80, 30, 25, c_white, c_blue, false); draw_set_circle_precision(8); draw_ellipse_colour(6, 54, 71, 90, c_red, c_yellow, false);',
    },
    {
      draw: 'draw_roundrect(4, 4, 60, 40, false); draw_roundrect_colour_ext(66, 6, 122, 60, 24, 14, c_red, c_navy, false); draw_set_alpha(0.5); draw_roundrect_ext(6, 50, 56, 64, 30, 30, false);',
    },
    {
      draw: 'for (var i = 0; i < 4; i++) draw_healthbar(6 + i * 30, 6, 30 + i * 30, 46, 30, c_black, c_red, c_lime, i, true, i & 1); draw_healthbar(6, 60, 106, 70, 100, c_gray, c_red, c_lime, 0, false, true); draw_healthbar(6, 78, 106, 88, 0, c_gray, c_red, c_lime, 0, true, false);',
    },
    {
      draw: 'draw_line(4, 4, 100, 4); draw_line(4, 8, 4, 80); draw_line_width(14, 14, 110, 37, 5); draw_line_width_colour(20, 60, 90, 60, 4, c_red, c_blue); draw_point(120, 90); draw_triangle_colour(20, 70, 71, 77, 33, 93, c_red, c_lime, c_blue, false); draw_arrow(80, 80, 120, 80, 9);',
    },
    {
      draw: 'draw_primitive_begin(pr_trianglefan); draw_vertex_colour(60, 48, c_white, 1); for (var i = 0; i <= 7; i++) draw_vertex_colour(60 + lengthdir_x(41, i * 37 + 3), 48 + lengthdir_y(41, i * 37 + 3), c_orange, 0); draw_primitive_end();',
    },
    {
      draw: 'draw_set_alpha(0.5); draw_set_colour(c_aqua); draw_primitive_begin(pr_trianglestrip); for (var i = 0; i < 9; i++) { draw_vertex(i * 15, 40 + sin(i) * 13); draw_vertex(i * 15, 90); } draw_primitive_end();',
    },
    {
      draw: 'gpu_set_texrepeat(true); draw_primitive_begin_texture(pr_trianglestrip, sprite_get_texture(spr, 0)); draw_vertex_texture(8, 8, 0, 0); draw_vertex_texture(104, 8, 3, 0); draw_vertex_texture(8, 72, 0, 2); draw_vertex_texture(104, 72, 3, 2); draw_primitive_end(); gpu_set_texrepeat(false);',
    },
    {
      draw: `${submit} ${world('50, 80, 0, 0, 0, 90, 2, 1, 1')} ${submit} ${world('90, 4, 0, 0, 0, 0, 1, 1, 1')} vertex_submit(quad, pr_trianglelist, -1);`,
    },
    {
      draw: `vertex_freeze(quad); matrix_stack_push(matrix_build(20, 10, 0, 0, 0, 0, 2, 2, 1)); matrix_stack_push(matrix_build(10, 4, 0, 0, 0, 0, 1, 1, 1)); matrix_set(matrix_world, matrix_stack_top()); ${submit} draw_set_font(fnt); draw_text(0, 24, "hello"); draw_rectangle(-10, 0, -4, 9, false); matrix_stack_clear();`,
    },
    {
      draw: 'var m = matrix_build_identity(); m[4] = 1; m[12] = 0.25; matrix_set(matrix_world, m); draw_sprite_ext(spr, 0, 20, 30, 2, 2, 0, c_black, 0.5); matrix_set(matrix_world, matrix_build_identity()); draw_sprite(spr, 0, 20, 30);',
    },
    {
      draw: `gpu_set_ztestenable(true); gpu_set_zwriteenable(true); ${world('10, 10, -5, 0, 0, 0, 1, 1, 1')} ${submit} ${world('24, 20, 5, 0, 0, 0, 2, 2, 1')} ${submit} ${world('60, 50, 0, 0, 60, 0, 2, 1, 1')} vertex_submit(quad, pr_trianglestrip, -1); gpu_set_ztestenable(false);`,
    },
    {
      draw: `gpu_set_cullmode(cull_counterclockwise); ${submit} ${world('80, 4, 0, 0, 0, 0, -1, 1, 1')} ${submit} draw_sprite(spr, 0, 0, 60); matrix_set(matrix_world, matrix_build_identity()); draw_circle(100, 70, 13, false); draw_rectangle(6, 60, 30, 80, false); gpu_set_cullmode(cull_noculling);`,
    },
    {
      draw: `var cam = camera_create(); camera_set_view_mat(cam, matrix_build_lookat(10, 60, -40, 16, 16, 0, 0, 0, 1)); camera_set_proj_mat(cam, matrix_build_projection_perspective_fov(60, 4 / 3, 1, 1000)); camera_apply(cam); vertex_submit(quad, pr_trianglestrip, -1);`,
    },
    {
      draw: `matrix_set(matrix_view, matrix_build_lookat(20, 20, -10, 20, 20, 0, 0, 1, 0)); matrix_set(matrix_projection, matrix_build_projection_ortho(64, 48, 1, 1000)); ${submit}`,
      drawGui: 'draw_sprite(spr, 0, 110, 80);',
    },
  ],
});
