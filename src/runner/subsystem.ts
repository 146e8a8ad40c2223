import type { Room } from './room.ts';

/** The moments at which the runner calls a service that has a method of that name. */
export interface Subsystem {
  beforeBeginStep?(): void;
  afterBeginStep?(): void;
  afterMovement?(): void;
  afterEndStep?(): void;
  /** After drawing, even in a step that changes room. Async events belong here. */
  afterFrame?(): void;
  /** Before the room's instances are placed. */
  roomEntered?(room: Room): void;
  roomEnded?(room: Room): void;
  gameRestarted?(): void;
}
