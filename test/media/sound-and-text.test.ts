import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, soundDuration } from '../../src/media/index.ts';
import { silentWav } from '../../src/media/sound.ts';

function oggPage(samples, body) {
  const header = Buffer.alloc(28);
  header.write('OggS');
  header.writeBigInt64LE(BigInt(samples), 6);
  return Buffer.concat([header, body]);
}

test('a WAV lasts as long as its data', () => {
  expect(soundDuration(silentWav(1.5))).toBe(1.5);
});

test('an Ogg lasts until the last page that ends a packet', () => {
  const identification = Buffer.alloc(30);
  identification.write('\x01vorbis');
  identification.writeUInt32LE(44100, 12);
  const pages = [oggPage(0, identification), oggPage(88200, Buffer.alloc(9)), oggPage(-1, Buffer.alloc(9))];
  expect(soundDuration(Buffer.concat(pages))).toBe(2);
});

test('an MP3 lasts as long as its frames, after its tag', () => {
  const frame = Buffer.concat([Buffer.of(0xff, 0xfb, 0x94, 0)], 384);
  const tag = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\0\x14')], 30);
  expect(soundDuration(Buffer.concat([tag, ...Array(50).fill(frame)]))).toBeCloseTo((50 * 1152) / 48000, 9);
});

test('any bytes have a finite length', () => {
  const hasLength = (magic, rest) => Number.isFinite(soundDuration(Buffer.concat([Buffer.from(magic), rest])));
  const magics = fc.constantFrom('RIFF....WAVEfmt ', 'OggS\0\x01vorbis', 'ID3', '');
  fc.assert(fc.property(magics, fc.uint8Array(), hasLength), { seed: 1 });
});

test.each([
  ['UTF-8', Buffer.from('a = "é€"')],
  ['UTF-8 with a mark', Buffer.from('\ufeffa = "é€"')],
  ['UTF-16', Buffer.from('\ufeffa = "é€"', 'utf16le')],

  ['big-endian UTF-16', Buffer.from('\ufeffa = "é€"', 'utf16le').swap16()],
])('%s text is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe('a = "é€"');
});

test('a stray byte spoils no other character', () => {
  expect(decodeText(Buffer.concat([Buffer.from('é€ '), Buffer.of(0x92), Buffer.from(' ü')]))).toBe('é€ \ufffd ü');
});
