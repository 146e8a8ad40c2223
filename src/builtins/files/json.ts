import { GameFault } from '../../game/errors.ts';
import { assetsOf } from '../../runner/assets.ts';
import { DsList, type Mark, newMap, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Handle, Int32, Method, Pointer, Struct, type Value } from '../../vm/values.ts';
import { markItem } from '../data-structures/lists.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, demand, maybeIndex, optional, otherScope, selfScope, text } from '../kit/parameters.ts';
import { formatJson, type Json, type JsonStyle, parseJson } from './json-text.ts';

/** Strings that stand for the values JSON lacks. */
const specials: ReadonlyMap<string, number> = new Map([
  ['@@infinity$$', Infinity],
  ['@@-infinity$$', -Infinity],
  ['@@nan$$', Number.NaN],
]);

/** A handle from its text, such as `ref sprite spr_hero`. */
export function parseHandle(run: Runner, source: string): Value {
  const [, kind, name] = /^ref (\w+) (\S+)$/.exec(source) ?? [];
  if (!kind) return undefined;
  if (/^-?\d+$/.test(name)) return run.vm.typedHandle(kind, Number(name));
  if (kind === 'script') return run.vm.typedHandle(kind, run.vm.functions.script(name)?.index ?? -1);
  const assets = assetsOf(run, kind);
  return run.vm.typedHandle(
    kind,
    Array.from({ length: assets?.length ?? 0 }, (_, at) => assets?.nameAt(at)).indexOf(name),
  );
}

function scalarToJson(run: Runner, value: Value): Json {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (value === undefined || (value instanceof Pointer && value.address === 0n)) return null;
  if (value instanceof Pointer) return run.vm.display(value);
  if (value instanceof Handle && run.quirks.resourceHandles)
    return run.vm.display(value).replace(/^ref (\w+) (.*)/, '@ref $1($2)');
  if (value instanceof Int32 || value instanceof Handle) return BigInt(numericValue(value) ?? 0);
  if (typeof value === 'bigint' && BigInt.asIntN(32, value) === value) return value;
  if (typeof value === 'bigint' && !Number.isSafeInteger(Number(value)))
    return `@i64@${BigInt.asUintN(64, value).toString(16)}$i64$`;
  const number = numericValue(value) ?? 0;
  const [special] = [...specials].find(([, known]) => Object.is(known, number)) ?? [];
  return (run.quirks.compactJson ? special : special?.slice(2, -2)) ?? number;
}

function scalarFromJson(run: Runner, json: string | number | bigint | boolean, convertsStrings: boolean): Value {
  if (typeof json === 'bigint' && !run.quirks.compactJson) return Number(json);
  if (typeof json === 'boolean' && run.quirks.booleansAreReals) return Number(json);
  if (typeof json !== 'string' || !convertsStrings || json[0] !== '@') return json;
  const [, wide] = /^@i64@([\da-f]+)\$i64\$$/i.exec(json) ?? [];
  if (wide) return BigInt.asIntN(64, BigInt(`0x${wide}`));
  if (!run.quirks.compactJson) return json;
  return specials.get(json) ?? parseHandle(run, json.replace(/^@ref (\w+)\((.*)\)$/, 'ref $1 $2')) ?? json;
}

/** In steps. */
const valueCost = 20;

type Filter = (key: string, value: Value) => Value;

function fieldsOf({ vm, quirks }: Runner, struct: Struct): [string, Value][] {
  const fields = new Map(vm.variables.ordered(struct));
  for (let link = quirks.jsonHasStatics && struct.statics; link; link = link.statics)
    for (const [name, value] of vm.variables.ordered(link)) if (!fields.has(name)) fields.set(name, value);
  return [...fields];
}

function toJson(run: Runner, key: string, given: Value, filter: Filter | undefined, open: unknown[]): Json {
  run.vm.spend(valueCost + open.length);
  const value = filter ? filter(key, given) : given;
  if (open.includes(value)) return null;
  const inner = (name: string, item: Value): Json =>
    run.vm.nested(() => toJson(run, name, item, filter, [...open, value]));
  if (Array.isArray(value)) return value.map((item, at) => inner(String(at), item));
  if (!(value instanceof Struct)) return scalarToJson(run, value);
  const fields = fieldsOf(run, value).filter(([, item]) => !(item instanceof Method));
  return new Map(fields.map(([name, item]) => [name, inner(name, item)]));
}

const nullOf = ({ quirks }: Runner): Value => (quirks.structs && !quirks.resourceHandles ? new Pointer(0n) : undefined);

const styleOf = ({ quirks }: Runner): JsonStyle =>
  quirks.compactJson ? 'tight' : quirks.structs ? 'spaced' : 'legacy';

function fromJson(run: Runner, key: string, json: Json, filter: Filter | undefined, convertsStrings: boolean): Value {
  const inner = (name: string, item: Json): Value =>
    run.vm.nested(() => fromJson(run, name, item, filter, convertsStrings));
  let value: Value;
  if (Array.isArray(json)) {
    // A filter is shown the items last to first.
    value = run.vm.arrays.own(
      json
        .toReversed()
        .map((item, back) => inner(String(json.length - 1 - back), item))
        .reverse(),
    );
  } else if (json instanceof Map)
    value = run.vm.variables.createStruct([...json].map(([name, item]) => [name, inner(name, item)]));
  else value = json === null ? nullOf(run) : scalarFromJson(run, json, convertsStrings);
  return filter ? filter(key, value) : value;
}

function structureToJson(run: Runner, value: Value, mark: Mark): Json {
  const { lists, maps } = structuresOf(run);
  const id = numericValue(value) ?? -1;
  const [list, map] = [mark === 'list' ? lists.get(id) : undefined, mark === 'map' ? maps.get(id) : undefined];
  const inner = (item: Value, itemMark: Mark): Json => run.vm.nested(() => structureToJson(run, item, itemMark));
  if (list) return list.items.map((item, at) => inner(item, list.marks[at]));
  if (map) return new Map(map.ordered().map((entry) => [run.vm.display(entry.key), inner(entry.value, entry.mark)]));
  return mark ? null : toJson(run, '', value, undefined, []);
}

function structureFromJson(run: Runner, json: Json): [Value, Mark] {
  const { lists, maps } = structuresOf(run);
  const inner = (item: Json): [Value, Mark] => run.vm.nested(() => structureFromJson(run, item));
  if (json instanceof Map) {
    const map = newMap(run);
    const id = maps.add(map);
    for (const [key, item] of json) map.set(key, ...inner(item));
    return [id, 'map'];
  }
  if (typeof json === 'boolean') return [Number(json), undefined];
  if (!Array.isArray(json)) return [json === null ? nullOf(run) : scalarFromJson(run, json, true), undefined];
  const list = new DsList();
  const id = lists.add(list);
  for (const [value, mark] of json.map(inner)) {
    list.items.push(value);
    if (mark) markItem(list, list.items.length - 1, mark);
  }
  return [id, 'list'];
}

export function encodeMap(run: Runner, id: number, pretty: boolean = false): string {
  return structuresOf(run).maps.get(id) ? formatJson(structureToJson(run, id, 'map'), pretty, styleOf(run)) : '';
}

function parse(run: Runner, source: string, refusesTrailingText: boolean): Json | undefined {
  run.vm.spend(source.length * 2);
  return parseJson(source, refusesTrailingText);
}

/** Anything but an object comes back under the key `default`; so does text that is not JSON. */
export function decodeMap(run: Runner, source: string): Value {
  const json = parse(run, source, false) ?? source;
  const isKept = typeof json === 'object' || run.quirks.compactJson;
  const [id] = structureFromJson(run, json instanceof Map ? json : new Map([['default', isKept ? json : source]]));
  return run.vm.handle('ds_map', id as number);
}

function filterOf(run: Runner, self: Struct, other: Struct, fn: Value): Filter | undefined {
  return fn === undefined ? undefined : (key, value) => run.vm.functions.call(fn, self, other, [key, value]);
}

export const jsonBuiltins: readonly Builtin[] = [
  builtin.slow(
    'json_stringify',
    [selfScope, otherScope, anything, optional(bool, false), anything],
    (run, self, other, value, pretty, fn) =>
      formatJson(toJson(run, '', value, filterOf(run, self, other, fn), []), pretty, styleOf(run)),
  ),
  builtin.slow(
    'json_parse',
    [selfScope, otherScope, anything, anything, optional(bool, false)],
    (run, self, other, source, fn, keepsStrings) => {
      demand(run, typeof source === 'string', 'JSON is parsed from a string');
      const json = parse(run, run.vm.display(source), run.quirks.jsonRefusesTrailingText);
      if (json === undefined) throw new GameFault('JSON parse error');
      return fromJson(run, '', json, filterOf(run, self, other, fn), !keepsStrings);
    },
  ),
  builtin.slow('json_encode', [maybeIndex, optional(bool, false)], encodeMap),
  builtin.slow('json_decode', [text], decodeMap),
  builtin('handle_parse', [text], parseHandle),
];

/** As `json_parse` does with no filter. */
export function parseValue(run: Runner, source: string): Value {
  const json = parse(run, source, false);
  if (json === undefined) throw new GameFault('JSON parse error');
  return fromJson(run, '', json, undefined, true);
}
