import type { LayerContent, PlacedAsset, Placement, RoomAsset, RoomTile } from '../../game/rooms.ts';
import { ParticleElement } from '../particles/element.ts';
import { Particles } from '../particles/particles.ts';
import type { Runner } from '../runner.ts';
import { BackgroundElement, SpriteElement, TileElement } from './elements.ts';
import type { Layer, LayerElement } from './layer.ts';
import { LayerStack } from './layer-stack.ts';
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

function elementsOf(run: Runner, room: RoomAsset, content: LayerContent): LayerElement[] {
  switch (content.kind) {
    case 'background': {
      const { kind: _kind, foreground: _foreground, ...settings } = content;
      const background = Object.assign(new BackgroundElement(), settings);
      background.fitToRoom(run, room.width, room.height);
      return [background];
    }
    case 'tiles': {
      const { tileset, columns, rows, cells } = content;
      return [Object.assign(new Tilemap(), { tileset, columns, rows, cells: cells.slice() })];
    }
    case 'assets':
      return [
        ...content.tiles.map(tileOf),
        ...content.sprites.map((sprite) => {
          const { name, asset, angle, frame, speed } = sprite;
          return Object.assign(new SpriteElement(), placement(sprite), { name, sprite: asset, angle, frame, speed });
        }),
        ...content.particleSystems.map((placed) => particlesOf(run, placed)),
      ];
    default:
      return [];
  }
}

/** What an asset layer holds that needs a subsystem of its own. */
function addLivingAssets(run: Runner, layer: Layer, content: LayerContent): void {
  if (content.kind !== 'assets') return;
  if (content.sequences.length > 0) run.notice('unsupported', `the sequences on layer ${layer.name}`);
  if (content.texts.length > 0) run.notice('unsupported', `the text on layer ${layer.name}`);
}

/** A room's layers as the editor left them, without their instances. */
export function buildLayers(run: Runner, room: RoomAsset): LayerStack {
  const stack = new LayerStack(run);
  for (const { id, name, depth, content, ...settings } of room.layers) {
    const layer = Object.assign(stack.create(depth, name, id), settings);
    for (const element of elementsOf(run, room, content)) stack.add(layer, element, 'over');
    addLivingAssets(run, layer, content);
  }
  for (const tile of room.tiles) {
    stack.add(stack.managedAt(tile.depth, 'under'), Object.assign(tileOf(tile), { id: tile.id }), 'over');
  }
  return stack;
}
