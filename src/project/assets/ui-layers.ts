import type { RoomInstance } from '../../game/rooms.ts';
import type { StyleValue, UiItem, UiLayerAsset, UiPanel } from '../../game/ui-layers.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import type { Resource } from '../project.ts';
import { placedAnimation, placedText } from './layers.ts';
import { type Ids, loadInstance, objectOf } from './room-items.ts';

const styleKey = /^(align|justify|flex|gap|margin|padding|border|position|min|max|width|height|aspect|display|clip)/;

function styleOf(panel: Fields): Record<string, StyleValue> {
  const styles = Object.keys(panel.data).filter((key) => styleKey.test(key) || key === 'layoutDirection');
  const given = styles.map((key): [string, StyleValue] => {
    const length = panel.child(key);
    const name = key.replace(/^position(?!Type)(.+)/, (_, edge) => edge.toLowerCase()).replace('layoutD', 'd');
    const number = panel.raw(key) === true ? 1 : panel.number(key);
    return [name, length.has('unit') ? { unit: length.integer('unit'), value: length.float('value') } : number];
  });
  return Object.fromEntries(given);
}

function itemOf(context: Context, owner: Resource, item: Fields, ids: Ids): UiItem | undefined {
  const flex = item.child('flexProperties');
  const fit = {
    anchor: flex.integer('anchor'),
    stretchesWidth: flex.flag('stretchWidth'),
    stretchesHeight: flex.flag('stretchHeight'),
    tilesAcross: flex.flag('tileHorizontal'),
    tilesDown: flex.flag('tileVertical'),
    keepsAspect: flex.flag('keepAspect'),
  };
  if (item.flag('ignore')) return undefined;
  if (item.model.includes('Effect')) {
    context.unsupported.push({ topic: 'ui-effects' });
    return undefined;
  }
  if (item.model === 'GMRTextItem') return { kind: 'text', fit, placed: placedText(context, item) };
  if (item.model !== 'GMRInstance') {
    const kind = item.model.startsWith('GMRSequence') ? 'sequence' : 'sprite';
    return { kind, fit, placed: placedAnimation(context, item, kind) };
  }
  if (objectOf(context, item) < 0) return undefined;
  const code = context.source(joinPath(folderOf(owner.path), `InstanceCreationCode_${item.text('name')}.gml`));
  return { kind: 'instance', fit, placed: loadInstance(context, owner, item, ids.instance++, code) };
}

function panelOf(context: Context, owner: Resource, panel: Fields, ids: Ids): UiPanel {
  const childOf = (child: Fields): UiPanel | UiItem | undefined =>
    child.model === 'GMRFlexPanel' ? panelOf(context, owner, child, ids) : itemOf(context, owner, child, ids);
  return {
    kind: 'panel',
    name: panel.text('name'),
    visible: panel.flag('visible', true),
    style: styleOf(panel),
    children: panel.list('children').flatMap((child) => childOf(child) ?? []),
  };
}

const outOfFolders = (records: readonly Fields[]): Fields[] =>
  records.flatMap((record) => (record.model === 'GMRUIFolder' ? outOfFolders(record.list('children')) : record));

/** The first is drawn on top. */
export function loadUiLayers(context: Context, ids: Ids): UiLayerAsset[] {
  return context.all('roomui').flatMap((owner) =>
    (['display', 'viewports'] as const).flatMap((space) =>
      outOfFolders(owner.fields.list(space === 'display' ? 'children' : 'viewspaceChildren')).map((layer) => ({
        space,
        root: panelOf(context, owner, layer, ids),
      })),
    ),
  );
}

/** With `change` applied to each instance. */
export function withInstances(panel: UiPanel, change: (placed: RoomInstance) => RoomInstance): UiPanel {
  const changed = (child: UiPanel | UiItem): UiPanel | UiItem =>
    child.kind === 'instance' ? { ...child, placed: change(child.placed) } : child;
  return {
    ...panel,
    children: panel.children.map((child) => (child.kind === 'panel' ? withInstances(child, change) : changed(child))),
  };
}
