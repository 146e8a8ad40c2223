import { InputError } from '../game/errors.ts';
import type { LoadedGame } from './load-game.ts';

/** Throws if an option names a room or an object that the game lacks. */
export function checkNames({ name, data }: LoadedGame, room: string | undefined, hidden: readonly string[]): void {
  if (room !== undefined && !data.rooms.some((asset) => asset?.name === room)) {
    throw new InputError(`${name} has no room named ${room}; "gmrun info" lists its rooms`);
  }
  const stranger = hidden.find((hide) => hide !== 'particles' && !data.objects.some((asset) => asset?.name === hide));
  if (stranger !== undefined) throw new InputError(`${name} has no object named ${stranger} to hide`);
}
