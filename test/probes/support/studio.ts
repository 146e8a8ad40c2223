import { type LineProbe, lineProbe } from './lines.ts';
import { silence } from './silence.ts';

const points = [
  [0, 0],
  [30, 0, 50],
  [30, 40],
];

/** One game with an asset of each common kind, for probes that sweep a family. */
const game = {
  sprites: {
    spr_a: { size: [8, 6], origin: [2, 1] },
    spr_b: { frames: ['#ff0000', '#00ff00', '#0000ff'] },
    spr_ring: { rows: ['......', '.####.', '.#..#.', '.#..#.', '.####.', '......'], precise: true, cropped: true },
    ts_a_sprite: { size: [16, 8] },
  },
  backgrounds: { ts_a: { size: [16, 8], tileSize: 4 } },
  objects: {
    obj_a: {
      sprite: 'spr_a',
      destroy: 'global.log += "d";',
      user0: 'global.log += "0";',
      alarm0: 'global.log += "a";',
    },
    obj_kid: { parent: 'obj_a', sprite: 'spr_b' },
    obj_wall: { sprite: 'spr_b', solid: true },
    obj_bare: {},
  },
  rooms: {
    rm_a: { instances: ['obj_probe'] },
    rm_b: { size: [100, 50], instances: ['obj_a@5,6'], views: [{ width: 20 }] },
  },
  paths: { pth_a: { points }, pth_b: { points, smooth: true, closed: true } },
  timelines: { tl_a: { 0: 'global.log += "t";', 5: 'global.log += "u";' } },
  scripts: {
    scr_helpers: `global.log = "";
      function twice(n) { return 2 * n; }
      function Point(_x = 1, _y = 2) constructor { x = _x; y = _y; static size = function() { return x + y; }; }
      function Spot(_x) : Point(_x, 5) constructor { z = 3; }
      function put(o, px, py) { return instance_create_depth(px, py, 0, o); }
      function wipe() { instance_activate_all(); with (all) if (object_index != obj_probe) instance_destroy(id, false); global.log = ""; }
      function items(l) { var a = []; for (var i = 0; i < ds_list_size(l); i++) array_push(a, l[| i]); return a; }
      function list_of(a) { var l = ds_list_create(); for (var i = 0; i < array_length(a); i++) ds_list_add(l, a[i]); return l; }
      function cells(g) { var a = []; for (var j = 0; j < ds_grid_height(g); j++) for (var i = 0; i < ds_grid_width(g); i++) array_push(a, g[# i, j]); return a; }
      function grid_of(w, a) { var g = ds_grid_create(w, array_length(a) div w); for (var i = 0; i < array_length(a); i++) g[# i mod w, i div w] = a[i]; return g; }
      function hex(b) { var t = ""; for (var i = 0; i < min(40, buffer_get_size(b)); i++) { var v = buffer_peek(b, i, buffer_u8); t += string_char_at("0123456789abcdef", (v >> 4) + 1) + string_char_at("0123456789abcdef", (v & 15) + 1); } return t; }
      function file_of(name, text) { var b = buffer_create(1, buffer_grow, 1); buffer_write(b, buffer_text, text); buffer_save_ext(b, name, 0, string_byte_length(text)); buffer_delete(b); return name; }
      function text_of(name) { var b = buffer_load(name), t = buffer_get_size(b) > 0 ? buffer_read(b, buffer_text) : ""; buffer_delete(b); return t; }`,
  },
  data: { sounds: [silence('snd_a', 2), silence('snd_b', 1, 0.5)] },
} as const;

export function studioProbe(probe: Omit<LineProbe, 'game' | 'runners'>) {
  return lineProbe({ runners: ['2024.14.1'], game, ...probe });
}
