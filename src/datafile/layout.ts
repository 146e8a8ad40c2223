import { type GmVersion, isInRange } from '../game/version.ts';

/** Every change to the file's layout, with the first version that has it and what to call it in evidence. */
export const layoutChanges = {
  layers: ['2.0', 'room layers'],
  textureMipmaps: ['2.0.6', 'a mipmap field in texture pages'],
  textureGroups: ['2.2.1', 'bytecode 17'],
  instanceImages: ['2.2.2', 'an image speed for room instances'],
  sequences: ['2.3', 'a SEQN chunk'],
  curveHandles: ['2.3.1', 'Bézier handles in animation curves'],
  nineSlices: ['2.3.2', 'a nine-slice field in sprites'],
  filters: ['2.3.6', 'a FEDS chunk'],
  layerEffects: ['2022.1', 'an effect field in every layer'],
  fontAscender: ['2022.2', 'an ascender in fonts'],
  textureLength: ['2022.3', 'a length field in texture pages'],
  managedObjects: ['2022.5', 'a managed flag in objects'],
  extensionOptions: ['2022.6', 'options in extensions'],
  featureFlags: ['2022.8', 'a FEAT chunk'],
  externalTextures: ['2022.9', 'a folder for each texture group'],
  sharedSpinePages: ['2023.1', 'texture groups without a Spine list'],
  particles: ['2023.2', 'a PSEM chunk'],
  extensionVersion: ['2023.4', 'a version in extensions'],
  emitterAnimation: ['2023.4', 'sprite animation in particle emitters'],
  emitterSwitch: ['2023.6', 'an enabled flag in particle emitters'],
  fontLineHeight: ['2023.6', 'a line height in fonts'],
  emitterTiming: ['2023.8', 'delays in particle emitters'],
  typedReferences: ['2023.8', 'typed asset references in code'],
  nestedFunctionNames: ['2023.11', 'an @ in the names of nested functions'],
  packedTiles: ['2024.2', 'run-length coded tile maps'],
  renumberedAssetKinds: ['2024.4', 'renumbered kinds of asset reference'],
  croppedMasks: ['2024.6', 'masks cropped to the bounding box'],
  soundLength: ['2024.6', 'a length in sounds'],
  textItems: ['2024.6', 'text on asset layers'],
  noLocalsList: ['2024.8', 'a FUNC chunk without locals'],
  glyphPadding: ['2024.11', 'an extra field in glyphs'],
  uiLayers: ['2024.13', 'a UILR chunk'],
  audioGroupPaths: ['2024.14', 'a path for each audio group'],
  tileSeparation: ['2024.14.1', 'a separation in tile sets'],
} as const;

export type LayoutChange = keyof typeof layoutChanges;

export type Layout = { readonly [Change in LayoutChange]: boolean } & { readonly bytecode: number };

/** The layout that `version` writes, except where `seen` says otherwise. */
export function layoutOf(
  version: GmVersion,
  bytecode: number,
  seen: ReadonlyMap<LayoutChange, boolean> = new Map(),
): Layout {
  const changes = Object.entries(layoutChanges).map(([change, [from]]) => [
    change,
    seen.get(change as LayoutChange) ?? isInRange(version, { from }),
  ]);
  return { ...Object.fromEntries(changes), bytecode };
}
