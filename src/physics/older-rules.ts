// Rules of GameMaker's Box2D 2.3.0 that the library has as constants in its code, and that no call can change. They are
// edited as it loads, once layout.ts has checked that it is the one build for which they were written.

const constant = (value: number): Buffer => Buffer.from([0x43, ...new Uint8Array(Float32Array.of(value).buffer)]);
const multiply = Buffer.of(0x94);
const codeSection = 10;

const find = (code: Buffer, value: number): number => code.indexOf(constant(value));

/** A LEB128 number, and where it ends. */
function readSize(wasm: Buffer, start: number): { start: number; size: number; end: number } {
  let [size, end] = [0, start];
  do size |= (wasm[end] & 0x7f) << (7 * (end - start));
  while (wasm[end++] & 0x80);
  return { start, size, end };
}

/** Inserts instructions, and adds their length to the sizes of the function and the section that hold them. */
function insert(wasm: Buffer, at: number, instructions: Buffer): Buffer {
  let section = readSize(wasm, 9);
  while (wasm[section.start - 1] !== codeSection) section = readSize(wasm, section.end + section.size + 1);
  let body = readSize(wasm, readSize(wasm, section.end).end);
  while (body.end + body.size <= at) body = readSize(wasm, body.end + body.size);
  for (const { start, size, end } of [section, body]) {
    for (let byte = start; byte < end; byte++)
      wasm[byte] = (((size + instructions.length) >> (7 * (byte - start))) & 0x7f) | (byte < end - 1 ? 0x80 : 0);
  }
  return Buffer.concat([wasm.subarray(0, at), instructions, wasm.subarray(at)]);
}

/**
 * Contacts are made when two fixtures' fat boxes meet, so those decide their order. A box reaches 2 steps ahead and
 * never shrinks, where the library's reaches 4 and shrinks when it is 0.4 m too large.
 */
function editFatBoxes(wasm: Buffer): void {
  const start = find(wasm, -0.4) - 300;
  const code = wasm.subarray(start, start + 400);
  for (const [old, value] of [
    [4, 2],
    [-0.4, -Infinity],
    [0.4, Infinity],
  ]) {
    for (let count = 0; count < 2; count++) code.set(constant(value), find(code, old));
  }
}

/** Two polygons part along a face of the second if its gap exceeds 0.98 of the first's + 0.001, and not all + 0.0005. */
function editFaceChoice(wasm: Buffer): Buffer {
  const at = find(wasm, 0.0005);
  wasm.set(constant(0.001), at);
  return insert(wasm, at, Buffer.concat([constant(0.98), multiply]));
}

export function withOlderRules(wasm: Buffer): Buffer {
  editFatBoxes(wasm);
  return editFaceChoice(wasm);
}
