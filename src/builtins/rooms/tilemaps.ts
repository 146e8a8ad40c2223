import { TileBits } from '../../graphics/tiles.ts';
import { Tilemap } from '../../runner/layers/tilemap.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { fieldAccessors } from '../kit/fields.ts';
import { bool, float, int } from '../kit/parameters.ts';
import { addElement, lifeFunctions } from './layer-elements.ts';
import { elementOf, layer } from './layers.ts';

const tilemap = elementOf(Tilemap);
const field = fieldAccessors(tilemap);

function read(map: Tilemap | undefined, at: number): number {
  return map && at >= 0 ? map.cells[at] : -1;
}

function write(run: Runner, map: Tilemap | undefined, at: number, cell: number): boolean {
  if (!map || at < 0) return false;
  const tileCount = map.layout(run)?.tileCount ?? Infinity;
  if ((cell & map.mask & run.tileMask & TileBits.index) >= tileCount) return false;
  map.cells[at] = cell;
  return true;
}

const atPixel = (run: Runner, map: Tilemap | undefined, x: number, y: number): number =>
  map?.cellAtPixel(run, x, y) ?? -1;

function flagFunctions(name: 'mirror' | 'flip' | 'rotate'): Builtin[] {
  const bit = TileBits[name];
  return [
    builtin(`tile_get_${name}`, [int], (_, cell) => (cell & bit) !== 0),
    builtin(`tile_set_${name}`, [int, bool], (_, cell, on) => (on ? cell | bit : cell & ~bit)),
  ];
}

export const tilemapBuiltins: readonly Builtin[] = [
  ...lifeFunctions('layer_tilemap', tilemap),
  builtin('layer_tilemap_get_id', [layer], (run, on) =>
    run.vm.handle('tilemap', on?.elements.find((it) => it instanceof Tilemap)?.id ?? -1),
  ),
  builtin.moderate(
    'layer_tilemap_create',
    [layer, float, float, int, int, int],
    (run, on, x, y, tileset, columns, rows) => {
      const map = Object.assign(new Tilemap(), { x, y, tileset });
      map.resize(run, columns, rows);
      return addElement(run, on, map);
    },
  ),
  builtin('tilemap_get_tileset', [tilemap], (run, map) => run.vm.handle('tileset', map?.tileset ?? -1)),
  builtin('tilemap_tileset', [tilemap, int], (_, map, tileset) => void (map && Object.assign(map, { tileset }))),
  ...field('tilemap_get_x', 'tilemap_x', 'x', float),
  ...field('tilemap_get_y', 'tilemap_y', 'y', float),
  ...field('tilemap_get_mask', 'tilemap_set_mask', 'mask', int),
  builtin('tilemap_get_global_mask', [], (run) => run.tileMask),
  builtin('tilemap_set_global_mask', [int], (run, mask) => {
    run.tileMask = mask;
  }),
  builtin('layer_tilemap_get_colmask', [tilemap], (run, map) => run.vm.handle('sprite', map?.collisionSprite ?? -1)),
  builtin('layer_tilemap_set_colmask', [tilemap, int], (_, map, sprite) => {
    if (map) map.collisionSprite = sprite;
  }),
  builtin('tilemap_get_width', [tilemap], (_, map) => map?.columns ?? -1),
  builtin('tilemap_get_height', [tilemap], (_, map) => map?.rows ?? -1),
  builtin('tilemap_set_width', [tilemap, int], (run, map, columns) =>
    columns < 0 ? undefined : map?.resize(run, columns || 1, map.rows),
  ),
  builtin('tilemap_set_height', [tilemap, int], (run, map, rows) =>
    rows < 0 ? undefined : map?.resize(run, map.columns, rows || 1),
  ),
  builtin('tilemap_get_tile_width', [tilemap], (run, map) => map?.layout(run)?.tileWidth ?? -1),
  builtin('tilemap_get_tile_height', [tilemap], (run, map) => map?.layout(run)?.tileHeight ?? -1),
  builtin('tilemap_get_frame', [tilemap], (run, map) => map?.frame(run) ?? -1),
  builtin('tilemap_get', [tilemap, int, int], (_, map, column, row) => read(map, map?.cellAt(column, row) ?? -1)),
  builtin('tilemap_set', [tilemap, int, int, int], (run, map, cell, column, row) =>
    write(run, map, map?.cellAt(column, row) ?? -1, cell),
  ),
  builtin('tilemap_get_at_pixel', [tilemap, float, float], (run, map, x, y) => read(map, atPixel(run, map, x, y))),
  builtin('tilemap_set_at_pixel', [tilemap, int, float, float], (run, map, cell, x, y) =>
    write(run, map, atPixel(run, map, x, y), cell),
  ),
  builtin('tilemap_get_cell_x_at_pixel', [tilemap, float, float], (run, map, x, y) => {
    const at = atPixel(run, map, x, y);
    return map && at >= 0 ? at % map.columns : -1;
  }),
  builtin('tilemap_get_cell_y_at_pixel', [tilemap, float, float], (run, map, x, y) => {
    const at = atPixel(run, map, x, y);
    return map && at >= 0 ? Math.floor(at / map.columns) : -1;
  }),
  builtin('tilemap_clear', [tilemap, int], (_, map, cell) => void map?.cells.fill(cell)),
  builtin.moderate('draw_tilemap', [tilemap, float, float], (run, map, x, y) => map?.drawAt(run, x, y)),
  builtin('tile_get_index', [int], (_, cell) => cell & TileBits.index),
  builtin('tile_set_index', [int, int], (_, cell, index) => (cell & ~TileBits.index) | index),
  builtin('tile_get_empty', [int], (_, cell) => (cell & TileBits.index) === 0),
  builtin('tile_set_empty', [int], (_, cell) => cell & ~TileBits.index),
  ...(['mirror', 'flip', 'rotate'] as const).flatMap(flagFunctions),
];
