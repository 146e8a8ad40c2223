import { checks } from '../support/checks.ts';
import { box, instance, layer, panel, points, sprite, stretched } from './panels.ts';

const button = 1;
const at = (left, top, name, ...children) =>
  panel(
    name,
    { positionType: 2, left: points(left), top: points(top), width: points(20), height: points(10) },
    ...children,
  );
const uiLayers = [
  layer(
    'hud',
    'display',
    {},
    at(10, 10, 'a', instance(200001, button, stretched)),
    at(20, 15, 'b', instance(200002, button)),
    at(40, 40, 'off', instance(200003, button), sprite(0, {}, { x: 2 })),
  ),
  layer('port', 'viewports', {}, at(12, 12, 'c', instance(200004, button, stretched))),
  layer('second', 'display', {}, at(14, 14, 'd', instance(200005, button))),
  { space: 'display', root: { ...panel('hidden', {}, box('e', 9, 9, instance(200006, button))), visible: false } },
];
const ids = (code) =>
  `var found = ds_list_create(); ${code}; var got = []; for (var i = 0; i < ds_list_size(found); i++) got[i] = real(found[| i].id); array_sort(got, true); => got`;
const active = '=> active()';
const scripts = {
  scr_active: `function active() { var got = []; with (obj_button) array_push(got, real(id)); with (obj_wall) array_push(got, real(id)); array_sort(got, true); return got; }
    function restore() { instance_activate_all(3); instance_deactivate_object(200003, 3); instance_deactivate_object(200006, 3); }
    function note(what) { global.events += what + string(real(id) % 200000) + " "; }
    function noted() { var events = global.events; global.events = ""; return events; }
    function names(layers) { return array_map(layers, function (it) { return layer_get_name(it); }); }
    global.events = "";`,
};
const calls = [
  'all(true)',
  'object(obj_button)',
  'object(200005)',
  'object(obj_wall)',
  'region(0, 0, 30, 30, true, true)',
  'all(true, 0)',
  'all(true, 1)',
  'all(true, 2)',
  'all(true, 3)',
  'object(obj_button, 2)',
  'region(0, 0, 30, 30, true, true, 1)',
  'layer("second")',
];
const searches = (who) => [
  `${who}.rectangle: ${ids('collision_rectangle_list(0, 0, 99, 99, all, false, false, found, false)')}`,
  `${who}.place: ${ids('instance_place_list(15, 15, all, found, false)')}`,
  `${who}.position: ${ids('instance_position_list(16, 16, all, found, false)')}`,
  `${who}.circle: ${ids('collision_circle_list(16, 16, 9, all, false, false, found, false)')}`,
  `${who}.line: ${ids('collision_line_list(0, 0, 40, 40, all, false, false, found, false)')}`,
  `${who}.meeting: => [position_meeting(11, 11, obj_button), position_meeting(16, 16, obj_wall), position_meeting(11, 11, 200001), place_meeting(15, 15, obj_wall), place_meeting(11, 11, 200001)]`,
  `${who}.free: => [place_free(15, 15), place_empty(11, 11), position_empty(11, 11)]`,
  `${who}.near: => [real(instance_nearest(10, 10, all)), real(instance_furthest(10, 10, obj_button)), distance_to_object(obj_wall), distance_to_object(obj_button), instance_number(obj_button)]`,
  `${who}.ellipse: ${ids('collision_ellipse_list(5, 5, 25, 25, all, false, false, found, false)')}`,
  `${who}.point: ${ids('collision_point_list(16, 16, all, false, false, found, false)')}`,
  ...['obj_wall', '100002', 'obj_button', '200001'].map(
    (it, n) =>
      `${who}.one.${n}: => [collision_point(16, 16, ${it}, 0, 0), collision_rectangle(15, 15, 17, 17, ${it}, 0, 0), collision_line(15, 15, 17, 17, ${it}, 0, 0), collision_circle(16, 16, 2, ${it}, 0, 0), collision_ellipse(14, 14, 18, 19, ${it}, 0, 0), instance_position(16, 16, ${it}), instance_place(15, 15, ${it})]`,
  ),
  `${who}.all: var got = []; with (all) array_push(got, real(id)); array_sort(got, true); => [got, instance_number(all)]`,
  `${who}.space: => [collision_space, on_ui_layer, real(persistent), depth]`,
  ...calls.map((call, n) => `${who}.off.${n}: instance_deactivate_${call}; var got = active(); restore(); => got`),
  ...[
    'all()',
    'all(1)',
    'all(3)',
    'object(obj_button)',
    'object(200005)',
    'object(obj_wall, 0)',
    'region(0, 0, 30, 30, true)',
    'layer("hud")',
  ].map(
    (call, n) =>
      `${who}.on.${n}: instance_deactivate_all(true, 3); instance_activate_${call}; var got = active(); restore(); => got`,
  ),
];
const byFrame = [
  [
    'started: => noted()',
    `first: ${active}`,
    'layers: => names(layer_get_all())',
    'depths: => [layer_get_depth("hud"), layer_get_depth("port"), layer_get_depth("second"), layer_get_type("port")]',
    'places: => [(200001).x, (200001).image_xscale, (200002).x, (200002).y, (200004).x]',
    'elements: => array_length(layer_get_all_elements("hud"))',
  ],
  [
    'events: => noted()',
    'hits: => [(200001).hits, (200002).hits, (200004).hits, (200005).hits]',
    ...searches('room'),
    'user: with (200002) event_user(0); => 0',
  ],
  ['moved: (200002).x += 5; (200002).image_xscale = 2; (200001).image_xscale = 1; => (200002).x'],
  [
    'kept: => [(200002).x, (200002).image_xscale, (200001).image_xscale]',
    'styled: flexpanel_node_style_set_position(flexpanel_node_get_child(layer_get_flexpanel_node("hud"), "b"), flexpanel_edge.left, 30, flexpanel_unit.point); => (200002).x',
  ],
  ['followed: => (200002).x', 'offset: layer_x("hud", 3); => (200002).x'],
  [
    'shifted: => (200002).x',
    `shown: layer_set_visible("hidden", true); ${active}`,
    `hid: layer_set_visible("hud", false); ${active}`,
  ],
  [
    `later: ${active}`,
    `again: layer_set_visible("hud", true); ${active}`,
    'made: made = instance_create_layer(50, 5, "hud", obj_wall); => [made.on_ui_layer, made.collision_space, real(made.persistent), made.x]',
    'sprite: => layer_get_element_type(layer_sprite_create("hud", 50, 20, spr))',
  ],
  ['made.2: => [made.x, made.y]', 'deep: with (200005) depth = -5; => 0', 'unused: noted(); => 0'],
  [
    'deep.2: => [(200005).on_ui_layer, (200005).x]',
    'leave: noted(); instance_deactivate_object(200004, 3); room_goto(rm_next); => 0',
  ],
  ['arrived: => noted()', `there: ${active}`, `all: instance_activate_all(3); ${active}`],
];
const noting = (...names) => Object.fromEntries(names.map((name) => [name, `note("${name}");`]));

export default {
  runners: ['2024.14.1'],
  frames: 12,
  pictures: [2, 8],
  knownDifferences: {
    'ui.one.2': 'which of several instances is found',
    'ui.on.7': 'one that was deactivated twice in this step is not activated',
  },
  game: {
    scripts,
    general: { lastInstanceId: 200006 },
    sprites: { spr: { size: 8 } },
    objects: {
      obj_probe: {
        sprite: 'spr',
        persistent: true,
        ...noting('preDraw', 'drawBegin', 'drawEnd', 'postDraw', 'drawGuiBegin', 'drawGui', 'drawGuiEnd'),
        create: `turn = 0; note("create"); ${checks(`early: ${active}`)}`,
        step: `turn++; ${byFrame.map((lines, n) => `if (turn == ${n + 1}) { ${checks(lines)} }`).join('\n')}`,
      },
      obj_button: {
        sprite: 'spr',
        ...noting(
          'gameStart',
          'roomStart',
          'roomEnd',
          'cleanUp',
          'drawGui',
          'drawBegin',
          'drawEnd',
          'drawGuiBegin',
          'drawGuiEnd',
          'preDraw',
          'postDraw',
        ),
        create:
          'hits = 0; note("create" + string([x, image_xscale])); image_blend = make_colour_rgb(real(id) % 8 * 40, 255 - real(id) % 8 * 40, 99);',
        draw: 'note("draw"); draw_self();',
        user0: checks(searches('ui')),
        collision: { obj_button: 'hits += 1;', obj_wall: 'hits += 10;' },
      },
      obj_wall: { sprite: 'spr', solid: true },
    },
    rooms: {
      rm: {
        creationOrder: [200002, 100001, 200001, 200004, 100002, 200003, 200005, 200006],
        views: [{}],
        instances: [
          { object: 'obj_probe', x: 50, y: 50 },
          { object: 'obj_wall', x: 14, y: 14 },
        ],
      },
      rm_next: {},
    },
    data: { uiLayers },
  },
};
