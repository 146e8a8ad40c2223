import { Picker } from '../support/checks.ts';
import { pictureGame } from '../support/pictures.ts';

const pick = new Picker('ties');
const scale = () => pick.among(1, 1, 0.5, 1.5, 2.5, -1.5);
// Half pixels and scales of a half put pixel centres on texel boundaries. Some sprites cross the edge, and are clipped.
const draw = Array.from(
  { length: 24 },
  () =>
    `draw_sprite_ext(spr, 0, ${pick.whole(0, 200) / 2}, ${pick.whole(0, 120) / 2}, ${scale()}, ${scale()}, 0, c_white, 1);`,
).join('\n');

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  pictures: [2],
  game: (version) => pictureGame(version, { draw }, [100, 60]),
};
