import type { BackgroundAsset, Bitmap, TextureRegion } from '../../game/images.ts';
import { blankBitmap, checkPictureSize, wordsOf } from '../../graphics/bitmap.ts';
import { packColour } from '../../graphics/colour.ts';
import { withAlphaFrom } from '../../graphics/retouch.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { bool, int, maybeIndex, parameter, text, toInt } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';
import { mergeColours } from './colours.ts';
import { background, colour, surface } from './parameters.ts';
import { grab, loadFrames, savePicture } from './picture-files.ts';
import { texturePointer, uvsOf } from './texture-pointers.ts';

const maybeBackground = parameter((value, run) => run.graphics.backgrounds.get(toInt(value, run)));

function add({ graphics: { backgrounds } }: Runner, region: TextureRegion | undefined): number {
  return backgrounds.add({ name: `__newbackground${backgrounds.length}`, region });
}

function addPicture(run: Runner, picture: Bitmap | undefined): number {
  return picture ? add(run, run.graphics.textures.add(picture)) : -1;
}

function replace(
  { graphics: { backgrounds, textures } }: Runner,
  index: number,
  region: TextureRegion | undefined,
): void {
  const old = backgrounds.require(index);
  textures.free(old.region);
  backgrounds.set(index, { name: old.name, region });
}

function pictureOf({ graphics }: Runner, { region }: BackgroundAsset): Bitmap {
  return region ? graphics.textures.extract(region) : blankBitmap(1, 1);
}

/** How far each `kind` of gradient has gone at a place, which is given from 0 to 1 each way. */
const gradients: readonly ((x: number, y: number) => number)[] = [
  (x) => x,
  (_, y) => y,
  (x, y) => Math.max(Math.abs(2 * x - 1), Math.abs(2 * y - 1)),
  (x, y) => Math.sqrt(((2 * x - 1) ** 2 + (2 * y - 1) ** 2) / 2),
  (x) => Math.abs(2 * x - 1),
  (_, y) => Math.abs(2 * y - 1),
];

function addGradient(run: Runner, width: number, height: number, from: number, to: number, kind: number): number {
  checkPictureSize(width, height);
  const picture = blankBitmap(width, height);
  const words = wordsOf(picture);
  const amountAt = gradients[kind] ?? gradients[0];
  for (let at = 0; at < words.length; at++) {
    const amount = amountAt((at % width) / (width - 1 || 1), Math.floor(at / width) / (height - 1 || 1));
    words[at] = packColour(mergeColours(from, to, amount), 1);
  }
  return addPicture(run, picture);
}

function tileSetInfo(run: Runner, asset: BackgroundAsset | undefined): Value {
  if (!asset?.tiles) return undefined;
  const { tiles, region } = asset;
  const framesOf = (tile: number): number[] => [
    ...tiles.cells.subarray(tile * tiles.framesPerTile, (tile + 1) * tiles.framesPerTile),
  ];
  const animated = Array.from({ length: tiles.tileCount }, (_, tile) => [String(tile), framesOf(tile)] as const).filter(
    ([, frames]) => new Set(frames).size > 1,
  );
  return structOf(run, {
    width: region?.width ?? 0,
    height: region?.height ?? 0,
    texture: region?.page ?? -1,
    tile_width: tiles.tileWidth,
    tile_height: tiles.tileHeight,
    tile_border_x: tiles.borderX,
    tile_border_y: tiles.borderY,
    tile_horizontal_separator: 0,
    tile_vertical_separator: 0,
    tile_columns: tiles.columns,
    tile_count: tiles.tileCount,
    frame_count: tiles.framesPerTile,
    frame_length_ms: tiles.frameMicroseconds / 1000,
    frames: run.vm.variables.createStruct(animated),
  });
}

/** Backgrounds in 1.4, and the tile sets that took their place. */
export const backgroundBuiltins: readonly Builtin[] = [
  builtin('background_exists', [maybeIndex], (run, index) => run.graphics.backgrounds.get(index) !== undefined),
  builtin(
    'background_get_name background_name tileset_get_name',
    [maybeBackground],
    (_, asset) => asset?.name ?? '<undefined>',
  ),
  builtin('background_get_width', [maybeBackground], (_, asset) => (asset ? (asset.region?.width ?? 0) : -1)),
  builtin('background_get_height', [maybeBackground], (_, asset) => (asset ? (asset.region?.height ?? 0) : -1)),
  builtin('background_get_texture tileset_get_texture', [background], (run, asset) =>
    texturePointer(run, asset.region),
  ),
  builtin('background_get_uvs tileset_get_uvs', [background], (run, asset) => uvsOf(run, asset.region, 8)),
  builtin('tileset_get_info', [maybeBackground], tileSetInfo),
  builtin('background_add', [text, bool, bool], (run, path, ...look) =>
    addPicture(run, loadFrames(run, path, 1, ...look)?.[0]),
  ),
  builtin('background_replace', [int, text, bool, bool], (run, index, path, ...look) => {
    const picture = loadFrames(run, path, 1, ...look)?.[0];
    if (picture) replace(run, index, run.graphics.textures.add(picture));
    return picture ? 0 : -1;
  }),
  builtin.moderate('background_create_from_surface', [surface, int, int, int, int, bool, bool], (run, ...part) =>
    addPicture(run, grab(...part)),
  ),
  builtin.moderate('background_create_colour', [int, int, colour], (run, width, height, fill) =>
    addGradient(run, width, height, fill, fill, 0),
  ),
  builtin.moderate('background_create_gradient', [int, int, colour, colour, int], addGradient),
  builtin('background_duplicate', [background], (run, asset) => add(run, run.graphics.textures.share(asset.region))),
  builtin('background_assign', [int, background], (run, index, asset) =>
    replace(run, index, run.graphics.textures.share(asset.region)),
  ),
  builtin('background_set_alpha_from_background', [int, background], (run, index, source) => {
    const { backgrounds, textures } = run.graphics;
    replace(
      run,
      index,
      textures.add(withAlphaFrom(pictureOf(run, backgrounds.require(index)), pictureOf(run, source))),
    );
  }),
  builtin('background_delete', [int], ({ graphics: { backgrounds, textures } }, index) => {
    const asset = backgrounds.get(index);
    textures.free(asset?.region);
    if (asset) backgrounds.set(index, undefined);
    return asset !== undefined;
  }),
  builtin('background_save', [background, text], (run, asset, path) => savePicture(run, path, pictureOf(run, asset))),
  inert('background_prefetch background_prefetch_multi background_flush background_flush_multi', 0),
];
