// Texel ties in a tile map at a scale of 1.5, and in the GUI of a window whose size is odd.

import { pictureGame } from '../support/pictures.ts';

const create = `var map = layer_tilemap_create(layer_create(5), 0, 0, bg, 12, 12);
  for (var i = 0; i < 144; i++) tilemap_set(map, 1 + i mod 3 + (i * 5 mod 8) * tile_mirror, i mod 12, i div 12);`;
const drawGui = 'for (var i = 0; i < 5; i++) draw_sprite(spr, 0, 8 + i * 19, 30 + i);';
const view = { x: 11, y: 5, width: 66, height: 42, portWidth: 99, portHeight: 63 };

export default {
  runners: ['2.2.5', '2024.14.1'],
  pictures: [2],
  game: (version: readonly number[]) => ({
    ...pictureGame(version, { create, drawGui }),
    rooms: { rm: { size: 96, instances: ['obj_probe'], views: [view] } },
  }),
};
