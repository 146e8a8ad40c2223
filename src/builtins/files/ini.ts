import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { leadingNumber } from '../../vm/convert.ts';
import { formatFixed } from '../../vm/number-text.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, real, text } from '../kit/parameters.ts';
import { toUtf8 } from '../strings/characters.ts';
import { readText } from './files.ts';

type Sections = Map<string, Map<string, string>>;

/**
 * A comment, a section, or a key and its value. Only a carriage return ends a comment, as on the official runner. A value
 * ends with its line, or earlier at its closing quote or at a comment.
 */
const entry =
  /[;#][^\r]*|\[([^\]]*)\]?|([^\s;#[][^=]*)(?:=[ \t]*(?:"([^"\r\n]*)[^\r\n]*|'([^'\r\n]*)[^\r\n]*|([^;#\r\n]*)))?/g;

function parse(source: string, lastCounts: boolean): Sections {
  const sections: Sections = new Map();
  let keys: Map<string, string> | undefined;
  const add = <Item>(to: Map<string, Item> | undefined, name: string, item: Item): void => {
    if (lastCounts || !to?.has(name)) to?.set(name, item);
  };
  for (const [, section, key, double, single, bare] of source.matchAll(entry)) {
    const value = double ?? single ?? (bare?.trim() || undefined);
    if (value !== undefined) add(keys, key.trim(), value);
    else if (section !== undefined) {
      keys = new Map();
      add(sections, section, keys);
    }
  }
  return sections;
}

function format(sections: Sections, isReversed: boolean): string {
  const listed = <Item>(map: Map<string, Item>): [string, Item][] => (isReversed ? [...map].reverse() : [...map]);
  const lines = listed(sections).flatMap(([section, keys]) => [
    `[${section}]`,
    ...listed(keys).map(([key, value]) => `${key}="${value}"`),
  ]);
  return lines.map((line) => `${line}\r\n`).join('');
}

/** The one INI file that may be open. */
class Ini {
  private readonly run: Runner;
  private sections: Sections | undefined = undefined;
  private path: string | undefined = undefined;
  private changed = false;

  constructor(run: Runner) {
    this.run = run;
  }

  open(source: string, path?: string): void {
    this.run.vm.spend(source.length);
    Object.assign(this, { sections: parse(source, this.run.quirks.iniIsReversed), path, changed: false });
  }

  /** Returns its text. */
  close(): string {
    const written = this.sections ? format(this.sections, this.run.quirks.iniIsReversed) : '';
    if (this.sections && this.changed && this.path !== undefined) this.run.files.write(this.path, toUtf8(written));
    this.sections = undefined;
    return written;
  }

  read(): Sections {
    if (!this.sections) throw new GameFault('no INI file is open');
    return this.sections;
  }

  edit(): Sections {
    this.changed = true;
    return this.read();
  }
}

const iniOf = (run: Runner): Ini => run.service(Ini);
const find = (run: Runner, section: string, key: string): string | undefined =>
  iniOf(run).read().get(section)?.get(key);

function write(run: Runner, section: string, key: string, value: string): void {
  const sections = iniOf(run).edit();
  sections.set(section, (sections.get(section) ?? new Map<string, string>()).set(key, value));
}

function open(run: Runner, source: () => string, path?: string): void {
  iniOf(run).close();
  iniOf(run).open(source(), path);
}

export const iniBuiltins: readonly Builtin[] = [
  builtin.slow('ini_open', [text], (run, path) => open(run, () => readText(run, path) ?? '', path)),
  builtin.slow('ini_open_from_string', [text], (run, source) => open(run, () => source)),
  builtin.slow('ini_close', [], (run) => iniOf(run).close()),
  builtin('ini_read_string', [text, text, text], (run, section, key, fallback) => find(run, section, key) ?? fallback),
  builtin('ini_read_real', [text, text, anything], (run, section, key, fallback) => {
    const found = find(run, section, key);
    return found === undefined
      ? real.convert(fallback, run)
      : /^0x[\da-f]+$/i.test(found)
        ? Number(found)
        : (leadingNumber(found) ?? 0);
  }),
  builtin('ini_write_string', [text, text, text], write),
  builtin('ini_write_real', [text, text, real], (run, section, key, value) =>
    write(run, section, key, formatFixed(value, 6, true)),
  ),
  builtin('ini_key_exists', [text, text], (run, section, key) => find(run, section, key) !== undefined),
  builtin('ini_section_exists', [text], (run, section) => iniOf(run).read().has(section)),
  builtin('ini_key_delete', [text, text], (run, section, key) => void iniOf(run).edit().get(section)?.delete(key)),
  builtin('ini_section_delete', [text], (run, section) => void iniOf(run).edit().delete(section)),
];
