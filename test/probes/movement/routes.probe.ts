// The way that `mp_grid_path` takes through random grids.

import type { Probe } from '../support/probe.ts';

// The game's own random numbers differ from runner to runner.
const next = 'seed = (seed * 1103 + 12345) mod 1000003;';
const create = `grid = mp_grid_create(0, 0, 14, 12, 2, 2); path = path_add(); seed = 7;
  for (var n = 0; n < 120; n++) {
    mp_grid_clear_all(grid);
    repeat (5 + n mod 35) { ${next} mp_grid_add_cell(grid, seed mod 14, (seed div 14) mod 12); }
    ${next}
    var way = "", x1 = seed mod 14, y1 = (seed div 14) mod 12, x2 = (seed div 168) mod 14, y2 = (seed div 2352) mod 12;
    if (mp_grid_path(grid, path, 2 * x1, 2 * y1, 2 * x2, 2 * y2, n mod 7 > 0))
      for (var i = 0; i < path_get_number(path); i++)
        way += " " + string(path_get_point_x(path, i) div 2) + "," + string(path_get_point_y(path, i) div 2);
    say("route." + string(n) + ": |" + way);
  }`;

export default { runners: ['2022.11', '2024.13'], game: { objects: { obj_probe: { create } } } } satisfies Probe;
