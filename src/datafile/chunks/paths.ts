import type { AssetList, PathAsset } from '../../game/game-data.ts';
import { bool, type Codec, f32, list, record, sparseList, text, u32 } from '../codec.ts';

/** PATH. */
export const paths: Codec<AssetList<PathAsset>> = sparseList(
  record({
    name: text,
    smooth: bool,
    closed: bool,
    precision: u32,
    points: list(record({ x: f32, y: f32, speed: f32 })),
  }),
);
