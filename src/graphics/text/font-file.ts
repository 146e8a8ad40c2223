/** What a TrueType or OpenType file says of its size and its characters. Lengths are fractions of the em. */
export interface FontFile {
  readonly ascent: number;
  readonly lineHeight: number;
  has(character: number): boolean;
}

/** Undefined if the bytes are not such a file. */
export function readFontFile(bytes: Uint8Array): FontFile | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const tables = new Map<string, number>();
    for (let entry = 12; entry < 12 + file.readUInt16BE(4) * 16; entry += 16) {
      tables.set(file.toString('latin1', entry, entry + 4), file.readUInt32BE(entry + 8));
    }
    const [head, hhea, cmap] = ['head', 'hhea', 'cmap'].map((tag) => tables.get(tag));
    if (!head || !hhea || !cmap) return undefined;
    const [ascent, descent, gap] = [4, 6, 8].map((at) => file.readInt16BE(hhea + at) / file.readUInt16BE(head + 18));
    const ranges = characterRanges(file, cmap);
    const has = (character: number): boolean => ranges.some(([first, last]) => character >= first && character <= last);
    return { ascent, lineHeight: ascent - descent + gap, has };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** From the subtables of format 4 and 12, which are the Unicode ones. */
function characterRanges(file: Buffer, cmap: number): (readonly [number, number])[] {
  const ranges: (readonly [number, number])[] = [];
  for (let index = 0; index < file.readUInt16BE(cmap + 2); index++) {
    const table = cmap + file.readUInt32BE(cmap + 8 + index * 8);
    const format = file.readUInt16BE(table);
    if (format === 4) {
      const size = file.readUInt16BE(table + 6);
      for (let at = table + 14; at < table + 14 + size; at += 2)
        ranges.push([file.readUInt16BE(at + size + 2), file.readUInt16BE(at)]);
    } else if (format === 12) {
      const end = table + 16 + file.readUInt32BE(table + 12) * 12;
      for (let at = table + 16; at < end; at += 12) ranges.push([file.readUInt32BE(at), file.readUInt32BE(at + 4)]);
    }
  }
  return ranges;
}
