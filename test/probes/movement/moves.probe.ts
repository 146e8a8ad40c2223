import { checks, generated, type Picker } from '../support/checks.ts';
import { isFrom, make, maskSprites, row } from '../support/world.ts';

const state = 'x; y; direction; speed; hspeed; vspeed';
const planned = 'path_get_number(path); path_get_length(path); path_get_x(path, 0.4); path_get_y(path, 1); direction';

function lines(version: readonly number[]): string[] {
  const at = (pick: Picker): string => `${pick.real(0, 60)}, ${pick.real(0, 60)}`;
  const sweep = (name: string, count: number, call: (pick: Picker) => string, shown = state): string[] =>
    generated(name, count, (pick) => {
      const start = `x = ${pick.real(10, 50)}; y = ${pick.real(10, 50)}; xprevious = x - 2; yprevious = y + 1;`;
      const motion = `speed = ${pick.real(-2, 7)}; direction = ${pick.real(0, 359)}; path_clear_points(path); r = 0;`;
      return `${start} ${motion} ${call(pick)}; => ${row(`r; ${shown}`, 2)}`;
    });
  const against = (pick: Picker): string => pick.among('solid', 'all');
  const avoiding = (pick: Picker, name: string, middle: string): string =>
    pick.among(`r = ${name}(${middle}, ${pick.whole(0, 1)})`, `r = ${name}_object(${middle}, obj_wall)`);
  const settings = (pick: Picker): string =>
    `mp_potential_settings(${pick.whole(0, 90)}, ${pick.whole(0, 40)}, ${pick.whole(0, 4)}, ${pick.whole(0, 1)});`;
  const gridded = (pick: Picker): string =>
    `mp_grid_clear_all(grid); mp_grid_add_instances(grid, ${pick.among('obj_wall', 'all', 'obj_soft')}, ${pick.whole(0, 1)});`;
  return [
    ...sweep('set', 3, (pick) => `motion_set(${pick.real(-400, 400)}, ${pick.real(-5, 5)})`),
    ...sweep('add', 3, (pick) => `motion_add(${pick.real(-400, 400)}, ${pick.real(-5, 5)})`),
    ...sweep('axes', 3, (pick) => `hspeed = ${pick.whole(-1, 1)}; vspeed = ${pick.whole(-1, 1)}`),
    ...sweep('towards', 3, (pick) => `move_towards_point(${pick.among(at(pick), 'x, y')}, ${pick.real(-3, 5)})`),
    ...sweep(
      'snap',
      3,
      (pick) => `move_snap(${pick.real(-1, 9)}, ${pick.real(0, 9)}); r = place_snapped(${pick.real(-1, 3)}, 1)`,
    ),
    ...sweep('wrap', 3, (pick) => `x *= 3; y -= 40; move_wrap(${pick.whole(0, 1)}, true, ${pick.real(-9, 9)})`),
    ...sweep(
      'random',
      3,
      (pick) =>
        `random_set_seed(${pick.whole(1, 999)}); move_random(${pick.real(0, 9)}, ${pick.whole(0, 2)}); r = random(9)`,
    ),
    ...sweep('contact', 6, (pick) => `move_contact_${against(pick)}(${pick.whole(0, 23) * 15}, ${pick.real(-1, 20)})`),
    ...sweep('outside', 6, (pick) => `move_outside_${against(pick)}(${pick.whole(0, 23) * 15}, ${pick.real(-1, 9)})`),
    ...sweep('bounce', 8, (pick) => `move_bounce_${against(pick)}(${pick.whole(0, 1)})`),
    ...sweep('linear', 5, (pick) => avoiding(pick, 'mp_linear_step', `${at(pick)}, ${pick.real(-1, 30)}`)),
    ...sweep(
      'potential',
      6,
      (pick) => settings(pick) + avoiding(pick, 'mp_potential_step', `${at(pick)}, ${pick.among(1, 2.5, 4, 30)}`),
    ),
    ...sweep(
      'linearPath',
      5,
      (pick) => avoiding(pick, 'mp_linear_path', `path, ${at(pick)}, ${pick.real(0, 9)}`),
      planned,
    ),
    ...sweep(
      'potentialPath',
      5,
      (pick) =>
        `mp_potential_settings(30, 10, 3, true); ${avoiding(pick, 'mp_potential_path', `path, ${at(pick)}, ${pick.whole(1, 5)}, ${pick.real(0.5, 4)}`)}`,
      planned,
    ),
    ...sweep(
      'gridPath',
      6,
      (pick) => `${gridded(pick)} r = mp_grid_path(grid, path, ${at(pick)}, ${at(pick)}, ${pick.whole(0, 1)})`,
      planned,
    ),
    ...sweep(
      'cells',
      6,
      (pick) =>
        `${gridded(pick)} mp_grid_add_rectangle(grid, ${at(pick)}, ${at(pick)}); mp_grid_clear_rectangle(grid, ${at(pick)}, ${at(pick)});
      mp_grid_add_cell(grid, ${pick.real(-1, 9)}, 2); mp_grid_clear_cell(grid, 3, ${pick.real(-1, 9)});
      for (var i = 0; i < 100; i++) r += mp_grid_get_cell(grid, i mod 10 - 1, i div 10 - 1) * i`.replace(/\s+/g, ' '),
      'x',
    ),
    ...sweep('collide', isFrom(version, 2023) ? 12 : 0, (pick) => {
      const more = pick.among(
        '',
        `, ${pick.whole(1, 8)}`,
        `, 4, ${pick.whole(-1, 1)}, ${pick.whole(-1, 1)}`,
        `, 6, 0, 0, ${pick.real(-1, 5)}, ${pick.real(-1, 5)}`,
      );
      return `r = array_length(move_and_collide(${pick.real(-9, 9)}, ${pick.real(-9, 9)}, obj_wall${more}))`;
    }),
  ];
}

export default {
  runners: ['1.4.9999', '2022.9', '2024.14.1'],
  game: (version: readonly number[]) => ({
    sprites: maskSprites,
    objects: {
      obj_probe: {
        sprite: 'spr_box',
        create: `var r, path = path_add(), grid = mp_grid_create(2, -1, 8, 8, 8, 7);
          with (${make(version, 'obj_wall', 20, 30)}) image_yscale = 5;
          with (${make(version, 'obj_wall', 40, 14)}) image_xscale = 3;
          with (${make(version, 'obj_soft', 42, 40)}) { image_xscale = 2; image_yscale = 2; }
          ${checks(lines(version), { catching: false })}
          mp_grid_destroy(grid);`,
      },
      obj_wall: { sprite: 'spr_box', solid: true },
      obj_soft: { sprite: 'spr_precise' },
    },
  }),
};
