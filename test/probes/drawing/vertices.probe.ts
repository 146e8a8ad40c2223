// A cell for each of the ways to draw that no other probe has, and for paths of several lengths.

const corners = [
  [2, 2, 0, 0],
  [26, 2, 1, 0],
  [2, 26, 0, 1],
  [26, 26, 1, 1],
];
const each = (call) => corners.map(([x, y, u, v]) => call(`x + ${x}, y + ${y}`, `${u}, ${v}`)).join(' ');
const four = 'c_red, c_lime, c_blue, c_white';
const texture = 'sprite_get_texture(spr_a, 0)';
const buffered = `var b = vertex_create_buffer(); vertex_begin(b, format);
  ${each((at, uv) => `vertex_position_3d(b, ${at}, 0); vertex_color(b, c_yellow, 1); vertex_texcoord(b, ${uv});`)} vertex_end(b);`;
const cells = [
  `draw_primitive_begin_texture(pr_trianglestrip, ${texture}); ${each((at, uv) => `draw_vertex_texture(${at}, ${uv});`)} draw_primitive_end();`,
  `draw_primitive_begin_texture(pr_trianglestrip, ${texture}); ${each((at, uv) => `draw_vertex_texture_color(${at}, ${uv}, c_aqua, 0.5);`)} draw_primitive_end();`,
  `draw_primitive_begin(pr_trianglefan); ${each((at) => `draw_vertex_color(${at}, c_red, 1);`)} draw_primitive_end();`,
  `${buffered} vertex_submit(b, pr_trianglestrip, ${texture});`,
  `${buffered} vertex_submit_ext(b, pr_trianglelist, -1, 1, 3);`,
  `draw_rectangle_color(x + 2, y + 2, x + 26, y + 20, ${four}, false); draw_line_width_color(x + 2, y + 26, x + 26, y + 26, 4, c_red, c_blue);`,
  'draw_circle_color(x + 9, y + 9, 7, c_red, c_blue, false); draw_ellipse_color(x + 4, y + 19, x + 28, y + 29, c_lime, c_white, false);',
  'draw_triangle_color(x + 2, y + 2, x + 26, y + 6, x + 8, y + 20, c_red, c_lime, c_blue, false); draw_line_color(x + 2, y + 26, x + 26, y + 26, c_red, c_blue);',
  'draw_roundrect_color(x + 2, y + 2, x + 26, y + 14, c_red, c_blue, false); draw_roundrect_color_ext(x + 2, y + 16, x + 26, y + 28, 4, 6, c_red, c_lime, false);',
  `draw_set_font(font); draw_text_color(x, y, "aa", ${four}, 1); draw_text_ext_color(x + 16, y, "a a", 6, 5, ${four}, 1);`,
  `draw_text_transformed_color(x, y, "a", 2, 3, 0, ${four}, 1); draw_text_ext_transformed_color(x + 16, y, "a a", 6, 5, 2, 2, 0, ${four}, 0.5);`,
  'draw_tile(ts_a, 1, 0, x, y); draw_tile(ts_a, tile_set_rotate(tile_set_flip(1, true), true), 0, x + 8, y); draw_tilemap(map, x, y + 8);',
  'sprite_index = spr_a; image_xscale = 4; image_yscale = 2; image_blend = c_yellow; draw_self();',
  ...[0.3, 0.4, 0.47, 0.55].flatMap((scale) =>
    ['pth_loop', 'pth_bent', 'pth_closed', 'pth_smooth'].map(
      (path) =>
        `var p = path_duplicate(${path}); path_rescale(p, ${scale}, ${scale}); draw_path(p, x + 12.25, y + 3.25, false);`,
    ),
  ),
];
const rows = ['rrgg', 'rrgb', 'bw.y', 'cmyy'];
const points = [
  [0, 0],
  [20, 5],
  [25, 40],
  [-15, 30],
];

export default {
  runners: ['2024.14.1'],
  pictures: [2],
  tolerance: 2,
  game: {
    sprites: { spr_a: { rows } },
    backgrounds: { ts_a: { rows: rows.map((row) => `....${row}`), tileSize: 4 } },
    paths: {
      pth_loop: { points, smooth: true, closed: true },
      pth_bent: { points },
      pth_closed: { points, closed: true },
      pth_smooth: { points, smooth: true },
    },
    rooms: { rm: { size: [192, 160], instances: ['obj_probe'] } },
    objects: {
      obj_probe: {
        create: `vertex_format_begin(); vertex_format_add_position_3d(); vertex_format_add_color(); vertex_format_add_texcoord();
          format = vertex_format_end(); font = font_add_sprite(spr_a, 97, false, 1);
          map = layer_tilemap_create(layer_create(5), -99, 0, ts_a, 3, 2); tilemap_clear(map, 1);`,
        draw: cells.map((gml, at) => `x = ${(at % 6) * 32}; y = ${Math.floor(at / 6) * 32}; ${gml}`).join('\n'),
      },
    },
  },
};
