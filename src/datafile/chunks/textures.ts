import { type Cache, cachedBitmap } from '../../game/cache.ts';
import { InputError } from '../../game/errors.ts';
import type { FileSource } from '../../game/files.ts';
import type { Bitmap, TextureGroup, TexturePage } from '../../game/images.ts';
import { asBuffer } from '../../media/bytes.ts';
import { type Bunzip, loadBunzip } from '../../media/bzip2.ts';
import { decodePng, encodePng, isPng, pngSize } from '../../media/png.ts';
import { decodeQoi, qoiSize } from '../../media/qoi.ts';
import { type Codec, i32, list, pointer, pointerList, record, text, u32, unused, when } from '../codec.ts';
import type { Container } from '../container.ts';
import type { Writer } from '../writer.ts';

export interface StoredTextureGroup extends TextureGroup {
  readonly folder: string;
  readonly extension: string;
  /** 0 where the pages are in the data file. */
  readonly loadType: number;
}

const indices = pointer(list(i32));

/** The list in TGIN. */
export const textureGroups: Codec<readonly StoredTextureGroup[]> = pointerList(
  record({
    name: text,
    folder: when('externalTextures', text, ''),
    extension: when('externalTextures', text, ''),
    loadType: when('externalTextures', u32, 0),
    pages: indices,
    sprites: indices,
    _spineSprites: when((layout) => !layout.sharedSpinePages, unused(indices, []), undefined),
    fonts: indices,
    tilesets: indices,
  }),
);

export interface StoredPage {
  readonly mipmaps: number;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly indexInGroup: number;
  /** Where the picture starts, or 0 if it has a file of its own. */
  readonly picture: number;
}

/** An entry of TXTR. */
export const storedPage: Codec<StoredPage> = record({
  _scaled: unused(u32, 1),
  mipmaps: when('textureMipmaps', i32, 0),
  length: when('textureLength', u32, 0),
  width: when('externalTextures', u32, 0),
  height: when('externalTextures', u32, 0),
  indexInGroup: when('externalTextures', i32, 0),
  picture: u32,
});

const compressedQoi = '2zoq';
const plainQoi = 'fioq';

function magicOf(bytes: Uint8Array): string {
  return asBuffer(bytes).toString('latin1', 0, 4);
}

function inflateQoi(bytes: Uint8Array, name: string, bunzip: Bunzip): Uint8Array {
  const { width, height } = qoiSize(bytes, name);
  const worstCase = width * height * 5 + 16;
  // The header holds the inflated length only from 2022.5.
  const hasLength = magicOf(bytes.subarray(12)).startsWith('BZh');
  try {
    const capacity = hasLength ? Math.min(asBuffer(bytes).readUInt32LE(8), worstCase) : worstCase;
    return bunzip(bytes.subarray(hasLength ? 12 : 8), capacity);
  } catch {
    throw new InputError(`${name} is damaged: its bzip2 data cannot be decompressed`);
  }
}

function decodePage(bytes: Uint8Array, name: string, bunzip: Bunzip | undefined): Bitmap {
  const magic = magicOf(bytes);
  if (magic === compressedQoi && bunzip) return decodeQoi(inflateQoi(bytes, name, bunzip), name);
  if (magic === plainQoi) return decodeQoi(bytes, name);
  if (isPng(bytes)) return decodePng(bytes, name);
  throw new InputError(`${name} is not in a format that gmrun reads (PNG or QOI)`);
}

function marks({ mipmaps }: StoredPage): Pick<TexturePage, 'mipmapped'> {
  return mipmaps === 0 ? {} : { mipmapped: true };
}

type PageDecoder = (bytes: Uint8Array, name: string, size: Omit<Bitmap, 'data'>) => Bitmap;

function embeddedPage(bytes: Uint8Array, name: string, stored: StoredPage, decode: PageDecoder): TexturePage {
  const isQoi = [compressedQoi, plainQoi].includes(magicOf(bytes));
  const { width, height } = isQoi ? qoiSize(bytes, name) : isPng(bytes) ? pngSize(bytes, name) : stored;
  return { width, height, ...marks(stored), decode: () => decode(bytes, name, { width, height }) };
}

/** Joins each entry of TXTR to its picture, in the data file or in its group's folder. */
export async function linkPages(
  pages: readonly StoredPage[],
  groups: readonly StoredTextureGroup[],
  file: Container,
  folder: FileSource,
  cache: Cache | undefined,
): Promise<TexturePage[]> {
  const needsBzip2 = pages.some(({ picture }) => picture === 0 || magicOf(file.slice(picture, 4)) === compressedQoi);
  const bunzip = needsBzip2 ? await loadBunzip() : undefined;
  const decodeBytes: PageDecoder = (bytes, name, size) =>
    cachedBitmap(
      cache,
      size,
      () => [bytes],
      () => decodePage(bytes, name, bunzip),
    );
  const chunkEnd = file.chunks.get('TXTR')?.end ?? 0;
  return pages.map((page, index) => {
    const name = `Texture page ${index} of ${file.name}`;
    if (page.picture !== 0) {
      const next = pages[index + 1]?.picture ?? 0;
      const end = next > page.picture ? next : chunkEnd;
      return embeddedPage(file.slice(page.picture, end - page.picture), name, page, decodeBytes);
    }
    const decode = (): Bitmap => {
      const group = groups.find((candidate) => candidate.pages.includes(index));
      if (!group) file.fail(`texture page ${index} has no picture`);
      const path = `${group.folder && `${group.folder}/`}${group.name}_${page.indexInGroup}${group.extension}`;
      const bytes = folder.read(path);
      if (!bytes) throw new InputError(`${name} is kept in ${path}, which is missing`);
      return decodeBytes(bytes, path, page);
    };
    return { width: page.width, height: page.height, ...marks(page), decode };
  });
}

/** TXTR, with every page embedded as a PNG. */
export function writePages(writer: Writer, pages: readonly TexturePage[], groups: readonly TextureGroup[]): void {
  const pictures = pages.map((page) => encodePng(page.decode()));
  const pointers: number[] = [];
  writer.pointerTable(pages, ({ width, height, mipmapped }, index) => {
    const indexInGroup = groups.find((group) => group.pages.includes(index))?.pages.indexOf(index) ?? 0;
    storedPage.write(writer, {
      mipmaps: mipmapped ? -1 : 0,
      length: pictures[index].length,
      width,
      height,
      indexInGroup,
      picture: 0,
    });
    pointers.push(writer.position - 4);
  });
  pictures.forEach((picture, index) => {
    writer.align(128);
    writer.pointHere(pointers[index]);
    writer.append(picture);
  });
}
