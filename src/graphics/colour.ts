export const white = 0xffffff;

/** Alpha from 0 to 1 as a byte. The runner multiplies in 32 bits and truncates. */
export function alphaByte(alpha: number): number {
  return alpha >= 1 ? 255 : alpha > 0 ? Math.fround(Math.fround(alpha) * 255) | 0 : 0;
}

/** A 0xBBGGRR colour and an alpha from 0 to 1 as 0xAABBGGRR, which is how a pixel's bytes read as one word. */
export function packColour(colour: number, alpha: number): number {
  return (colour & white) | (alphaByte(alpha) << 24);
}

/** Keeps green, and the alpha of a packed colour. */
export function swapRedAndBlue(colour: number): number {
  return (colour & 0xff00ff00) | ((colour & 0xff) << 16) | ((colour >> 16) & 0xff);
}

/** Mixes all four channels of two packed colours. */
export function mixPacked(from: number, to: number, amount: number): number {
  if (from === to) return from;
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >>> shift) & 255;
    mixed |= Math.round(start + (((to >>> shift) & 255) - start) * amount) << shift;
  }
  return mixed;
}

/** Each part is from 0 to 255. */
export function hsvColour(hue: number, saturation: number, value: number): number {
  const channel = (offset: number): number => {
    const sector = (offset + (hue * 6) / 255) % 6;
    return Math.round(value * (1 - (saturation / 255) * Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  return channel(5) | (channel(3) << 8) | (channel(1) << 16);
}

/** 0xBBGGRR colours for the top left, top right, bottom right and bottom left. */
export type CornerColours = readonly [number, number, number, number];
/** One colour for all corners, or one for each. */
export type Tint = number | CornerColours;

/** Each channel multiplied by that of `colour`. */
export function tinted(tint: Tint, colour: number): Tint {
  const times = (own: number): number =>
    [0, 8, 16].reduce((all, at) => all | (Math.round((((own >> at) & 255) * ((colour >> at) & 255)) / 255) << at), 0);
  return typeof tint === 'number' ? times(tint) : [times(tint[0]), times(tint[1]), times(tint[2]), times(tint[3])];
}
