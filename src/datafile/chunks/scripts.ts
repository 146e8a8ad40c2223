import type { AssetList, ScriptAsset } from '../../game/game-data.ts';
import { type Codec, convert, i32, record, sparseList, text } from '../codec.ts';

/** SCPT. The top bit of the code index marks a constructor. */
export const scripts: Codec<AssetList<ScriptAsset>> = sparseList(
  convert(
    record({ name: text, code: i32 }),
    ({ name, code }): ScriptAsset => ({ name, code: code < -1 ? code & 0x7fffffff : code, isConstructor: code < -1 }),
    ({ name, code, isConstructor }) => ({ name, code: isConstructor ? code | 0x80000000 : code }),
  ),
);
