import type { ParticleList } from './list.ts';
import { cosine, directionWave, sine, speedWave } from './maths.ts';
import type { ParticleType } from './type.ts';

// Each function here works on a run of particles of one type, so that what the type does not use costs nothing.

/** Quicker than `Math.max`, which has to mind -0 and NaN. */
function atLeastZero(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}

function spin({ angle }: ParticleList, from: number, to: number, amount: number): void {
  for (let at = from; at < to; at++) angle[at] += amount;
}

function turn({ cos, sin }: ParticleList, from: number, to: number, { turnCos, turnSin }: ParticleType): void {
  for (let at = from; at < to; at++) {
    const before = cos[at];
    cos[at] = before * turnCos - sin[at] * turnSin;
    sin[at] = before * turnSin + sin[at] * turnCos;
  }
}

/** Applies the speed's increase and gravity. A particle that does not wiggle also moves. */
function accelerate(list: ParticleList, from: number, to: number, type: ParticleType, moves: boolean): void {
  const { x, y, speed, cos, sin } = list;
  const { pullX, pullY } = type;
  const { increase } = type.speed;
  const falls = type.gravity !== 0;
  for (let at = from; at < to; at++) {
    let pace = atLeastZero(speed[at] + increase);
    const across = pace * cos[at] + pullX;
    const up = pace * sin[at] + pullY;
    if (falls) {
      pace = Math.sqrt(across * across + up * up);
      cos[at] = pace > 0 ? across / pace : 1;
      sin[at] = pace > 0 ? up / pace : 0;
    }
    speed[at] = pace;
    if (!moves) continue;
    x[at] += across;
    y[at] -= up;
  }
}

function travelWiggling(list: ParticleList, from: number, to: number, type: ParticleType): void {
  const { x, y, speed, cos, sin, age, seed } = list;
  const speedWiggle = type.speed.wiggle;
  const directionWiggle = type.direction.wiggle;
  for (let at = from; at < to; at++) {
    const distance = speed[at] + speedWiggle * speedWave(age[at], seed[at]);
    const swerve = directionWiggle === 0 ? 0 : directionWiggle * directionWave(age[at], seed[at]);
    const ahead = swerve === 0 ? distance : distance * cosine(swerve);
    const aside = swerve === 0 ? 0 : distance * sine(swerve);
    x[at] += ahead * cos[at] - aside * sin[at];
    y[at] -= ahead * sin[at] + aside * cos[at];
  }
}

function resizeAndFade(list: ParticleList, from: number, to: number, type: ParticleType): void {
  const { sizeX, sizeY, alpha, age, life } = list;
  const growthX = type.sizeX.increase;
  const growthY = type.sizeY.increase;
  const { alphaStart, alphaMiddle, alphaEnd } = type;
  for (let at = from; at < to; at++) {
    const width = sizeX[at] + growthX;
    const height = sizeY[at] + growthY;
    sizeX[at] = atLeastZero(width);
    sizeY[at] = atLeastZero(height);
    const halves = (2 * age[at]) / life[at];
    alpha[at] =
      halves < 1
        ? alphaStart * (1 - halves) + alphaMiddle * halves
        : alphaMiddle * (2 - halves) + alphaEnd * (halves - 1);
  }
}

function advanceRun(list: ParticleList, from: number, to: number, type: ParticleType): void {
  const { speed, direction, orientation } = type;
  const wiggles = speed.wiggle !== 0 || direction.wiggle !== 0;
  if (direction.increase !== 0) turn(list, from, to, type);
  if (orientation.increase !== 0) spin(list, from, to, orientation.increase);
  accelerate(list, from, to, type, !wiggles);
  if (wiggles) travelWiggling(list, from, to, type);
  resizeAndFade(list, from, to, type);
}

/** Short enough for a run to stay in the processor's cache from one loop to the next. */
const longestRun = 256;

/** Moves, turns, resizes and fades every particle by one step. Colour follows from age, and is left to drawing. */
export function advance(list: ParticleList, types: readonly ParticleType[]): void {
  const { type, end } = list;
  for (let from = list.first, to = from; from < end; from = to) {
    const limit = Math.min(end, from + longestRun);
    const id = type[from];
    while (to < limit && type[to] === id) to++;
    advanceRun(list, from, to, types[id]);
  }
}
