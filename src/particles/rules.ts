import type { Point } from '../game/point.ts';
import { addParticle, type Launch } from './birth.ts';
import type { ParticleList } from './list.ts';
import { advance } from './motion.ts';
import { ParticleRandom } from './random.ts';
import { pickPoint } from './region.ts';
import type { ParticleType } from './type.ts';

/** All that depends on `--particles`: where random numbers come from, their order, and the arithmetic. */
export interface ParticleRules {
  readonly isOfficial: boolean;
  /** Whether a system keeps all its particles in one list, rather than one for each emitter. */
  readonly hasOneList: boolean;
  /** For timers. */
  readonly random: Pick<ParticleRandom, 'range' | 'whole'>;
  /** How many particles an emitter's count gives. */
  emitted(count: number, isRelative: boolean): number;
  /** How many a step or death count gives. */
  bred(count: number, isDeath: boolean): number;
  /** Sets `point` to a place within the shape, which fills the unit square. */
  pickPoint(shape: number, distribution: number, point: Point): void;
  /** A place up to `spread` from a centre on each axis, for smoke. */
  scatter(centre: Point, spread: number): Point;
  /** A place in the unit square, for rain and snow. */
  pickFall(): Point;
  addParticle(list: ParticleList, type: ParticleType, launch: Launch): void;
  advance(list: ParticleList, types: readonly ParticleType[]): void;
}

/** A stream of the particles' own, which never moves the game's. */
export function privateRules(): ParticleRules {
  const random = new ParticleRandom();
  return {
    isOfficial: false,
    hasOneList: false,
    random,
    emitted: (count) => random.count(count),
    bred: (count) => random.count(count),
    pickPoint: (shape, distribution, point) => pickPoint(random, shape, distribution, point),
    scatter: ({ x, y }, spread) => ({ x: x + random.range(-spread, spread), y: y + random.range(-spread, spread) }),
    pickFall: () => ({ x: random.unit(), y: random.unit() }),
    addParticle: (list, type, launch) => addParticle(list, type, launch, random),
    advance,
  };
}
