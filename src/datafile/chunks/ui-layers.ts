import type { StyleValue, UiItem, UiLayerAsset, UiPanel } from '../../game/ui-layers.ts';
import { bool, type Codec, convert, f32, i32, oneOf, pointerList, record, text, unused } from '../codec.ts';
import { animation, textItem } from './layers.ts';
import { instance } from './rooms.ts';

type Style = UiPanel['style'];
type Part = UiPanel | UiItem | UiLayerAsset;

const NodeType = { layer: 0, panel: 1, instance: 3, sequence: 4, sprite: 5, text: 6, effect: 7 } as const;

const length = record({ value: f32, unit: i32 });

/** Each style with its codec, and the value that the editor leaves out of a project. */
type StyleFields = readonly (readonly [name: string, codec: Codec<StyleValue>, initial: StyleValue])[];

const lengths = (names: string, unit: number): StyleFields =>
  names.split(' ').map((name) => [name, length as Codec<StyleValue>, { unit, value: 0 }]);
const numbers = (codec: Codec<number>, initials: Record<string, number>): StyleFields =>
  Object.entries(initials).map(([name, initial]) => [name, codec as Codec<StyleValue>, initial]);

const containerFields: StyleFields = [
  ...numbers(i32, { alignItems: 4, flexDirection: 0, flexWrap: 0, alignContent: 1 }),
  ...numbers(f32, { gapRow: 0, gapColumn: 0 }),
  ...lengths('paddingLeft paddingRight paddingTop paddingBottom', 1),
  ...numbers(i32, { justifyContent: 0, direction: 0 }),
];
const panelFields: StyleFields = [
  ...lengths('width height', 3),
  ...lengths('minWidth minHeight maxWidth maxHeight left right top bottom', 0),
  ...numbers(i32, { clipContent: 0, positionType: 1, alignSelf: 0 }),
  ...lengths('marginLeft marginRight marginTop marginBottom', 1),
  ...numbers(f32, { flexGrow: 0, flexShrink: 0 }),
  ...containerFields,
];

function styleOf(fields: StyleFields): Codec<Style> {
  return {
    read: (reader) => Object.fromEntries(fields.map(([name, codec]) => [name, codec.read(reader)])),
    write(writer, style) {
      for (const [name, codec, initial] of fields) codec.write(writer, style[name] ?? initial);
    },
  };
}

const fit = record({
  // The runner draws an item whatever this says.
  _visible: unused(bool, true),
  anchor: i32,
  stretchesWidth: bool,
  stretchesHeight: bool,
  tilesAcross: bool,
  tilesDown: bool,
  keepsAspect: bool,
});
const layer = record({
  name: text,
  space: oneOf(['display', 'viewports'], 1),
  visible: bool,
  style: styleOf(containerFields),
});
const panel = record({ name: text, style: styleOf(panelFields) });
const items = {
  instance: record({ placed: instance, fit }),
  sequence: record({ placed: animation, fit }),
  sprite: record({ placed: animation, fit }),
  text: record({ placed: textItem, fit }),
};
const itemKinds = Object.keys(items) as UiItem['kind'][];

/** As deep as the runner lays out. It also ends a damaged file's circle of pointers. */
const greatestDepth = 64;

/** Its type, a pointer to its own fields, then its children. An effect is read as undefined, and told of. */
function node(depth: number, onEffect: () => void): Codec<Part | undefined> {
  return {
    read(reader) {
      if (depth > greatestDepth) reader.file.fail(`UI panels are nested more than ${greatestDepth} deep`);
      const [type, at] = [reader.i32(), reader.u32()];
      if (type === NodeType.effect) return void onEffect();
      const kind = itemKinds.find((it) => NodeType[it] === type);
      if (kind) return { kind, ...reader.at<object>(at, items[kind]) } as UiItem;
      if (type !== (depth === 0 ? NodeType.layer : NodeType.panel))
        reader.file.fail(`a part of a UI layer has the type ${type}`);
      const parts = pointerList(node(depth + 1, onEffect)).read(reader);
      const children = parts.filter((part) => part !== undefined && 'kind' in part);
      if (depth > 0) return { kind: 'panel', visible: true, ...reader.at(at, panel), children };
      const { space, ...root } = reader.at(at, layer);
      return { space, root: { kind: 'panel', ...root, children } };
    },
    write(writer, part) {
      if (!part) return;
      const body = 'root' in part ? part.root : part;
      writer.u32('root' in part ? NodeType.layer : NodeType[part.kind]);
      const at = writer.reserve(4);
      pointerList(node(depth + 1, onEffect)).write(writer, body.kind === 'panel' ? body.children : []);
      writer.pointHere(at);
      if ('root' in part) layer.write(writer, { ...part.root, space: part.space });
      else if (part.kind === 'panel') panel.write(writer, part);
      else (items[part.kind] as Codec<unknown>).write(writer, part);
    },
  };
}

/** UILR. */
export function uiLayers(onEffect: () => void = () => {}): Codec<readonly UiLayerAsset[]> {
  return convert(
    pointerList(node(0, onEffect)),
    (parts): readonly UiLayerAsset[] => parts.filter((part) => part !== undefined && 'root' in part),
    (layers) => layers,
  );
}
