import { InputError } from '../game/errors.ts';
import type { GmlValue, Playback } from '../playback/index.ts';
import { Method, Struct, type Value } from '../vm/values.ts';
import { scalarOf } from './value-writer.ts';

function copyOf(playback: Playback, value: Value, copies = new Map<Value, GmlValue>()): GmlValue {
  if (value instanceof Method) return value.fn.shortName;
  if (!Array.isArray(value) && !(value instanceof Struct)) return scalarOf(value);
  const known = copies.get(value) ?? (value instanceof Struct ? value.asNumber() : undefined);
  if (known !== undefined) return known;
  const copy: GmlValue = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const [key, item] of Array.isArray(value) ? value.entries() : playback.run.vm.variables.entries(value)) {
    const property = { value: copyOf(playback, item, copies), enumerable: true, writable: true, configurable: true };
    Object.defineProperty(copy, key, property);
  }
  return copy;
}

export function instanceIds({ run }: Playback, object: string): number[] {
  const index = run.game.objects.findIndex((asset) => asset?.name === object);
  if (index < 0) throw new InputError(`the game has no object named ${object}`);
  return run.instances.active(index).map(({ id }) => id);
}

/** A variable of the game's own or a builtin one, of an instance or else global. Undefined if it is not set. */
export function readVariable(playback: Playback, name: string, instanceId?: number): GmlValue {
  const { run, library } = playback;
  const owner = instanceId === undefined ? run.vm.globals : run.instances.withId(instanceId);
  if (!owner) throw new InputError(`there is no instance ${instanceId}`);
  if (run.vm.variables.has(owner, name)) return copyOf(playback, run.vm.variables.get(owner, name));
  const builtin = library.lacksVariable(name) ? undefined : library.variable(name);
  return builtin?.perInstance === false ? copyOf(playback, builtin.get(run, owner as never, 0)) : undefined;
}
