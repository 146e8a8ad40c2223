import { checks, generated } from '../support/checks.ts';

/** Scaled so that six decimals show the last of 32 bits. */
const exactly = (...values: string[]): string => values.map((value) => `show(${value} * 1024)`).join(' + " " + ');

const lines = [
  ...[45, 135, 225, 315].map(
    (way) => `diagonal.${way}: => ${exactly(`lengthdir_x(2, ${way})`, `lengthdir_y(2, ${way})`)}`,
  ),
  ...generated('point', 10, (pick) => {
    const ends = [0, 1, 2, 3].map(() => pick.real(-90, 90)).join(', ');
    return `=> ${exactly(`point_direction(${ends})`, `point_distance(${ends})`)}`;
  }),
  ...generated('motion', 12, (pick) => {
    const push = (): string => `(${pick.real(0, 359)}, ${pick.real(1, 40)});`;
    return `motion_set${push()} motion_add${push()} => ${exactly('hspeed', 'vspeed', 'direction', 'speed')}`;
  }),
  'tie: sprite_index = spr_square; image_xscale = 1.2500002; x = 305; => bbox_right',
  'negative: direction = -30; => direction',
];

export default {
  runners: ['1.4.1763', '2.0', '2.2.1', '2024.14.1'],
  game: {
    sprites: { spr_square: { size: 54 } },
    objects: { obj_probe: { create: checks(lines, { catching: false }) } },
  },
};
