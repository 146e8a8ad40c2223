import { formatGeneral } from '../../vm/number-text.ts';

/** JSON with its keys in order. A whole number past 32 bits is a bigint. */
export type Json = null | boolean | number | bigint | string | Json[] | Map<string, Json>;

const deepest = 512;
/** Apart from the token, or a failure would try every other way to end the comments. */
const filler = /\s+|\/\/[^\n]*|\/\*[\s\S]*?\*\//y;
const token = /[[\]{}:,]|"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^'\\]*(?:\\[\s\S][^'\\]*)*'|[\w.+-]+/y;
const escapes: Readonly<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  '/': '/',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

const largestInt64 = 2n ** 63n - 1n;
const clampedToInt64 = (whole: bigint): bigint =>
  whole > largestInt64 ? largestInt64 : whole < ~largestInt64 ? ~largestInt64 : whole;

class NotJson extends Error {}

/** As tolerant as the official parser: comments, single quotes and trailing commas are accepted. */
class Parser {
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
  }

  next(): string {
    for (filler.lastIndex = this.at; filler.test(this.source); ) this.at = filler.lastIndex;
    token.lastIndex = this.at;
    const found = token.exec(this.source)?.[0];
    if (found === undefined) throw new NotJson();
    this.at += found.length;
    return found;
  }

  value(first: string, depth: number): Json {
    if (depth > deepest) throw new NotJson();
    if (first === '[') return this.items(']', (start) => this.value(start, depth + 1));
    if (first === '{') return new Map(this.items('}', (key) => this.field(key, depth + 1)));
    if (first[0] === '"' || first[0] === "'") return unquote(first);
    const word = first.toLowerCase();
    if (word === 'null' || word === 'true' || word === 'false') return word === 'null' ? null : word === 'true';
    if (/^-?\d{10,40}$/.test(word) && Number(word) !== (Number(word) | 0)) return clampedToInt64(BigInt(word));
    if (word !== 'nan' && (Number.isNaN(Number(first)) || !/^-?(\d[\d.e+-]*|infinity)$/.test(word)))
      throw new NotJson();
    return Number(first);
  }

  get hasMore(): boolean {
    return this.source.slice(this.at).trim() !== '';
  }

  private field(key: string, depth: number): [string, Json] {
    if ((key[0] !== '"' && key[0] !== "'") || this.next() !== ':') throw new NotJson();
    return [unquote(key), this.value(this.next(), depth)];
  }

  private items<Item>(closer: string, read: (first: string) => Item): Item[] {
    const items: Item[] = [];
    for (let first = this.next(); first !== closer; first = this.next()) {
      items.push(read(first));
      const after = this.next();
      if (after === closer) break;
      if (after !== ',') throw new NotJson();
    }
    return items;
  }
}

function unquote(quoted: string): string {
  const unescaped = (_: string, code: string | undefined, letter: string): string => {
    if (!code && !Object.hasOwn(escapes, letter)) throw new NotJson();
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : escapes[letter];
  };
  return quoted
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|([\s\S]))/g, unescaped)
    .split('\0', 1)[0];
}

/** Undefined if the text is not JSON. */
export function parseJson(source: string, refusesTrailingText: boolean): Json | undefined {
  try {
    const parser = new Parser(source);
    const json = parser.value(parser.next(), 0);
    return refusesTrailingText && parser.hasMore ? undefined : json;
  } catch (error) {
    if (error instanceof NotJson) return undefined;
    throw error;
  }
}

/** `legacy` is `spaced` with six decimals on every number. */
export type JsonStyle = 'tight' | 'spaced' | 'legacy';

const isPlain = /^[\w ]*$/;

function formatNumber(value: number, style: JsonStyle): string {
  if (style === 'legacy') return value.toFixed(6);
  const digits = formatGeneral(value, style === 'tight' ? 17 : 32);
  return /[.e]/.test(digits) ? digits : `${digits}.0`;
}

export function formatJson(json: Json, pretty: boolean, style: JsonStyle, indent: string = ''): string {
  if (typeof json === 'number') return formatNumber(json, style);
  if (typeof json === 'string') return isPlain.test(json) ? `"${json}"` : JSON.stringify(json).replaceAll('/', '\\/');
  if (json === null || typeof json !== 'object') return String(json);
  const deeper = pretty ? `${indent}  ` : '';
  const inner = (item: Json): string => formatJson(item, pretty, style, deeper);
  const space = style === 'tight' ? '' : ' ';
  const [opener, closer] = Array.isArray(json) ? '[]' : '{}';
  const parts = Array.isArray(json)
    ? json.map(inner)
    : [...json].map(([key, item]) => `${inner(key)}:${space}${inner(item)}`);
  if (parts.length === 0) return opener + (pretty ? `\n${indent}` : space) + closer;
  if (pretty) return `${opener}\n${parts.map((item) => deeper + item).join(',\n')}\n${indent}${closer}`;
  return opener + space + parts.join(`,${space}`) + space + closer;
}
