import type { GeneralInfo } from '../../game/general.ts';

/** Where each byte of the build time goes, lowest first. */
const timeOrder = [4, 3, 5, 2, 6, 1, 7, 0];

/**
 * The five 64-bit words that follow the room order in GEN8 from 2.0. One is a checksum of the header, without which
 * older runners quit after the first Create events. Official files fill the others with random numbers.
 */
export function headerCheck(general: GeneralInfo, flags: number, bytecode: number): Uint8Array {
  const { buildTime, gameId, windowWidth, windowHeight, roomOrder } = general;
  const time = new Uint8Array(BigInt64Array.of(BigInt(buildTime - 1000)).buffer);
  const [shuffled] = new BigInt64Array(Uint8Array.from(timeOrder, (from) => time[from]).buffer);
  const [id, width, height] = [gameId, windowWidth + flags, windowHeight + flags].map(BigInt);
  const size = (width << 48n) | (height << 32n) | (height << 16n) | width;
  const words = new BigInt64Array(5);
  const place = Math.abs(Math.floor((buildTime & 0xffff) / 7) + gameId - windowWidth + roomOrder.length) % 4;
  words[1 + place] = ~shuffled ^ ((id << 32n) | id) ^ size ^ BigInt(bytecode);
  return new Uint8Array(words.buffer);
}
