import { Scope } from '../game/bytecode.ts';
import { InputError } from '../game/errors.ts';
import type { Playback } from '../playback/index.ts';
import type { Value } from '../vm/values.ts';

export function instanceIds({ run }: Playback, object: string): number[] {
  const index = run.game.objects.findIndex((asset) => asset?.name === object);
  if (index < 0 && object !== 'all') throw new InputError(`the game has no object named ${object}`);
  return run.instances.active(index < 0 ? Scope.all : index).map(({ id }) => id);
}

/** A variable of the game's own or a builtin one, of an instance or else global. Undefined if it is not set. */
export function readVariable(playback: Playback, name: string, instanceId?: number): Value {
  const { run, library } = playback;
  const owner = instanceId === undefined ? run.vm.globals : run.instances.withId(instanceId);
  if (!owner) throw new InputError(`there is no instance ${instanceId}`);
  if (run.vm.variables.has(owner, name)) return run.vm.variables.get(owner, name);
  const builtin = library.lacksVariable(name) ? undefined : library.variable(name);
  return builtin?.perInstance === false ? builtin.get(run, owner as never, 0) : undefined;
}
