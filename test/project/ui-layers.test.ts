import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { instance, load, object, room, sprite, yyp } from './projects.ts';

const percent = (value) => ({ unit: 2, value });
const panel = (name, children) => ({
  resourceType: 'GMRFlexPanel',
  name,
  width: percent(50),
  height: percent(50),
  children,
});
const layer = (name, children, more = {}) => ({ resourceType: 'GMRUILayer', name, alignItems: 3, children, ...more });

async function played(create, layers, options, order = []) {
  const eventList = [0, 6].map((eventType) => ({ eventType, eventNum: eventType && 4 }));
  const files = {
    'Create_0.gml': 'global.made = true',
    'Mouse_4.gml': 'show_debug_message([x, y, on_ui_layer, room_get_name(room)])',
  };
  const project = yyp(
    {
      spr: sprite([['##', '##']]),
      button: object('', { spriteId: { name: 'spr' }, eventList, files }),
      o: object(create),
      rm: { ...room([instance('i', 'o')]), instanceCreationOrder: order.map((name) => ({ name })) },
      next: room([]),
      RoomUI: { resourceType: 'GMRoomUI', children: [{ resourceType: 'GMRUIFolder', children: layers }] },
    },
    { MetaData: { IDEVersion: '2024.14.1.0' }, RoomOrderNodes: ['rm', 'next'].map((name) => ({ roomId: { name } })) },
  );
  return play((await load(project)).game, options);
}

const button = instance('b', 'button', { flexProperties: { anchor: 0, stretchWidth: true, stretchHeight: true } });
const click = [
  { kind: 'mouseMove', x: 14, y: 2 },
  { kind: 'mouseButton', button: 1, down: true },
];

test('an instance fills its panel, outlasts the room and takes clicks', async () => {
  const { pixel, output, notices } = await played('room_goto(next)', [layer('hud', [panel('p', [button])])], {
    frames: 3,
    input: { 3: click },
  });
  expect([pixel(8, 0), pixel(15, 3), pixel(7, 0), pixel(8, 4)].map(([red]) => red)).toEqual([255, 255, 0, 0]);
  expect(output).toEqual(['[ 8,0,1,"next" ]']);
  expect(notices).toEqual([]);
});

test('a hidden layer draws nothing and its instances rest, until the game shows it', async () => {
  const layers = [layer('hud', [panel('p', [button])], { visible: false })];
  const hidden = await played('', layers, { frames: 2, input: { 2: click } });
  expect([hidden.pixel(8, 0)[0], hidden.output]).toEqual([0, []]);
  const create = `layer_set_visible("hud", true);
    var node = flexpanel_node_get_child(layer_get_flexpanel_node("hud"), "p");
    flexpanel_node_style_set_width(node, 100, flexpanel_unit.percent);
    show_debug_message(flexpanel_node_get_struct(node).layerElements[0].type);`;
  const shown = await played(create, layers);
  expect([shown.pixel(0, 0)[0], shown.output]).toEqual([255, ['Instance']]);
});

test.each([
  ['b i', '1'],
  ['i b', '0'],
  ['i', '0'],
])("the first room's creation order %s includes UI layers", async (order, said) => {
  const create = 'show_debug_message(variable_global_exists("made"))';
  const { output } = await played(create, [layer('hud', [panel('p', [button])])], {}, order.split(' '));
  expect(output).toEqual([said]);
});

test.each([
  ['throws, time after time', 'throw "no"', 'no'],
  ['lays out its own tree', 'flexpanel_calculate_layout(global.root, 9, 9, 1)', 'its own tree'],
  ['deletes its own node', 'flexpanel_delete_node(global.leaf)', 'its own tree'],
])('a flex panel still lays out after a measure function that %s', async (_, body, message) => {
  const code = `global.root = flexpanel_create_node({ alignItems: "flex-start" }); global.leaf = flexpanel_create_node({});
    flexpanel_node_insert_child(global.root, global.leaf, 0);
    flexpanel_node_style_set_height(global.root, NaN, flexpanel_unit.percent);
    flexpanel_node_set_measure_function(global.leaf, function() { ${body}; });
    var caught = 0;
    repeat (300) try { flexpanel_calculate_layout(global.root, 50, 50, 1); } catch (e) { caught += string_pos("${message}", string(e)) > 0; }
    flexpanel_node_set_measure_function(global.leaf, function() { return { width: 7, height: 3 }; });
    flexpanel_calculate_layout(global.root, 50, 50, 1);
    show_debug_message([caught, flexpanel_node_layout_get_position(global.leaf).width]);`;
  const { game } = await load(yyp({ o: object(code), rm: room([instance('i', 'o')]) }));
  expect(play(game).output).toEqual(['[ 300,7 ]']);
});
