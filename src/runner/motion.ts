import type { Instance } from './instance.ts';
import type { Runner } from './runner.ts';

const { fround } = Math;
const pi = fround(Math.PI);

/** A number derived from another becomes whole when it nearly is. */
function snap(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 0.0001 ? whole + 0 : value;
}

export function radians(degrees: number): number {
  return fround(fround(fround(degrees) * pi) / 180);
}

/** `lengthdir_x`, in the runner's 32-bit arithmetic. */
export function lengthX(length: number, direction: number): number {
  return snap(fround(fround(length) * fround(Math.cos(radians(direction)))));
}

export function lengthY(length: number, direction: number): number {
  return snap(fround(-fround(length) * fround(Math.sin(radians(direction)))));
}

/** The direction of a vector, anticlockwise from 0 up to 360. */
export function directionOf(x: number, y: number): number {
  if (x === 0) return y > 0 ? 270 : y < 0 ? 90 : 0;
  const clockwise = fround(fround(180 * fround(Math.atan2(y, x))) / pi);
  return clockwise <= 0 ? 0 - clockwise : fround(360 - clockwise);
}

export function lengthOf(x: number, y: number): number {
  return fround(Math.sqrt(fround(fround(x * x) + fround(y * y))));
}

export function setSpeed(instance: Instance, speed: number): void {
  instance.speed = fround(speed);
  instance.hspeed = lengthX(instance.speed, instance.direction);
  instance.vspeed = lengthY(instance.speed, instance.direction);
}

export function setDirection(run: Runner, instance: Instance, direction: number): void {
  const turned = fround(direction) % 360;
  instance.direction = turned < 0 && !run.quirks.negativeDirectionStays ? fround(turned + 360) % 360 : turned + 0;
  setSpeed(instance, instance.speed);
}

export function setVelocity(run: Runner, instance: Instance, hspeed: number, vspeed: number): void {
  const x = fround(hspeed);
  const y = fround(vspeed);
  if (x !== instance.hspeed || y !== instance.vspeed) deriveMotion(run, instance, x, y);
}

function deriveMotion(run: Runner, instance: Instance, x: number, y: number): void {
  instance.hspeed = x;
  instance.vspeed = y;
  instance.speed = snap(lengthOf(x, y));
  if (x !== 0 || y !== 0 || !run.quirks.directionSurvivesStop) instance.direction = snap(directionOf(x, y)) % 360;
}

export function accelerate(run: Runner, instance: Instance, direction: number, amount: number): void {
  // Unlike those of `lengthdir_x`, these parts do not snap.
  const [length, angle] = [fround(amount), radians(direction)];
  const x = fround(instance.hspeed + fround(length * fround(Math.cos(angle))));
  deriveMotion(run, instance, x, fround(instance.vspeed - fround(length * fround(Math.sin(angle)))));
}

export function moveTo(instance: Instance, x: number, y: number): void {
  instance.x = fround(x);
  instance.y = fround(y);
}

/** One step's friction, gravity and movement. */
export function advance(run: Runner, instance: Instance): void {
  const { speed, friction } = instance;
  if (friction !== 0 && speed !== 0) {
    setSpeed(instance, speed > 0 ? Math.max(0, speed - friction) : Math.min(0, speed + friction));
  }
  if (instance.gravity !== 0) accelerate(run, instance, instance.gravityDirection, instance.gravity);
  instance.path?.advance(run, instance);
  if (instance.hspeed !== 0 || instance.vspeed !== 0) {
    moveTo(instance, instance.x + instance.hspeed, instance.y + instance.vspeed);
  }
}
