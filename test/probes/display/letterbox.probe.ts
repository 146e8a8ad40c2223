/** Sizes of the application surface that leave fractions of a pixel beside it in the window. */
const sizes = [
  [96, 54],
  [96, 53],
  [96, 57],
  [97, 54],
  [31, 13],
];

const resize = ([width, height]: number[], at: number): string => `
  if (age == ${at * 2 + 1}) surface_resize(application_surface, ${width}, ${height});
  if (age == ${at * 2 + 2}) {
    var edges = application_get_position();
    say("edges.${at}: " + string(edges[0]) + " " + string(edges[1]) + " " + string(edges[2]) + " " + string(edges[3]));
    say("mouse.${at}: " + string(mouse_x) + " " + string(mouse_y) + " " + string(device_mouse_x_to_gui(0)) + " " + string(device_mouse_y_to_gui(0)));
  }`;

export default {
  runners: ['2.2.5', '2.3.2', '2024.13'],
  pictures: sizes.map((_, at) => at * 2 + 2),
  recording: '2 move 150 31',
  game: {
    general: { windowWidth: 171, windowHeight: 96 },
    sprites: { spr_check: { rows: ['#.#..', '.#.##', '##.#.'] } },
    objects: {
      obj_probe: {
        create: 'age = 0;',
        step: `age++; ${sizes.map(resize).join('')}`,
        draw: 'draw_clear(c_navy); draw_sprite_tiled_ext(spr_check, 0, 0, 0, 3.1, 3.1, c_white, 1);',
        drawGui: 'draw_sprite_ext(spr_check, 0, 3, 2, 5, 3, 0, c_red, 1);',
      },
    },
  },
};
