type Data = Readonly<Record<string, unknown>>;

function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An XML element keeps its value under `#text`, and 2.0 wraps its colours in `Value`. */
function unwrap(value: unknown): unknown {
  return isData(value) ? (value['#text'] ?? value.Value) : value;
}

const alternatives = new Map<string, string[]>();

function alternativesOf(keys: string): string[] {
  const known = alternatives.get(keys) ?? keys.split('|');
  if (!alternatives.has(keys)) alternatives.set(keys, known);
  return known;
}

/**
 * A record of a project file, JSON or XML. Each generation renamed fields, so a key may list alternatives, as in
 * `bboxMode|bboxmode`. A field that is missing or of the wrong type gives the fallback.
 */
export class Fields {
  readonly data: Data;

  constructor(data: unknown) {
    this.data = isData(data) ? data : {};
  }

  raw(keys: string): unknown {
    if (!keys.includes('|')) return this.data[keys] ?? undefined;
    for (const key of alternativesOf(keys)) if ((this.data[key] ?? undefined) !== undefined) return this.data[key];
    return undefined;
  }

  has(keys: string): boolean {
    return this.raw(keys) !== undefined;
  }

  text(keys: string, fallback = ''): string {
    const value = unwrap(this.raw(keys));
    return value === undefined || typeof value === 'object' ? fallback : String(value);
  }

  number(keys: string, fallback = 0): number {
    const value = unwrap(this.raw(keys));
    // 1.4 writes the decimal comma of some locales.
    const number = typeof value === 'string' ? Number.parseFloat(value.replace(',', '.')) : value;
    return typeof number === 'number' && Number.isFinite(number) ? number : fallback;
  }

  integer(keys: string, fallback = 0): number {
    return this.number(keys, fallback) | 0;
  }

  /** As a data file would hold it. */
  float(keys: string, fallback = 0): number {
    return Math.fround(this.number(keys, fallback));
  }

  flag(keys: string, fallback = false): boolean {
    const raw = this.raw(keys) ?? fallback;
    if (typeof raw === 'boolean') return raw;
    const value = this.text(keys).trim().toLowerCase();
    return value === '' ? fallback : value !== 'false' && value !== '0';
  }

  child(keys: string): Fields {
    return new Fields(this.raw(keys));
  }

  /** The items of a JSON array, or the children of an XML element. */
  values(keys: string): readonly unknown[] {
    const value = this.raw(keys);
    const items = isData(value) ? value['#children'] : value;
    return Array.isArray(items) ? items : [];
  }

  list(keys: string): Fields[] {
    return this.values(keys).map((item) => new Fields(item));
  }

  numbers(keys: string): number[] {
    return this.values(keys).map((value) => (typeof value === 'number' ? value : 0));
  }

  texts(keys: string): string[] {
    return this.values(keys).filter((value) => typeof value === 'string');
  }

  /** The members of a JSON object. */
  entries(keys: string): [key: string, value: unknown][] {
    const value = this.raw(keys);
    return isData(value) ? Object.entries(value) : [];
  }

  /** The name in a reference to another record: `{ name, path }` from 2.3, a GUID in 2.0, and a bare name in 1.4. */
  reference(keys: string): string {
    return this.child(keys).text('name') || this.text(keys);
  }

  /** Such as `GMSprite`. */
  get model(): string {
    return this.text('modelName|resourceType');
  }

  overlaid(overrides: Fields | Data): Fields {
    return new Fields({ ...this.data, ...(overrides instanceof Fields ? overrides.data : overrides) });
  }

  /** A copy with only these fields, each of which is taken over even when it is absent. */
  only(keys: readonly string[]): Fields {
    return new Fields(Object.fromEntries(keys.map((key) => [key, this.data[key]])));
  }
}
