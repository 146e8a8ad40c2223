import { GameFault } from '../game/errors.ts';
import type { Value } from './values.ts';

/** A value thrown by `throw`. */
export class Thrown extends GameFault {
  readonly value: Value;
  constructor(value: Value) {
    super('a thrown value was not caught');
    this.value = value;
  }
}

/** Ends the game like an uncaught error, but GML cannot catch it: a spent budget, or bytecode that cannot run. */
export class FatalFault extends Error {
  override readonly name: string = 'FatalFault';
}
