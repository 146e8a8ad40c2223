import type { AssetList } from '../../game/game-data.ts';
import type { BackgroundAsset, TileLayout } from '../../game/images.ts';
import { type Codec, i32, record, sparseList, text, u32, u64, unused, when, zeros } from '../codec.ts';
import { region } from './regions.ts';

const picture = record({ name: text, _transparentSmoothPreload: zeros(12), region });

const tileHeader = record({
  _version: unused(u32, 2),
  tileWidth: u32,
  tileHeight: u32,
  _separation: when('tileSeparation', zeros(8), undefined),
  borderX: u32,
  borderY: u32,
  columns: u32,
  framesPerTile: u32,
  tileCount: u32,
  sprite: i32,
  frameMicroseconds: u64,
});

const noTiles: Omit<TileLayout, 'cells'> = {
  tileWidth: 0,
  tileHeight: 0,
  borderX: 0,
  borderY: 0,
  columns: 0,
  framesPerTile: 0,
  tileCount: 0,
  sprite: -1,
  frameMicroseconds: 0,
};

/** BGND. */
export const backgrounds: Codec<AssetList<BackgroundAsset>> = sparseList<BackgroundAsset>(
  {
    read(reader) {
      const background = picture.read(reader);
      if (!reader.layout.layers) return background;
      const header = tileHeader.read(reader);
      return { ...background, tiles: { ...header, cells: reader.words(header.tileCount * header.framesPerTile) } };
    },
    write(writer, background) {
      picture.write(writer, background);
      tileHeader.write(writer, background.tiles ?? noTiles);
      for (const cell of background.tiles?.cells ?? []) writer.u32(cell);
    },
  },
  8,
);
