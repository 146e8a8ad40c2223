import type {
  LayerContent,
  LayerEffect,
  PlacedAnimation,
  PlacedAsset,
  PlacedText,
  RoomLayer,
} from '../../game/rooms.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import type { ResourceKind } from '../project.ts';
import type { SourceItem, SourceLayer } from './room-inheritance.ts';
import { type Ids, loadTile, placement, tint } from './room-items.ts';
import { speedTypeOf } from './sequences.ts';

const propertyKinds: readonly LayerEffect['properties'][number]['kind'][] = ['real', 'colour', 'sampler'];

function placedAsset(context: Context, item: Fields, kind: ResourceKind, key: string): PlacedAsset {
  return {
    ...placement(context, item),
    name: item.text('name'),
    asset: context.indexOf(kind, item.reference(key)),
    angle: item.float('rotation'),
  };
}

export function placedAnimation(context: Context, item: Fields, kind: 'sprite' | 'sequence'): PlacedAnimation {
  return {
    ...placedAsset(context, item, kind, `${kind}Id`),
    speed: item.float('animationSpeed|animationFPS', 1),
    speedType: speedTypeOf(item.integer('animationSpeedType')),
    frame: item.float('headPosition|frameIndex'),
  };
}

export function placedText(context: Context, item: Fields): PlacedText {
  return {
    ...placedAsset(context, item, 'font', 'fontId'),
    text: item.text('text'),
    originX: item.float('xorigin'),
    originY: item.float('yorigin'),
    alignment: item.integer('alignment'),
    characterSpacing: item.float('charSpacing'),
    lineSpacing: item.float('lineSpacing'),
    frameWidth: item.float('frameW'),
    frameHeight: item.float('frameH'),
    wrap: item.flag('wrap'),
    origin: item.integer('origin'),
    paragraphSpacing: item.float('paragraphSpacing'),
    wrapMode: item.integer('wrapMode'),
  };
}

function assetContent(context: Context, layer: SourceLayer, ids: Ids): LayerContent {
  const items = (model: RegExp): Fields[] =>
    layer.items.map(({ fields }) => fields).filter((item) => model.test(item.model) && !item.flag('ignore'));
  return {
    kind: 'assets',
    tiles: items(/^GMRGraphic$/).map((tile) =>
      loadTile(
        context,
        tile,
        ids.tile++,
        context.indexOf('sprite', tile.reference('spriteId')),
        layer.fields.integer('depth'),
      ),
    ),
    sprites: items(/^GMRSpriteGraphic$/).map((item) => placedAnimation(context, item, 'sprite')),
    sequences: items(/^GMRSequence/).map((item) => placedAnimation(context, item, 'sequence')),
    particleSystems: items(/^GMRParticle/).map((item) =>
      placedAsset(context, item, 'particlesystem', 'particleSystemId'),
    ),
    texts: items(/^GMRTextItem$/).map((item) => placedText(context, item)),
  };
}

function backgroundContent(context: Context, fields: Fields): LayerContent {
  return {
    kind: 'background',
    visible: true,
    foreground: false,
    sprite: context.indexOf('sprite', fields.reference('spriteId')),
    tileX: fields.flag('htiled'),
    tileY: fields.flag('vtiled'),
    stretch: fields.flag('stretch'),
    ...tint(fields),
    frame: 0,
    speed: fields.float('animationFPS', 15),
    speedType: speedTypeOf(fields.integer('animationSpeedType')),
  };
}

function contentOf(
  context: Context,
  layer: SourceLayer,
  ids: Ids,
  instanceIds: ReadonlyMap<SourceItem, number>,
): LayerContent {
  const { fields } = layer;
  switch (fields.model) {
    case 'GMRInstanceLayer':
      return { kind: 'instances', instanceIds: layer.items.flatMap((item) => instanceIds.get(item) ?? []) };
    case 'GMRBackgroundLayer':
      return backgroundContent(context, fields);
    case 'GMRAssetLayer':
      return assetContent(context, layer, ids);
    case 'GMRTileLayer':
      return {
        kind: 'tiles',
        tileset: context.indexOf('background', fields.reference('tilesetId')),
        columns: fields.child('tiles').integer('SerialiseWidth'),
        rows: fields.child('tiles').integer('SerialiseHeight'),
        cells: layer.cells.map((cell) => cell & 0x7fffffff),
      };
    default:
      return { kind: 'empty' };
  }
}

function effectOf(fields: Fields): LayerEffect {
  const properties = fields.list('properties').map((property) => ({
    kind: propertyKinds[property.integer('type')] ?? 'real',
    name: property.text('name'),
    value: property.text('value'),
  }));
  return { type: fields.text('effectType'), enabled: fields.flag('effectEnabled', true), properties };
}

/** Flattens the editor's tree of layers. */
export function loadLayers(
  context: Context,
  layers: readonly SourceLayer[],
  ids: Ids,
  instanceIds: ReadonlyMap<SourceItem, number>,
): RoomLayer[] {
  return layers.flatMap((layer) => {
    const { fields } = layer;
    const loaded: RoomLayer = {
      name: fields.text('name'),
      id: ids.layer++,
      depth: fields.integer('depth'),
      x: fields.float('x'),
      y: fields.float('y'),
      speedX: fields.float('hspeed'),
      speedY: fields.float('vspeed'),
      visible: fields.flag('visible', true),
      ...(!['', 'none'].includes(fields.text('effectType')) && { effect: effectOf(fields) }),
      content: contentOf(context, layer, ids, instanceIds),
    };
    return [loaded, ...loadLayers(context, layer.layers, ids, instanceIds)];
  });
}
