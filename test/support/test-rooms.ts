import type { ObjectAsset } from '../../src/game/objects.ts';
import type { LayerContent, RoomAsset, RoomInstance, RoomLayer, RoomView } from '../../src/game/rooms.ts';
import type { TestAssets } from './test-assets.ts';
import { gmlColour, pairOf, type TestColour } from './test-sprites.ts';

export interface TestInstance extends Partial<Omit<RoomInstance, 'object' | 'creationCode' | 'preCreateCode'>> {
  readonly object: string;
  /** By which GML can refer to it. */
  readonly name?: string;
  readonly creationCode?: string;
  readonly preCreateCode?: string;
  /** An instance layer in `layers`. By default the instance gets a layer at its object's depth. */
  readonly layer?: string;
}

/** By default a view shows the whole room in a port of the room's size. */
export interface TestView extends Partial<Omit<RoomView, 'target'>> {
  readonly target?: string;
}

/** With no `content`, an instance layer. */
export type TestLayer = Partial<RoomLayer> & { readonly name: string };

type PlainFields =
  'speed' | 'persistent' | 'drawColour' | 'backgrounds' | 'tiles' | 'physics' | 'viewsEnabled' | 'creationOrder';

export interface TestRoom extends Partial<Pick<RoomAsset, PlainFields | 'clearViewBackground' | 'clearDisplayBuffer'>> {
  /** 64 by 64 by default. */
  readonly size?: number | readonly [number, number];
  /** Black by default. From 2.0 it is the colour of a layer called Background, behind all others. */
  readonly colour?: TestColour;
  /** `obj`, `obj@10,20`, or in full. */
  readonly instances?: readonly (string | TestInstance)[];
  readonly views?: readonly TestView[];
  readonly layers?: readonly TestLayer[];
  readonly creationCode?: string;
}

export interface RoomSetting {
  readonly assets: TestAssets;
  readonly objects: readonly ObjectAsset[];
  readonly hasLayers: boolean;
}

const backgroundDepth = 16000;

function inFull(instance: string | TestInstance): TestInstance {
  if (typeof instance !== 'string') return instance;
  const [object, x = 0, y = 0] = instance.split(/[@,]/);
  return { object, x: Number(x), y: Number(y) };
}

function buildInstance(room: string, instance: TestInstance, assets: TestAssets): RoomInstance {
  const { object, name, creationCode, preCreateCode, layer: _layer, id = ++assets.lastInstanceId, ...rest } = instance;
  if (name) assets.byName.set(name, { kind: 'instance', index: id });
  const code = (event: string, text: string | undefined): number =>
    assets.addEvent(`gml_RoomCC_${room}_${id}_${event}`, `rooms/${room}/${event}_${id}.gml`, text);
  return {
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    colour: 0xffffff,
    alpha: 1,
    angle: 0,
    imageSpeed: 1,
    imageIndex: 0,
    ...rest,
    id,
    object: assets.indexOf('object', object),
    creationCode: code('Create', creationCode),
    preCreateCode: code('PreCreate', preCreateCode),
  };
}

function buildViews(views: readonly TestView[], width: number, height: number, assets: TestAssets): RoomView[] {
  return Array.from({ length: 8 }, (_, index) => ({
    visible: index < views.length,
    x: 0,
    y: 0,
    width,
    height,
    borderX: 0,
    borderY: 0,
    speedX: -1,
    speedY: -1,
    portX: 0,
    portY: 0,
    portWidth: width,
    portHeight: height,
    ...views[index],
    target: assets.indexOf('object', views[index]?.target),
  }));
}

function colourFill(colour: number): LayerContent {
  return {
    kind: 'background',
    visible: true,
    foreground: false,
    sprite: -1,
    tileX: false,
    tileY: false,
    stretch: false,
    colour,
    alpha: 1,
    frame: 0,
    speed: 0,
    speedType: 'framesPerSecond',
  };
}

function buildLayers(
  room: TestRoom,
  instances: readonly RoomInstance[],
  { assets, objects }: RoomSetting,
): RoomLayer[] {
  const layers = new Map<string, TestLayer>([['Instances', { name: 'Instances' }]]);
  if (room.drawColour ?? true) {
    const content = colourFill(gmlColour(room.colour ?? 0));
    layers.set('Background', { name: 'Background', depth: backgroundDepth, content });
  }
  for (const layer of room.layers ?? []) layers.set(layer.name, layer);
  const homes = (room.instances ?? []).map(inFull).map(({ layer }, index) => {
    const { depth } = objects[instances[index].object];
    const name = layer ?? (depth === 0 ? 'Instances' : `Depth_${depth}`);
    if (!layers.has(name)) layers.set(name, { name, depth });
    return name;
  });
  return [...layers.values()]
    .map((layer): RoomLayer => {
      const instanceIds = instances.filter((_, index) => homes[index] === layer.name).map(({ id }) => id);
      const defaults = { id: ++assets.lastLayerId, depth: 0, x: 0, y: 0, speedX: 0, speedY: 0, visible: true };
      return { ...defaults, content: { kind: 'instances', instanceIds }, ...layer };
    })
    .sort((a, b) => a.depth - b.depth);
}

/** Each code index is that of its unit. */
export function buildRoom(name: string, room: TestRoom, setting: RoomSetting): RoomAsset {
  const { assets, hasLayers } = setting;
  const [width, height] = pairOf(room.size ?? 64);
  const instances = (room.instances ?? []).map((instance) => buildInstance(name, inFull(instance), assets));
  return {
    name,
    caption: '',
    width,
    height,
    speed: room.speed ?? (hasLayers ? 0 : 60),
    persistent: room.persistent ?? false,
    ...(room.creationOrder && { creationOrder: room.creationOrder }),
    colour: hasLayers ? 0 : gmlColour(room.colour ?? 0),
    drawColour: !hasLayers && (room.drawColour ?? true),
    creationCode: assets.addEvent(`gml_Room_${name}_Create`, `rooms/${name}/RoomCreationCode.gml`, room.creationCode),
    viewsEnabled: room.viewsEnabled ?? room.views !== undefined,
    clearViewBackground: room.clearViewBackground ?? false,
    clearDisplayBuffer: room.clearDisplayBuffer ?? true,
    backgrounds: room.backgrounds ?? [],
    views: buildViews(room.views ?? [], width, height, assets),
    instances,
    tiles: room.tiles ?? [],
    layers: hasLayers ? buildLayers(room, instances, setting) : [],
    physics: room.physics,
  };
}
