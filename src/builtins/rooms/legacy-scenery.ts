import { TileElement } from '../../runner/layers/elements.ts';
import type { Layer } from '../../runner/layers/layer.ts';
import type { LegacyBackground } from '../../runner/layers/legacy-background.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, globalVariable, type Param, type Variable } from '../kit/declare.ts';
import { type FieldOf, fieldAccessors } from '../kit/fields.ts';
import { bool, float, int } from '../kit/parameters.ts';
import { tile } from './layer-elements.ts';

const tileLayer = (run: Runner, depth: number): Layer => run.room.layers.managedAt(depth, 'tiles');

function tilesOf(run: Runner, depth?: number): TileElement[] {
  const layers = run.room.layers.list.filter((layer) => depth === undefined || layer.depth === depth);
  return layers.flatMap((layer) => layer.elements.filter((element) => element instanceof TileElement));
}

function tilesAt(run: Runner, depth: number, x: number, y: number): TileElement[] {
  const spans = (value: number, start: number, size: number): boolean =>
    value >= Math.min(start, start + size) && value < Math.max(start, start + size);
  return tilesOf(run, depth).filter(
    (it) => spans(x, it.x, it.width * it.scaleX) && spans(y, it.y, it.height * it.scaleY),
  );
}

function removeTiles(run: Runner, tiles: readonly (TileElement | undefined)[]): void {
  for (const it of tiles) if (it) run.room.layers.remove(it);
}

function showLayer(run: Runner, depth: number, visible: boolean): void {
  for (const it of tilesOf(run, depth)) it.visible = visible;
}

const field = fieldAccessors(tile);

/** The tiles of 1.4, which lie loose in the room, each at a depth. */
export const legacyTileBuiltins: readonly Builtin[] = [
  builtin(
    'tile_add',
    [int, int, int, int, int, float, float, float],
    (run, sprite, left, top, width, height, x, y, depth) => {
      const added = Object.assign(new TileElement(), {
        id: ++run.layerIds.lastTile,
        sprite,
        left,
        top,
        width,
        height,
        x,
        y,
      });
      return run.room.layers.add(tileLayer(run, depth), added, 'over').id;
    },
  ),
  builtin('tile_delete', [tile], (run, it) => removeTiles(run, [it])),
  builtin('tile_exists', [tile], (_, it) => it !== undefined),
  builtin('tile_get_count', [], (run) => tilesOf(run).length),
  builtin('tile_get_id', [int], (run, at) => tilesOf(run)[at]?.id ?? -1),
  builtin('tile_get_ids', [], (run) => tilesOf(run).map(({ id }) => id)),
  builtin('tile_get_ids_at_depth', [float], (run, depth) => tilesOf(run, depth).map(({ id }) => id)),
  ...(['x', 'y', 'left', 'top', 'width', 'height'] as const).map((name) =>
    builtin(`tile_get_${name}`, [tile], (_, it) => it?.[name] ?? -1),
  ),
  builtin('tile_get_xscale', [tile], (_, it) => it?.scaleX ?? -1),
  builtin('tile_get_yscale', [tile], (_, it) => it?.scaleY ?? -1),
  builtin('tile_get_depth', [tile], (_, it) => it?.layer?.depth ?? -1),
  ...field('tile_get_visible', 'tile_set_visible', 'visible', bool),
  ...field('tile_get_background', 'tile_set_background', 'sprite', int),
  ...field('tile_get_blend', 'tile_set_blend', 'colour', int),
  ...field('tile_get_alpha', 'tile_set_alpha', 'alpha', float),
  builtin('tile_set_position', [tile, float, float], (_, it, x, y) => void (it && Object.assign(it, { x, y }))),
  builtin(
    'tile_set_scale',
    [tile, float, float],
    (_, it, scaleX, scaleY) => void (it && Object.assign(it, { scaleX, scaleY })),
  ),
  builtin(
    'tile_set_depth',
    [tile, float],
    (run, it, depth) => void (it && run.room.layers.add(tileLayer(run, depth), it, 'over')),
  ),
  builtin('tile_layer_hide', [float], (run, depth) => showLayer(run, depth, false)),
  builtin('tile_layer_show', [float], (run, depth) => showLayer(run, depth, true)),
  builtin('tile_layer_delete', [float], (run, depth) => removeTiles(run, tilesOf(run, depth))),
  builtin('tile_layer_delete_at', [float, float, float], (run, depth, x, y) =>
    removeTiles(run, tilesAt(run, depth, x, y)),
  ),
  builtin('tile_layer_find', [float, float, float], (run, depth, x, y) => tilesAt(run, depth, x, y)[0]?.id ?? -1),
  builtin('tile_layer_shift', [float, float, float], (run, depth, x, y) => {
    for (const it of tilesOf(run, depth)) Object.assign(it, { x: Math.fround(it.x + x), y: Math.fround(it.y + y) });
  }),
  builtin('tile_layer_depth', [float, float], (run, depth, newDepth) => {
    for (const it of tilesOf(run, depth)) run.room.layers.add(tileLayer(run, newDepth), it, 'over');
  }),
];

/** An index out of range means background 0. */
const backgroundAt = ({ room }: Runner, index: number): LegacyBackground =>
  room.backgrounds[index] ?? room.backgrounds[0];

function backgroundVariable<Type extends Value>(
  name: string,
  key: FieldOf<LegacyBackground, Type>,
  type: Param<Type>,
): Variable {
  return globalVariable(
    `background_${name}`,
    (run, index) => backgroundAt(run, index)[key] as Value,
    (run, value, index) => void Object.assign(backgroundAt(run, index), { [key]: type.convert(value, run) }),
  );
}

export const legacyBackgroundVariables: readonly Variable[] = [
  backgroundVariable('visible', 'visible', bool),
  backgroundVariable('foreground', 'foreground', bool),
  backgroundVariable('index', 'background', int),
  backgroundVariable('x', 'x', float),
  backgroundVariable('y', 'y', float),
  backgroundVariable('htiled', 'tileX', bool),
  backgroundVariable('vtiled', 'tileY', bool),
  backgroundVariable('xscale', 'scaleX', float),
  backgroundVariable('yscale', 'scaleY', float),
  backgroundVariable('hspeed', 'speedX', float),
  backgroundVariable('vspeed', 'speedY', float),
  backgroundVariable('blend', 'colour', int),
  backgroundVariable('alpha', 'alpha', float),
  ...(['width', 'height'] as const).map((side) =>
    globalVariable(
      `background_${side}`,
      (run, index) => run.graphics.backgrounds.get(backgroundAt(run, index).background)?.region?.[side] ?? 0,
    ),
  ),
];
