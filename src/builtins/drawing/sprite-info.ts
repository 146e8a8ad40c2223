import type { SpriteAsset, TextureRegion } from '../../game/images.ts';
import { frameOf } from '../../graphics/images.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { maybeIndex, parameter, real, toInt } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';
import { remembered } from '../kit/remembered.ts';
import { structOf } from '../kit/structs.ts';
import { nineSliceStruct } from './nine-slices.ts';
import { sprite } from './parameters.ts';
import { texturePointer, uvsOf } from './texture-pointers.ts';

/** By the values of the `spritespeed_*` constants. */
export const speedTypes = ['framesPerSecond', 'framesPerGameFrame'] as const;
const kinds = ['bitmap', 'swf', 'spine', 'vector'];

const maybeSprite = parameter((value, run) => run.graphics.sprites.get(toInt(value, run)));

function getter(names: string, read: (asset: SpriteAsset) => Value, missing: Value = -1): Builtin {
  return builtin(names, [maybeSprite], (_, asset) => (asset ? read(asset) : missing));
}

function frameInfo(run: Runner, region: TextureRegion): Struct {
  return structOf(run, {
    x: region.sourceX,
    y: region.sourceY,
    w: region.sourceWidth,
    h: region.sourceHeight,
    x_offset: region.targetX,
    y_offset: region.targetY,
    crop_width: region.targetWidth,
    crop_height: region.targetHeight,
    original_width: region.width,
    original_height: region.height,
    texture: region.page,
  });
}

/** Undefined unless some frame is stretched. */
function frameTimings(run: Runner, { sequence }: SpriteAsset): Value {
  const keys = sequence?.tracks[0]?.keys;
  if (keys?.kind !== 'index' || keys.keyframes.every(({ length }) => length === 1)) return undefined;
  return keys.keyframes.map(({ frame, length, channels }) =>
    structOf(run, { frame, duration: length, image_index: channels[0]?.value ?? 0 }),
  );
}

function messagesOf(run: Runner, { sequence }: SpriteAsset): Struct[] {
  return (sequence?.messages ?? []).flatMap(({ frame, channels }) =>
    channels.flatMap(({ value }) => value).map((message) => structOf(run, { frame, message })),
  );
}

function spriteInfo(run: Runner, index: number): Value {
  const asset = run.graphics.sprites.get(index);
  if (!asset) return undefined;
  return structOf(run, {
    name: asset.name,
    type: kinds.indexOf(asset.kind),
    width: asset.width,
    height: asset.height,
    xoffset: asset.originX,
    yoffset: asset.originY,
    transparent: false,
    smooth: false,
    preload: false,
    bbox_left: asset.bboxLeft,
    bbox_top: asset.bboxTop,
    bbox_right: asset.bboxRight,
    bbox_bottom: asset.bboxBottom,
    num_subimages: asset.frames.length,
    use_mask: asset.collisionKind === 'precise',
    num_masks: asset.masks.length,
    rotated_bounds: asset.collisionKind === 'rotatedRectangle',
    nineslice: asset.nineSlice && nineSliceStruct(run, index),
    frame_speed: asset.speed,
    frame_type: speedTypes.indexOf(asset.speedType),
    frame_info: frameTimings(run, asset),
    messages: asset.sequence && messagesOf(run, asset),
    frames: asset.frames.map((region) => region && frameInfo(run, region)),
  });
}

export const spriteInfoBuiltins: readonly Builtin[] = [
  builtin('sprite_exists', [asked('sprite')], (run, index) => run.graphics.sprites.get(index) !== undefined),
  getter('sprite_get_name sprite_name', (asset) => asset.name, '<undefined>'),
  getter('sprite_get_number', (asset) => asset.frames.length),
  getter('sprite_get_width', (asset) => asset.width),
  getter('sprite_get_height', (asset) => asset.height),
  getter('sprite_get_xoffset', (asset) => asset.originX),
  getter('sprite_get_yoffset', (asset) => asset.originY),
  getter('sprite_get_bbox_left', (asset) => asset.bboxLeft),
  getter('sprite_get_bbox_top', (asset) => asset.bboxTop),
  getter('sprite_get_bbox_right', (asset) => asset.bboxRight),
  getter('sprite_get_bbox_bottom', (asset) => asset.bboxBottom),
  getter('sprite_get_bbox_mode', (asset) => asset.bboxMode),
  getter('sprite_get_speed', (asset) => asset.speed),
  getter('sprite_get_speed_type', (asset) => speedTypes.indexOf(asset.speedType)),
  builtin('sprite_get_info', [maybeIndex], (run, index) => {
    if (run.quirks.assetIndicesAreChecked) run.graphics.sprites.require(index);
    return spriteInfo(run, index);
  }),
  builtin('sprite_get_texture', [sprite, real], (run, asset, frame) => texturePointer(run, frameOf(asset, frame))),
  builtin('sprite_get_uvs', [sprite, real], (run, asset, frame) => uvsOf(run, frameOf(asset, frame), 8)),
  // Vector sprites are not drawn, and a game that has them says so.
  inert('draw_enable_swf_aa draw_enable_svg_aa'),
  ...['swf', 'svg'].flatMap((kind) =>
    remembered(`draw_get_${kind}_aa_level`, `draw_set_${kind}_aa_level`, () => 1, real),
  ),
  inert('sprite_set_cache_size sprite_set_cache_size_ext'),
];
