import type { ParticleRange } from '../game/particles.ts';
import type { Point } from '../game/point.ts';
import type { Size } from '../graphics/area.ts';
import { nearestEven } from './maths.ts';
import type { ParticleRules } from './rules.ts';
import { Shape } from './shapes/pictures.ts';
import type { ParticleSystem } from './system.ts';
import { alphas, fade, type ParticleType, range, sizes, type TypeChange, TypeSettings, type Types } from './type.ts';

/** One kind of particle in an effect, as it is at 30 steps a second. */
interface Part {
  readonly type: number;
  readonly count: number;
  readonly settings: TypeChange;
  readonly colour?: number;
  /** Moves one particle from the effect's position. */
  readonly scatter?: (at: Point, rules: ParticleRules) => Point;
}

/** `size` is 0, 1 or 2. */
type Recipe = (size: number, room: Size) => Part[];

/** Where each effect's types start among the 35; most have one for each size. */
const FirstType = {
  explosion: 0,
  blackPuff: 3,
  ring: 6,
  ellipse: 9,
  firework: 12,
  smoke: 15,
  smokeUp: 18,
  star: 21,
  spark: 24,
  flare: 27,
  cloud: 30,
  rain: 33,
  snow: 34,
};
const typeCount = 35;

const anyWay = range(0, 360);
const life = (lifeMin: number, lifeMax: number = lifeMin): TypeChange => ({ lifeMin, lifeMax });
const growing = (size: number, increase: number): TypeChange => sizes(range(size, size, increase));

function part(type: number, count: number, ...settings: TypeChange[]): Part {
  return { type, count, settings: Object.assign({}, ...settings) };
}

const explosion: Recipe = (size) => {
  const start = [0.1, 0.3, 0.4][size];
  const growth = [0.05, 0.1, 0.2][size];
  const [speed, slowing, longest] = [[2, 4, 7][size], [-0.1, -0.18, -0.2][size], [15, 17, 20][size]];
  const puff = { shape: Shape.explosion, orientation: anyWay };
  const flying = { direction: anyWay, speed: range(speed, speed, slowing), ...life(longest - 5, longest) };
  const black = part(FirstType.blackPuff + size, 1, puff, growing(start, growth * 2), fade(0.8, 0), life(longest));
  return [
    part(FirstType.explosion + size, 20, puff, growing(start, growth), fade(0.6, 0), flying),
    { ...black, colour: 0 },
  ];
};

function ring(first: number, growth: readonly number[], scaleY: number): Recipe {
  return (size) => {
    const shortest = [10, 13, 18][size];
    const looks = { shape: Shape.ring, scaleY, ...fade(1, 0) };
    return [part(first + size, 1, looks, growing(0, growth[size]), life(shortest, shortest + 2))];
  };
}

const firework: Recipe = (size) => {
  const shortest = [15, 20, 30][size];
  const looks = { shape: Shape.flare, ...sizes(range(0.1, 0.2)), ...fade(1, 0.4) };
  const motion = { direction: anyWay, speed: range(0.5, [3, 6, 8][size]), gravity: [0.1, 0.15, 0.17][size] };
  return [part(FirstType.firework, [75, 150, 250][size], looks, motion, life(shortest, shortest + 10))];
};

function smoke(first: number, rises: boolean): Recipe {
  return (size) => {
    const [spread, slowest] = [[5, 15, 30][size], [3, 5, 6][size]];
    const looks = { shape: Shape.explosion, ...sizes(range([0.2, 0.4, 0.4][size], [0.4, 0.7, 1][size], -0.01)) };
    const motion = rises ? { direction: range(90), speed: range(slowest, slowest + 1) } : {};
    const puffs = part(first + size, [6, 11, 16][size], looks, motion, fade(0.4, 0), life([25, 30, 50][size]));
    const scatter: Part['scatter'] = (centre, rules) => rules.scatter(centre, spread);
    return [{ ...puffs, scatter }];
  };
}

function glint(name: 'star' | 'spark' | 'flare'): Recipe {
  return (size) => {
    const shrinking = growing([0.4, 0.75, 1.2][size], [-0.02, -0.03, -0.04][size]);
    return [
      part(FirstType[name] + size, 1, { shape: Shape[name], orientation: anyWay }, shrinking, life(20 + 5 * size)),
    ];
  };
}

const cloud: Recipe = (size) => [
  part(FirstType.cloud + size, 1, { shape: Shape.explosion, scaleY: 0.5 }, growing(2 << size, 0), alphas(0, 0.3, 0)),
];

function aboveRoom(room: Size, left: number): Part['scatter'] {
  return (_, rules) => {
    const { x, y } = rules.pickFall();
    return { x: left + 1.2 * room.width * x, y: 20 * y - 30 };
  };
}

const rain: Recipe = (size, room) => {
  const looks = { shape: Shape.line, orientationRelative: true, ...sizes(range(0.2, 0.3)), ...fade(0.4, 0.4) };
  const motion = { speed: range(7), direction: range(260), ...life(0.2 * room.height) };
  return [{ ...part(FirstType.rain, [2, 5, 9][size], looks, motion), scatter: aboveRoom(room, 0) }];
};

const snow: Recipe = (size, room) => {
  const looks = { shape: Shape.snow, orientation: anyWay, ...sizes(range(0.1, 0.25)), ...fade(0.6, 0.6) };
  const motion = { speed: range(2.5, 3), direction: range(240, 300, 0, 20), ...life(0.5 * room.height) };
  return [{ ...part(FirstType.snow, [1, 3, 7][size], looks, motion), scatter: aboveRoom(room, -60) }];
};

/** By `ef_*` value. */
const recipes: readonly Recipe[] = [
  explosion,
  ring(FirstType.ring, [0.15, 0.25, 0.4], 1),
  ring(FirstType.ellipse, [0.2, 0.35, 0.6], 0.5),
  firework,
  smoke(FirstType.smoke, false),
  smoke(FirstType.smokeUp, true),
  glint('star'),
  glint('spark'),
  glint('flare'),
  cloud,
  rain,
  snow,
];

/** Slows an effect by `pace`, so that it lasts as long in a faster game. */
function paced(change: TypeChange, pace: number): TypeSettings {
  const settings = Object.assign(new TypeSettings(), change);
  const { speed, sizeX, gravity, lifeMin, lifeMax } = settings;
  const size: ParticleRange = { ...sizeX, increase: sizeX.increase * pace };
  return Object.assign(settings, sizes(size), life(nearestEven(lifeMin / pace), nearestEven(lifeMax / pace)), {
    speed: range(speed.min * pace, speed.max * pace, speed.increase * pace),
    gravity: gravity * pace,
  });
}

export interface Effect extends Point {
  /** An `ef_*` value. */
  readonly kind: number;
  readonly size: number;
  readonly colour: number;
}

/** The built-in effects, which are particles of ordinary types. */
export class Effects {
  private readonly types: ParticleType[];

  constructor(types: Types) {
    this.types = Array.from({ length: typeCount }, () => types.create());
  }

  play(system: ParticleSystem, effect: Effect, room: Size, gameSpeed: number): void {
    const { types, rules } = system.shared;
    const size = effect.size === 0 || effect.size === 2 ? effect.size : 1;
    for (const { type, count, settings, colour = effect.colour, scatter } of recipes[effect.kind]?.(size, room) ?? []) {
      if (this.types[type].destroyed) this.types[type] = types.create();
      const { id } = this.types[type].change(paced(settings, Math.min(1, 30 / gameSpeed)));
      for (let left = count; left > 0; left--) {
        const { x, y } = scatter?.(effect, rules) ?? effect;
        system.create(x, y, id, 1, colour);
      }
    }
  }
}
