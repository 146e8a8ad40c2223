// One zlib stream from strips that are compressed apart, so that each core can take some. Their size is fixed, so the
// bytes do not depend on the machine.

import { promisify } from 'node:util';
import { constants, deflateRaw, deflateRawSync, deflateSync, type ZlibOptions } from 'node:zlib';

const stripBytes = 2 ** 20;
const windowBytes = 2 ** 15;

function stripsOf(bytes: Uint8Array, level: number): [strip: Uint8Array, options: ZlibOptions][] {
  return Array.from({ length: Math.max(1, Math.ceil(bytes.length / stripBytes)) }, (_, index) => {
    const start = index * stripBytes;
    const isLast = start + stripBytes >= bytes.length;
    const options = {
      level,
      finishFlush: isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
      // With room for all of the result, another thread never waits for this one.
      chunkSize: Math.min(stripBytes, bytes.length) + 1024,
      ...(index > 0 && { dictionary: bytes.subarray(start - windowBytes, start) }),
    };
    return [bytes.subarray(start, start + stripBytes), options];
  });
}

function joined(bytes: Uint8Array, strips: readonly Uint8Array[]): Uint8Array {
  // Node has no Adler-32 but the one that ends a stream, and storing is as quick as copying.
  const checksum = deflateSync(bytes, { level: 0, chunkSize: bytes.length + (bytes.length >> 8) + 1024 }).subarray(-4);
  return Buffer.concat([Uint8Array.of(0x78, 0x9c), ...strips, checksum]);
}

export function deflateInStrips(bytes: Uint8Array, level: number): Uint8Array {
  return joined(
    bytes,
    stripsOf(bytes, level).map(([strip, options]) => deflateRawSync(strip, options)),
  );
}

export async function deflateAside(bytes: Uint8Array, level: number): Promise<Uint8Array> {
  const strips = stripsOf(bytes, level).map(([strip, options]) => promisify(deflateRaw)(strip, options));
  return joined(bytes, await Promise.all(strips));
}
