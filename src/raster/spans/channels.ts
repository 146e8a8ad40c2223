import { and, type Code, int, or, plus, set, shorts, words } from '../../simd/instructions.ts';

// Kernels take four pixels at a time. They multiply red and blue, the even bytes, apart from green and alpha.

export const evenOf = (pixels: Code): Code => and(pixels, words.each(0x00ff00ff));
export const oddOf = (pixels: Code): Code => shorts.shiftRight(pixels, 8);
export const rounded = (products: Code): Code => shorts.add(products, words.each(0x00800080));
export const highBytes = (even: Code, odd: Code): Code => or(oddOf(even), and(odd, words.each(0xff00ff00)));

/** Moves on to the next four. Addresses count bytes. */
export function advance(count: Code, ...addresses: Code[]): Code[] {
  return [set(count, plus(count, int(-4))), ...addresses.map((address) => set(address, plus(address, int(16))))];
}
