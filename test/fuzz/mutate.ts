import type { Dice } from './dice.ts';

const oddWords = [0, 1, 2, -1, -2, 255, 0x7fff, 0xffff, 0x10000, 100000, 0x1000000, 0x7fffffff, -0x80000000];
const oddFloats = [0x7fc00000, 0x7f800000, 0x7f7fffff, 1];
const oddNumbers = '0 -1 1 0.5 -0 255 20000 65536 1000000 2147483647 4294967296 -2147483649 1e30 1e999'.split(' ');
const oddValues = [...oddNumbers, 'null', 'true', '""', '[]', '{}', '[null]', '"__proto__"', '"constructor"', '"../x"'];
const oddPieces = [
  ...'{}[]()<>"\'\\,:;=#@$%.*/-+\n\r\t\0é😀\ufeff',
  '/*',
  '//',
  '${',
  '[['.repeat(3000),
  '9'.repeat(400),
];
const token = /"(?:[^"\\\n]|\\.)*"|-?\d[\d.]*|\w+|\S/g;

function damageOnce(bytes: Buffer, dice: Dice, from: number, to: number): Buffer {
  const somewhere = () => from + dice.below(Math.min(to, bytes.length) - from);
  const at = somewhere();
  const word = at - (dice.oneIn(8) ? 0 : at % 4);
  const kind = dice.below(20);
  if (word < 0 || word + 4 > bytes.length) return bytes;
  if (kind < 3) bytes[at] ^= 1 << dice.below(8);
  else if (kind < 6) bytes[at] = dice.below(256);
  else if (kind < 12) bytes.writeInt32LE(dice.pick(dice.oneIn(5) ? oddFloats : oddWords), word);
  else if (kind < 14) bytes.writeInt32LE((bytes.readInt32LE(word) + dice.pick([-8, -4, -1, 1, 4, 8])) | 0, word);
  else if (kind < 15) bytes.writeInt32LE(dice.below(bytes.length) & ~3, word);
  else if (kind < 18) bytes.copy(bytes, somewhere() & ~3, word, word + 4 * dice.pick([1, 1, 2, 16]));
  else if (kind < 19) bytes.fill(dice.pick([0, 255]), at, Math.min(bytes.length, at + dice.below(64)));
  else return dice.oneIn(2) ? bytes.subarray(0, at) : Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 4)]);
  return bytes;
}

/** A copy with a few changes, made between two offsets. */
export function mutateBytes(sample: Uint8Array, dice: Dice, from = 0, to = sample.length): Uint8Array {
  let bytes: Buffer = Buffer.from(sample);
  for (let left = dice.pick([1, 1, 2, 4, 16]); left > 0; left--) bytes = damageOnce(bytes, dice, from, to);
  return new Uint8Array(bytes);
}

function editOnce(text: string, dice: Dice, vocabulary: readonly string[]): string {
  const tokens = [...text.matchAll(token)];
  if (tokens.length === 0) return dice.pick(oddPieces);
  const kind = dice.below(12);
  // Most changes keep the syntax, or they would never get past the first check.
  const values = tokens.filter(
    ({ 0: word, index }) => /^-?\d/.test(word) || /[:=>] ?$/.test(text.slice(index - 2, index)),
  );
  const { 0: word, index: at } = dice.pick(kind < 5 && values.length > 0 ? values : tokens);
  const replace = (piece: string, end = at + word.length) => text.slice(0, at) + piece + text.slice(end);
  if (kind < 5) return replace(dice.pick(/^-?\d/.test(word) && !dice.oneIn(4) ? oddNumbers : oddValues));
  if (kind < 7) return replace(dice.pick(tokens.filter(([other]) => /^\w/.test(other) === /^\w/.test(word)))[0]);
  if (kind < 8) return replace(`${dice.pick(vocabulary)} `, dice.oneIn(2) ? at : undefined);
  if (kind < 9) return replace(dice.pick(oddPieces), at + dice.below(2));
  if (kind < 10) return replace('', dice.oneIn(4) ? text.length : undefined);
  const lines = text.split('\n');
  lines.splice(dice.below(lines.length), dice.below(2), ...(kind === 10 ? [dice.pick(lines)] : []));
  return lines.join('\n');
}

export function mutateText(sample: string, dice: Dice, vocabulary: readonly string[] = oddValues): string {
  let text = sample;
  for (let left = dice.pick([1, 1, 1, 2, 4]); left > 0; left--) text = editOnce(text, dice, vocabulary);
  return text;
}
