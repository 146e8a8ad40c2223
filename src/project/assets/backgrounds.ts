import type { BackgroundAsset, Bitmap, TileLayout } from '../../game/images.ts';
import { checkPictureSize } from '../../media/bytes.ts';
import type { Context } from '../context.ts';
import type { Fields } from '../fields.ts';
import { folderOf, joinPath } from '../files.ts';
import { blankBitmap, copyWithBorder } from '../pictures/bitmaps.ts';
import { type Picture, pictureFile } from '../pictures/picture.ts';
import type { Resource } from '../project.ts';
import { packingOf, spritePictures } from './sprites.ts';

type Grid = Omit<TileLayout, 'cells' | 'framesPerTile' | 'frameMicroseconds'>;

/** Lays the tiles of `source` out anew, each with a border of its own edge pixels. */
function tileSheet(source: Picture, fields: Fields, grid: Grid, name: string): Picture {
  const { tileWidth: width, tileHeight: height, borderX, borderY, columns, tileCount } = grid;
  const [cellWidth, cellHeight] = [width + 2 * borderX, height + 2 * borderY];
  const size = checkPictureSize(
    { width: columns * cellWidth, height: Math.ceil(tileCount / columns) * cellHeight },
    name,
  );
  const [left, top, gapX, gapY] = ['tilexoff', 'tileyoff', 'tilehsep', 'tilevsep'].map((key) =>
    Math.max(fields.integer(key), 0),
  );
  const sourceColumns = Math.max(Math.floor((source.width - left + gapX) / (width + gapX)), 1);
  const decode = (): Bitmap => {
    const sheet = blankBitmap(size.width, size.height);
    const bitmap = source.decode();
    // Tile 0 is always empty.
    for (let tile = 1; tile < tileCount; tile++) {
      const x = left + (tile % sourceColumns) * (width + gapX);
      const y = top + Math.floor(tile / sourceColumns) * (height + gapY);
      if (x + width > bitmap.width || y + height > bitmap.height) continue;
      const [cellX, cellY] = [(tile % columns) * cellWidth, Math.floor(tile / columns) * cellHeight];
      copyWithBorder(bitmap, { x, y, width, height }, sheet, cellX + borderX, cellY + borderY, {
        x: borderX,
        y: borderY,
      });
    }
    return sheet;
  };
  const layout = [width, height, borderX, borderY, columns, tileCount, left, top, gapX, gapY];
  return { ...size, decode, key: () => ['tiles', ...layout, ...source.key()] };
}

/** Each tile of an animation starts at its own place in the cycle. */
function animatedCells(fields: Fields, tileCount: number): Pick<TileLayout, 'cells' | 'framesPerTile'> {
  const cycles = fields
    .list('tileAnimationFrames|tile_animation_frames')
    .map((animation) => animation.numbers('frames'));
  const framesPerTile = Math.max(1, ...cycles.map((cycle) => cycle.length));
  const cells = new Uint32Array(tileCount * framesPerTile).map((_, cell) => cell / framesPerTile);
  for (const cycle of cycles) {
    cycle.forEach((tile, start) => {
      if (tile === 0 || cycle.indexOf(tile) !== start) return;
      for (let frame = 0; frame < framesPerTile; frame++)
        cells[tile * framesPerTile + frame] = cycle[(start + frame) % cycle.length];
    });
  }
  return { cells, framesPerTile };
}

function loadTileSet(context: Context, { fields, path }: Resource): { picture?: Picture; tiles: TileLayout } {
  const grid: Grid = {
    tileWidth: Math.max(fields.integer('tileWidth|tilewidth', 16), 1),
    tileHeight: Math.max(fields.integer('tileHeight|tileheight', 16), 1),
    borderX: Math.max(fields.integer('out_tilehborder', 2), 0),
    borderY: Math.max(fields.integer('out_tilevborder', 2), 0),
    columns: Math.max(fields.integer('out_columns'), 1),
    tileCount: fields.integer('tile_count'),
    sprite: context.indexOf('sprite', fields.reference('spriteId')),
  };
  if (grid.tileCount >>> 0 > 1 << 19) context.files.fail(path, `has the impossible number of tiles ${grid.tileCount}`);
  const sprite = context.project.resources.find(
    ({ kind, id }) => kind === 'sprite' && id === fields.reference('spriteId'),
  );
  const source = sprite && grid.tileCount > 0 ? spritePictures(context, sprite)[0] : undefined;
  const frameMicroseconds = Math.trunc(1e6 / (fields.number('tileAnimationSpeed|tile_animation_speed') || 15));
  return {
    picture: source && tileSheet(source, fields, grid, context.files.describe(path)),
    tiles: { ...grid, ...animatedCells(fields, grid.tileCount), frameMicroseconds },
  };
}

function backgroundPicture(context: Context, { fields, path }: Resource): Picture | undefined {
  const isEmpty = fields.text('data') === '' || fields.integer('width') === 0;
  return isEmpty ? undefined : pictureFile(context.files, joinPath(folderOf(path), fields.text('data')));
}

export function loadBackground(context: Context, resource: Resource, index: number): BackgroundAsset {
  const { picture, tiles } =
    context.project.generation === 'gmx'
      ? { picture: backgroundPicture(context, resource), tiles: undefined }
      : loadTileSet(context, resource);
  const region = picture && context.atlas.add(picture, packingOf(resource.fields, { list: 'tilesets', index }, !tiles));
  return {
    name: resource.name,
    ...(tiles && { tiles }),
    get region() {
      return region?.();
    },
  };
}
