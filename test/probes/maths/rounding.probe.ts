import { checks, generated } from '../support/checks.ts';

const lines = [
  'ties: => [round(0.5), round(1.5), round(2.5), round(-0.5), round(-1.5)]',
  ...generated(
    'round',
    12,
    (pick) => `var v = ${pick.real(-9, 9)}; => [round(v), floor(v), ceil(v), frac(v), sign(v)]`,
  ),
];

export default {
  runners: ['1.4.9999', '2.2.5', '2.3.2', '2024.14.1'],
  game: { objects: { obj_probe: { create: checks(lines, { catching: false }) } } },
};
