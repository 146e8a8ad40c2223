import { sequence } from '../sequences/tracks.ts';
import { checks } from '../support/checks.ts';

const placed = { x: 3, y: 4, scaleX: 2, scaleY: 0.5, colour: 0x102030, alpha: 0.2 };
const playing = { ...placed, angle: 30, asset: 0, speed: 2, speedType: 'framesPerGameFrame', frame: 1 };
const assets = {
  kind: 'assets',
  tiles: [{ ...placed, id: 10000001, source: 0, left: 1, top: 2, width: 3, height: 4, depth: 0 }],
  sprites: ['first', 'second'].map((name) => ({ ...playing, name })),
  sequences: [{ ...playing, name: 'third' }],
  particleSystems: [],
  texts: [],
};
const layers = [
  { name: 'Assets', depth: 100, x: 5, speedY: 2, content: assets },
  {
    name: 'Tiles',
    depth: 200,
    y: 6,
    content: { kind: 'tiles', tileset: 0, columns: 2, rows: 1, cells: Uint32Array.of(1, 3) },
  },
  { name: 'Empty', depth: 300, visible: false },
];
// The ids of elements, cameras and code are left out, as are two values that the official runner gives wrongly.
const scripts = {
  scr_plain: `function plain(it) {
    if (is_array(it)) return array_map(it, function (item) { return plain(item); });
    if (!is_struct(it)) return it;
    var kept = {}, names = struct_get_names(it);
    for (var i = 0; i < array_length(names); i++) {
      var name = names[i], value = it[$ name];
      if (string_pos("ode", name) > 0) kept[$ name] = value != -1;
      else if (name == "image_alpha" ? it.type == 4 : name == "id" ? !struct_exists(it, "type") : name != "cameraID" && name != "object")
        kept[$ name] = plain(value);
    }
    return kept;
  }`,
};
const parts = (room, flags = '') => [
  `${room}.1: var info = room_get_info(${room}${flags}); => info.instances`,
  `${room}.2: => info.views[0]`,
  ...[0, 1, 2, 3, 4].map((at) => `${room}.${at + 3}: => info.layers[${at}]`),
];
const create = checks(
  [
    'flags.1: => room_get_info(rm_bare, false, false, false)',
    'flags.2: => room_get_info(rm_bare, false)',
    'flags.3: => room_get_info(rm_full, false, false, true, false).layers[2]',
    'flags.4: => room_get_info(rm_full, false, false, true, true, false).layers[2]',
    'flags.5: => room_get_info(rm_full, false, false, false)',
    ...parts('rm_full'),
    'change.1: x = 9; layer_x("Empty", 7); tilemap_set(layer_tilemap_get_id("Tiles"), 2, 0, 0); => 0',
    ...parts('rm', ', true, true, true, true, true, true'),
  ].map((line) => line.replace(/=> (.*)/, '=> plain($1)')),
);
const full = {
  layers,
  views: [{ x: 1, portWidth: 30, target: 'obj_other' }],
  colour: 0x203040,
};
const other = { object: 'obj_other', ...placed, angle: 5 };

export default {
  runners: ['2024.13', '2024.14.1'],
  onlyLabelled: true,
  knownDifferences: { '2024.14.1 rm.4': 'a live sequence gives only its name and position' },
  game: {
    scripts,
    sprites: { spr: {} },
    backgrounds: { tiles: { size: 16, tileSize: 8 } },
    objects: { obj_probe: { create }, obj_other: {} },
    rooms: {
      rm: { ...full, instances: [other, 'obj_probe'] },
      rm_full: { ...full, creationCode: 'a = 1', instances: [{ ...other, creationCode: 'a = 2' }, 'obj_other'] },
      rm_bare: { drawColour: false },
    },
    data: { sequences: [sequence('seq', 4, [])] },
  },
};
