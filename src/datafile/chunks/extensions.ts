import type { ExtensionAsset, ExtensionFile } from '../../game/game-data.ts';
import {
  type Codec,
  convert,
  either,
  i32,
  list,
  pointer,
  pointerList,
  record,
  text,
  u32,
  unused,
  when,
} from '../codec.ts';

const gmlKind = 2;

const extensionFunction = record({
  name: text,
  _id: unused(u32, 0),
  _convention: unused(u32, 11),
  returnsString: convert(
    u32,
    (type): boolean | undefined => type === 1 || undefined,
    (isString) => (isString ? 1 : 2),
  ),
  externalName: text,
  _argumentTypes: unused(list(u32), []),
});

const files = pointerList(
  record({
    name: text,
    cleanUpFunction: text,
    initFunction: text,
    kind: convert(
      u32,
      (kind): ExtensionFile['kind'] => (kind === gmlKind ? 'gml' : 'native'),
      (kind) => (kind === 'gml' ? gmlKind : 1),
    ),
    functions: pointerList(extensionFunction),
  }),
);

const options = convert(
  pointerList(record({ name: text, value: text, _kind: unused(i32, 2) })),
  (pairs): ReadonlyMap<string, string> => new Map(pairs.map(({ name, value }) => [name, value])),
  (map) => Array.from(map, ([name, value]) => ({ name, value })),
);

/** EXTN, up to the product ids that end it. */
export const extensions: Codec<readonly ExtensionAsset[]> = pointerList(
  record({
    _folder: unused(text, ''),
    name: text,
    version: when('extensionVersion', text, ''),
    _className: unused(text, ''),
    files: either('extensionOptions', pointer(files), files),
    options: when('extensionOptions', pointer(options), new Map()),
  }),
);
