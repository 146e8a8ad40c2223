import type { SoundAsset } from '../../../src/game/game-data.ts';

/** A sound of 16-bit mono silence, as a WAV file. */
export function silence(name: string, seconds: number, volume = 1): SoundAsset {
  const rate = 22050;
  const bytes = Buffer.alloc(44 + 2 * rate * seconds);
  bytes.write('RIFF....WAVEfmt ');
  bytes.write('data', 36);
  const words = {
    4: bytes.length - 8,
    16: 16,
    20: 0x10001,
    24: rate,
    28: 2 * rate,
    32: 0x100002,
    40: bytes.length - 44,
  };
  for (const [at, word] of Object.entries(words)) bytes.writeUInt32LE(word, Number(at));
  return { name, fileName: `${name}.wav`, volume, pitch: 1, audioGroup: 0, bytes: () => bytes };
}
