import type { Reader } from '../reader.ts';
import type { Writer } from '../writer.ts';

const longestRun = 128;

export function readCells(reader: Reader, count: number): Uint32Array {
  if (!reader.layout.packedTiles) return reader.words(count);
  reader.file.check(reader.position, Math.floor(count / longestRun) * 5);
  const cells = new Uint32Array(count);
  for (let filled = 0; filled < count; ) {
    const code = reader.file.bytes[reader.take(1)];
    const length = Math.min(code < 0x80 ? code : code - 0x7f, count - filled);
    if (code < 0x80) cells.set(reader.words(length), filled);
    else cells.fill(reader.u32(), filled, filled + length);
    filled += length;
  }
  return cells;
}

export function writeCells(writer: Writer, cells: Uint32Array): void {
  if (!writer.layout.packedTiles) {
    for (const cell of cells) writer.u32(cell);
    return;
  }
  const writeRun = (length: number, cell: number): void => {
    writer.append(Uint8Array.of(0x7f + length));
    writer.u32(cell);
  };
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end - start < longestRun && cells[end] === cells[start]) end++;
    writeRun(end - start, cells[start]);
  }
  // The official compiler adds this run whenever the last two cells differ, and readers expect it.
  if (cells.at(-1) !== cells.at(-2)) writeRun(2, -1);
  writer.align(4);
}
