import type { ParticleList } from '../list.ts';
import { directionWave, speedWave } from '../maths.ts';
import type { ParticleType } from '../type.ts';

// The official runner keeps a direction in degrees, and rounds every step of this to 32 bits.

const { fround } = Math;
const pi = fround(Math.PI);

const radians = (degrees: number): number => fround(fround(degrees * pi) / 180);
const across = (speed: number, degrees: number): number => fround(speed * fround(Math.cos(radians(degrees))));
const down = (speed: number, degrees: number): number => fround(-speed * fround(Math.sin(radians(degrees))));

function directionOf(x: number, y: number): number {
  if (x === 0) return y > 0 ? 270 : y < 0 ? 90 : 0;
  const degrees = fround(fround(180 * fround(Math.atan2(y, x))) / pi);
  return degrees <= 0 ? -degrees : fround(360 - degrees);
}

const add = (value: number, change: number): number => fround(value + fround(change));

function move(list: ParticleList, at: number, type: ParticleType): void {
  let speed = Math.max(0, add(list.speed[at], type.speed.increase));
  let direction = add(list.direction[at], type.direction.increase);
  if (type.gravity !== 0) {
    const [pull, way] = [fround(type.gravity), fround(type.gravityDirection)];
    const x = add(across(speed, direction), across(pull, way));
    const y = add(down(speed, direction), down(pull, way));
    direction = directionOf(x, y);
    speed = fround(Math.sqrt(add(fround(x * x), y * y)));
  }
  list.speed[at] = speed;
  list.direction[at] = direction;
  list.angle[at] = add(list.angle[at], type.orientation.increase);
  const pace = add(speed, fround(type.speed.wiggle) * fround(speedWave(list.age[at], list.seed[at])));
  const heading = add(direction, fround(type.direction.wiggle) * fround(directionWave(list.age[at], list.seed[at])));
  list.x[at] = add(list.x[at], across(pace, heading));
  list.y[at] = add(list.y[at], down(pace, heading));
}

function resizeAndFade(list: ParticleList, at: number, type: ParticleType): void {
  const { alphaStart, alphaMiddle, alphaEnd } = type;
  list.sizeX[at] = Math.max(0, add(list.sizeX[at], type.sizeX.increase));
  list.sizeY[at] = Math.max(0, add(list.sizeY[at], type.sizeY.increase));
  const halves = list.life[at] > 0 ? fround((2 * list.age[at]) / list.life[at]) : 1;
  list.alpha[at] =
    halves < 1
      ? alphaStart * (1 - halves) + alphaMiddle * halves
      : alphaMiddle * (2 - halves) + alphaEnd * (halves - 1);
}

export function advance(list: ParticleList, types: readonly ParticleType[]): void {
  for (let at = list.first; at < list.end; at++) {
    move(list, at, types[list.type[at]]);
    resizeAndFade(list, at, types[list.type[at]]);
  }
}
