import { isUtf8 } from 'node:buffer';
import { asBuffer } from './bytes.ts';

/** Windows-1252 from 0x80 to 0x9F, where it differs from Latin-1. Node's own decoder gets these wrong. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Text as people save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = asBuffer(bytes);
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return buffer.toString('utf8', 3);
  if (first === 0xff && second === 0xfe) return buffer.toString('utf16le', 2);
  if (first === 0xfe && second === 0xff) return decodeBigEndian(buffer.subarray(2));
  if (bytes.length >= 4 && bytes.length % 2 === 0) {
    if (first !== 0 && second === 0 && third !== 0 && bytes[3] === 0) return buffer.toString('utf16le');
    if (first === 0 && second !== 0 && third === 0 && bytes[3] !== 0) return decodeBigEndian(buffer);
  }
  if (isUtf8(bytes)) return buffer.toString('utf8');
  return buffer
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => windowsExtras[character.charCodeAt(0) - 0x80]);
}

function decodeBigEndian(bytes: Buffer): string {
  return Buffer.from(bytes.subarray(0, bytes.length & ~1))
    .swap16()
    .toString('utf16le');
}
