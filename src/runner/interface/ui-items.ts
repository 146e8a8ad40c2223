import type { Fit, UiItem } from '../../game/ui-layers.ts';
import type { Area } from '../../graphics/area.ts';
import type { Struct } from '../../vm/values.ts';
import { Instance } from '../instance.ts';
import { SpriteElement } from '../layers/elements.ts';
import { instanceElementBase, type LayerElement } from '../layers/layer.ts';
import { TextElement } from '../layers/text-element.ts';
import type { Runner } from '../runner.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** An item of a UI layer, and what it has become in the run. */
export interface LiveItem {
  readonly item: UiItem;
  readonly thing: Instance | (LayerElement & { x: number; y: number; scaleX: number; scaleY: number });
}

function unscaledSize(run: Runner, { thing }: LiveItem, room: number): Size {
  if (thing instanceof TextElement) return thing.sizeWithin(run, room);
  const hasSprite = thing instanceof Instance || thing instanceof SpriteElement;
  return (hasSprite && run.graphics.sprites.get(thing.sprite)) || { width: 0, height: 0 };
}

/** Before it is stretched. `room` is the width at which text wraps. */
export function sizeOf(run: Runner, live: LiveItem, room: number): Size {
  const { scaleX, scaleY } = live.item.placed;
  const { width, height } = unscaledSize(run, live, room / Math.abs(scaleX));
  return { width: width * Math.abs(scaleX), height: height * Math.abs(scaleY) };
}

function stretchOf({ stretchesWidth, stretchesHeight, keepsAspect }: Fit, size: Size, room: Size): [number, number] {
  const across = stretchesWidth && size.width > 0 ? room.width / size.width : undefined;
  const down = stretchesHeight && size.height > 0 ? room.height / size.height : undefined;
  const both = Math.min(across ?? down ?? 1, down ?? across ?? 1);
  return keepsAspect ? [both, both] : [across ?? 1, down ?? 1];
}

export function fitInto(run: Runner, live: LiveItem, { left, top, right, bottom }: Area): void {
  const { thing, item } = live;
  const { fit, placed } = item;
  const room = { width: right - left, height: bottom - top };
  const size = sizeOf(run, live, room.width);
  const wraps = thing instanceof TextElement && thing.wrap;
  const [across, down] = wraps ? [1, 1] : stretchOf(fit, size, room);
  if (wraps) {
    if (fit.stretchesWidth) thing.frameWidth = room.width / Math.abs(placed.scaleX);
    if (fit.stretchesHeight) thing.frameHeight = room.height / Math.abs(placed.scaleY);
  }
  thing.x = Math.fround(left + (room.width * (fit.anchor % 3)) / 2 + placed.x);
  thing.y = Math.fround(top + (room.height * Math.floor(fit.anchor / 3)) / 2 + placed.y);
  if (wraps || !(fit.stretchesWidth || fit.stretchesHeight)) return;
  thing.scaleX = Math.fround(placed.scaleX * across);
  thing.scaleY = Math.fround(placed.scaleY * down);
}

const anchors = ['Top', 'Middle', 'Bottom'].flatMap((row) => ['Left', 'Centre', 'Right'].map((column) => row + column));

/** An item of `layerElements` in its panel's struct. */
export function describeItem(run: Runner, { item, thing }: LiveItem, order: number): Struct {
  const { kind, fit, placed } = item;
  const { vm } = run;
  const isInstance = thing instanceof Instance;
  const own = {
    OffsetX: placed.x,
    OffsetY: placed.y,
    ScaleX: placed.scaleX,
    ScaleY: placed.scaleY,
    Angle: placed.angle,
    Colour: placed.colour + Math.round(placed.alpha * 255) * 2 ** 24,
    ...(isInstance && { Id: thing.handle }),
    ...(item.kind === 'instance' && {
      ObjectIndex: vm.handle('object', item.placed.object),
      ImageSpeed: item.placed.imageSpeed,
      ImageIndex: item.placed.imageIndex,
    }),
    ...(item.kind === 'text' && {
      FontIndex: vm.handle('font', item.placed.asset),
      Text: item.placed.text,
      Alignment: item.placed.alignment,
      Wrap: item.placed.wrap,
    }),
    ...((item.kind === 'sprite' || item.kind === 'sequence') && {
      Index: vm.handle(kind, item.placed.asset),
      ImageSpeed: item.placed.speed,
    }),
  };
  return vm.variables.createStruct([
    ['type', kind[0].toUpperCase() + kind.slice(1)],
    ['elementOrder', order],
    ['elementId', thing.id + (isInstance ? instanceElementBase : 0)],
    ['flexVisible', true],
    ['flexAnchor', anchors[fit.anchor]],
    ['flexStretchWidth', fit.stretchesWidth],
    ['flexStretchHeight', fit.stretchesHeight],
    ['flexStretchKeepAspect', fit.keepsAspect],
    ['flexTileHorizontal', false],
    ['flexTileVertical', false],
    ...Object.entries(own).map(([name, value]) => [kind + name, value] as const),
  ]);
}
