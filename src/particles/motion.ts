import type { ParticleList } from './list.ts';
import { cosine, directionWave, sine, speedWave } from './maths.ts';
import type { ParticleType } from './type.ts';

// Each function here works on a run of particles of one type, so that what the type does not use costs nothing.

function increase(values: Float64Array, from: number, to: number, amount: number, least: number): void {
  for (let at = from; at < to; at++) {
    values[at] += amount;
    if (values[at] < least) values[at] = least;
  }
}

function turn({ cos, sin }: ParticleList, from: number, to: number, { turnCos, turnSin }: ParticleType): void {
  for (let at = from; at < to; at++) {
    const before = cos[at];
    cos[at] = before * turnCos - sin[at] * turnSin;
    sin[at] = before * turnSin + sin[at] * turnCos;
  }
}

function pull({ speed, cos, sin }: ParticleList, from: number, to: number, { pullX, pullY }: ParticleType): void {
  for (let at = from; at < to; at++) {
    const across = speed[at] * cos[at] + pullX;
    const up = speed[at] * sin[at] + pullY;
    const length = Math.sqrt(across * across + up * up);
    speed[at] = length;
    cos[at] = length > 0 ? across / length : 1;
    sin[at] = length > 0 ? up / length : 0;
  }
}

function travel({ x, y, speed, cos, sin }: ParticleList, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    x[at] += speed[at] * cos[at];
    y[at] -= speed[at] * sin[at];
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

function setAlpha({ alpha, age, life }: ParticleList, from: number, to: number, type: ParticleType): void {
  const { alphaStart, alphaMiddle, alphaEnd } = type;
  for (let at = from; at < to; at++) {
    const halves = (2 * age[at]) / life[at];
    alpha[at] =
      halves < 1
        ? alphaStart * (1 - halves) + alphaMiddle * halves
        : alphaMiddle * (2 - halves) + alphaEnd * (halves - 1);
  }
}

function advanceRun(list: ParticleList, from: number, to: number, type: ParticleType): void {
  const { speed, direction, orientation, sizeX, sizeY } = type;
  increase(list.speed, from, to, speed.increase, 0);
  if (direction.increase !== 0) turn(list, from, to, type);
  if (orientation.increase !== 0) increase(list.angle, from, to, orientation.increase, -Infinity);
  if (type.gravity !== 0) pull(list, from, to, type);
  if (speed.wiggle === 0 && direction.wiggle === 0) travel(list, from, to);
  else travelWiggling(list, from, to, type);
  increase(list.sizeX, from, to, sizeX.increase, 0);
  increase(list.sizeY, from, to, sizeY.increase, 0);
  setAlpha(list, from, to, type);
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
