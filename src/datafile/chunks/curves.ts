import type { AssetList } from '../../game/game-data.ts';
import type { AnimationCurveAsset } from '../../game/sequences.ts';
import {
  type Codec,
  convert,
  f32,
  list,
  oneOf,
  record,
  sparseList,
  text,
  u32,
  versioned,
  when,
  wordWhen,
  zeros,
} from '../codec.ts';

const handle = when('curveHandles', f32, 0);
const point = record({
  x: f32,
  value: f32,
  beforeX: handle,
  beforeY: handle,
  afterX: handle,
  afterY: handle,
  _reserved: wordWhen((layout) => !layout.curveHandles),
});
const channels = list(
  record({ name: text, kind: oneOf(['linear', 'smooth', 'bezier']), iterations: u32, points: list(point) }),
);

export const curve: Codec<AnimationCurveAsset> = record({ name: text, _graphType: zeros(4), channels });

export const namelessCurve: Codec<AnimationCurveAsset> = convert(
  record({ _graphType: zeros(4), channels }),
  (stored) => ({ name: '', ...stored }),
  (value) => value,
);

/** ACRV. */
export const curves: Codec<AssetList<AnimationCurveAsset>> = versioned(sparseList(curve));
