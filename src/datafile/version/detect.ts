// The version of a data file. GameMaker changes layouts without raising the number in the header, so signs.ts looks for
// each change in the bytes, and releases.ts says which releases have it.
import { compareVersions, formatVersion, type GmVersion, parseVersion } from '../../game/version.ts';
import { versionOffset } from '../chunks/general.ts';
import type { Container } from '../container.ts';
import { type Layout, type LayoutChange, layoutChanges, layoutOf } from '../layout.ts';
import { calendarDay, releases } from './releases.ts';
import * as rooms from './room-signs.ts';
import type { Seen, Verdict } from './signs.ts';
import * as signs from './signs.ts';

export interface Detection {
  readonly version: GmVersion;
  readonly evidence: readonly string[];
  readonly layout: Layout;
}

/** How to look for a change, and the earlier change without which a file cannot have it. */
type Test = readonly [change: LayoutChange, needs: LayoutChange, look: (file: Container, seen: Seen) => Verdict];

function hasChunk(id: string): Test[2] {
  return (file) => file.chunks.has(id);
}

const tests: readonly Test[] = [
  ['textureGroups', 'layers', (file) => bytecodeVersionOf(file) >= 17],
  ['sequences', 'textureGroups', hasChunk('SEQN')],
  ['filters', 'sequences', hasChunk('FEDS')],
  ['featureFlags', 'sequences', hasChunk('FEAT')],
  ['particles', 'featureFlags', hasChunk('PSEM')],
  ['uiLayers', 'particles', hasChunk('UILR')],
  ['textureMipmaps', 'layers', signs.textureEntryReaches(12)],
  ['instanceImages', 'textureGroups', rooms.hasInstanceImages],
  ['curveHandles', 'sequences', signs.hasCurveHandles],
  ['nineSlices', 'sequences', signs.hasNineSlices],
  ['layerEffects', 'sequences', rooms.hasLayerEffects],
  ['fontAscender', 'sequences', signs.fontHeaderReaches(() => 48)],
  ['textureLength', 'sequences', signs.textureEntryReaches(16)],
  ['managedObjects', 'sequences', signs.hasManagedObjects],
  ['extensionOptions', 'sequences', signs.hasExtensionOptions],
  ['externalTextures', 'featureFlags', signs.hasExternalTextures],
  ['sharedSpinePages', 'featureFlags', signs.hasSharedSpinePages],
  ['extensionVersion', 'featureFlags', signs.hasExtensionVersion],
  ['fontLineHeight', 'featureFlags', signs.fontHeaderReaches((seen) => (seen.get('particles') ? 56 : 52))],
  ['emitterAnimation', 'particles', signs.emitterReaches(188)],
  ['emitterSwitch', 'particles', signs.emitterReaches(192)],
  ['emitterTiming', 'particles', signs.emitterReaches(236)],
  ['typedReferences', 'particles', unlessUiLayers(signs.hasTypedReferences)],
  ['nestedFunctionNames', 'particles', unlessUiLayers(signs.hasNestedFunctionNames)],
  ['packedTiles', 'particles', unlessUiLayers(rooms.hasPackedTiles)],
  ['croppedMasks', 'particles', signs.hasCroppedMasks],
  ['soundLength', 'particles', signs.hasSoundLength],
  ['textItems', 'particles', rooms.hasTextItems],
  ['noLocalsList', 'particles', signs.hasNoLocalsList],
  [
    'renumberedAssetKinds',
    'particles',
    (file, seen) => seen.get('noLocalsList') || signs.hasRenumberedAssetKinds(file),
  ],
  ['glyphPadding', 'particles', signs.hasGlyphPadding],
  ['audioGroupPaths', 'uiLayers', signs.hasAudioGroupPaths],
  ['tileSeparation', 'uiLayers', signs.hasTileSeparation],
];

/** Spares a search in files whose chunks already show that they are newer. */
function unlessUiLayers(look: Test[2]): Test[2] {
  return (file, seen) => seen.get('uiLayers') || look(file, seen);
}

function generalStart(file: Container): number {
  return (file.chunks.get('GEN8') ?? file.fail('it has no GEN8 chunk')).start;
}

export function bytecodeVersionOf(file: Container): number {
  return file.u16(generalStart(file)) >> 8;
}

function firstVersionWith(change: LayoutChange): GmVersion {
  return parseVersion(layoutChanges[change][0]);
}

/** Works out which GameMaker wrote a file. Since 2.0 the header says only "2.0", so the layout has to tell. */
export function detectVersion(file: Container): Detection {
  const general = generalStart(file);
  const bytecode = bytecodeVersionOf(file);
  const [major, minor, release, build] = [0, 4, 8, 12].map((part) => file.u32(general + versionOffset + part));
  const header = `The header gives version ${major}.${minor}.${release}.${build} and bytecode ${bytecode}.`;
  if (major < 2) {
    // Early-access builds count from 1, and came after the stable builds with the same bytecode.
    const version = [1, 4, build >= 1000 ? build : bytecode >= 16 ? 1772 : bytecode === 15 ? 1763 : 1657];
    return { version, evidence: [header], layout: layoutOf(version, bytecode) };
  }
  // Files from `gmrun build` name their version in full.
  if (major >= 2022 || (major === 2 && minor > 0)) {
    const version = [major, minor, release, build].slice(0, build > 0 ? 4 : release > 0 ? 3 : 2);
    return { version, evidence: [header], layout: layoutOf(version, bytecode) };
  }
  const seen = new Map<LayoutChange, boolean>([['layers', true]]);
  for (const [change, needs, look] of tests) {
    const verdict = seen.get(needs) ? look(file, seen) : false;
    if (verdict !== undefined) seen.set(change, verdict);
  }
  const { version, evidence } = chooseVersion(seen, calendarDay(file.u32(general + 92)));
  return { version, evidence: [header, ...evidence], layout: layoutOf(version, bytecode, seen) };
}

/** The layout gives a range. Within it, the likeliest version is the newest that was out when the game was built. */
function chooseVersion(seen: Seen, buildDay: number): Omit<Detection, 'layout'> {
  const changes = [...seen.keys()].sort((a, b) => compareVersions(firstVersionWith(a), firstVersionWith(b)));
  // The 2022 long-term releases took over some later fields, but neither particle assets nor later behaviour.
  const isBackport = (change: LayoutChange): boolean =>
    !seen.get('particles') && (change === 'fontLineHeight' || change === 'extensionVersion');
  const newest = changes.findLast((change) => seen.get(change) && !isBackport(change)) ?? 'layers';
  const floor = firstVersionWith(newest);
  const missing = changes.find((change) => !seen.get(change) && compareVersions(firstVersionWith(change), floor) > 0);
  const evidence = [`It has ${layoutChanges[newest][1]}, new in ${formatVersion(floor)}.`];
  if (missing) evidence.push(`It lacks ${layoutChanges[missing][1]}, new in ${layoutChanges[missing][0]}.`);
  const version = releases
    .filter(([, day]) => day <= buildDay)
    .map(([name]) => parseVersion(name))
    .findLast((candidate) => !missing || compareVersions(candidate, firstVersionWith(missing)) < 0);
  if (!version || compareVersions(version, floor) <= 0) return { version: floor, evidence };
  const day = String(buildDay).replace(/(....)(..)(..)/, '$1-$2-$3');
  return {
    version,
    evidence: [...evidence, `It was built on ${day}, when the newest release that fits was ${formatVersion(version)}.`],
  };
}
