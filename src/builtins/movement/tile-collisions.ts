import type { TileLayout } from '../../game/images.ts';
import { TileBits } from '../../graphics/tiles.ts';
import type { Instance } from '../../runner/instance.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Handle } from '../../vm/values.ts';
import type { Shape } from './collisions.ts';

const { min, max, floor } = Math;

export function tilemapOf(run: Runner, handle: Handle): Tilemap | undefined {
  const element = handle.kind === 'tilemap' ? run.room.layers.element(handle.index) : undefined;
  return element instanceof Tilemap ? element : undefined;
}

type SolidTest = (cell: number, x: number, y: number) => boolean;

/** Tells which pixels of a cell are solid. Without a precise mask on the tile set's sprite, all are. */
function solidPixels(run: Runner, { sprite, tileWidth, tileHeight, tileCount }: TileLayout): SolidTest | undefined {
  const asset = run.graphics.sprites.get(sprite);
  const mask = asset?.collisionKind === 'precise' ? asset.masks[0] : undefined;
  if (!asset || !mask) return undefined;
  run.notice('tile-collisions');
  const columns = floor(asset.width / tileWidth);
  if (columns * floor(asset.height / tileHeight) !== tileCount) return undefined;
  return (cell, x, y) => {
    const [turnedX, turnedY] = cell & TileBits.rotate ? [y, tileHeight - 1 - x] : [x, y];
    const index = cell & TileBits.index;
    const across =
      (index % columns) * tileWidth + (cell & TileBits.mirror ? tileWidth - 1 - turnedX : turnedX) - mask.left;
    const down =
      floor(index / columns) * tileHeight + (cell & TileBits.flip ? tileHeight - 1 - turnedY : turnedY) - mask.top;
    if (across < 0 || down < 0 || across >= mask.width || down >= mask.height) return false;
    return (mask.bits[down * ((mask.width + 7) >> 3) + (across >> 3)] & (128 >> (across & 7))) !== 0;
  };
}

/** Whether `meets` holds for any solid rectangle of the cells that the given bounds reach. */
function someTile(
  run: Runner,
  map: Tilemap,
  bounds: Omit<Shape, 'kind' | 'keepsToSpace'>,
  meets: (x: number, y: number, right: number, bottom: number) => boolean,
): boolean {
  const layout = map.layout(run);
  // A tile set whose sprite was not exported collides with nothing.
  if (!layout || layout.sprite < 0) return false;
  const { tileWidth, tileHeight } = layout;
  const isSolid = solidPixels(run, map.collisionSprite < 0 ? layout : { ...layout, sprite: map.collisionSprite });
  const meetsPixels = (cell: number, left: number, top: number): boolean => {
    if (!isSolid) return true;
    run.vm.spend(tileWidth * tileHeight);
    for (let down = 0; down < tileHeight; down++) {
      for (let across = 0; across < tileWidth; across++) {
        const first = across;
        while (across < tileWidth && isSolid(cell, across, down)) across++;
        if (across > first && meets(left + first, top + down, left + across, top + down + 1)) return true;
      }
    }
    return false;
  };
  const [x, y] = [map.x + (map.layer?.x ?? 0), map.y + (map.layer?.y ?? 0)];
  const lastColumn = min(map.columns - 1, floor((max(bounds.x1, bounds.x2) - x) / tileWidth));
  const lastRow = min(map.rows - 1, floor((max(bounds.y1, bounds.y2) - y) / tileHeight));
  for (let row = max(0, floor((min(bounds.y1, bounds.y2) - y) / tileHeight)); row <= lastRow; row++) {
    for (let column = max(0, floor((min(bounds.x1, bounds.x2) - x) / tileWidth)); column <= lastColumn; column++) {
      const cell = map.cells[row * map.columns + column] & map.mask & run.tileMask;
      if ((cell & TileBits.index) === 0) continue;
      const [left, top] = [x + column * tileWidth, y + row * tileHeight];
      if (meets(left, top, left + tileWidth, top + tileHeight) && meetsPixels(cell, left, top)) return true;
    }
  }
  return false;
}

export function instanceMeetsTiles(run: Runner, map: Tilemap, instance: Instance, x: number, y: number): boolean {
  const { collisions } = run;
  const moved = collisions.standIn(instance, x, y);
  const { box } = moved;
  const bounds = { x1: box.left, y1: box.top, x2: box.right, y2: box.bottom };
  return someTile(run, map, bounds, (left, top, right, bottom) =>
    collisions.tests.tile(moved, left, top, right, bottom),
  );
}

export function shapeMeetsTiles(run: Runner, map: Tilemap, shape: Shape): boolean {
  const { kind, x1, y1, x2, y2 } = shape;
  return someTile(run, map, shape, (left, top, right, bottom) => {
    if (kind === 'ellipse') {
      const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
      return ((max(left, min(x, right)) - x) / (x2 - x)) ** 2 + ((max(top, min(y, bottom)) - y) / (y2 - y)) ** 2 <= 1;
    }
    if (max(x1, x2) < left || min(x1, x2) >= right || max(y1, y2) < top || min(y1, y2) >= bottom) return false;
    if (kind !== 'line') return true;
    const sides = [left, right].flatMap((x) => [top, bottom].map((y) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)));
    return min(...sides) <= 0 && max(...sides) >= 0;
  });
}
