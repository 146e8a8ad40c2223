import type { Bitmap, SpriteAsset, TextureRegion } from '../../game/images.ts';
import { type Area, areaAt, intersect } from '../../graphics/area.ts';
import { blankBitmap } from '../../graphics/bitmap.ts';
import { frameOf } from '../../graphics/images.ts';
import {
  areaAround,
  BoxMode,
  buildMask,
  MaskShape,
  type SpriteBox,
  solidArea,
  solidPart,
  spriteBox,
} from '../../graphics/masks.ts';
import { joinStrip, stretchBitmap, withAlphaFrom } from '../../graphics/retouch.ts';
import { Event } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import { AsyncEvents } from '../../runner/systems/async-events.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, float, int, real, text } from '../kit/parameters.ts';
import { detached } from './nine-slices.ts';
import { sprite, surface } from './parameters.ts';
import { grab, loadFrames, savePicture } from './picture-files.ts';
import { speedTypes } from './sprite-info.ts';

function picturesOf({ graphics }: Runner, { frames, width, height }: SpriteAsset): Bitmap[] {
  return frames.map((region) => (region ? graphics.textures.extract(region) : blankBitmap(width, height)));
}

/** The visible part of each frame, kept so that building a sprite frame by frame looks at each only once. */
class VisibleParts {
  private readonly run: Runner;
  private readonly known = new WeakMap<TextureRegion, Area | undefined>();

  constructor(run: Runner) {
    this.run = run;
  }

  /** Makes a frame of a picture. */
  add(picture: Bitmap): TextureRegion {
    const region = this.run.graphics.textures.add(picture);
    this.known.set(region, solidPart(picture, 0));
    return region;
  }

  boxOf(frames: SpriteAsset['frames']): SpriteBox {
    for (const region of frames)
      if (region && !this.known.has(region))
        this.known.set(region, solidPart(this.run.graphics.textures.extract(region), 0));
    return spriteBox(areaAround(frames.map((region) => region && this.known.get(region))));
  }
}

/** Of a sprite made in play. From 2.3 a copy keeps its speed only through its sequence. */
const defaultSpeed = { speed: 30, speedType: 'framesPerSecond' } as const;

function fromPictures(run: Runner, pictures: readonly Bitmap[], originX: number, originY: number): SpriteAsset {
  const [{ width, height }] = pictures;
  const parts = run.service(VisibleParts);
  const frames = pictures.map((picture) => parts.add(picture));
  return {
    name: '',
    kind: 'bitmap',
    width,
    height,
    originX,
    originY,
    ...defaultSpeed,
    ...parts.boxOf(frames),
    bboxMode: BoxMode.automatic,
    collisionKind: run.quirks.loadedSpritesArePrecise ? 'precise' : 'rectangle',
    masks: [],
    frames,
  };
}

function copyOf({ graphics }: Runner, asset: SpriteAsset): SpriteAsset {
  const frames = asset.frames.map((region) => graphics.textures.share(region));
  return { ...asset, frames, nineSlice: asset.nineSlice && detached(asset.nineSlice) };
}

function add(run: Runner, asset: SpriteAsset): Value {
  const { sprites } = run.graphics;
  return run.vm.handle('sprite', sprites.add({ ...asset, name: `__newsprite${sprites.length}` }));
}

/** Keeps the sprite's name, and frees the pictures that it no longer has. */
function replace({ graphics: { sprites, textures } }: Runner, index: number, asset: SpriteAsset | undefined): void {
  const old = sprites.require(index);
  const kept = new Set(asset?.frames);
  for (const region of old.frames) if (!kept.has(region)) textures.free(region);
  sprites.set(index, asset && { ...asset, name: old.name });
}

function change(run: Runner, index: number, changes: Partial<SpriteAsset>): void {
  const { sprites } = run.graphics;
  const asset = sprites.get(index);
  if (asset) sprites.set(index, { ...asset, ...changes });
}

function append(run: Runner, index: number, pictures: readonly Bitmap[]): void {
  const asset = run.graphics.sprites.require(index);
  const parts = run.service(VisibleParts);
  const frames = [...asset.frames, ...pictures.map((picture) => parts.add(stretchBitmap(picture, asset)))];
  change(run, index, { frames, ...(asset.bboxMode === BoxMode.automatic && parts.boxOf(frames)) });
}

function boxFor(run: Runner, asset: SpriteAsset, mode: number, manual: Area, tolerance: number): Area {
  const whole = areaAt(0, 0, asset.width, asset.height);
  if (mode === BoxMode.automatic) return solidArea(picturesOf(run, asset), tolerance);
  return mode === BoxMode.fullImage ? whole : intersect(manual, whole);
}

function setMask(
  run: Runner,
  index: number,
  separate: boolean,
  bboxMode: number,
  manual: Area,
  shape: number,
  tolerance: number,
): void {
  const asset = run.graphics.sprites.require(index);
  const box = boxFor(run, asset, bboxMode, manual, tolerance);
  if (shape === MaskShape.rectangle && !run.quirks.madeRectanglesAreMasks) {
    change(run, index, { ...spriteBox(box), bboxMode, collisionKind: 'rectangle', masks: [] });
    return;
  }
  const pictures = picturesOf(run, asset);
  const groups = separate ? pictures.map((picture) => [picture]) : [pictures];
  const masks = groups.map((group) =>
    buildMask(asset, group, bboxMode === BoxMode.automatic ? solidArea(group, tolerance) : box, shape, tolerance),
  );
  change(run, index, { ...spriteBox(box), bboxMode, collisionKind: 'precise', masks });
}

function inclusiveArea(left: number, top: number, right: number, bottom: number): Area {
  return { left, top, right: right + 1, bottom: bottom + 1 };
}

/** `sprite_add_ext_error_loadfailed`. */
const loadFailed = -4;
const fromFile = [text, int, bool, bool, int, int] as const;
const fromSurface = [surface, int, int, int, int, bool, bool] as const;

export const spriteEditingBuiltins: readonly Builtin[] = [
  builtin('sprite_add', fromFile, (run, path, count, removeBack, smooth, x, y) => {
    const pictures = loadFrames(run, path, count, removeBack, smooth);
    return pictures ? add(run, fromPictures(run, pictures, x, y)) : run.vm.handle('sprite', -1);
  }),
  builtin('sprite_add_ext', [text, int, int, int], (run, filename, count, x, y) => {
    const pictures = loadFrames(run, filename, count, false, false);
    const id = add(run, fromPictures(run, pictures ?? [blankBitmap(1, 1)], x, y));
    const outcome = pictures ? { status: 0, http_status: 200 } : { status: loadFailed, http_status: 0 };
    run.service(AsyncEvents).post(Event.asyncImageLoaded, { filename, id, ...outcome });
    return id;
  }),
  builtin('sprite_replace', [int, ...fromFile], (run, index, path, count, removeBack, smooth, x, y) => {
    const pictures = loadFrames(run, path, count, removeBack, smooth);
    if (pictures) replace(run, index, fromPictures(run, pictures, x, y));
    return run.quirks.argumentsAreChecked ? run.vm.handle('sprite', index) : pictures ? 0 : -1;
  }),
  builtin.moderate(
    'sprite_create_from_surface',
    [...fromSurface, int, int],
    (run, source, x, y, width, height, removeBack, smooth, originX, originY) =>
      width <= 0 || height <= 0
        ? run.vm.handle('sprite', -1)
        : add(run, {
            ...fromPictures(run, [grab(source, x, y, width, height, removeBack, smooth)], originX, originY),
            collisionKind: 'precise',
          }),
  ),
  builtin('sprite_add_from_surface', [int, ...fromSurface], (run, index, ...part) => {
    append(run, index, [grab(...part)]);
    return run.quirks.argumentsAreChecked ? undefined : run.graphics.sprites.require(index).frames.length - 1;
  }),
  builtin('sprite_duplicate', [sprite], (run, asset) =>
    add(run, { ...copyOf(run, asset), ...(run.quirks.structs && !asset.sequence && defaultSpeed) }),
  ),
  builtin('sprite_assign', [int, sprite], (run, index, asset) => replace(run, index, copyOf(run, asset))),
  builtin('sprite_merge', [int, sprite], (run, index, asset) => append(run, index, picturesOf(run, asset))),
  builtin('sprite_delete', [int], (run, index) => {
    if (run.quirks.assetIndicesAreChecked) run.graphics.sprites.require(index);
    if (!run.graphics.sprites.get(index)) return -1;
    replace(run, index, undefined);
    return true;
  }),
  builtin('sprite_set_alpha_from_sprite', [int, sprite], (run, index, source) => {
    const asset = run.graphics.sprites.require(index);
    const maps = picturesOf(run, source);
    if (maps.length === 0) return;
    const pictures = picturesOf(run, asset).map((picture, frame) => withAlphaFrom(picture, maps[frame % maps.length]));
    replace(run, index, { ...asset, frames: pictures.map((picture) => run.graphics.textures.add(picture)) });
  }),
  builtin('sprite_set_offset', [int, int, int], (run, index, originX, originY) =>
    change(run, index, { originX, originY }),
  ),
  builtin('sprite_set_speed', [int, float, int], (run, index, speed, type) =>
    change(run, index, { speed, speedType: speedTypes[type] ?? speedTypes[0] }),
  ),
  builtin('sprite_set_bbox', [int, int, int, int, int], (run, index, ...edges) => {
    if (run.graphics.sprites.get(index)?.bboxMode === BoxMode.manual)
      change(run, index, spriteBox(inclusiveArea(...edges)));
  }),
  builtin('sprite_set_bbox_mode', [int, int], (run, index, bboxMode) => {
    const asset = run.graphics.sprites.require(index);
    if (bboxMode < 0 || bboxMode > BoxMode.manual) return;
    const present = inclusiveArea(asset.bboxLeft, asset.bboxTop, asset.bboxRight, asset.bboxBottom);
    change(run, index, { ...spriteBox(boxFor(run, asset, bboxMode, present, 0)), bboxMode });
  }),
  builtin(
    'sprite_collision_mask',
    [int, bool, int, int, int, int, int, int, int],
    (run, index, separate, mode, left, top, right, bottom, shape, tolerance) =>
      setMask(
        run,
        index,
        separate,
        mode,
        inclusiveArea(Math.min(left, right), Math.min(top, bottom), Math.max(left, right), Math.max(top, bottom)),
        shape,
        tolerance,
      ),
  ),
  builtin.verySlow('sprite_save', [sprite, real, text], (run, asset, frame, path) => {
    const region = frameOf(asset, frame);
    if (region) savePicture(run, path, run.graphics.textures.extract(region));
  }),
  builtin.verySlow('sprite_save_strip', [sprite, text], (run, asset, path) => {
    if (asset.frames.length > 0) savePicture(run, path, joinStrip(picturesOf(run, asset), asset));
  }),
];
