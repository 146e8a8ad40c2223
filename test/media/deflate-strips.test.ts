import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deflateAside, deflateInStrips } from '../../src/media/deflate-strips.ts';

test.each([0, 1, 2 ** 20, 2 ** 21 + 5])('%i bytes make one stream, the same on any thread', async (length) => {
  const bytes = Uint8Array.from({ length }, (_, at) => Math.imul(at % 5000, 2654435761) >>> 24);
  const stream = Buffer.from(deflateInStrips(bytes, 6));
  expect(inflateSync(stream).equals(bytes)).toBe(true);
  expect(stream.equals(await deflateAside(bytes, 6))).toBe(true);
});
