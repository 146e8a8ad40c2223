import { GameFault } from '../../game/errors.ts';
import { type FlexNode, FlexPanels } from '../../runner/interface/flex-panels.ts';
import { sidedStyles, styles, Unit } from '../../runner/interface/styles.ts';
import { UiLayers } from '../../runner/interface/ui-layers.ts';
import type { Runner } from '../../runner/runner.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { parseValue } from '../files/json.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, float, int, optional, selfScope, text, toInt, toReal } from '../kit/parameters.ts';
import { strictlyPooled } from '../kit/pool.ts';
import { structOf } from '../kit/structs.ts';
import { describeLayout, describeNode, nodeFrom } from './node-structs.ts';

const node = strictlyPooled((run) => run.service(FlexPanels).nodes);
export const nodeHandle = (run: Runner, it: FlexNode | undefined): Value => it && run.vm.handle('flexpanel', it.id);

function getStyle(run: Runner, it: FlexNode, name: string): Value {
  const value = it.get(name);
  if (styles.get(name)?.kind !== 'length') return typeof value === 'number' ? value : value.value;
  return structOf(run, typeof value === 'number' ? { unit: Unit.point, value } : value);
}

function setStyle(it: FlexNode, name: string, value: number, unit: number): void {
  const style = styles.get(name);
  if (style?.kind !== 'length') it.set(name, value);
  else if (unit === Unit.point || unit === Unit.percent) it.set(name, { unit, value });
  else if (unit === Unit.auto && style.takesAuto) it.set(name, { unit, value: Number.NaN });
}

const unit = optional(int, Unit.point);
const sidedNames = new Set<string>(Object.values(sidedStyles).flat());

const styleFunctions: readonly Builtin[] = [
  ...[...styles.keys()]
    .filter((name) => !sidedNames.has(name) && name !== 'clipContent')
    .flatMap((name) => {
      const words = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      return [
        builtin(`flexpanel_node_style_get_${words}`, [node], (run, it) => getStyle(run, it, name)),
        builtin(`flexpanel_node_style_set_${words}`, [node, float, unit], (_, it, value, by) =>
          setStyle(it, name, value, by),
        ),
      ];
    }),
  ...Object.entries(sidedStyles).flatMap(([group, names]) => [
    builtin(`flexpanel_node_style_get_${group}`, [node, int], (run, it, side) => getStyle(run, it, names[side])),
    builtin(`flexpanel_node_style_set_${group}`, [node, int, float, unit], (_, it, side, value, by) =>
      setStyle(it, names[side], value, by),
    ),
  ]),
];

function setMeasureFunction(run: Runner, self: Struct, it: FlexNode, fn: Value): void {
  if (fn !== undefined && it.children.length > 0) throw new GameFault('only a node with no children can be measured');
  it.measureFunction = fn;
  const measure: Parameters<FlexNode['measureWith']>[0] = (width, widthMode, height, heightMode) => {
    const size = run.vm.functions.call(fn, self, self, [width, widthMode, height, heightMode]);
    const side = (name: string, given: number): number =>
      toReal((size instanceof Struct ? run.vm.variables.get(size, name) : undefined) ?? given, run);
    return { width: side('width', width), height: side('height', height) };
  };
  it.measureWith(fn === undefined ? undefined : measure);
}

export const flexPanelBuiltins: readonly Builtin[] = [
  ...styleFunctions,
  builtin.slow('flexpanel_create_node', [anything], (run, description) =>
    nodeHandle(run, nodeFrom(run, typeof description === 'string' ? parseValue(run, description) : description)),
  ),
  builtin.moderate('flexpanel_delete_node', [node, optional(bool, false)], (run, it, withChildren) =>
    run.service(FlexPanels).delete(it, withChildren),
  ),
  builtin.moderate('flexpanel_node_insert_child', [node, node, int], (_, it, child, at) => it.insert(child, at)),
  builtin.moderate('flexpanel_node_remove_child', [node, node], (_, it, child) => it.remove(child)),
  builtin.moderate('flexpanel_node_remove_all_children', [node], (_, it) => {
    for (const child of it.children) it.remove(child);
  }),
  builtin('flexpanel_node_get_num_children', [node], (_, it) => it.children.length),
  builtin.moderate('flexpanel_node_get_child', [node, anything], (run, it, key) =>
    nodeHandle(run, typeof key === 'string' ? it.find(key) : it.children[toInt(key, run)]),
  ),
  builtin.moderate('flexpanel_node_get_child_hash', [node, anything], (run, it, key) =>
    nodeHandle(run, it.find(typeof key === 'string' ? key : run.vm.variables.ids.nameOf(toInt(key, run)))),
  ),
  builtin('flexpanel_node_get_parent', [node], (run, it) => nodeHandle(run, it.parent)),
  builtin('flexpanel_node_get_name', [node], (_, it) => it.name),
  builtin('flexpanel_node_set_name', [node, text], (_, it, name) => {
    it.name = name;
  }),
  builtin('flexpanel_node_get_data', [node], (run, it) => {
    it.data ??= structOf(run, {});
    return it.data;
  }),
  builtin('flexpanel_node_set_data', [node, anything], (_, it, data) => {
    it.data = data;
  }),
  builtin.slow('flexpanel_node_get_struct', [node], describeNode),
  builtin('flexpanel_node_get_measure_function', [node], (_, it) => it.measureFunction),
  builtin('flexpanel_node_set_measure_function', [selfScope, node, anything], setMeasureFunction),
  builtin.verySlow(
    'flexpanel_calculate_layout',
    [node, optional(float), optional(float), int],
    (run, it, width, height, direction) => {
      it.direction = direction === 2 ? 2 : 1;
      it.layOut(width, height, it.direction);
      run.started(UiLayers)?.refit(it);
    },
  ),
  builtin.slow('flexpanel_node_layout_get_position', [node, optional(bool, true)], describeLayout),
  builtin('flexpanel_get_rounding_scale', [], (run) => run.service(FlexPanels).roundingScale),
  builtin('flexpanel_set_rounding_scale', [float], (run, scale) => run.service(FlexPanels).setRoundingScale(scale)),
];
