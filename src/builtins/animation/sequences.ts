import { GameFault } from '../../game/errors.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { Actors } from '../../runner/systems/sequences/actors.ts';
import { newSequenceElement } from '../../runner/systems/sequences/index.ts';
import { sequenceElements } from '../../runner/systems/sequences/phases.ts';
import { SequenceElement } from '../../runner/systems/sequences/sequence-element.ts';
import {
  blankKeyData,
  blankSequence,
  instanceKeysIn,
  makeKeyframe,
  makeTrack,
  SequenceStructs,
  TrackType,
} from '../../runner/systems/sequences/sequence-structs.ts';
import { fieldsOf } from '../../runner/systems/sequences/struct-fields.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { approximate, type Builtin, builtin, instanceVariable, type Param, type Variable } from '../kit/declare.ts';
import { fieldAccessors } from '../kit/fields.ts';
import { anything, demand, float, int, optional, parameter, real, target } from '../kit/parameters.ts';
import { addElement } from '../rooms/layer-elements.ts';
import { elementOf, layer, targetLayers } from '../rooms/layers.ts';

const sequence = parameter((value, run) => run.service(SequenceStructs).find(value));
const knownSequence = parameter((value, run) => {
  const found = sequence.convert(value, run);
  demand(run, found !== undefined || value instanceof Struct, 'the sequence does not exist');
  return found;
});

/** A `seqtracktype_*` constant, but for those that cannot be made. */
function trackType(refused: readonly number[]): Param<number> {
  return parameter((value, run) => {
    const type = int.convert(value, run);
    demand(run, type >= 1 && type <= 19 && !refused.includes(type), `a track of type ${type} is not supported here`);
    return type;
  });
}
const keyType = trackType([
  TrackType.ClipMask,
  TrackType.ClipMask_Mask,
  TrackType.ClipMask_Subject,
  TrackType.Group,
  TrackType.Empty,
  19,
]);

const element = elementOf(SequenceElement);
const field = fieldAccessors(element);

function stateAccessors(name: string, key: string, type: Param<Value>, missing = -1): Builtin[] {
  return [
    builtin(`layer_sequence_get_${name}`, [element], (run, it) => (it ? fieldsOf(run).get(it.struct, key) : missing)),
    builtin(
      `layer_sequence_${name}`,
      [element, type],
      (run, it, value) => it && fieldsOf(run).set(it.struct, { [key]: value }),
    ),
  ];
}

function play(run: Runner, it: SequenceElement | undefined): void {
  if (!it) return;
  const fields = fieldsOf(run);
  const restart = fields.number(it.struct, 'headDirection') < 0 ? fields.number(it.sequence, 'length') - 1 : 0;
  fields.set(it.struct, {
    paused: false,
    finished: false,
    ...(fields.number(it.struct, 'finished') > 0 && { headPosition: restart }),
  });
}

function objectsIn(run: Runner, holder: Value): Value[] {
  return [...new Set(instanceKeysIn(run, holder).map((data) => fieldsOf(run).get(data, 'objectIndex')))];
}

const directorOf = (run: Runner, instance: Instance): SequenceElement | undefined =>
  run.started(Actors)?.directors.get(instance);

export const sequenceBuiltins: readonly Builtin[] = [
  builtin('sequence_get', [knownSequence], (_, it) => it ?? -1),
  builtin('sequence_exists', [sequence], (_, it) => it !== undefined),
  builtin.moderate('sequence_create', [], (run) => run.service(SequenceStructs).structOf(blankSequence)),
  builtin('sequence_destroy', [knownSequence], (run, it) => void (it && run.service(SequenceStructs).alive.delete(it))),
  builtin('sequence_get_objects', [sequence], objectsIn),
  builtin('sequence_track_new', [trackType([TrackType.Empty, TrackType.Message, TrackType.Moment])], (run, type) =>
    makeTrack(run, { type }),
  ),
  builtin('sequence_keyframe_new', [optional(keyType)], (run) => makeKeyframe(run, {})),
  builtin('sequence_keyframedata_new', [keyType], (run, type) => fieldsOf(run).make(blankKeyData(type))),
  builtin(
    'sequence_instance_override_object',
    [anything, int, target],
    (run, struct, object, replacement) =>
      void sequenceElements(run)
        .find((it) => it.struct === struct)
        ?.overrides.set(object, replacement),
  ),

  approximate.moderate(
    'sequences',
    'layer_sequence_create',
    [layer, float, float, anything],
    (run, on, x, y, index) => {
      const made = newSequenceElement(run, index);
      if (!made) throw new GameFault('there is no such sequence');
      const id = addElement(run, on, Object.assign(made, { x, y }));
      fieldsOf(run).set(made.struct, { elementID: id });
      made.start(run);
      return id;
    },
  ),
  builtin('layer_sequence_exists', [layer, element], (_, on, it) => it !== undefined && it.layer === on),
  builtin('layer_sequence_destroy', [element], (run, it) => {
    it?.fire(run, 'destroy');
    if (it?.layer) targetLayers(run).remove(it);
  }),
  ...field('layer_sequence_get_x', 'layer_sequence_x', 'x', float),
  ...field('layer_sequence_get_y', 'layer_sequence_y', 'y', float),
  ...field('layer_sequence_get_angle', 'layer_sequence_angle', 'angle', float),
  ...field('layer_sequence_get_xscale', 'layer_sequence_xscale', 'scaleX', float),
  ...field('layer_sequence_get_yscale', 'layer_sequence_yscale', 'scaleY', float),
  ...stateAccessors('headpos', 'headPosition', float),
  ...stateAccessors('headdir', 'headDirection', real, 1),
  ...stateAccessors('speedscale', 'speedScale', float),
  builtin('layer_sequence_get_instance', [element], (_, it) => it?.struct ?? -1),
  builtin('layer_sequence_get_sequence', [element], (_, it) => it?.sequence ?? -1),
  builtin('layer_sequence_get_length', [element], (run, it) => fieldsOf(run).number(it?.sequence, 'length', -1)),
  builtin('layer_sequence_is_paused', [element], (run, it) => fieldsOf(run).number(it?.struct, 'paused', -1)),
  builtin('layer_sequence_is_finished', [element], (run, it) => fieldsOf(run).number(it?.struct, 'finished', -1)),
  builtin('layer_sequence_pause', [element], (run, it) => it && fieldsOf(run).set(it.struct, { paused: true })),
  builtin('layer_sequence_play', [element], play),
];

export const sequenceVariables: readonly Variable[] = [
  instanceVariable('in_sequence', (run, it) => directorOf(run, it)?.isPlaying ?? false),
  instanceVariable('sequence_instance', (run, it) => directorOf(run, it)?.struct),
];
