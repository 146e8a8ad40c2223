import { checks, generated } from '../support/checks.ts';
import { maskSprites, posed } from '../support/world.ts';

/** One tile, from 16,16 to 24,24. Each line sweeps across one of its edges in quarters of a pixel. */
const sweep = (test: string): string =>
  `r = ""; for (var d = 0; d < 24; d += 0.25) { var hit = ${test}; if (d == 0 || hit != was) r += string(d) + " "; was = hit; } => r`;

const lines = (version: readonly number[]): string[] => [
  ...generated('place', 24, (pick) => {
    const [x, y] = pick.among(['8 + d', pick.real(14, 26)], [pick.real(14, 26), '8 + d']);
    return `${posed(version, pick, 'id', 50, 50)} ${sweep(`place_meeting(${x}, ${y}, map)`)}`;
  }),
  ...generated('point', 4, (pick) => sweep(`position_meeting(8 + d, ${pick.real(15, 25)}, map)`)),
  ...generated('rectangle', 8, (pick) => {
    const [y, width, height] = [pick.real(12, 24), pick.real(0, 5), pick.real(-4, 6)];
    return sweep(`collision_rectangle(6 + d, ${y}, 6 + d + ${width}, ${y + height}, map, false, false) != noone`);
  }),
];

export default {
  runners: ['2024.14.1'],
  game: (version: readonly number[]) => ({
    sprites: { ...maskSprites, ts_wall_sprite: { rows: Array(8).fill('#'.repeat(16)) } },
    backgrounds: { ts_wall: { rows: Array(8).fill('#'.repeat(16)), tileSize: 8 } },
    objects: {
      obj_probe: {
        create: `map = layer_tilemap_create(layer_create(0), 0, 0, ts_wall, 5, 5); tilemap_set(map, 1, 2, 2); was = 0;
          ${checks(lines(version))}`,
      },
    },
  }),
};
