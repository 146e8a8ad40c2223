import type { RoomAsset, RoomBackground } from '../../game/rooms.ts';
import { instancesIn, type UiLayerAsset } from '../../game/ui-layers.ts';
import type { Context } from '../context.ts';
import { Fields } from '../fields.ts';
import type { Resource } from '../project.ts';
import { loadLayers } from './layers.ts';
import { everyLayer, resolveRoom, type SourceItem, type SourceRoom } from './room-inheritance.ts';
import { type Ids, loadInstance, loadTile, loadView, objectOf } from './room-items.ts';
import { loadUiLayers } from './ui-layers.ts';

type Settings = Pick<SourceRoom, 'settings' | 'viewSettings' | 'physics' | 'views'>;
type Contents = Pick<RoomAsset, 'backgrounds' | 'instances' | 'tiles' | 'layers' | 'creationCode'>;

function eightOf(records: readonly Fields[]): Fields[] {
  return Array.from({ length: 8 }, (_, index) => records[index] ?? new Fields({}));
}

function roomWith(
  context: Context,
  name: string,
  { settings, viewSettings, physics, views }: Settings,
  contents: Contents,
): RoomAsset {
  const world = {
    gravityX: physics.float('PhysicsWorldGravityX'),
    gravityY: physics.float('PhysicsWorldGravityY', 10),
    metresPerPixel: physics.float('PhysicsWorldPixToMetres|PhysicsWorldPixToMeters', 0.1),
  };
  return {
    name,
    caption: settings.text('caption'),
    width: settings.integer('Width|width', 1366),
    height: settings.integer('Height|height', 768),
    speed: settings.integer('speed'),
    persistent: settings.flag('persistent'),
    colour: settings.integer('colour') & 0xffffff,
    drawColour: settings.flag('showcolour'),
    viewsEnabled: viewSettings.flag('enableViews'),
    clearViewBackground: viewSettings.flag('clearViewBackground'),
    clearDisplayBuffer: viewSettings.flag('clearDisplayBuffer', true),
    views: eightOf(views).map((view) => loadView(context, view)),
    ...contents,
    ...(physics.flag('PhysicsWorld') && { physics: world }),
  };
}

function loadRoomBackground(context: Context, fields: Fields): RoomBackground {
  return {
    visible: fields.flag('visible'),
    foreground: fields.flag('foreground'),
    background: context.indexOf('background', fields.text('name')),
    x: fields.integer('x'),
    y: fields.integer('y'),
    tileX: fields.flag('htiled', true),
    tileY: fields.flag('vtiled', true),
    speedX: fields.integer('hspeed'),
    speedY: fields.integer('vspeed'),
    stretch: fields.flag('stretch'),
  };
}

function loadGmxRoom(context: Context, room: Resource, ids: Ids): RoomAsset {
  const { name, path: file, fields } = room;
  const instances = fields
    .list('instances')
    .filter((instance) => objectOf(context, instance) >= 0)
    .map((instance) =>
      loadInstance(context, room, instance, ids.instance++, [
        { file, text: instance.text('code'), firstLine: instance.integer('#line') },
      ]),
    );
  return roomWith(
    context,
    name,
    { settings: fields, viewSettings: fields, physics: fields, views: fields.list('views') },
    {
      backgrounds: eightOf(fields.list('backgrounds')).map((background) => loadRoomBackground(context, background)),
      instances,
      tiles: fields
        .list('tiles')
        .map((tile) =>
          loadTile(
            context,
            tile,
            ids.tile++,
            context.indexOf('background', tile.text('bgName')),
            tile.integer('depth'),
          ),
        ),
      layers: [],
      creationCode: context.addEvent(`gml_Room_${name}_Create`, [
        { file, text: fields.text('code'), firstLine: fields.child('code').integer('#line') },
      ]),
    },
  );
}

function loadLayeredRoom(context: Context, resource: Resource, ids: Ids): RoomAsset {
  const room = resolveRoom(context, resource);
  const instanceIds = new Map<SourceItem, number>();
  // Ids go by layer, whatever the creation order, and an instance that is left out still uses one up.
  for (const item of everyLayer(room.layers).flatMap(({ items }) => items)) {
    if (objectOf(context, item.fields) < 0) continue;
    if (!item.fields.flag('ignore')) instanceIds.set(item, ids.instance);
    ids.instance++;
  }
  const ranks = new Map([...new Set(room.creationOrder)].map((name, rank) => [name, rank]));
  const rankOf = ({ fields }: SourceItem): number => ranks.get(fields.text('name')) ?? ranks.size;
  const inCreationOrder = [...instanceIds].sort(([a], [b]) => rankOf(a) - rankOf(b));
  return roomWith(context, resource.name, room, {
    backgrounds: [],
    instances: inCreationOrder.map(([item, id]) =>
      loadInstance(context, resource, item.fields, id, context.source(item.code)),
    ),
    tiles: [],
    layers: loadLayers(context, room.layers, ids, instanceIds),
    creationCode: context.addEvent(`gml_Room_${resource.name}_Create`, context.source(room.code)),
  });
}

/** The first room's creation order names the instances of UI layers too. Those that it lacks come last. */
function orderWithUi(context: Context, resource: Resource, room: RoomAsset, layers: readonly UiLayerAsset[]): number[] {
  const ids = new Set([...room.instances, ...layers.flatMap(({ root }) => instancesIn(root))].map(({ id }) => id));
  const named = resolveRoom(context, resource).creationOrder.map((name) => context.names.get(name)?.index ?? -1);
  const uiIds = new Set([...ids].slice(room.instances.length));
  // An inherited instance's name stands for its parent's, so the room's own fill their places in order.
  const own = room.instances.map(({ id }) => id);
  const merged = named.flatMap((id) => (uiIds.has(id) ? id : id < 0 ? [] : (own.shift() ?? [])));
  return [...new Set([...merged, ...ids])];
}

export function loadRooms(context: Context): {
  rooms: RoomAsset[];
  uiLayers: UiLayerAsset[];
  lastInstanceId: number;
  lastTileId: number;
} {
  const ids: Ids = { instance: 100000, tile: 10000000, layer: 0 };
  const load = context.project.generation === 'gmx' ? loadGmxRoom : loadLayeredRoom;
  const rooms = context.all('room').map((room) => load(context, room, ids));
  const uiLayers = loadUiLayers(context, ids);
  const first = context.indexOf('room', context.project.roomOrder[0] ?? '');
  if (uiLayers.length > 0 && rooms[first])
    rooms[first] = {
      ...rooms[first],
      creationOrder: orderWithUi(context, context.all('room')[first], rooms[first], uiLayers),
    };
  return { rooms, uiLayers, lastInstanceId: ids.instance, lastTileId: ids.tile };
}
