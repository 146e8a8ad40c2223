export interface ParticleSystemAsset {
  readonly name: string;
}
