import type { AssetList } from '../../game/game-data.ts';
import type { RoomAsset, RoomInstance } from '../../game/rooms.ts';
import {
  bool,
  type Codec,
  convert,
  f32,
  i32,
  list,
  pointer,
  pointerList,
  record,
  sparseList,
  text,
  u32,
  unused,
  type ValueOf,
  when,
  zeros,
} from '../codec.ts';
import type { Layout } from '../layout.ts';
import { layer } from './layers.ts';
import { tile, withAlpha } from './placement.ts';

const background = record({
  visible: bool,
  foreground: bool,
  background: i32,
  x: i32,
  y: i32,
  tileX: bool,
  tileY: bool,
  speedX: i32,
  speedY: i32,
  stretch: bool,
});

const view = record({
  visible: bool,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  portX: i32,
  portY: i32,
  portWidth: i32,
  portHeight: i32,
  borderX: i32,
  borderY: i32,
  speedX: i32,
  speedY: i32,
  target: i32,
});

export const instance: Codec<RoomInstance> = withAlpha(
  record({
    x: i32,
    y: i32,
    object: i32,
    id: i32,
    creationCode: i32,
    scaleX: f32,
    scaleY: f32,
    imageSpeed: when('instanceImages', f32, 1),
    imageIndex: when('instanceImages', i32, 0),
    colour: u32,
    angle: f32,
    preCreateCode: when(({ bytecode }) => bytecode >= 16, i32, -1),
  }),
);

const room = record({
  name: text,
  caption: text,
  width: i32,
  height: i32,
  speed: i32,
  persistent: bool,
  colour: u32,
  drawColour: bool,
  creationCode: i32,
  flags: u32,
  backgrounds: pointer(pointerList(background)),
  views: pointer(pointerList(view)),
  instances: pointer(pointerList(instance)),
  tiles: pointer(pointerList(tile)),
  creationOrder: when('uiLayers', pointer(list(i32)), []),
  hasPhysics: bool,
  _physicsBounds: zeros(16),
  world: record({ gravityX: f32, gravityY: f32, metresPerPixel: f32 }),
  layers: when('layers', pointer(pointerList(layer)), []),
  _sequences: when('sequences', unused(pointer(u32), 0), undefined),
});
type StoredRoom = ValueOf<typeof room>;

const Flag = {
  views: 1,
  clearViewBackground: 2,
  keepDisplayBuffer: 4,
  from2: 0x20000,
  from2_3: 0x30000,
  from2024_13: 0x40000,
} as const;

function inCreationOrder(instances: readonly RoomInstance[], order: readonly number[]): readonly RoomInstance[] {
  if (order.length === 0) return instances;
  const ranks = new Map(order.map((id, rank) => [id, rank]));
  return instances.toSorted((a, b) => (ranks.get(a.id) ?? order.length) - (ranks.get(b.id) ?? order.length));
}

function fromStored({ flags, creationOrder, hasPhysics, world, ...rest }: StoredRoom): RoomAsset {
  return {
    ...rest,
    colour: rest.colour & 0xffffff,
    instances: inCreationOrder(rest.instances, creationOrder),
    ...(creationOrder.length > rest.instances.length && { creationOrder }),
    viewsEnabled: (flags & Flag.views) !== 0,
    clearViewBackground: (flags & Flag.clearViewBackground) !== 0,
    clearDisplayBuffer: (flags & Flag.keepDisplayBuffer) === 0,
    ...(hasPhysics && { physics: world }),
  };
}

/** A runner takes it as a promise of the fields that follow, and 1.4 crashes on a later one's. */
function generationOf({ layers, sequences, uiLayers }: Layout): number {
  return uiLayers ? Flag.from2024_13 : sequences ? Flag.from2_3 : layers ? Flag.from2 : 0;
}

function toStored(value: RoomAsset, layout: Layout): StoredRoom {
  return {
    ...value,
    flags:
      generationOf(layout) |
      (value.viewsEnabled ? Flag.views : 0) |
      (value.clearViewBackground ? Flag.clearViewBackground : 0) |
      (value.clearDisplayBuffer ? 0 : Flag.keepDisplayBuffer),
    creationOrder: value.creationOrder ?? value.instances.map(({ id }) => id),
    hasPhysics: value.physics !== undefined,
    world: value.physics ?? { gravityX: 0, gravityY: 10, metresPerPixel: 0.1 },
  };
}

/** ROOM. */
export const rooms: Codec<AssetList<RoomAsset>> = sparseList(convert(room, fromStored, toStored));
