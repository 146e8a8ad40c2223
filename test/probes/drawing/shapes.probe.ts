import { cellGame } from '../support/pictures.ts';

const box = 'x + 2, y + 3, x + 36, y + 30';
const odd = 'x + 35.3, y + 31.6, x + 3.2, y + 2.1';
const both = (call: (outline: boolean) => string) => [false, true].map((outline) => `${call(outline)};`);

const lines = [
  ...both((outline) => `draw_set_alpha(0.5); draw_rectangle(${box}, ${outline})`),
  ...both((outline) => `draw_rectangle_colour(${odd}, c_red, c_lime, c_blue, c_white, ${outline})`),
  `draw_triangle(${box}, x + 5, y + 38, false); draw_triangle_colour(${box}, x + 30, y, c_red, c_lime, c_blue, false);`,
  'draw_circle(x + 10, y + 10, 9, false); draw_circle_colour(x + 28, y + 28, 9.3, c_red, c_blue, false);',
  `draw_ellipse(${box}, false); draw_set_circle_precision(8); draw_ellipse_colour(${odd}, c_red, c_blue, false); draw_set_circle_precision(24);`,
  `draw_roundrect(${box}, false); draw_roundrect_ext(x, y + 33, x + 40, y + 40, 9, 5, false);`,
  `draw_roundrect_colour(${box}, c_red, c_blue, false); draw_roundrect_colour_ext(x, y + 33, x + 40, y + 40, 9, 5, c_red, c_blue, false);`,
  'draw_point(x + 2, y + 2); draw_point_colour(x + 5.3, y + 2.6, c_red); draw_line(x, y + 9, x + 30, y + 9); draw_line_colour(x + 3.2, y + 12.1, x + 9.3, y + 38.4, c_red, c_blue);',
  `draw_line_width(${box}, 3); draw_line_width_colour(x + 30, y, x + 3, y + 36, 4, c_red, c_blue);`,
  'draw_arrow(x + 2, y + 20, x + 38, y + 20, 9);',
  'draw_set_colour(c_teal); draw_button(x, y, x + 36, y + 14, true); draw_button(x, y + 20, x + 36, y + 36, false);',
  ...[0, 3].map((side) => `draw_healthbar(${box}, ${30 + side * 20}, c_gray, c_red, c_lime, ${side}, true, true);`),
  'var grid = mp_grid_create(x, y, 3, 2, 9, 12); mp_grid_add_cell(grid, 1, 0); mp_grid_draw(grid);',
  'draw_path(pth, x + 2.2, y + 2.2, false);',
  'draw_primitive_begin(pr_trianglefan); draw_vertex(x, y); draw_vertex_colour(x + 30, y + 3, c_red, 0.5); draw_vertex(x + 20, y + 30); draw_vertex(x + 2, y + 20); draw_primitive_end();',
];

export default {
  runners: ['1.4.9999', '2.3.5', '2024.14.1'],
  pictures: [2],
  tolerance: 2,
  game: (version) => cellGame(version, lines),
};
