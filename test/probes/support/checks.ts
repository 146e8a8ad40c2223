import { isInRange } from '../../../src/game/version.ts';

const showNumber = `
  if (value != value) return "NaN";
  if (abs(value) >= 1000000000000000) return string(value);
  var digits = string_format(value, 0, 6);
  while (string_char_at(digits, string_length(digits)) == "0") digits = string_delete(digits, string_length(digits), 1);
  if (string_char_at(digits, string_length(digits)) == ".") digits = string_delete(digits, string_length(digits), 1);
  digits = string_replace_all(digits, " ", "");
  if (digits == "-0") return "0";
  return digits;`;

const showItems = (length: string) => `
  if (is_array(value)) {
    var list = "";
    for (var i = 0; i < ${length}(value); i++) {
      if (i > 0) list += ", ";
      list += show(value[i]);
    }
    return "[" + list + "]";
  }
  if (is_string(value)) return "'" + value + "'";
  if (is_undefined(value)) return "undefined";`;

const showStruct = `
  if (is_method(value)) return "method";
  if (is_struct(value)) {
    var names = variable_struct_get_names(value), fields = "", last = undefined;
    repeat (array_length(names)) {
      var next = undefined;
      for (var i = 0; i < array_length(names); i++) {
        if ((is_undefined(last) || names[i] > last) && (is_undefined(next) || names[i] < next)) next = names[i];
      }
      fields += (is_undefined(last) ? "" : ", ") + next + ": " + show(variable_struct_get(value, next));
      last = next;
    }
    return "{" + fields + "}";
  }
  if (is_bool(value)) return value ? "true" : "false";
  if (is_int64(value)) return string(value) + "L";
  if (is_ptr(value)) return "pointer";
  if (!is_real(value) && !is_int32(value)) return string(value);`;

/** The scripts that every probe has. Numbers get six decimals, and a struct's members are in order of name. */
export function showScripts(version: readonly number[]): Record<string, string> {
  if (!isInRange(version, { from: '2.3' })) {
    return {
      say: 'show_debug_message(argument0);',
      show: `var value = argument0; ${showItems('array_length_1d')} ${showNumber}`,
    };
  }
  return {
    scr_show: `function say(text) { show_debug_message(text); }
      function show(value) { ${showItems('array_length')} ${showStruct} ${showNumber} }`,
  };
}

/**
 * GML that prints `label: value` for each line of the form `label: statements => expression`, or `label: error` if it
 * throws. The statements may be left out. Before 2.3 there is no `try`, so pass `{ catching: false }`.
 * The items of an array literal are evaluated last to first.
 */
export function checks(lines: string | readonly string[], { catching = true } = {}): string {
  const labels = new Set<string>();
  const rows = [lines].flat().flatMap((text) => text.split('\n').map((line) => line.trim()));
  return rows
    .filter((line) => line !== '' && !line.startsWith('//'))
    .map((line) => {
      const [, label, statements, value] = /^([^\s:"]+):(.*?)=> (.*)$/.exec(line) ?? [];
      if (!label || labels.has(label)) throw new Error(`expected a new label, statements, => and a value: ${line}`);
      labels.add(label);
      const body = `${statements} say("${label}: " + show(${value}));`;
      return catching ? `try { ${body} } catch (_error) { say("${label}: error"); }` : body;
    })
    .join('\n');
}

/** `count` lines for `checks`, labelled `name.1` and so on, whose arguments come from a seeded generator. */
export function generated(name: string, count: number, line: (pick: Picker) => string): string[] {
  const pick = new Picker(name);
  return Array.from({ length: count }, (_, at) => `${name}.${at + 1}: ${line(pick)}`);
}

export class Picker {
  private state = 0;

  constructor(seed: string) {
    for (const character of seed) this.state = (Math.imul(this.state, 31) + character.charCodeAt(0)) >>> 0;
  }

  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.state / 2 ** 32) * (high - low + 1));
  }

  /** Often whole or a half, since those are the boundaries. */
  real(low: number, high: number): number {
    const parts = this.among(1, 2, 4, 10, 1000);
    return this.whole(Math.ceil(low * parts), Math.floor(high * parts)) / parts;
  }

  among<Item>(...items: Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }
}
