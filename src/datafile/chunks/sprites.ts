import type { AssetList } from '../../game/game-data.ts';
import type { CollisionMask, NineSlice, SpriteAsset } from '../../game/images.ts';
import {
  bool,
  type Codec,
  f32,
  i32,
  list,
  oneOf,
  record,
  sparseList,
  speedType,
  text,
  u32,
  type ValueOf,
  versioned,
  zeros,
} from '../codec.ts';
import type { Layout } from '../layout.ts';
import type { Reader } from '../reader.ts';
import type { Writer } from '../writer.ts';
import { region } from './regions.ts';
import { sequence } from './sequences.ts';

const header = record({
  name: text,
  width: u32,
  height: u32,
  bboxLeft: i32,
  bboxRight: i32,
  bboxBottom: i32,
  bboxTop: i32,
  _transparentSmoothPreload: zeros(12),
  bboxMode: u32,
  collisionKind: oneOf(['rectangle', 'precise', 'rotatedRectangle', 'precise']),
  originX: i32,
  originY: i32,
});
type Header = ValueOf<typeof header>;
type Area = Omit<CollisionMask, 'bits'>;

const kind = oneOf(['bitmap', 'swf', 'spine', 'vector']);
const frames = list(region);
const spriteSequence = versioned(sequence);
const fiveModes: Codec<number> = { read: () => 5, write: () => undefined };
const nineSlice: Codec<NineSlice> = record({
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  enabled: bool,
  tileModes: list(i32, fiveModes),
});

function maskArea(sprite: Header, layout: Layout): Area {
  if (!layout.croppedMasks) return { left: 0, top: 0, width: sprite.width, height: sprite.height };
  const { bboxLeft: left, bboxTop: top } = sprite;
  return {
    left,
    top,
    width: Math.max(0, sprite.bboxRight - left + 1),
    height: Math.max(0, sprite.bboxBottom - top + 1),
  };
}

function readMasks(reader: Reader, area: Area): CollisionMask[] {
  const length = Math.ceil(area.width / 8) * area.height;
  return reader.repeat(reader.u32(), () => ({ ...area, bits: reader.file.slice(reader.take(length), length) }));
}

/** The same mask, laid over another part of the sprite. */
function reframe(mask: CollisionMask, area: Area): Uint8Array {
  const stride = Math.ceil(area.width / 8);
  const sourceStride = Math.ceil(mask.width / 8);
  const bits = new Uint8Array(stride * area.height);
  for (let row = 0; row < area.height; row++) {
    const y = row + area.top - mask.top;
    for (let column = 0; column < area.width && y >= 0 && y < mask.height; column++) {
      const x = column + area.left - mask.left;
      const solid = x >= 0 && x < mask.width && mask.bits[y * sourceStride + (x >> 3)] & (0x80 >> (x & 7));
      if (solid) bits[row * stride + (column >> 3)] |= 0x80 >> (column & 7);
    }
  }
  return bits;
}

type Extras = Pick<SpriteAsset, 'kind' | 'speed' | 'speedType' | 'sequence' | 'nineSlice'>;

function readExtras(reader: Reader): Extras {
  const plain = { kind: 'bitmap', speed: 1, speedType: 'framesPerGameFrame' } as const;
  if (reader.file.i32(reader.position) !== -1) return plain;
  reader.take(4);
  const version = reader.u32();
  const extras = { ...plain, kind: kind.read(reader) };
  if (!reader.layout.layers) return extras;
  const timing = { speed: f32.read(reader), speedType: speedType.read(reader) };
  const sequenceAt = version >= 2 ? reader.u32() : 0;
  const nineSliceAt = version >= 3 ? reader.u32() : 0;
  return {
    ...extras,
    ...timing,
    ...(sequenceAt !== 0 && { sequence: reader.at(sequenceAt, spriteSequence) }),
    ...(nineSliceAt !== 0 && { nineSlice: reader.at(nineSliceAt, nineSlice) }),
  };
}

function readSprite(reader: Reader): SpriteAsset {
  const sprite = { ...header.read(reader), ...readExtras(reader) };
  if (sprite.kind !== 'bitmap') return { ...sprite, frames: [], masks: [] };
  return { ...sprite, frames: frames.read(reader), masks: readMasks(reader, maskArea(sprite, reader.layout)) };
}

/** Returns where the pointers to the sequence and the nine-slice go. */
function writeExtras(writer: Writer, sprite: SpriteAsset): number {
  const version = writer.layout.nineSlices ? 3 : writer.layout.sequences ? 2 : 1;
  writer.u32(-1);
  writer.u32(version);
  // A runner would look for the shapes of any other kind, and only pictures are written.
  kind.write(writer, sprite.frames.length > 0 ? 'bitmap' : sprite.kind);
  f32.write(writer, sprite.speed);
  speedType.write(writer, sprite.speedType);
  return writer.reserve(4 * (version - 1));
}

function writeSprite(writer: Writer, sprite: SpriteAsset): void {
  header.write(writer, sprite);
  const pointers = writer.layout.layers ? writeExtras(writer, sprite) : -1;
  frames.write(writer, sprite.frames);
  writer.u32(sprite.masks.length);
  for (const mask of sprite.masks) writer.append(reframe(mask, maskArea(sprite, writer.layout)));
  writer.align(4);
  if (sprite.sequence) {
    writer.pointHere(pointers);
    spriteSequence.write(writer, sprite.sequence);
  }
  if (sprite.nineSlice && writer.layout.nineSlices) {
    writer.pointHere(pointers + 4);
    nineSlice.write(writer, sprite.nineSlice);
  }
}

/** SPRT. */
export const sprites: Codec<AssetList<SpriteAsset>> = sparseList({ read: readSprite, write: writeSprite });
