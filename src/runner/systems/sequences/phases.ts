import { UiLayers } from '../../interface/ui-layers.ts';
import type { Runner } from '../../runner.ts';
import { SequenceElement } from './sequence-element.ts';
import { SequenceStructs } from './sequence-structs.ts';

/** Those of the room and of the UI layers. */
export function sequenceElements(run: Runner): SequenceElement[] {
  if (!run.started(SequenceStructs)) return [];
  const layers = [...run.room.layers.list, ...(run.started(UiLayers)?.stack.list ?? [])];
  return layers.flatMap((on) => on.elements.filter((it) => it instanceof SequenceElement));
}

export function fireSequences(run: Runner, event: 'step_begin' | 'step' | 'step_end'): void {
  for (const element of sequenceElements(run)) {
    if (element.layer) element.start(run);
    if (element.layer && !element.isHalted) element.fire(run, event);
  }
}

export function stepSequences(run: Runner): void {
  for (const element of sequenceElements(run)) if (element.layer) element.update(run);
  fireSequences(run, 'step');
}
