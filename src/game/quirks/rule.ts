import type { GameOptions } from '../general.ts';
import type { VersionRange } from '../version.ts';

type Switch = {
  [Name in keyof GameOptions]: GameOptions[Name] extends boolean ? Name : never;
}[keyof GameOptions];

/** A quirk holds inside its range of versions, and also wherever the game has turned `orOption` on. */
export interface QuirkRule extends VersionRange {
  /** The runners on which it was measured, or the source that it rests on. `unconfirmed` says that there is neither. */
  readonly basis: string;
  /** Versions within the range in which it does not hold: 1.4 was kept up beside 2.0 and 2.1. */
  readonly except?: VersionRange;
  readonly orOption?: Switch;
  /** The quirk does not hold where this option is on. */
  readonly unlessOption?: Switch;
}

export type QuirkTable = Readonly<Record<string, QuirkRule>>;
