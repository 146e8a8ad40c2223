export interface CurvePoint {
  readonly x: number;
  readonly value: number;
  /** The Bézier handles before and after the point, relative to it. */
  readonly beforeX: number;
  readonly beforeY: number;
  readonly afterX: number;
  readonly afterY: number;
}

export interface CurveChannel {
  readonly name: string;
  readonly kind: 'linear' | 'smooth' | 'bezier';
  readonly iterations: number;
  readonly points: readonly CurvePoint[];
}

export interface AnimationCurveAsset {
  /** Empty for a curve embedded in a keyframe. */
  readonly name: string;
  readonly channels: readonly CurveChannel[];
}

export interface Keyframe<Value> {
  readonly frame: number;
  readonly length: number;
  readonly stretch: boolean;
  readonly disabled: boolean;
  readonly channels: readonly { readonly channel: number; readonly value: Value }[];
}

/** A real, or a colour as 0xAABBGGRR. `curve` is an embedded curve, the index of a curve asset, or -1. */
export interface AnimatedValue {
  readonly value: number;
  readonly curve: AnimationCurveAsset | number;
}

export interface SoundKey {
  readonly sound: number;
  readonly mode: number;
}

export interface TextKey {
  readonly text: string;
  readonly wrap: boolean;
  /** Horizontal in the low byte, and vertical in the next. */
  readonly alignment: number;
  readonly font: number;
}

export type TrackKeys =
  /** Groups, clipping masks and their parts, which only hold other tracks. */
  | { readonly kind: 'none' }
  /** An asset's index, a sprite's frame or a boolean, as the track's model says. */
  | { readonly kind: 'index'; readonly keyframes: readonly Keyframe<number>[] }
  | { readonly kind: 'string'; readonly keyframes: readonly Keyframe<string>[] }
  | { readonly kind: 'sound'; readonly keyframes: readonly Keyframe<SoundKey>[] }
  | { readonly kind: 'text'; readonly keyframes: readonly Keyframe<TextKey>[] }
  | {
      readonly kind: 'real' | 'colour';
      readonly interpolation: number;
      readonly keyframes: readonly Keyframe<AnimatedValue>[];
    };

export interface SequenceTrack {
  /** Such as `GMGraphicTrack` or `GMRealTrack`. */
  readonly model: string;
  readonly name: string;
  /** GameMaker's number for the property that the track drives, such as 14 for position; 0 for none. */
  readonly property: number;
  readonly traits: number;
  readonly isCreationTrack: boolean;
  readonly tracks: readonly SequenceTrack[];
  readonly keys: TrackKeys;
}

export interface SequenceAsset {
  readonly name: string;
  readonly playback: 'once' | 'loop' | 'pingPong';
  readonly speed: number;
  readonly speedType: 'framesPerSecond' | 'framesPerGameFrame';
  readonly length: number;
  readonly originX: number;
  readonly originY: number;
  readonly volume: number;
  readonly messages: readonly Keyframe<readonly string[]>[];
  readonly tracks: readonly SequenceTrack[];
  /** The function that handles each event of the sequence. */
  readonly events: readonly { readonly event: number; readonly functionName: string }[];
  /** Names of functions to call. */
  readonly moments: readonly Keyframe<readonly string[]>[];
}

/** The keys of a sprite's sequence, which give each frame's start and length. */
export function spriteFrameKeys(sequence: SequenceAsset): readonly Keyframe<number>[] {
  const keys = sequence.tracks[0]?.keys;
  return keys?.kind === 'index' ? keys.keyframes : [];
}
