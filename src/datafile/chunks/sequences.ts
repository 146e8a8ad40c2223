import type { AssetList } from '../../game/game-data.ts';
import type { AnimatedValue, Keyframe, SequenceAsset, SequenceTrack, TrackKeys } from '../../game/sequences.ts';
import {
  bool,
  type Codec,
  convert,
  f32,
  i32,
  list,
  oneOf,
  record,
  sparseList,
  speedType,
  text,
  u32,
  versioned,
  when,
  zeros,
} from '../codec.ts';
import type { Reader } from '../reader.ts';
import { curve, namelessCurve } from './curves.ts';

const maxTrackDepth = 200;

function keyframes<Value>(value: Codec<Value>): Codec<readonly Keyframe<Value>[]> {
  const channels = list(record({ channel: i32, value }));
  return list(record({ frame: f32, length: f32, stretch: bool, disabled: bool, channels }));
}

const curveReference: Codec<AnimatedValue['curve']> = {
  read(reader) {
    const embedded = bool.read(reader);
    const index = reader.i32();
    return embedded ? namelessCurve.read(reader) : index;
  },
  write(writer, value) {
    bool.write(writer, typeof value !== 'number');
    writer.u32(typeof value === 'number' ? value : -1);
    if (typeof value !== 'number') namelessCurve.write(writer, value);
  },
};

function keysOf<Kind extends TrackKeys['kind']>(
  kind: Kind,
  codec: Codec<Omit<TrackKeys & { kind: Kind }, 'kind'>>,
): Codec<TrackKeys> {
  return convert(
    codec,
    (stored) => ({ kind, ...stored }) as TrackKeys,
    (keys) => keys as unknown as Omit<TrackKeys & { kind: Kind }, 'kind'>,
  );
}

const textKey = record({
  text,
  wrap: bool,
  alignment: i32,
  font: i32,
  _wrapModeAndOrigin: when('audioGroupPaths', zeros(8), undefined),
});
const noKeys = keysOf('none', record({}));
const indexKeys = keysOf('index', record({ keyframes: keyframes(i32) }));
const realKeys = keysOf(
  'real',
  record({ interpolation: i32, keyframes: keyframes(record({ value: f32, curve: curveReference })) }),
);
const keysByModel: ReadonlyMap<string, Codec<TrackKeys>> = new Map([
  ['GMGraphicTrack', indexKeys],
  ['GMInstanceTrack', indexKeys],
  ['GMSequenceTrack', indexKeys],
  ['GMParticleTrack', indexKeys],
  ['GMSpriteFramesTrack', indexKeys],
  ['GMBoolTrack', indexKeys],
  ['GMRealTrack', realKeys],
  ['GMAudioEffectTrack', realKeys],
  [
    'GMColourTrack',
    keysOf(
      'colour',
      record({ interpolation: i32, keyframes: keyframes(record({ value: u32, curve: curveReference })) }),
    ),
  ],
  ['GMStringTrack', keysOf('string', record({ keyframes: keyframes(text) }))],
  [
    'GMAudioTrack',
    keysOf('sound', record({ keyframes: keyframes(record({ sound: i32, _emitter: zeros(4), mode: i32 })) })),
  ],
  ['GMTextTrack', keysOf('text', record({ keyframes: keyframes(textKey) }))],
]);

const trackHeader = record({ model: text, name: text, property: i32, traits: i32, isCreationTrack: bool });
const ownedCurve = record({ model: text, curve });

function readTrack(reader: Reader, depth: number): SequenceTrack {
  if (depth > maxTrackDepth) reader.file.fail(`a sequence nests its tracks more than ${maxTrackDepth} deep`);
  const header = trackHeader.read(reader);
  const [tagCount, ownedCount, trackCount] = reader.words(3);
  reader.take(tagCount * 4);
  reader.repeat(ownedCount, () => ownedCurve.read(reader));
  const tracks = reader.repeat(trackCount, () => readTrack(reader, depth + 1));
  return { ...header, tracks, keys: (keysByModel.get(header.model) ?? noKeys).read(reader) };
}

const track: Codec<SequenceTrack> = {
  read: (reader) => readTrack(reader, 0),
  write(writer, value) {
    trackHeader.write(writer, value);
    writer.reserve(8);
    list(track).write(writer, value.tracks);
    (keysByModel.get(value.model) ?? noKeys).write(writer, value.keys);
  },
};

export const sequence: Codec<SequenceAsset> = record({
  name: text,
  playback: oneOf(['once', 'loop', 'pingPong']),
  speed: f32,
  speedType,
  length: f32,
  originX: i32,
  originY: i32,
  volume: f32,
  _size: when('uiLayers', zeros(8), undefined),
  messages: keyframes(list(text)),
  tracks: list(track),
  events: list(record({ event: i32, functionName: text })),
  moments: keyframes(list(text)),
});

/** SEQN. */
export const sequences: Codec<AssetList<SequenceAsset>> = versioned(sparseList(sequence));
