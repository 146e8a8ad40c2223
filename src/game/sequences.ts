export interface SequenceAsset {
  readonly name: string;
}

export interface AnimationCurveAsset {
  readonly name: string;
}
