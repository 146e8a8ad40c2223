import { checks } from '../support/checks.ts';

const row = (margin) => '.'.repeat(margin) + '#'.repeat(10 - 2 * margin) + '.'.repeat(margin);
const pictures = [
  ['####', '####', '####'],
  ['......', '..##..', '.####.', '..##..', '......'],
  ['#.......', '##......', '###..#..', '........', '.......#'],
  [3, 1, 1, 0, 0, 0, 0, 1, 1, 3].map(row),
];
const create = checks([
  ...pictures.map((_, at) => `whole.${at}: => sprite_get_convex_hull(${at})`),
  ...[3, 4, 5, 6, 8, 11].map((most) => `most.${most}: => sprite_get_convex_hull(3, ${most})`),
]);
const sprites = Object.fromEntries(pictures.map((rows, at) => [`spr_${at}`, { rows, origin: [1, 1] }]));

const knownDifferences = Object.fromEntries(
  [3, 4, 5, 6].map((most) => [`most.${most}`, 'which edges are merged first']),
);

export default { runners: ['2024.14.1'], knownDifferences, game: { sprites, objects: { obj_probe: { create } } } };
