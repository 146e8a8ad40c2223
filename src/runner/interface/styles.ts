// The styles of a flex panel, by their names in its struct, and how each is handed to Yoga.

import type { Node } from 'yoga-layout/load';
import type { StyleValue } from '../../game/ui-layers.ts';

export const Unit = { none: 0, point: 1, percent: 2, auto: 3 } as const;

export interface Style {
  readonly kind: 'length' | 'number' | 'choice';
  readonly initial: StyleValue;
  /** The words of a choice, by Yoga's numbers. */
  readonly words?: readonly string[];
  readonly takesAuto?: boolean;
  apply(node: Node, value: StyleValue): void;
}

type Length = number | `${number}%` | undefined;

function lengthOf(length: StyleValue): Length {
  if (typeof length === 'number') return length;
  if (length.unit === Unit.auto) return 'auto' as Length;
  if (length.unit === Unit.none || !Number.isFinite(length.value)) return undefined;
  return length.unit === Unit.percent ? `${length.value}%` : length.value;
}

function length(set: (node: Node, value: Length) => unknown, takesAuto = false, unit: number = Unit.none): Style {
  return {
    kind: 'length',
    initial: { unit, value: Number.NaN },
    takesAuto,
    apply: (node, value) =>
      set(node, !takesAuto && lengthOf(value) === ('auto' as Length) ? undefined : lengthOf(value)),
  };
}

function number(initial: number, set: (node: Node, value: number) => unknown): Style {
  return {
    kind: 'number',
    initial,
    apply: (node, value) => set(node, typeof value === 'number' ? value : value.value),
  };
}

function choice(initial: number, words: string, set: (node: Node, value: number) => void): Style {
  return { ...number(initial, set), kind: 'choice', words: words.split(' ') };
}

const edges = ['Left', 'Top', 'Right', 'Bottom', 'Start', 'End', 'Horizontal', 'Vertical', ''];
const alignments = 'auto flex-start center flex-end stretch baseline space-between space-around space-evenly';
const justifications = 'flex-start center flex-end space-between space-around space-evenly';

/** The styles that a function chooses among by its second argument. */
export const sidedStyles = {
  margin: edges.map((edge) => `margin${edge}`),
  padding: edges.map((edge) => `padding${edge}`),
  border: edges.map((edge) => `border${edge}`),
  position: edges.map((edge) => edge.toLowerCase() || 'position'),
  gap: ['gapColumn', 'gapRow', 'gap'],
} as const;

const sided = (group: keyof typeof sidedStyles, style: (side: number) => Style): [string, Style][] =>
  sidedStyles[group].map((name, side) => [name, style(side)]);

export const styles: ReadonlyMap<string, Style> = new Map([
  ['width', length((node, value) => node.setWidth(value), true, Unit.auto)],
  ['height', length((node, value) => node.setHeight(value), true, Unit.auto)],
  ['flexBasis', length((node, value) => node.setFlexBasis(value), true, Unit.auto)],
  ['minWidth', length((node, value) => node.setMinWidth(value))],
  ['minHeight', length((node, value) => node.setMinHeight(value))],
  ['maxWidth', length((node, value) => node.setMaxWidth(value))],
  ['maxHeight', length((node, value) => node.setMaxHeight(value))],
  ['aspectRatio', number(Number.NaN, (node, value) => node.setAspectRatio(value))],
  ['flex', number(Number.NaN, (node, value) => node.setFlex(value))],
  ['flexGrow', number(0, (node, value) => node.setFlexGrow(value))],
  ['flexShrink', number(0, (node, value) => node.setFlexShrink(value))],
  ['clipContent', number(0, () => {})],
  ['alignContent', choice(1, alignments, (node, value) => node.setAlignContent(value))],
  ['alignItems', choice(4, alignments, (node, value) => node.setAlignItems(value))],
  ['alignSelf', choice(0, alignments, (node, value) => node.setAlignSelf(value))],
  ['direction', choice(0, 'inherit ltr rtl', (node, value) => node.setDirection(value))],
  ['display', choice(0, 'flex none', (node, value) => node.setDisplay(value))],
  ['flexDirection', choice(0, 'column column-reverse row row-reverse', (node, value) => node.setFlexDirection(value))],
  ['flexWrap', choice(0, 'no-wrap wrap wrap-reverse', (node, value) => node.setFlexWrap(value))],
  ['justifyContent', choice(0, justifications, (node, value) => node.setJustifyContent(value))],
  ['positionType', choice(1, 'static relative absolute', (node, value) => node.setPositionType(value))],
  ...sided('margin', (edge) => length((node, value) => node.setMargin(edge, value), true)),
  ...sided('padding', (edge) => length((node, value) => node.setPadding(edge, value))),
  ...sided('position', (edge) => length((node, value) => node.setPosition(edge, value))),
  ...sided('border', (edge) => number(Number.NaN, (node, value) => node.setBorder(edge, value))),
  ...sided('gap', (gutter) => number(Number.NaN, (node, value) => node.setGap(gutter, value))),
]);
