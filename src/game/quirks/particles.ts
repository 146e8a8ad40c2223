import type { QuirkTable } from './rule.ts';

/** Version differences in particles. All but the first two bear only on `--particles official`. */
export const particleQuirks = {
  /** Drawing a system, even an empty one, leaves the blend mode normal. */
  particlesResetBlending: { before: '2.2.3', basis: '2.0 and 2.2.2; not 2024.13' },
  /** Using a system, emitter or type that does not exist is an error. */
  deadParticleIdsFail: { from: '2024.13', basis: '2024.13 and 2024.14.1; not 2022.9' },
  /** A system keeps its particles in one list, whatever made them, and direct ones take no emitter id. */
  particlesShareOneList: { before: '2023.1', basis: '2022.11; not 2024.13' },
  /** A size takes no random number when its bounds are equal. */
  particleSizeIsPlainRange: { before: '2023.6', basis: '2022.11; not 2024.13' },
  /** A negative death count takes its random number, but never gives a particle. */
  rareDeathsBreedNothing: { before: '2023.1', basis: '1.4.9999 to 2022.11; not 2024.13' },
  /** Rain and snow draw a particle's x before its y. */
  fallsPickColumnFirst: { before: '2022.1', basis: '2.3.2; not 2022.9' },
  /** A destroyed emitter's id is not reused until an update finds it without particles. */
  emitterIdsRestAStep: { from: '2024.13', basis: '2024.13 and 2024.14.1; not 2022.9' },
} as const satisfies QuirkTable;
