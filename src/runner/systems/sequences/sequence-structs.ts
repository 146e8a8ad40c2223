import type { AnimatedValue, Keyframe, SequenceAsset, SequenceTrack, TrackKeys } from '../../../game/sequences.ts';
import { toIndex } from '../../../vm/convert.ts';
import { Method, Struct, type Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';
import { Curves } from './curves.ts';
import { fieldsOf } from './struct-fields.ts';

/** The values of the `seqtracktype_*` constants, by the names of the tracks' models. */
// biome-ignore format: a table
export const TrackType = {
  Graphic: 1, Audio: 2, Real: 3, Colour: 4, Bool: 5, String: 6, Sequence: 7, ClipMask: 8, ClipMask_Mask: 9,
  ClipMask_Subject: 10, Group: 11, Empty: 12, SpriteFrames: 13, Instance: 14, Message: 15, Moment: 16, Text: 17, Particle: 18,
} as const;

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
  return { channel: 0, ...(assetField && { [assetField]: -1 }), ...extras[type] };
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
    const struct = fieldsOf(this.run).make({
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
    return fieldsOf(this.run).make({
      name,
      type,
      traits,
      enabled: true,
      visible: true,
      linkedTrack: -1,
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
          colour: [24, 16, 8, 0].map((shift) => ((key.value >>> shift) & 0xff) / 255),
          curve: curveOf(key),
        }));
    }
  }

  private keyframes<Key>(keyframes: readonly Keyframe<Key>[], describe: (key: Key) => Record<string, Value>): Value {
    const fields = fieldsOf(this.run);
    return keyframes.map(({ channels, ...timing }) =>
      fields.make({
        ...timing,
        channels: channels.map(({ channel, value }) => fields.make({ channel, ...describe(value) })),
      }),
    );
  }
}
