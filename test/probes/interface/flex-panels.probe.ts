import { checks } from '../support/checks.ts';

const node = (style = '') => `var n = flexpanel_create_node(${style});`;
const get = (name, ...more) => `flexpanel_node_style_get_${name}(${['n', ...more].join(', ')})`;
const set = (name, ...more) => `flexpanel_node_style_set_${name}(${['n', ...more].join(', ')});`;
const lay = (width = '200', height = '100', direction = 1) =>
  `flexpanel_calculate_layout(n, ${width}, ${height}, ${direction});`;
const place = (of, relative = '') => `flexpanel_node_layout_get_position(${of}${relative})`;
const child = (key, of = 'n') => `flexpanel_node_get_child(${of}, ${key})`;
const lengths = ['width', 'height', 'min_width', 'min_height', 'max_width', 'max_height', 'flex_basis'];
const choices = [
  'align_content',
  'align_items',
  'align_self',
  'direction',
  'display',
  'flex_direction',
  'flex_wrap',
  'justify_content',
  'position_type',
];
const numbers = ['aspect_ratio', 'flex', 'flex_grow', 'flex_shrink'];
const whole = 'flexpanel_node_get_struct(n)';
const styled = `{ name: "a", width: "50%", height: 20, minWidth: 3, maxHeight: "90%", left: 1, top: "2%", start: 4, alignContent: "space-around", alignItems: "flex-end", alignSelf: "baseline", aspectRatio: 1.5, display: "flex", flexGrow: 2, flexShrink: 3, flexBasis: "10%", flexDirection: "row-reverse", flexWrap: "wrap-reverse", justifyContent: "space-evenly", direction: "rtl", gap: 1, gapRow: 2, gapColumn: 3, margin: 1, marginInline: 2, marginTop: "3%", marginLeft: "auto", paddingVertical: 4, paddingEnd: 5, border: 6, borderStart: 7, position: "absolute", clipContent: true, data: { k: 1 } }`;
const tree = `{ padding: 3, flexDirection: "row", nodes: [{ name: "a", flex: 1, margin: 2, nodes: [{ name: "deep", height: "33%", marginLeft: 1.3 }] }, { name: "b", flex: 2, height: 500 }] }`;

const lines = [
  `type: ${node()} => [string_copy(string(n), 1, 12), typeof(n), is_struct(n), instanceof(n), variable_struct_get_names(n), ${whole}]`,
  `same: var s = { width: 3 }; ${node('s')} => [n == s, flexpanel_create_node(s) == n, ${whole} == s, s]`,
  `json: ${node(`"{\\"width\\": 7, \\"nodes\\": [{\\"name\\": \\"k\\"}]}"`)} => ${whole}`,
  `styled: ${node(styled)} => ${whole}`,
  `styled-values: ${node(styled)} => [${[...lengths, ...choices, ...numbers].map((name) => get(name))}]`,
  `styled-edges: ${node(styled)} => [${['margin', 'padding', 'border', 'position'].flatMap((name) => [0, 1, 4, 6, 8].map((edge) => get(name, edge)))}]`,
  `tree: ${node(tree)} => ${whole}`,
  `wrong-word: ${node('{ alignItems: "sideways", width: "12", height: "tall" }')} => [${get('align_items')}, ${get('width')}, ${get('height')}]`,
  `number-word: ${node('{ alignItems: 2, flexDirection: 2, positionType: 2 }')} => [${get('align_items')}, ${get('flex_direction')}, ${get('position_type')}]`,
  ...lengths.map(
    (name) =>
      `${name}: ${node()} var a = ${get(name)}; ${set(name, 2.5, 1)} var b = ${get(name)}; ${set(name, 30, 2)} => [a, b, ${get(name)}, ${whole}]`,
  ),
  ...lengths.map((name) => `${name}-auto: ${node()} ${set(name, 2, 1)} ${set(name, 5, 3)} => ${get(name)}`),
  ...choices.map(
    (name) =>
      `${name}: ${node()} var a = ${get(name)}; ${set(name, name === 'position_type' ? 2 : 1)} => [a, ${get(name)}, ${whole}]`,
  ),
  ...numbers.map((name) => `${name}: ${node()} var a = ${get(name)}; ${set(name, 1.5)} => [a, ${get(name)}, ${whole}]`),
  ...['margin', 'padding', 'position'].map(
    (name) =>
      `${name}: ${node()} var a = ${get(name, 0)}; ${set(name, 0, 2, 1)} ${set(name, 7, 3, 2)} ${set(name, 8, 4, 1)} ${set(name, 6, 5, 1)} => [a, ${get(name, 0)}, ${get(name, 7)}, ${get(name, 1)}, ${whole}]`,
  ),
  `no-unit: ${node()} ${set('margin', 1, 2)} ${set('padding', 1, 2)} => [${get('margin', 1)}, ${get('padding', 1)}]`,
  `border: ${node()} var a = ${get('border', 0)}; ${set('border', 0, 2)} => [a, ${get('border', 0)}, ${whole}]`,
  `gap: ${node()} var a = ${get('gap', 0)}; ${set('gap', 0, 2)} ${set('gap', 2, 5)} => [a, ${get('gap', 0)}, ${get('gap', 1)}, ${whole}]`,
  `before: ${node(tree)} => ${place('n')}`,
  `layout: ${node(tree)} ${lay()} => [${place('n')}, ${place(child(1))}, ${place(child('"deep"'))}, ${place(child('"deep"'), ', false')}]`,
  `right-to-left: ${node(tree)} ${lay('200', '100', 2)} => ${place(child(0))}`,
  `open: ${node(tree)} ${lay('undefined', 'undefined')} => ${place('n')}`,
  `overflow: ${node('{ height: 10, nodes: [{ height: 8 }, { height: 8 }] }')} ${lay()} => [${place('n')}.hadOverflow, ${place(child(1))}]`,
  `insets: ${node('{ left: 2, top: 3, nodes: [{ position: "absolute", right: 5, bottom: 6, width: 9, height: 9 }] }')} ${lay()} => [${place(child(0))}, ${place(child(0), ', false')}]`,
  `find: ${node(tree)} => [${child(5)}, ${child(-1)}, ${child('"none"')}, flexpanel_node_get_name(${child('"deep"')}), flexpanel_node_get_name(n), flexpanel_node_get_parent(n), flexpanel_node_get_parent(${child(0)}) == n, flexpanel_node_get_num_children(n)]`,
  `hash: ${node(tree)} => flexpanel_node_get_name(flexpanel_node_get_child_hash(n, variable_get_hash("deep")))`,
  `hash-name: ${node(tree)} => flexpanel_node_get_name(flexpanel_node_get_child_hash(n, "deep"))`,
  `names: ${node()} flexpanel_node_set_name(n, "z"); flexpanel_node_get_data(n).k = 2; => [flexpanel_node_get_name(n), flexpanel_node_get_data(n), ${whole}]`,
  `insert: ${node(tree)} var c = flexpanel_create_node({ name: "c" }); flexpanel_node_insert_child(n, c, 1); flexpanel_node_remove_child(n, ${child(0)}); => [flexpanel_node_get_name(${child(0)}), ${whole}.nodes]`,
  `clear: ${node(tree)} var c = ${child(0)}; flexpanel_node_remove_all_children(n); => [flexpanel_node_get_num_children(n), flexpanel_node_get_parent(c)]`,
  `delete: ${node(tree)} flexpanel_delete_node(${child(0)}, true); => flexpanel_node_get_num_children(n)`,
  'not-a-node: => flexpanel_node_get_name({})',
  'unknown-key: => flexpanel_create_node({ mine: 9 })',
  `measure: ${node('{ alignItems: "flex-start", nodes: [{}] }')} var f = function(w, a, h, b) { global.asked = [w, a, h, b]; return { width: 12.5, height: 7 }; }; var none = flexpanel_node_get_measure_function(${child(0)}); flexpanel_node_set_measure_function(${child(0)}, f); ${lay()} => [none, global.asked, flexpanel_node_get_measure_function(${child(0)}), ${place(child(0))}]`,
  `half-measure: ${node('{ alignItems: "flex-start", nodes: [{}] }')} flexpanel_node_set_measure_function(${child(0)}, function() { return { height: 7 }; }); ${lay()} => ${place(child(0))}`,
  `rounding: var was = flexpanel_get_rounding_scale(); flexpanel_set_rounding_scale(0); ${node(tree)} ${lay()} => [was, ${place(child('"deep"'))}]`,
  'ui: => [on_ui_layer, layer_get_type(layer_create(0)), layer_get_flexpanel_node("none")]',
];

export default { runners: ['2024.14.1'], game: { objects: { obj_probe: { create: checks(lines) } } } };
