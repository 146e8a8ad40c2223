import { instance, layer, panel, percent, stretched } from './panels.ts';

const half = (id, name) => panel(name, { width: percent(50), height: percent(25) }, instance(id, 1, stretched));
const uiLayers = [
  layer('port', 'viewports', { alignItems: 3 }, half(200001, 'a')),
  layer('hud', 'display', { justifyContent: 2 }, half(200002, 'b')),
];
const note = (event) =>
  `say("${event}" + string(real(id) % 10) + "." + string(turn) + ": " + show([x, y, image_xscale, turn > 0 ? [mouse_x, mouse_y] : 0]));`;
const view = { x: 16, y: 8, width: 128, height: 32, portX: 0, portY: 0, portWidth: 64, portHeight: 64 };

export default {
  runners: ['2024.14.1'],
  pictures: [3, 6],
  recording: '2 move 40 8\n3 click 40 8\n5 click 8 56\n',
  game: {
    sprites: { spr: { size: 8 } },
    objects: {
      obj_probe: { create: 'display_set_gui_size(32, 32);' },
      obj_button: {
        sprite: 'spr',
        create: `turn = 0; ${note('create')}`,
        beginStep: 'turn++',
        step: `if (turn > 2) ${note('step')}`,
        mouse4: note('click'),
      },
    },
    rooms: {
      rm: { size: [256, 96], views: [view], instances: ['obj_probe'], creationOrder: [200001, 200002, 100001] },
    },
    data: { uiLayers },
  },
};
