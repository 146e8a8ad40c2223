import type { Instance } from '../../instance.ts';
import type { SequenceElement } from './sequence-element.ts';

/** The instances that sequences move. Each is drawn by its sequence, in the order of the tracks, and not by its layer. */
export class Actors {
  readonly directors = new Map<Instance, SequenceElement>();
}
