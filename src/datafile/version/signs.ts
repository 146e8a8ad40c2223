import type { Container } from '../container.ts';
import type { LayoutChange } from '../layout.ts';
import { assetKinds } from '../opcodes.ts';

/** Whether a file has a layout change, or undefined if it holds nothing that would show it. */
export type Verdict = boolean | undefined;
export type Seen = ReadonlyMap<LayoutChange, boolean>;

function present(file: Container, id: string, skip = 0): number[] {
  return file.entries(id, skip).filter((at) => at !== 0);
}

export function firstVerdict<Item>(items: readonly Item[], judge: (item: Item, index: number) => Verdict): Verdict {
  for (let index = 0; index < items.length; index++) {
    const verdict = judge(items[index], index);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

/** A list that is not empty is known by its first pointer, which points just past the last. */
function isPointerList(file: Container, at: number): boolean {
  return at + 8 <= file.bytes.length && file.u32(at) > 0 && file.u32(at + 4) === at + 4 + file.u32(at) * 4;
}

function isString(file: Container, pointer: number): boolean {
  const strings = file.chunks.get('STRG');
  return strings !== undefined && pointer > strings.start && pointer < strings.end;
}

/** Whether a chunk's entries, which all have one size, have at least `size` bytes, the last word never being 0. */
function entriesReach(file: Container, id: string, size: number, skip = 0): Verdict {
  const [first, second] = present(file, id, skip);
  if (first === undefined) return undefined;
  if (second !== undefined) return second - first >= size;
  return first + size <= (file.chunks.get(id)?.end ?? 0) && file.u32(first + size - 4) !== 0;
}

export function textureEntryReaches(size: number): (file: Container) => Verdict {
  return (file) => entriesReach(file, 'TXTR', size);
}

export function emitterReaches(size: number): (file: Container) => Verdict {
  return (file) => {
    const [first, second] = present(file, 'PSEM', 4);
    // A lone emitter is measured with its padding, which hides only the oldest size: 2023.2 always has eleven.
    return first === undefined ? undefined : (second ?? file.chunks.get('PSEM')?.end ?? 0) - first >= size;
  };
}

export function hasSoundLength(file: Container): Verdict {
  return entriesReach(file, 'SOND', 40);
}

export function hasAudioGroupPaths(file: Container): Verdict {
  return entriesReach(file, 'AGRP', 8);
}

export function hasNineSlices(file: Container): Verdict {
  return firstVerdict(present(file, 'SPRT'), (at) => (file.i32(at + 56) === -1 ? file.u32(at + 60) >= 3 : undefined));
}

export function hasCroppedMasks(file: Container): Verdict {
  const sprites = present(file, 'SPRT');
  return firstVerdict(sprites, (at, index) => {
    if (file.i32(at + 56) !== -1 || file.u32(at + 64) !== 0) return undefined;
    const [width, height, left, right, bottom, top] = [4, 8, 12, 16, 20, 24].map((field) => file.i32(at + field));
    const masks = at + 88 + file.u32(at + 84) * 4;
    const endWith = (columns: number, rows: number): number =>
      Math.ceil((masks + 4 + file.u32(masks) * Math.ceil(columns / 8) * rows) / 4) * 4;
    const whole = endWith(width, height);
    const cropped = endWith(right - left + 1, bottom - top + 1);
    const end = file.u32(at + 76) || file.u32(at + 80) || sprites[index + 1];
    if (whole === cropped) return undefined;
    if (end !== undefined) return end === cropped;
    const padding = (file.chunks.get('SPRT')?.end ?? 0) - whole;
    return padding < 0 || padding >= 16 ? true : undefined;
  });
}

/** An old point ends in one zero word, where a new one has four for its handles. */
export function hasCurveHandles(file: Container): Verdict {
  return firstVerdict(present(file, 'ACRV', 4), (at) => {
    if (file.u32(at + 8) === 0 || file.u32(at + 24) < 2) return undefined;
    const points = at + 28;
    const lastOldPoint = points + (file.u32(at + 24) - 1) * 12;
    const one = 0x3f800000;
    return !(file.u32(points + 8) === 0 && file.u32(lastOldPoint) === one && file.u32(lastOldPoint + 8) === 0);
  });
}

function glyphList(file: Container, font: number): number | undefined {
  return [40, 44, 48, 52, 56].map((offset) => font + offset).find((at) => isPointerList(file, at));
}

export function fontHeaderReaches(size: (seen: Seen) => number): (file: Container, seen: Seen) => Verdict {
  return (file, seen) =>
    firstVerdict(present(file, 'FONT'), (font) => {
      const glyphs = glyphList(file, font);
      return glyphs === undefined ? undefined : glyphs - font >= size(seen);
    });
}

export function hasGlyphPadding(file: Container): Verdict {
  return firstVerdict(present(file, 'FONT'), (font) => {
    const glyphs = glyphList(file, font);
    if (glyphs === undefined || file.u32(glyphs) < 2) return undefined;
    return (file.u32(glyphs + 8) - file.u32(glyphs + 4)) % 4 === 2;
  });
}

export function hasManagedObjects(file: Container): Verdict {
  const [first] = present(file, 'OBJT');
  return first === undefined ? undefined : !isPointerList(file, first + 80 + file.u32(first + 64) * 8);
}

export function hasExtensionVersion(file: Container): Verdict {
  const [first] = present(file, 'EXTN');
  return first === undefined ? undefined : isString(file, file.u32(first + 12));
}

/** The newer header points at the file list that follows it, where the older one has a small count. */
export function hasExtensionOptions(file: Container): Verdict {
  const [first] = present(file, 'EXTN');
  return first === undefined ? undefined : hasExtensionVersion(file) || file.u32(first + 12) === first + 20;
}

export function hasExternalTextures(file: Container): Verdict {
  const [first] = present(file, 'TGIN', 4);
  return first === undefined ? undefined : file.u32(first + 4) !== first + 24;
}

export function hasSharedSpinePages(file: Container): Verdict {
  const [first] = present(file, 'TGIN', 4);
  return first === undefined ? undefined : file.u32(first + 16) === first + 32;
}

export function hasTileSeparation(file: Container): Verdict {
  const tilesets = present(file, 'BGND');
  return firstVerdict(tilesets, (at, index) => {
    const oldEnd = at + 64 + file.u32(at + 44) * file.u32(at + 48) * 4;
    const padding = (tilesets[index + 1] ?? file.chunks.get('BGND')?.end ?? 0) - oldEnd;
    return padding < 0 || padding >= (index + 1 < tilesets.length ? 8 : 16);
  });
}

export function hasNoLocalsList(file: Container): Verdict {
  const chunk = file.chunks.get('FUNC');
  if (!chunk || chunk.end === chunk.start || file.entries('CODE').length === 0) return undefined;
  const locals = chunk.start + 4 + file.u32(chunk.start) * 12;
  return locals + 4 > chunk.end || file.u32(locals) === 0;
}

export function hasNestedFunctionNames(file: Container): Verdict {
  return firstVerdict(present(file, 'SCPT'), (at) => {
    const name = file.string(file.u32(at));
    if (!name.startsWith('gml_Script_')) return undefined;
    return name.includes('@') ? true : /_gml_(Object|GlobalScript)_/.test(name) ? false : undefined;
  });
}

/** The operands of what look like `pushref` instructions. */
function references(file: Container): number[] {
  const { start, end } = file.chunks.get('CODE') ?? { start: 0, end: 0 };
  const code = file.bytes.subarray(start, end);
  const pushref = Uint8Array.of(0xf5, 0xff, 0x02, 0xff);
  const found: number[] = [];
  for (let at = code.indexOf(pushref); at >= 0; at = code.indexOf(pushref, at + 4)) {
    if (at % 4 === 0) found.push(file.u32(start + at + 4));
  }
  return found;
}

export function hasTypedReferences(file: Container): Verdict {
  return references(file).length > 0 || undefined;
}

const assetChunks = {
  background: 'BGND',
  path: 'PATH',
  script: 'SCPT',
  font: 'FONT',
  timeline: 'TMLN',
  shader: 'SHDR',
  sequence: 'SEQN',
  animcurve: 'ACRV',
  particlesystem: 'PSYS',
} as const;

/** Looks for a reference to an asset that exists under only one of the two numberings. */
export function hasRenumberedAssetKinds(file: Container): Verdict {
  const counts = new Map<string | undefined, number>(
    Object.entries(assetChunks).map(([kind, id]) => [
      kind,
      file.entries(id, ['SEQN', 'ACRV', 'PSYS'].includes(id) ? 4 : 0).length,
    ]),
  );
  return firstVerdict(references(file), (reference) => {
    const fits = (renumbered: boolean): boolean =>
      (reference & 0xffffff) < (counts.get(assetKinds(renumbered)[reference >>> 24]) ?? 0);
    return fits(true) === fits(false) ? undefined : fits(true);
  });
}
