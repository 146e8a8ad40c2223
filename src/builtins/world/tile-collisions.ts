import { TileBits } from '../../graphics/images.ts';
import type { Instance } from '../../runner/instance.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Handle } from '../../vm/values.ts';
import type { Shape } from './collisions.ts';

const { min, max, floor } = Math;

export function tilemapOf(run: Runner, handle: Handle): Tilemap | undefined {
  const element = handle.kind === 'layerelement' ? run.room.layers.element(handle.index) : undefined;
  return element instanceof Tilemap ? element : undefined;
}

/** Whether `meets` holds for the rectangle of any filled cell that the given bounds reach. A tile counts as wholly solid. */
function someTile(
  run: Runner,
  map: Tilemap,
  bounds: Omit<Shape, 'kind'>,
  meets: (x: number, y: number, right: number, bottom: number) => boolean,
): boolean {
  const layout = map.layout(run);
  if (!layout) return false;
  const { tileWidth, tileHeight } = layout;
  const [x, y] = [map.x + (map.layer?.x ?? 0), map.y + (map.layer?.y ?? 0)];
  const lastColumn = min(map.columns - 1, floor((max(bounds.x1, bounds.x2) - x) / tileWidth));
  const lastRow = min(map.rows - 1, floor((max(bounds.y1, bounds.y2) - y) / tileHeight));
  for (let row = max(0, floor((min(bounds.y1, bounds.y2) - y) / tileHeight)); row <= lastRow; row++) {
    for (let column = max(0, floor((min(bounds.x1, bounds.x2) - x) / tileWidth)); column <= lastColumn; column++) {
      if ((map.cells[row * map.columns + column] & map.mask & run.tileMask & TileBits.index) === 0) continue;
      const [left, top] = [x + column * tileWidth, y + row * tileHeight];
      if (meets(left, top, left + tileWidth, top + tileHeight)) return true;
    }
  }
  return false;
}

export function instanceMeetsTiles(run: Runner, map: Tilemap, instance: Instance, x: number, y: number): boolean {
  const { collisions } = run;
  if (!collisions.refresh(instance)) return false;
  const [shiftX, shiftY] = [x - instance.x, y - instance.y];
  const bounds = {
    x1: instance.left + shiftX,
    y1: instance.top + shiftY,
    x2: instance.right + shiftX,
    y2: instance.bottom + shiftY,
  };
  const inset = run.quirks.legacyCollisionBounds ? 1 : 0;
  return someTile(run, map, bounds, (left, top, right, bottom) =>
    collisions.tests.rectangle(
      instance,
      left - shiftX,
      top - shiftY,
      right - shiftX - inset,
      bottom - shiftY - inset,
      true,
    ),
  );
}

export function shapeMeetsTiles(run: Runner, map: Tilemap, shape: Shape): boolean {
  const { kind, x1, y1, x2, y2 } = shape;
  return someTile(run, map, shape, (left, top, right, bottom) => {
    if (kind === 'ellipse') {
      const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
      return ((max(left, min(x, right)) - x) / (x2 - x)) ** 2 + ((max(top, min(y, bottom)) - y) / (y2 - y)) ** 2 <= 1;
    }
    if (kind !== 'line') return true;
    const sides = [left, right].flatMap((x) => [top, bottom].map((y) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)));
    return min(...sides) <= 0 && max(...sides) >= 0;
  });
}
