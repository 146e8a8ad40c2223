const simpleEscapes: ReadonlyMap<string, string> = new Map([
  ['a', '\x07'],
  ['b', '\b'],
  ['f', '\f'],
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
  ['v', '\v'],
]);

export function isCodePoint(value: number): boolean {
  return value >= 0 && value <= 0x10ffff;
}

function decodeEscape(sequence: string): string {
  if (/^[\r\n]/.test(sequence)) return '';
  if (/^[0-7]/.test(sequence)) return String.fromCodePoint(Number.parseInt(sequence, 8));
  if (sequence.length === 1) return simpleEscapes.get(sequence) ?? sequence;
  const point = Number.parseInt(sequence.slice(1), 16);
  return isCodePoint(point) ? String.fromCodePoint(point) : '\ufffd';
}

export function decodeEscapes(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{1,6}|x[\da-fA-F]{1,2}|[0-7]{1,3}|\r\n|.)/gs, (_, sequence: string) =>
    decodeEscape(sequence),
  );
}

/** A whole number is an int64 when a real cannot hold it, or when it is written in hex or binary and passes 31 bits. */
export function numberValue(literal: string): number | bigint {
  const digits = literal.replaceAll('_', '');
  if (digits.startsWith('#')) {
    return Number.parseInt(digits.slice(5) + digits.slice(3, 5) + digits.slice(1, 3), 16);
  }
  if (/^(\$|0[xb])/i.test(digits)) {
    const value = BigInt.asIntN(64, BigInt(digits.replace('$', '0x')));
    return BigInt.asIntN(32, value) === value ? Number(value) : value;
  }
  const real = Number.parseFloat(digits);
  if (real <= Number.MAX_SAFE_INTEGER || real > 2 ** 63 || digits.includes('.')) return real;
  const whole = BigInt(digits);
  return BigInt(real) === whole || whole >= 2n ** 63n ? real : whole;
}
