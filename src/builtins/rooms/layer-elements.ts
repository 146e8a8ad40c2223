import { GameFault } from '../../game/errors.ts';
import { BackgroundElement, type PictureElement, SpriteElement, TileElement } from '../../runner/layers/elements.ts';
import type { Layer, LayerElement } from '../../runner/layers/layer.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { asHandle, fieldAccessors } from '../kit/fields.ts';
import { bool, float, int, maybeIndex, optional, text } from '../kit/parameters.ts';
import { destroyElement, elementHandle, elementOf, layer, targetLayers } from './layers.ts';

export const whenMissing = (field: PropertyKey): number =>
  field === 'scaleX' || field === 'scaleY' ? 1 : field === 'sprite' || field === 'frame' ? -1 : 0;

/** One made at run time has an alpha in its colour. */
const opaqueWhite = -1;

export function addElement(run: Runner, to: Layer | undefined, element: LayerElement): Value {
  if (!to) throw new GameFault('the layer does not exist');
  return elementHandle(run, targetLayers(run).add(to, element));
}

/** `PREFIX_exists` and `PREFIX_destroy`. */
export function lifeFunctions(prefix: string, element: Param<LayerElement | undefined>): Builtin[] {
  return [
    builtin(`${prefix}_exists`, [layer, optional(element)], (_, on, it) => it !== undefined && it.layer === on),
    builtin(`${prefix}_destroy`, [element], (run, it) => it && destroyElement(run, it)),
  ];
}

/** What backgrounds, sprites and tiles all have. */
export function pictureFunctions(
  prefix: string,
  element: Param<PictureElement | undefined>,
  missing = whenMissing,
): Builtin[] {
  const field = fieldAccessors(element, missing);
  return [
    ...lifeFunctions(prefix, element),
    ...field(`${prefix}_get_xscale`, `${prefix}_xscale`, 'scaleX', float),
    ...field(`${prefix}_get_yscale`, `${prefix}_yscale`, 'scaleY', float),
    ...field(`${prefix}_get_blend`, `${prefix}_blend`, 'colour', int, (_, colour) => colour >>> 0),
    ...field(`${prefix}_get_alpha`, `${prefix}_alpha`, 'alpha', float),
  ];
}

const background = elementOf(BackgroundElement);
const backgroundField = fieldAccessors(background, whenMissing);

const backgrounds: Builtin[] = [
  ...pictureFunctions('layer_background', background),
  builtin.moderate('layer_background_create', [layer, int], (run, on, sprite) =>
    addElement(run, on, Object.assign(new BackgroundElement(), { sprite, colour: opaqueWhite })),
  ),
  builtin('layer_background_get_id', [layer], (run, on) =>
    elementHandle(
      run,
      on?.elements.find((it) => it instanceof BackgroundElement),
    ),
  ),
  builtin('layer_background_get_sprite', [background], (run, it) => run.vm.handle('sprite', it?.sprite ?? -1)),
  builtin(
    'layer_background_sprite layer_background_change',
    [background, int],
    (_, it, sprite) => void (it && Object.assign(it, { sprite })),
  ),
  ...fieldAccessors(background, false)('layer_background_get_stretch', 'layer_background_stretch', 'stretch', bool),
  ...fieldAccessors(background, true)('layer_background_get_visible', 'layer_background_visible', 'visible', bool),
  ...backgroundField('layer_background_get_htiled', 'layer_background_htiled', 'tileX', bool),
  ...backgroundField('layer_background_get_vtiled', 'layer_background_vtiled', 'tileY', bool),
  builtin('layer_background_get_index', [background], (run, it) => {
    const count = (it && run.graphics.sprites.get(it.sprite)?.frames.length) || 1;
    return it ? (it.frame % count) + (it.frame % count < 0 ? count : 0) : -1;
  }),
  builtin('layer_background_index', [background, float], (_, it, frame) => void (it && Object.assign(it, { frame }))),
  ...backgroundField('layer_background_get_speed', 'layer_background_speed', 'speed', float),
];

const sprite = elementOf(SpriteElement);
const spriteField = fieldAccessors(sprite, whenMissing);

const sprites: Builtin[] = [
  ...pictureFunctions('layer_sprite', sprite),
  builtin.moderate('layer_sprite_create', [layer, float, float, int], (run, on, x, y, index) =>
    addElement(run, on, Object.assign(new SpriteElement(), { x, y, colour: opaqueWhite, sprite: index })),
  ),
  builtin('layer_sprite_get_id', [layer, text], (run, on, name) =>
    elementHandle(
      run,
      on?.elements.find((it) => it instanceof SpriteElement && it.name.toLowerCase() === name.toLowerCase()),
    ),
  ),
  ...spriteField('layer_sprite_get_sprite', 'layer_sprite_change', 'sprite', int),
  builtin('layer_sprite_get_index', [sprite], (run, it) => it?.shownFrame(run) ?? -1),
  builtin('layer_sprite_index', [sprite, float], (_, it, frame) => void (it && Object.assign(it, { frame }))),
  ...spriteField('layer_sprite_get_speed', 'layer_sprite_speed', 'speed', float),
  ...spriteField('layer_sprite_get_angle', 'layer_sprite_angle', 'angle', float),
  ...spriteField('layer_sprite_get_x', 'layer_sprite_x', 'x', float),
  ...spriteField('layer_sprite_get_y', 'layer_sprite_y', 'y', float),
];

export const tile = elementOf(TileElement);
const tileField = fieldAccessors(tile, whenMissing);

const tiles: Builtin[] = [
  ...pictureFunctions('layer_tile', tile).filter(({ names }) => names !== 'layer_tile_exists'),
  builtin(
    'layer_tile_exists',
    [maybeIndex, optional(int)],
    (run, first, second) => targetLayers(run).element(second ?? first) instanceof TileElement,
  ),
  builtin.moderate(
    'layer_tile_create',
    [layer, float, float, int, int, int, int, int],
    (run, on, x, y, index, left, top, width, height) =>
      addElement(
        run,
        on,
        Object.assign(new TileElement(), { x, y, colour: opaqueWhite, sprite: index, left, top, width, height }),
      ),
  ),
  builtin('layer_tile_get_region', [tile], (_, it) => (it ? [it.left, it.top, it.width, it.height] : -1)),
  builtin('layer_tile_region tile_set_region', [tile, int, int, int, int], (_, it, left, top, width, height) => {
    if (it) Object.assign(it, { left, top, width, height });
  }),
  ...tileField('layer_tile_get_sprite', 'layer_tile_change', 'sprite', int, asHandle('sprite')),
  ...tileField('layer_tile_get_visible', 'layer_tile_visible', 'visible', bool),
  ...tileField('layer_tile_get_x', 'layer_tile_x', 'x', float),
  ...tileField('layer_tile_get_y', 'layer_tile_y', 'y', float),
];

export const layerElementBuiltins: readonly Builtin[] = [...backgrounds, ...sprites, ...tiles];
