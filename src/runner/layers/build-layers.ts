import type {
  LayerContent,
  PlacedAnimation,
  PlacedAsset,
  PlacedText,
  Placement,
  RoomAsset,
  RoomTile,
} from '../../game/rooms.ts';
import { ParticleElement } from '../particles/element.ts';
import { Particles } from '../particles/particles.ts';
import type { Runner } from '../runner.ts';
import { placeSequence } from '../systems/sequences/index.ts';
import { BackgroundElement, SpriteElement, TileElement } from './elements.ts';
import type { LayerElement } from './layer.ts';
import { LayerStack } from './layer-stack.ts';
import { TextElement } from './text-element.ts';
import { Tilemap } from './tilemap.ts';

function placement({ x, y, scaleX, scaleY, colour, alpha }: Placement): Placement {
  return { x, y, scaleX, scaleY, colour, alpha };
}

function tileOf(tile: RoomTile): TileElement {
  const { source, left, top, width, height } = tile;
  return Object.assign(new TileElement(), placement(tile), { sprite: source, left, top, width, height });
}

function particlesOf(run: Runner, { asset, ...placed }: PlacedAsset): ParticleElement {
  return Object.assign(new ParticleElement(run.service(Particles)), placed, { placedAsset: asset });
}

export function spriteOf(placed: PlacedAnimation): SpriteElement {
  const { name, asset, angle, frame, speed, speedType } = placed;
  return Object.assign(new SpriteElement(), placement(placed), { name, sprite: asset, angle, frame, speed, speedType });
}

export function textOf({ asset, alignment, ...placed }: PlacedText): TextElement {
  return Object.assign(new TextElement(), placed, {
    font: asset,
    horizontalAlign: alignment & 0xff,
    verticalAlign: (alignment >> 8) & 0xff,
  });
}

function elementsOf(run: Runner, content: LayerContent): LayerElement[] {
  switch (content.kind) {
    case 'background': {
      const { kind: _kind, foreground: _foreground, ...settings } = content;
      return [Object.assign(new BackgroundElement(), settings)];
    }
    case 'tiles': {
      const { tileset, columns, rows, cells } = content;
      return [Object.assign(new Tilemap(), { tileset, columns, rows, cells: cells.slice() })];
    }
    case 'assets':
      return [
        ...content.tiles.map(tileOf),
        ...content.sprites.map(spriteOf),
        ...content.sequences.flatMap((placed) => placeSequence(run, placed) ?? []),
        ...content.texts.map(textOf),
        ...content.particleSystems.map((placed) => particlesOf(run, placed)),
      ];
    default:
      return [];
  }
}

/** A room's layers as the editor left them, without their instances. */
export function buildLayers(run: Runner, room: RoomAsset): LayerStack {
  const stack = new LayerStack(run);
  for (const { id, name, depth, content, ...settings } of room.layers) {
    const layer = Object.assign(stack.create(depth, name, id), settings);
    for (const element of elementsOf(run, content)) stack.add(layer, element, 'over');
  }
  for (const tile of room.tiles) {
    stack.add(stack.managedAt(tile.depth, 'tiles'), Object.assign(tileOf(tile), { id: tile.id }), 'over');
  }
  return stack;
}
