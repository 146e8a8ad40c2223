import type { AnimatedValue, Keyframe, SequenceAsset, SequenceTrack, TrackKeys } from '../../../game/sequences.ts';
import { toIndex } from '../../../vm/convert.ts';
import { Method, Struct, type Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';
import { Curves } from './curves.ts';
import { asFlag, asFloat, asWhole, fieldsOf, notNegative, oneOf } from './struct-fields.ts';

/** The values of the `seqtracktype_*` constants, by the names of the tracks' models. */
// biome-ignore format: a table
export const TrackType = {
  Graphic: 1, Audio: 2, Real: 3, Colour: 4, Bool: 5, String: 6, Sequence: 7, ClipMask: 8, ClipMask_Mask: 9,
  ClipMask_Subject: 10, Group: 11, Empty: 12, SpriteFrames: 13, Instance: 14, Message: 15, Moment: 16, Text: 17, Particle: 18,
} as const;

export const LoopMode = { once: 0, loop: 1, pingPong: 2 } as const;

/** The field that holds the asset of a key, and the asset's kind. */
const assetFields: Readonly<Record<number, readonly [string, string] | undefined>> = {
  [TrackType.Graphic]: ['spriteIndex', 'sprite'],
  [TrackType.Audio]: ['soundIndex', 'sound'],
  [TrackType.Instance]: ['objectIndex', 'object'],
  [TrackType.Sequence]: ['sequence', 'sequence'],
  [TrackType.Particle]: ['particleSystemIndex', 'particlesystem'],
  [TrackType.SpriteFrames]: ['imageIndex', ''],
};

/** The fields that hold a sequence's event functions, in the order of their numbers. */
export const eventFields = [
  'create',
  'destroy',
  'clean_up',
  'step',
  'step_begin',
  'step_end',
  'async_system',
  'broadcast_message',
].map((name) => `event_${name}`);

/** The fields of a key's data for a type of track, at their defaults. */
export function blankKeyData(type: number): Record<string, Value> {
  const [assetField] = assetFields[type] ?? [];
  const extras: Record<number, Record<string, Value> | undefined> = {
    [TrackType.Audio]: { playbackMode: 0 },
    [TrackType.Real]: { value: 0, curve: -1 },
    [TrackType.Colour]: { colour: [1, 1, 1, 1], curve: -1 },
    [TrackType.Bool]: { value: false },
    [TrackType.String]: { value: '' },
    [TrackType.Message]: { events: [] },
    [TrackType.Moment]: { event: undefined },
    [TrackType.Text]: { text: '', wrap: false, alignmentH: 0, alignmentV: 0, fontIndex: -1 },
  };
  return { channel: -1, ...(assetField && { [assetField]: -1 }), ...extras[type] };
}

export const blankSequence: SequenceAsset = {
  name: '',
  playback: 'once',
  speed: 30,
  speedType: 'framesPerSecond',
  length: 0,
  originX: 0,
  originY: 0,
  volume: 1,
  messages: [],
  tracks: [],
  events: [],
  moments: [],
};

export function makeTrack(run: Runner, fields: Readonly<Record<string, Value>>): Struct {
  const blank = { name: '', type: 0, traits: 0, enabled: 1, visible: 1, linkedTrack: -1, interpolation: 0 };
  return fieldsOf(run).make(
    { ...blank, tracks: [], keyframes: [], ...fields },
    {
      name: (value) => run.vm.display(value),
      traits: asWhole,
      enabled: asFlag,
      visible: asFlag,
      interpolation: oneOf(2),
    },
  );
}

export function makeKeyframe(run: Runner, fields: Readonly<Record<string, Value>>): Struct {
  return fieldsOf(run).make(
    { frame: 0, length: 0, stretch: 0, disabled: 0, channels: [], ...fields },
    { frame: asFloat, length: asFloat, stretch: asFlag, disabled: asFlag },
  );
}

/** The data of the keys of every instance track in a sequence or a track, at any depth. */
export function instanceKeysIn(run: Runner, holder: Value): Value[] {
  const fields = fieldsOf(run);
  const type = fields.number(holder, 'type');
  const data = (): Value[] => fields.list(holder, 'keyframes').flatMap((key) => fields.list(key, 'channels'));
  if (type === TrackType.Instance) return data();
  const inner =
    type === TrackType.Sequence
      ? data().map((one) => run.service(SequenceStructs).find(fields.get(one, 'sequence')))
      : fields.list(holder, 'tracks');
  return inner.flatMap((part) => (part ? run.vm.nested(() => instanceKeysIn(run, part)) : []));
}

/** The struct of each sequence, made when it is first asked for. */
export class SequenceStructs {
  private readonly run: Runner;
  private readonly assets = new Map<number, Struct>();
  readonly alive = new WeakSet<Struct>();

  constructor(run: Runner) {
    this.run = run;
  }

  find(sequence: Value): Struct | undefined {
    if (sequence instanceof Struct) return this.alive.has(sequence) ? sequence : undefined;
    const index = toIndex(sequence);
    const asset = this.run.game.sequences[index];
    if (asset && !this.assets.has(index)) this.assets.set(index, this.structOf(asset));
    return this.assets.get(index);
  }

  structOf(asset: SequenceAsset): Struct {
    const { name, length, volume } = asset;
    const handlers = eventFields.map((field, at) => [
      field,
      this.method(asset.events.find(({ event }) => event === at)?.functionName),
    ]);
    const fields = {
      name,
      length,
      volume,
      xorigin: asset.originX,
      yorigin: asset.originY,
      ...Object.fromEntries(handlers),
      loopmode: ['once', 'loop', 'pingPong'].indexOf(asset.playback),
      playbackSpeed: asset.speed,
      playbackSpeedType: Number(asset.speedType === 'framesPerGameFrame'),
      messageEventKeyframes: this.keyframes(asset.messages, (events) => ({ events: [...events] })),
      momentKeyframes: this.keyframes(asset.moments, ([functionName]) => ({ event: this.method(functionName) })),
      tracks: asset.tracks.map((track) => this.track(track)),
    };
    const struct = fieldsOf(this.run).make(fields, {
      name: (value) => this.run.vm.display(value),
      length: notNegative,
      volume: notNegative,
      xorigin: asFloat,
      yorigin: asFloat,
      loopmode: oneOf(3),
      playbackSpeed: asFloat,
      playbackSpeedType: oneOf(2),
    });
    this.alive.add(struct);
    return struct;
  }

  private method(name: string | undefined): Value {
    const fn = name === undefined ? undefined : this.run.vm.functions.script(name);
    return fn && new Method(fn, undefined);
  }

  private track({ model, name, traits, tracks, keys }: SequenceTrack): Struct {
    const type =
      TrackType[model.replace(/^GM|Track$/g, '').replace('Color', 'Colour') as keyof typeof TrackType] ??
      TrackType.Empty;
    return makeTrack(this.run, {
      name,
      type,
      traits,
      interpolation: 'interpolation' in keys ? keys.interpolation : 0,
      tracks: tracks.map((track) => this.track(track)),
      keyframes: this.keys(type, keys),
    });
  }

  private keys(type: number, keys: TrackKeys): Value {
    const { vm } = this.run;
    const curveOf = ({ curve }: AnimatedValue): Value =>
      (typeof curve === 'number' ? this.run.service(Curves).find(curve) : this.run.service(Curves).structOf(curve)) ??
      -1;
    const [field, kind] = assetFields[type] ?? ['value', ''];
    switch (keys.kind) {
      case 'none':
        return [];
      case 'index':
        return this.keyframes(keys.keyframes, (index) => ({ [field]: kind ? vm.handle(kind, index) : index }));
      case 'string':
        return this.keyframes(keys.keyframes, (value) => ({ value }));
      case 'sound':
        return this.keyframes(keys.keyframes, ({ sound, mode }) => ({
          soundIndex: vm.handle('sound', sound),
          playbackMode: mode,
        }));
      case 'text':
        return this.keyframes(keys.keyframes, ({ text, wrap, alignment, font }) => ({
          text,
          wrap,
          alignmentH: alignment & 0xff,
          alignmentV: (alignment >> 8) & 0xff,
          fontIndex: vm.handle('font', font),
        }));
      case 'real':
        return this.keyframes(keys.keyframes, (key) => ({ value: key.value, curve: curveOf(key) }));
      default:
        return this.keyframes(keys.keyframes, (key) => ({
          colour: [24, 0, 8, 16].map((shift) => ((key.value >>> shift) & 0xff) / 255),
          curve: curveOf(key),
        }));
    }
  }

  private keyframes<Key>(keyframes: readonly Keyframe<Key>[], describe: (key: Key) => Record<string, Value>): Value {
    const fields = fieldsOf(this.run);
    return keyframes.map(({ channels, ...timing }) =>
      makeKeyframe(this.run, {
        ...timing,
        channels: channels.map(({ channel, value }) => fields.make({ channel, ...describe(value) })),
      }),
    );
  }
}
