import type { Writer } from '../writer.ts';

/** STRG: every string that has been used. The table points at each one's length, and everything else at its text. */
export function writeStrings(writer: Writer): void {
  writer.pointerTable(writer.strings.entries, ({ value, uses }) => {
    const bytes = Buffer.from(value);
    writer.u32(bytes.length);
    for (const at of uses) writer.pointHere(at);
    writer.append(bytes);
    writer.reserve(1);
  });
}
