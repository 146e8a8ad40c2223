import type {
  AnimatedValue,
  AnimationCurveAsset,
  CurveChannel,
  Keyframe,
  SequenceAsset,
  SequenceTrack,
  TextKey,
  TrackKeys,
} from '../../game/sequences.ts';
import type { Context } from '../context.ts';
import { Fields } from '../fields.ts';
import type { ResourceKind } from '../project.ts';

const curveKinds: readonly CurveChannel['kind'][] = ['linear', 'smooth', 'bezier'];
const playbacks: readonly SequenceAsset['playback'][] = ['once', 'loop', 'pingPong'];
const trackAssets: ReadonlyMap<string, ResourceKind> = new Map([
  ['GMGraphicTrack', 'sprite'],
  ['GMInstanceTrack', 'object'],
  ['GMSequenceTrack', 'sequence'],
  ['GMParticleTrack', 'particlesystem'],
]);

export function speedTypeOf(stored: number): SequenceAsset['speedType'] {
  return stored === 0 ? 'framesPerSecond' : 'framesPerGameFrame';
}

export function loadCurve(name: string, fields: Fields): AnimationCurveAsset {
  const kind = curveKinds[fields.integer('function')] ?? 'linear';
  const channels = fields.list('channels').map((channel) => ({
    name: channel.text('name'),
    kind,
    iterations: 16,
    points: channel.list('points').map((point) => ({
      x: point.float('x'),
      value: point.float('y'),
      beforeX: point.float('th0'),
      beforeY: point.float('tv0'),
      afterX: point.float('th1'),
      afterY: point.float('tv1'),
    })),
  }));
  return { name, channels };
}

function keyframes<Value>(store: Fields, read: (key: Fields) => Value): Keyframe<Value>[] {
  return store.list('Keyframes').map((keyframe) => ({
    frame: keyframe.float('Key'),
    length: keyframe.float('Length', 1),
    stretch: keyframe.flag('Stretch'),
    disabled: keyframe.flag('Disabled'),
    channels: keyframe
      .entries('Channels')
      .map(([channel, key]) => ({ channel: Number(channel) | 0, value: read(new Fields(key)) })),
  }));
}

function animatedValue(context: Context, key: Fields, value: number): AnimatedValue {
  if (key.has('EmbeddedAnimCurve')) return { value, curve: loadCurve('', key.child('EmbeddedAnimCurve')) };
  return { value, curve: context.indexOf('animcurve', key.reference('AnimCurveId')) };
}

function textKey(context: Context, key: Fields): TextKey {
  return {
    text: key.text('Text'),
    wrap: key.flag('Wrap'),
    alignment: key.integer('Alignment'),
    font: context.indexOf('font', key.reference('Id')),
  };
}

function trackKeys(context: Context, track: Fields, frameIds: readonly string[]): TrackKeys {
  const keys = <Value>(read: (key: Fields) => Value): Keyframe<Value>[] => keyframes(track.child('keyframes'), read);
  const asset = trackAssets.get(track.model);
  if (asset) return { kind: 'index', keyframes: keys((key) => context.indexOf(asset, key.reference('Id'))) };
  const interpolation = track.integer('interpolation');
  switch (track.model) {
    case 'GMSpriteFramesTrack':
      return { kind: 'index', keyframes: keys((key) => frameIds.indexOf(key.reference('Id'))) };
    case 'GMBoolTrack':
      return { kind: 'index', keyframes: keys((key) => Number(key.flag('Value|BoolValue'))) };
    case 'GMStringTrack':
      return { kind: 'string', keyframes: keys((key) => key.text('Value|StringValue')) };
    case 'GMAudioTrack':
      return {
        kind: 'sound',
        keyframes: keys((key) => ({ sound: context.indexOf('sound', key.reference('Id')), mode: key.integer('Mode') })),
      };
    case 'GMTextTrack':
      return { kind: 'text', keyframes: keys((key) => textKey(context, key)) };
    case 'GMColourTrack':
      return {
        kind: 'colour',
        interpolation,
        keyframes: keys((key) => animatedValue(context, key, key.integer('Colour') >>> 0)),
      };
    case 'GMRealTrack':
    case 'GMAudioEffectTrack':
      return {
        kind: 'real',
        interpolation,
        keyframes: keys((key) => animatedValue(context, key, key.float('RealValue'))),
      };
    default:
      return { kind: 'none' };
  }
}

function loadTrack(context: Context, track: Fields, frameIds: readonly string[]): SequenceTrack {
  return {
    model: track.model,
    name: track.text('name'),
    property: track.integer('builtinName'),
    traits: track.integer('traits'),
    isCreationTrack: track.flag('isCreationTrack'),
    tracks: track.list('tracks').map((child) => loadTrack(context, child, frameIds)),
    keys: trackKeys(context, track, frameIds),
  };
}

/** `frameIds` are the frames of the sprite that the sequence belongs to, if it does. */
export function loadSequence(
  context: Context,
  name: string,
  fields: Fields,
  frameIds: readonly string[] = [],
): SequenceAsset {
  return {
    name,
    playback: playbacks[fields.integer('playback')] ?? 'once',
    speed: fields.float('playbackSpeed', 1),
    speedType: speedTypeOf(fields.integer('playbackSpeedType', 1)),
    length: fields.float('length', frameIds.length),
    originX: fields.integer('xorigin'),
    originY: fields.integer('yorigin'),
    volume: fields.float('volume', 1),
    messages: keyframes(fields.child('events'), (key) => key.texts('Events')),
    tracks: fields.list('tracks').map((track) => loadTrack(context, track, frameIds)),
    events: fields
      .entries('eventToFunction')
      .map(([event, callee]) => ({ event: Number(event) | 0, functionName: String(callee) })),
    moments: keyframes(fields.child('moments'), (key) => key.texts('Events')),
  };
}
