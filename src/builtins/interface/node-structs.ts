// A flex panel as the struct that describes it, both ways.

import { GameFault } from '../../game/errors.ts';
import type { StyleValue } from '../../game/ui-layers.ts';
import { type FlexNode, FlexPanels } from '../../runner/interface/flex-panels.ts';
import { type Style, styles, Unit } from '../../runner/interface/styles.ts';
import type { Runner } from '../../runner/runner.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { toReal } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';

const otherNames: ReadonlyMap<string, readonly string[]> = new Map([
  ['marginInline', ['marginLeft', 'marginRight']],
  ['position', ['positionType']],
]);

function parsed(run: Runner, { kind, words = [], initial }: Style, value: Value): StyleValue {
  if (kind === 'choice') return words.indexOf(run.vm.display(value));
  const number = Math.fround(typeof value === 'string' ? Number.parseFloat(value) || 0 : toReal(value, run));
  if (kind === 'number') return number;
  if (value === 'auto' && typeof initial !== 'number' && initial.unit === Unit.auto) return initial;
  return { unit: typeof value === 'string' && value.endsWith('%') ? Unit.percent : Unit.point, value: number };
}

export function nodeFrom(run: Runner, description: Value, parent?: FlexNode): FlexNode {
  const node = run.service(FlexPanels).create();
  parent?.insert(node, parent.children.length);
  for (const [key, value] of description instanceof Struct ? run.vm.variables.entries(description) : []) {
    const names = otherNames.get(key) ?? [key];
    const style = styles.get(names[0]);
    // The official runner does not know this word here.
    if (key === 'alignSelf' && value === 'baseline') continue;
    if (style) for (const name of names) node.set(name, parsed(run, style, value));
    else if (key === 'name') node.name = run.vm.display(value);
    else if (key === 'data') node.data = value;
    else if (key === 'nodes') for (const child of Array.isArray(value) ? value : []) nodeFrom(run, child, node);
    else if (key === 'layerElements') run.notice('ui-new-items');
    else {
      run.host.print(`unknown flexpanel style key ${key}`);
      throw new GameFault(`a flex panel has no style ${key}`);
    }
  }
  return node;
}

function shown(value: StyleValue, words: Style['words']): Value {
  if (typeof value === 'number') return words?.[value] ?? value;
  return value.unit === Unit.auto ? 'auto' : value.unit === Unit.percent ? `${value.value}%` : value.value;
}

export function describeNode(run: Runner, node: FlexNode): Struct {
  const fields: Record<string, Value> = {};
  for (const [name, value] of node.style) {
    const { initial, words } = styles.get(name) as Style;
    const isUnset = typeof value !== 'number' && value.unit === Unit.none;
    if (!isUnset && name !== 'clipContent' && !Object.is(shown(value, words), shown(initial, words)))
      fields[name] = shown(value, words);
  }
  if (node.name !== undefined) fields.name = node.name;
  if (node.data !== undefined) fields.data = node.data;
  if (node.children.length > 0) fields.nodes = node.children.map((child) => describeNode(run, child));
  if (node.describeItems)
    Object.assign(fields, { layerElements: node.describeItems(), clipContent: node.get('clipContent') === 1 });
  return structOf(run, fields);
}

const sides = ['Left', 'Top', 'Right', 'Bottom'];

/** Yoga's bindings do not tell, so it is worked out again: the children in the flow reach past the padding. */
function hasOverflow(node: FlexNode): boolean {
  const isRow = Number(node.get('flexDirection')) >= 2;
  const [start, end] = isRow ? [0, 2] : [1, 3];
  const size = ({ yoga }: FlexNode): number => (isRow ? yoga.getComputedWidth() : yoga.getComputedHeight());
  const around = (edge: number): number => node.yoga.getComputedPadding(edge) + node.yoga.getComputedBorder(edge);
  const inFlow = node.children.filter((child) => child.get('positionType') !== 2 && child.get('display') !== 1);
  return inFlow.some((child) => {
    const from = isRow ? child.yoga.getComputedLeft() : child.yoga.getComputedTop();
    const to = from + size(child) + child.yoga.getComputedMargin(end);
    return from < around(start) - 1 || to > size(node) - around(end) + 1 || hasOverflow(child);
  });
}

export function describeLayout(run: Runner, node: FlexNode, isRelative: boolean): Struct {
  const layout = node.yoga.getComputedLayout();
  const ancestry = node.ancestry();
  const above = isRelative ? [] : ancestry.slice(1).map(({ yoga }) => yoga.getComputedLayout());
  const [x, y] = (['left', 'top'] as const).map((side) => above.reduce((sum, outer) => sum + outer[side], 0));
  const own = ancestry.map((it) => Number(it.get('direction'))).find((direction) => direction > 0);
  return structOf(run, {
    left: layout.left + x,
    top: layout.top + y,
    width: layout.width,
    height: layout.height,
    bottom: layout.bottom + y,
    right: layout.right + x,
    hadOverflow: hasOverflow(node),
    direction: Number.isNaN(layout.width) ? 0 : (own ?? ancestry.find((it) => it.direction > 0)?.direction ?? 1),
    ...Object.fromEntries(sides.map((side, edge) => [`padding${side}`, node.yoga.getComputedPadding(edge)])),
    ...Object.fromEntries(sides.map((side, edge) => [`margin${side}`, node.yoga.getComputedMargin(edge)])),
  });
}
