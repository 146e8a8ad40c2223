import { checks, generated, type Picker } from '../support/checks.ts';
import { make, row } from '../support/world.ts';

const point = (pick: Picker): string => `${pick.real(0, 90)}, ${pick.real(0, 90)}, ${pick.among(100, 100, 50, 180)}`;

function built(pick: Picker, fewest: number): string {
  const points = Array.from({ length: pick.whole(fewest, 5) }, () => `path_add_point(p, ${point(pick)});`);
  return `p = path_add(); path_set_kind(p, ${pick.whole(0, 1)}); path_set_closed(p, ${pick.whole(0, 1)}); path_set_precision(p, ${pick.whole(1, 9)}); ${points.join(' ')}`;
}

const described = (pick: Picker): string =>
  row(
    `path_get_length(p); path_get_number(p); path_get_x(p, ${pick.real(-0.1, 1.1)}); path_get_y(p, ${pick.real(0, 1)}); path_get_speed(p, 0.3); path_get_point_x(p, ${pick.whole(0, 1)}); path_get_point_y(p, 1); path_get_point_speed(p, 0); path_get_kind(p); path_get_closed(p); path_get_precision(p)`,
    1,
  );

const edits: ((pick: Picker) => string)[] = [
  (pick) => `path_insert_point(p, ${pick.whole(-1, 5)}, ${point(pick)}); path_reverse(p);`,
  (pick) => `path_change_point(p, ${pick.whole(-1, 5)}, ${point(pick)}); path_delete_point(p, ${pick.whole(-1, 5)});`,
  (pick) => `path_mirror(p); path_shift(p, ${pick.real(-9, 9)}, 2);`,
  (pick) => `path_flip(p); path_rescale(p, ${pick.real(-2, 2)}, 2);`,
  (pick) => `path_rotate(p, ${pick.real(-90, 400)});`,
  () => 'var q = path_duplicate(p); path_append(p, pth_stored); path_append(p, q); path_delete(q);',
  () => 'path_assign(p, pth_stored);',
];

const lines = [
  'name: => path_get_name(pth_stored) + path_get_name(path_add()) + path_get_name(path_duplicate(pth_stored))',
  `exists: => ${row('path_exists(pth_stored); path_exists(99); path_exists(-1)')}`,
  ...generated('shape', 8, (pick) => `${built(pick, 2)} => ${described(pick)}`),
  ...edits.flatMap((edit, at) =>
    generated(`edit${at}`, 1, (pick) => `${built(pick, 3)} ${edit(pick)} => ${described(pick)}`),
  ),
];

const walkers = (version: readonly number[]): string[] =>
  generated('start', 10, (pick) => {
    const start = `path_start(p, ${pick.among(1, 1, -1) * pick.real(5, 40)}, ${pick.whole(0, 3)}, ${pick.whole(0, 1)});`;
    const more = pick.among(
      '',
      '',
      'path_scale = 0.5; path_orientation = 30;',
      'path_position = 0.5;',
      'path_position = 0.2; path_speed = 0; speed = 2;',
      'gravity = 1;',
    );
    return `var ${built(pick, 2)} with (${make(version, 'obj_walker', 10, 20)}) { n = ++global.n; ${start} ${more} } => 0`;
  });

export default {
  runners: ['1.4.9999', '2.3.5', '2024.14.1'],
  frames: 14,
  game: (version: readonly number[]) => ({
    paths: {
      pth_stored: {
        smooth: true,
        points: [
          [0, 0],
          [40, 5, 60],
          [30, 50],
        ],
      },
    },
    objects: {
      obj_probe: { create: `global.n = 0; var p; ${checks([...lines, ...walkers(version)], { catching: false })}` },
      obj_walker: {
        create: 'age = 0; ends = 0;',
        pathEnded: 'ends += age + 1;',
        endStep: `if (++age mod 6 == 1) say("walker" + string(n) + "." + string(age) + ": " + ${row('x; y; direction; speed; path_position * 100; path_positionprevious * 100; path_speed; path_index >= 0; ends', 1)});
          if (age == 12 && n mod 3 == 0) path_end();`,
      },
    },
  }),
};
