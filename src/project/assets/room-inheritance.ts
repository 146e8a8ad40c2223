import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { baseName, folderOf, joinPath } from '../files.ts';
import type { Resource } from '../project.ts';

/** A layer's own fields, what is placed on it, and the layers inside it. */
export interface SourceLayer {
  readonly fields: Fields;
  readonly items: readonly SourceItem[];
  readonly cells: Uint32Array;
  readonly layers: readonly SourceLayer[];
}

export interface SourceItem {
  readonly fields: Fields;
  /** The path of its creation code, or empty. */
  readonly code: string;
}

/** A room of 2.0 or later, with everything that it inherits filled in. */
export interface SourceRoom {
  readonly settings: Fields;
  readonly viewSettings: Fields;
  readonly physics: Fields;
  readonly views: readonly Fields[];
  readonly layers: readonly SourceLayer[];
  readonly code: string;
  /** Names of instances. */
  readonly creationOrder: readonly string[];
}

const inheritedCell = 0x80000000;
const maxCells = 1 << 26;

function cellsOf(context: Context, path: string, tiles: Fields): Uint32Array {
  const count = tiles.integer('SerialiseWidth') * tiles.integer('SerialiseHeight');
  if (count < 0 || count > maxCells) context.files.fail(path, `has a tile layer of ${count} cells`);
  const cells = new Uint32Array(count);
  cells.set(tiles.numbers('TileSerialiseData').slice(0, count));
  // A negative count repeats the next cell, and a positive one is followed by that many cells.
  const packed = tiles.numbers('TileCompressedData');
  for (let at = 0, filled = 0; at < packed.length && filled < count; ) {
    const length = Math.min(Math.abs(packed[at] | 0), count - filled);
    if (packed[at] < 0) cells.fill(packed[at + 1], filled, filled + length);
    else cells.set(packed.slice(at + 1, at + 1 + length), filled);
    at += packed[at] < 0 ? 2 : 1 + length;
    filled += length;
  }
  return cells;
}

function ownLayer(context: Context, path: string, fields: Fields): SourceLayer {
  const items = fields.list('instances|assets').map((item) => {
    const file = item.flag('hasCreationCode')
      ? `InstanceCreationCode_${item.text('name')}.gml`
      : baseName(item.text('creationCodeFile'));
    return { fields: item, code: file && joinPath(folderOf(path), file) };
  });
  const layers = fields.list('layers').map((layer) => ownLayer(context, path, layer));
  return { fields, items, cells: cellsOf(context, path, fields.child('tiles')), layers };
}

/** Pairs each of a child's entries with its parent's, and adds those that the parent gained since the child was saved. */
function merge<Entry extends { readonly fields: Fields }>(
  own: readonly Entry[],
  parents: readonly Entry[],
  addsNew: boolean,
  combine: (entry: Entry, parent: Entry) => Entry,
): Entry[] {
  const unmatched = new Set(parents);
  const byKey = new Map(
    parents.flatMap((parent) => [
      [parent.fields.text('id'), parent],
      [parent.fields.text('name'), parent],
    ]),
  );
  byKey.delete('');
  const merged = own.map((entry) => {
    const parent =
      byKey.get(entry.fields.reference('inheritedItemId|m_originalParentID|m_parentID')) ??
      byKey.get(entry.fields.text('name'));
    if (!parent) return entry;
    unmatched.delete(parent);
    return combine(entry, parent);
  });
  return addsNew ? [...merged, ...unmatched] : merged;
}

function inheritItem(item: SourceItem, parent: SourceItem): SourceItem {
  const { fields } = item;
  return {
    fields: fields.flag('inheritItemSettings') ? parent.fields.overlaid(fields.only(['id', 'name', 'ignore'])) : fields,
    code: fields.flag('inheritCode') ? parent.code : item.code,
  };
}

function inheritLayer(layer: SourceLayer, parent: SourceLayer): SourceLayer {
  const own = layer.fields;
  const takesSettings = own.flag('inheritLayerSettings');
  const fields = (takesSettings ? parent.fields.overlaid(own.only(['id', 'name', 'tiles'])) : own)
    .overlaid((own.flag('inheritLayerDepth') ? parent.fields : own).only(['depth']))
    .overlaid((own.flag('inheritVisibility') ? parent.fields : own).only(['visible']));
  const columns = own.child('tiles').integer('SerialiseWidth');
  const parentColumns = parent.fields.child('tiles').integer('SerialiseWidth');
  const parentCell = (index: number): number =>
    index % columns < parentColumns
      ? (parent.cells[Math.floor(index / columns) * parentColumns + (index % columns)] ?? 0)
      : 0;
  return {
    fields,
    items: merge(layer.items, parent.items, takesSettings, inheritItem),
    cells: layer.cells.map((cell, index) => (cell & inheritedCell ? parentCell(index) : cell)),
    layers: merge(layer.layers, parent.layers, own.flag('inheritSubLayers'), inheritLayer),
  };
}

export function everyLayer(layers: readonly SourceLayer[]): SourceLayer[] {
  return layers.flatMap((layer) => [layer, ...everyLayer(layer.layers)]);
}

function ownRoom(context: Context, { path, fields }: Resource): SourceRoom {
  const layers = fields.list('layers').map((layer) => ownLayer(context, path, layer));
  const names = new Map(
    everyLayer(layers).flatMap(({ items }) => items.map((item) => [item.fields.text('id'), item.fields.text('name')])),
  );
  const code = baseName(fields.text('creationCodeFile'));
  return {
    settings: fields.child('roomSettings'),
    viewSettings: fields.child('viewSettings'),
    physics: fields.child('physicsSettings'),
    views: fields.list('views'),
    layers,
    code: code && joinPath(folderOf(path), code),
    creationOrder: [
      ...fields.list('instanceCreationOrder').map((entry) => entry.text('name')),
      ...fields.texts('instanceCreationOrderIDs').map((id) => names.get(id) ?? ''),
    ],
  };
}

export function resolveRoom(context: Context, resource: Resource, descendants: readonly Resource[] = []): SourceRoom {
  if (descendants.includes(resource)) context.files.fail(resource.path, 'inherits from itself');
  const { fields } = resource;
  const own = ownRoom(context, resource);
  const parentResource = context.find('room', fields.reference('parentRoom|parentId'));
  if (!parentResource) return own;
  const parent = resolveRoom(context, parentResource, [...descendants, resource]);
  return {
    settings: own.settings.flag('inheritRoomSettings') ? parent.settings : own.settings,
    viewSettings: own.viewSettings.flag('inheritViewSettings') ? parent.viewSettings : own.viewSettings,
    physics: own.physics.flag('inheritPhysicsSettings') ? parent.physics : own.physics,
    views: own.views.map((view, index) => (view.flag('inherit') ? (parent.views[index] ?? view) : view)),
    layers: merge(own.layers, parent.layers, fields.flag('inheritLayers'), inheritLayer),
    code: fields.flag('inheritCode') ? parent.code : own.code,
    creationOrder: fields.flag('inheritCreationOrder')
      ? [...parent.creationOrder, ...own.creationOrder]
      : own.creationOrder,
  };
}
