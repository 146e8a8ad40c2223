// Sequences and animation curves. Both are structs that a game may edit, so they are played from the structs
// themselves. A sequence plays as an element of a layer, and advances just before the Step event.

import type { PlacedAnimation } from '../../../game/rooms.ts';
import type { Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';
import { SequenceElement } from './sequence-element.ts';
import { SequenceStructs } from './sequence-structs.ts';
import { fieldsOf } from './struct-fields.ts';

/** Undefined if there is no such sequence. */
export function newSequenceElement(run: Runner, index: Value): SequenceElement | undefined {
  const struct = run.service(SequenceStructs).find(index);
  return struct && new SequenceElement(run, struct);
}

export function placeSequence(
  run: Runner,
  { asset, frame, speed, name, x, y, scaleX, scaleY, angle }: PlacedAnimation,
): SequenceElement | undefined {
  const made = newSequenceElement(run, asset);
  if (made) fieldsOf(run).set(made.struct, { headPosition: frame, speedScale: speed });
  return made && Object.assign(made, { name, x, y, scaleX, scaleY, angle });
}
