import type { RoomTile } from '../../game/rooms.ts';
import { type Codec, convert, f32, i32, record, u32 } from '../codec.ts';

/** Splits a record's 0xAABBGGRR `colour` into a colour and an alpha. */
export function withAlpha<Stored extends { readonly colour: number }>(
  codec: Codec<Stored>,
): Codec<Stored & { readonly alpha: number }> {
  return convert(
    codec,
    (stored) => ({ ...stored, colour: stored.colour & 0xffffff, alpha: (stored.colour >>> 24) / 255 }),
    (value) => ({ ...value, colour: value.colour | (Math.round(value.alpha * 255) << 24) }),
  );
}

export const tile: Codec<RoomTile> = withAlpha(
  record({
    x: i32,
    y: i32,
    source: i32,
    left: i32,
    top: i32,
    width: i32,
    height: i32,
    depth: i32,
    id: i32,
    scaleX: f32,
    scaleY: f32,
    colour: u32,
  }),
);
