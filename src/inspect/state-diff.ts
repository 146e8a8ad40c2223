import { InputError } from '../game/errors.ts';
import { readText } from '../io/read-files.ts';
import { parseForeignJson } from '../media/json.ts';

type JsonObject = Readonly<Record<string, unknown>>;

export interface StateDifference {
  readonly frame: number;
  /** Such as `obj_player (instance 100001)`, `global` or `room`. */
  readonly owner: string;
  readonly variable: string;
  readonly message: string;
}

interface Dump extends JsonObject {
  readonly frame: number;
  readonly room: unknown;
  readonly instances: readonly JsonObject[];
  readonly tiles?: unknown;
  readonly globalVariables: JsonObject;
  /** Only gmrun's dumps have them. */
  readonly structs?: JsonObject;
}

/** What not every dump has, besides `structs`: Butterscotch's lack them, and so do those of gmrun 0.1. */
const sections = [
  'builtinVariables',
  'statics',
  'dataStructures',
  'buffers',
  'cameras',
  'layers',
  'savedFiles',
  'methods',
  'laterRows',
  'random',
];

/** Two values to compare, and whose they are. */
type Pair = readonly [owner: string, variable: string, expected: unknown, actual: unknown];

function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function readDump(file: string): Dump {
  // Butterscotch writes what C prints for a number that JSON has no form for.
  const text = readText(file).replace(/"(?:[^"\\]|\\.)*"|-?\b(?:nan|inf)\b/g, (word) =>
    word.startsWith('"') ? word : word.endsWith('nan') ? '"NaN"' : `"${word.replace('inf', 'Infinity')}"`,
  );
  const dump = parseForeignJson(text, file);
  if (
    isJsonObject(dump) &&
    typeof dump.frame === 'number' &&
    Array.isArray(dump.instances) &&
    dump.instances.every(isJsonObject)
  ) {
    return { globalVariables: {}, ...dump } as unknown as Dump;
  }
  throw new InputError(`${file} is not a state dump: expected "frame" and a list of "instances"`);
}

function markOf(value: unknown): { kind: string; id: string } | undefined {
  const [, kind, id] = (typeof value === 'string' && /^<(struct|method):(-?\d+)>$/.exec(value)) || [];
  return kind ? { kind, id } : undefined;
}

function own(fields: unknown, name: string): unknown {
  return isJsonObject(fields) && Object.hasOwn(fields, name) ? fields[name] : undefined;
}

function instancePairs(expected: unknown, actual: unknown, areWhole: boolean): Pair[] {
  const lists = [expected, actual].map((list) => (Array.isArray(list) ? list.filter(isJsonObject) : []));
  const [before, after] = lists.map((list) => new Map(list.map((it) => [it.instanceId, it])));
  const pairs = [...new Set([...before.keys(), ...after.keys()])].flatMap((id): Pair[] => {
    const [a, b] = [before.get(id), after.get(id)];
    const owner = `${(a ?? b)?.objectName} (instance ${id})`;
    if (!a || !b) return [[owner, 'exists', a !== undefined, b !== undefined]];
    const apart = { selfVariables: 0, builtinVariables: 0 };
    return [
      [owner, '', { ...a, ...apart }, { ...b, ...apart }],
      [owner, '', a.selfVariables, b.selfVariables],
      [owner, '', areWhole && a.builtinVariables, areWhole && b.builtinVariables],
    ];
  });
  return areWhole ? [...pairs, ['room', 'instance_id', [...before.keys()], [...after.keys()]]] : pairs;
}

/** The pairs that a pair consists of; undefined if it is of plain values. */
function partsOf([owner, path, a, b]: Pair, areGmruns: boolean): Pair[] | undefined {
  if (Array.isArray(a) && Array.isArray(b)) {
    return Array.from({ length: Math.max(a.length, b.length) }, (_, at) => [owner, `${path}[${at}]`, a[at], b[at]]);
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return undefined;
  // Butterscotch writes ? for the names that it cannot find, so a name that it lacks may be one of those.
  const isKnown = (name: string): boolean =>
    areGmruns || (name !== '?' && [a, b].every((fields) => Object.hasOwn(fields, name) || !Object.hasOwn(fields, '?')));
  const names = [...new Set([...Object.keys(a), ...Object.keys(b)])].filter(isKnown);
  return names.map((name) => [owner, path ? `${path}.${name}` : name, own(a, name), own(b, name)]);
}

/** Runners differ in what they keep as a boolean, and in which functions they list as variables. */
function isSame(a: unknown, b: unknown): boolean {
  const plain = (value: unknown): unknown =>
    typeof value === 'boolean' ? Number(value) : markOf(value)?.kind === 'method' ? undefined : value;
  return plain(a) === plain(b);
}

function ownerOf(section: string): string {
  return section.replace(/[A-Z]/g, ' $&').toLowerCase();
}

function shown(value: unknown): string {
  return value === undefined ? 'not set' : JSON.stringify(value).slice(0, 200);
}

/** The first difference between two state dumps, gmrun's or Butterscotch's. `warn` hears of what only one holds. */
export function compareDumps(
  expectedFile: string,
  actualFile: string,
  warn: (text: string) => void,
): StateDifference | undefined {
  const [expected, actual] = [readDump(expectedFile), readDump(actualFile)];
  const isOneRunner = !expected.structs === !actual.structs;
  const areWhole = 'random' in expected && 'random' in actual;
  if (!areWhole && ('random' in expected || 'random' in actual)) {
    warn('only one dump has data structures, buffers, statics and the random stream, so those were not compared');
  }
  const roots: Pair[] = [
    ['room', '', expected.room, actual.room],
    ...instancePairs(expected.instances, actual.instances, areWhole),
    ['global', '', expected.globalVariables, actual.globalVariables],
    // Butterscotch lists the tiles that a room started with, and gmrun those that it has.
    ['room', 'tiles', isOneRunner && expected.tiles, isOneRunner && actual.tiles],
    ...(areWhole ? instancePairs(expected.deactivatedInstances, actual.deactivatedInstances, true) : []),
    ...(areWhole ? sections : []).map((name): Pair => [ownerOf(name), '', expected[name], actual[name]]),
  ];
  const pending = roots.reverse();
  const seenStructs = new Set<string>();
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [owner, variable, a, b] = pair;
    const [markA, markB] = [markOf(a), markOf(b)];
    const parts = partsOf(pair, Boolean(expected.structs && actual.structs));
    if (parts) for (const part of parts.reverse()) pending.push(part);
    else if (markA?.kind === 'struct' && markB?.kind === 'struct') {
      if (!isOneRunner || seenStructs.has(`${a}${b}`)) continue;
      seenStructs.add(`${a}${b}`);
      pending.push([owner, variable, own(expected.structs, markA.id), own(actual.structs, markB.id)]);
      const [typeA, typeB] = [own(expected.constructors, markA.id), own(actual.constructors, markB.id)];
      if (areWhole) pending.push([owner, `instanceof(${variable})`, typeA, typeB]);
    } else if (!isSame(a, b)) {
      const message = `frame ${actual.frame}: ${owner}: ${variable} is ${shown(b)}, but ${shown(a)} was expected`;
      return { frame: actual.frame, owner, variable, message };
    }
  }
  return undefined;
}
