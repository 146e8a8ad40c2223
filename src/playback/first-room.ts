import type { Runner } from '../runner/runner.ts';
import { GameError } from './public.ts';

/** The step that changes room is not counted, so that frame 1 shows the other room. */
export function goToRoom(run: Runner, name: string): void {
  if (run.ending || run.room.asset.name === name) return;
  run.rooms.goTo(run.game.rooms.findIndex((asset) => asset?.name === name));
  run.advance([]);
  run.frame = 0;
}

/** Holds after the start and after frame 1: a persistent instance may send the game elsewhere before the room is drawn. */
export function checkRoom({ room, ending }: Runner, name: string, frame: number): void {
  const actual = room.asset.name;
  if (actual === name) return;
  const cause = ending ? 'ended' : `went to ${actual}`;
  throw new GameError(`it ${cause} before it drew the room ${name}; a recording can lead it there instead`, frame);
}
