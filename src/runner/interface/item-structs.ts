import type { UiItem } from '../../game/ui-layers.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { Instance } from '../instance.ts';
import { instanceElementBase } from '../layers/layer.ts';
import type { Runner } from '../runner.ts';
import type { LiveItem } from './ui-items.ts';

const anchors = ['Top', 'Middle', 'Bottom'].flatMap((row) => ['Left', 'Centre', 'Right'].map((column) => row + column));

function fieldsOfKind({ vm }: Runner, { kind, placed }: UiItem): Record<string, Value> {
  if (kind === 'instance') {
    return {
      Id: vm.handle('instance', placed.id),
      ObjectIndex: vm.handle('object', placed.object),
      ImageSpeed: placed.imageSpeed,
      ImageIndex: placed.imageIndex,
      Variables: vm.variables.createStruct([]),
    };
  }
  if (kind !== 'text') {
    return {
      Index: vm.handle(kind, placed.asset),
      ImageSpeed: placed.speed,
      [kind === 'sprite' ? 'ImageIndex' : 'HeadPosition']: placed.frame,
      SpeedType: Number(placed.speedType === 'framesPerGameFrame'),
    };
  }
  return {
    FontIndex: vm.handle('font', placed.asset),
    Text: placed.text,
    Alignment: placed.alignment,
    Wrap: placed.wrap,
    WrapMode: placed.wrapMode > 0,
    CharacterSpacing: placed.characterSpacing,
    LineSpacing: placed.lineSpacing,
    ParagraphSpacing: placed.paragraphSpacing,
    FrameWidth: placed.frameWidth,
    FrameHeight: placed.frameHeight,
    Origin: placed.origin,
    OriginX: placed.originX,
    OriginY: placed.originY,
  };
}

/** An item of `layerElements` in its panel's struct, as the editor placed it. */
export function describeItem(run: Runner, { item, thing }: LiveItem, order: number): Struct {
  const { kind, fit, placed } = item;
  const own = {
    OffsetX: placed.x,
    OffsetY: placed.y,
    ScaleX: placed.scaleX,
    ScaleY: placed.scaleY,
    Angle: placed.angle,
    Colour: placed.colour | (Math.round(placed.alpha * 255) << 24),
    ...fieldsOfKind(run, item),
  };
  return run.vm.variables.createStruct([
    ['type', kind[0].toUpperCase() + kind.slice(1)],
    ['elementOrder', order],
    ['elementId', thing.id + (thing instanceof Instance ? instanceElementBase : 0)],
    ['flexVisible', true],
    ['flexAnchor', anchors[fit.anchor]],
    ['flexStretchWidth', fit.stretchesWidth],
    ['flexStretchHeight', fit.stretchesHeight],
    ['flexStretchKeepAspect', fit.keepsAspect],
    ['flexTileHorizontal', fit.tilesAcross],
    ['flexTileVertical', fit.tilesDown],
    ...Object.entries(own).map(([name, value]) => [kind + name, value] as const),
  ]);
}
