import { InputError } from '../game/errors.ts';
import type { Playback } from '../playback/index.ts';
import { copyOf } from './copy-value.ts';
import { stableName } from './value-writer.ts';
import { instanceIds, readVariable } from './variables.ts';

const wholePath = /^(\w+)(?:#([1-9]\d*))?((?:\.\w+|\[\d+\])*)$/;

/** A value as JSON, in which a struct that holds itself is cut off and fields are in order of name. */
function jsonOf(value: unknown, open: readonly unknown[] = []): string {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return `"${value}"`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (open.includes(value) || open.length > 32) return '"..."';
  const inner = (item: unknown): string => jsonOf(item, [...open, value]);
  if (Array.isArray(value)) return `[${value.map(inner)}]`;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, item]) => `${JSON.stringify(name)}:${inner(item)}`)}}`;
}

/** Gives what reads a path such as `obj_hero#2.bag[0].count` as JSON, or as undefined while there is no such value. */
export function watcherOf(path: string): (playback: Playback) => string | undefined {
  const [, first, ordinal = '1', rest] = wholePath.exec(path) ?? [];
  if (!first) throw new InputError(`${path} cannot be watched; write it as obj_hero.y, global.bag[0].count or room`);
  const [name, ...keys] = rest.match(/\w+/g) ?? [first];
  const isGlobal = first === 'global' || rest === '';
  return (playback) => {
    const id = isGlobal ? undefined : instanceIds(playback, first)[Number(ordinal) - 1];
    const value = isGlobal || id !== undefined ? readVariable(playback, name, id) : undefined;
    const part = keys.reduce<unknown>(
      (whole, key) =>
        whole && typeof whole === 'object' && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : undefined,
      copyOf(playback.run, value, { contents: true }, stableName),
    );
    return part === undefined ? undefined : jsonOf(part);
  };
}
