import type { LayerContent, LayerEffect, PlacedAnimation, PlacedText, RoomLayer } from '../../game/rooms.ts';
import {
  bool,
  type Codec,
  f32,
  i32,
  list,
  oneOf,
  optionalText,
  pointer,
  pointerList,
  record,
  speedType,
  text,
  u32,
  unused,
  when,
  wordWhen,
} from '../codec.ts';
import type { Reader } from '../reader.ts';
import type { Writer } from '../writer.ts';
import { tile, withAlpha } from './placement.ts';
import { readCells, writeCells } from './tile-cells.ts';

const LayerType = { empty: 0, background: 1, instances: 2, assets: 3, tiles: 4, effect: 6 } as const;

const header = record({
  name: text,
  id: i32,
  type: u32,
  depth: i32,
  x: f32,
  y: f32,
  speedX: f32,
  speedY: f32,
  visible: bool,
});

const properties = list(record({ kind: oneOf(['real', 'colour', 'sampler']), name: text, value: text }));
const effectFields = record({ enabled: bool, type: optionalText, properties });
const noEffect: LayerEffect = { enabled: true, type: '', properties: [] };

const background = withAlpha(
  record({
    visible: bool,
    foreground: bool,
    sprite: i32,
    tileX: bool,
    tileY: bool,
    stretch: bool,
    colour: u32,
    frame: f32,
    speed: f32,
    speedType,
  }),
);

const placed = { asset: i32, x: i32, y: i32, scaleX: f32, scaleY: f32, colour: u32 };
export const animation: Codec<PlacedAnimation> = withAlpha(
  record({ name: text, ...placed, speed: f32, speedType, frame: f32, angle: f32 }),
);
const animations = pointerList(animation);
const particleSystem = withAlpha(record({ name: text, _id: wordWhen('audioGroupPaths'), ...placed, angle: f32 }));
export const textItem: Codec<PlacedText> = withAlpha(
  record({
    name: text,
    x: i32,
    y: i32,
    asset: i32,
    scaleX: f32,
    scaleY: f32,
    angle: f32,
    colour: u32,
    originX: f32,
    originY: f32,
    text,
    alignment: i32,
    characterSpacing: f32,
    lineSpacing: f32,
    paragraphSpacing: when('audioGroupPaths', f32, 0),
    frameWidth: f32,
    frameHeight: f32,
    wrap: bool,
    wrapMode: when('audioGroupPaths', i32, 0),
    origin: when('audioGroupPaths', i32, 0),
  }),
);

const assets = record({
  tiles: pointer(pointerList(tile)),
  sprites: pointer(animations),
  sequences: when('sequences', pointer(animations), []),
  _nineSlices: when((layout) => layout.sequences && !layout.nineSlices, unused(pointer(u32), 0), undefined),
  particleSystems: when('particles', pointer(pointerList(particleSystem)), []),
  texts: when('textItems', pointer(pointerList(textItem)), []),
});

const instanceIds = list(i32);
const tileMap = record({ tileset: i32, columns: u32, rows: u32 });

function readContent(reader: Reader, type: number): LayerContent {
  switch (type) {
    case LayerType.background:
      return { kind: 'background', ...background.read(reader) };
    case LayerType.instances:
      return { kind: 'instances', instanceIds: instanceIds.read(reader) };
    case LayerType.assets:
      return { kind: 'assets', ...assets.read(reader) };
    case LayerType.tiles: {
      const map = tileMap.read(reader);
      return { kind: 'tiles', ...map, cells: readCells(reader, map.columns * map.rows) };
    }
    default:
      return { kind: 'empty' };
  }
}

function writeContent(writer: Writer, content: LayerContent): void {
  if (content.kind === 'background') background.write(writer, content);
  else if (content.kind === 'instances') instanceIds.write(writer, content.instanceIds);
  else if (content.kind === 'assets') assets.write(writer, content);
  else if (content.kind === 'tiles') {
    tileMap.write(writer, content);
    writeCells(writer, content.cells);
  }
}

/** Before every layer had effect fields, only effect layers did, and they could not be turned off. */
const oldEffectFields = record({ type: text, properties });

function readEffect(reader: Reader, type: number): LayerEffect {
  if (reader.layout.layerEffects) return effectFields.read(reader);
  return type === LayerType.effect ? { enabled: true, ...oldEffectFields.read(reader) } : noEffect;
}

export const layer: Codec<RoomLayer> = {
  read(reader) {
    const { type, ...common } = header.read(reader);
    const effect = readEffect(reader, type);
    return { ...common, ...(effect.type !== '' && { effect }), content: readContent(reader, type) };
  },
  write(writer, value) {
    const { content, effect = noEffect } = value;
    const type = content.kind === 'empty' && value.effect ? LayerType.effect : LayerType[content.kind];
    header.write(writer, { ...value, type });
    if (writer.layout.layerEffects) effectFields.write(writer, effect);
    else if (type === LayerType.effect) oldEffectFields.write(writer, effect);
    writeContent(writer, content);
  },
};
