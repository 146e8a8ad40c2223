// The layers of `room_get_info`: as the editor left them, or as they are now.

import type { LayerContent, PlacedAnimation, Placement, RoomLayer } from '../../game/rooms.ts';
import { textOf } from '../../runner/layers/build-layers.ts';
import { BackgroundElement, SpriteElement, TileElement } from '../../runner/layers/elements.ts';
import { ElementType, instanceElementBase, type Layer, type LayerElement } from '../../runner/layers/layer.ts';
import { TextElement } from '../../runner/layers/text-element.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import { SequenceElement } from '../../runner/systems/sequences/sequence-element.ts';
import type { Value } from '../../vm/values.ts';
import { structOf } from '../kit/structs.ts';

type Fields = Record<string, Value>;
type Background = Omit<LayerContent & { kind: 'background' }, 'kind' | 'foreground'> & Partial<Placement>;
type Tiles = Omit<LayerContent & { kind: 'tiles' }, 'kind'> & Partial<Pick<Tilemap, 'x' | 'y' | 'mask'>>;
type Tile = Placement & Pick<TileElement, 'left' | 'top' | 'width' | 'height'>;

export interface Wanted {
  readonly elements: boolean;
  readonly tiles: boolean;
}

const speedTypeOf = ({ speedType }: Pick<PlacedAnimation, 'speedType'>): number =>
  Number(speedType === 'framesPerGameFrame');

function imageOf({ x, y, scaleX, scaleY, colour, alpha }: Placement, angle: number): Fields {
  return {
    x,
    y,
    image_xscale: scaleX,
    image_yscale: scaleY,
    image_angle: angle,
    image_blend: colour,
    image_alpha: alpha,
  };
}

function instanceOf(run: Runner, id: number): Fields {
  return { type: ElementType.instance, id: id + instanceElementBase, inst_id: run.vm.handle('instance', id) };
}

function backgroundOf(run: Runner, name: string, it: Background): Fields {
  return {
    type: ElementType.background,
    name,
    visible: it.visible,
    sprite_index: run.vm.handle('sprite', it.sprite),
    htiled: it.tileX,
    vtiled: it.tileY,
    xscale: it.scaleX ?? 1,
    yscale: it.scaleY ?? 1,
    stretch: it.stretch,
    blendColour: it.colour,
    blendAlpha: it.alpha,
    image_index: it.frame,
    image_speed: it.speed,
    speed_type: speedTypeOf(it),
  };
}

function tilemapOf(run: Runner, name: string, it: Tiles, wanted: Wanted): Fields {
  if (wanted.tiles) run.vm.spend(it.cells.length);
  return {
    type: ElementType.tilemap,
    name,
    x: it.x ?? 0,
    y: it.y ?? 0,
    width: it.columns,
    height: it.rows,
    tileset_index: run.vm.handle('tileset', it.tileset),
    data_mask: it.mask ?? 0x7fffffff,
    ...(wanted.tiles && { tiles: run.vm.arrays.own(Array.from(it.cells, (cell) => BigInt(cell))) }),
  };
}

function spriteOf(run: Runner, it: PlacedAnimation): Fields {
  return {
    type: ElementType.sprite,
    name: it.name,
    sprite_index: run.vm.handle('sprite', it.asset),
    ...imageOf(it, it.angle),
    image_index: it.frame,
    image_speed: it.speed,
    speed_type: speedTypeOf(it),
  };
}

function tileOf(run: Runner, sprite: number, it: Tile): Fields {
  const { left, top, width, height } = it;
  const piece = { xo: left, yo: top, width, height, visible: true };
  return { type: ElementType.tile, sprite_index: run.vm.handle('sprite', sprite), ...imageOf(it, 0), ...piece };
}

function sequenceOf(run: Runner, it: PlacedAnimation): Fields {
  return {
    type: ElementType.sequence,
    name: it.name,
    seq_id: run.vm.handle('sequence', it.asset),
    ...imageOf(it, it.angle),
    head_position: it.frame,
    image_speed: it.speed,
    speedType: speedTypeOf(it),
  };
}

function textInfo(run: Runner, it: TextElement): Fields {
  return {
    type: ElementType.text,
    name: it.name,
    text: it.text,
    font_index: run.vm.handle('font', it.font),
    x: it.x,
    y: it.y,
    xscale: it.scaleX,
    yscale: it.scaleY,
    angle: it.angle,
    blend: it.colour,
    alpha: it.alpha,
    xorigin: it.originX,
    yorigin: it.originY,
    origin: it.origin,
    h_align: it.horizontalAlign,
    v_align: it.verticalAlign,
    char_spacing: it.characterSpacing,
    // So the official runner has it.
    paragraph_spacing: it.lineSpacing,
    frame_width: it.frameWidth,
    frame_height: it.frameHeight,
    wrap: it.wrap,
    wrap_mode: it.wrapMode,
  };
}

function storedElements(run: Runner, { name, content }: RoomLayer, wanted: Wanted): Fields[] {
  if (content.kind === 'instances') return content.instanceIds.map((id) => instanceOf(run, id));
  if (content.kind === 'background') return [backgroundOf(run, name, content)];
  if (content.kind === 'tiles') return [tilemapOf(run, name, content, wanted)];
  if (content.kind === 'empty') return [];
  return [
    ...content.tiles.map((tile) => tileOf(run, tile.source, tile)),
    ...content.sprites.map((placed) => spriteOf(run, placed)),
    ...content.sequences.map((placed) => sequenceOf(run, placed)),
    ...content.particleSystems.map(({ name, asset, x, y, scaleX, scaleY, angle, colour, alpha }) => {
      const look = { x, y, xscale: scaleX, yscale: scaleY, angle, blend: colour, alpha };
      return { type: ElementType.particleSystem, name, ps: run.vm.handle('particlesystem', asset), ...look };
    }),
    ...content.texts.map((placed) => textInfo(run, textOf(placed))),
  ];
}

function liveElement(run: Runner, layer: Layer, it: LayerElement, wanted: Wanted): Fields {
  if (it instanceof BackgroundElement) return backgroundOf(run, layer.name, it);
  if (it instanceof TextElement) return textInfo(run, it);
  if (it instanceof Tilemap) return tilemapOf(run, layer.name, it, wanted);
  if (it instanceof TileElement) return tileOf(run, it.sprite, it);
  if (it instanceof SpriteElement) return spriteOf(run, { ...it, asset: it.sprite, speedType: 'framesPerGameFrame' });
  return { type: it.type, name: it.name, ...(it instanceof SequenceElement && { x: it.x, y: it.y }) };
}

function layerOf(run: Runner, layer: RoomLayer | Layer, elements: readonly Fields[] | undefined): Value {
  const { id, name, visible, depth, x, y, speedX, speedY, effect } = layer;
  const live = 'content' in layer ? undefined : layer;
  run.vm.spend(20 * (elements?.length ?? 0));
  const structs = elements?.map((fields) => structOf(run, { id: -1, ...fields }));
  return structOf(run, {
    id,
    name,
    visible,
    depth,
    xoffset: x,
    yoffset: y,
    hspeed: speedX,
    vspeed: speedY,
    beginScript: live?.beginScript ?? -1,
    endScript: live?.endScript ?? -1,
    effect: -1,
    effectEnabled: effect?.enabled ?? true,
    effectToBeEnabled: effect?.enabled ?? true,
    shaderID: run.vm.handle('shader', live?.shader ?? -1),
    ...(structs && { elements: structs.length > 0 ? run.vm.arrays.own(structs) : 0 }),
  });
}

export function storedLayerInfo(run: Runner, layer: RoomLayer, wanted: Wanted): Value {
  return layerOf(run, layer, wanted.elements ? storedElements(run, layer, wanted).reverse() : undefined);
}

export function liveLayerInfo(run: Runner, layer: Layer, wanted: Wanted): Value {
  if (!wanted.elements) return layerOf(run, layer, undefined);
  run.vm.spend(run.instances.all.length);
  return layerOf(run, layer, [
    ...run.instances.all.filter((it) => it.layer === layer && !it.destroyed).map(({ id }) => instanceOf(run, id)),
    ...layer.elements.map((it) => ({ id: it.id, ...liveElement(run, layer, it, wanted) })),
  ]);
}
