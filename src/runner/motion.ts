import { snap } from './geometry.ts';
import type { Instance } from './instance.ts';
import type { Runner } from './runner.ts';

const { fround } = Math;

export function setSpeed(run: Runner, instance: Instance, speed: number): void {
  instance.speed = fround(speed);
  instance.hspeed = run.geometry.lengthX(instance.speed, instance.direction);
  instance.vspeed = run.geometry.lengthY(instance.speed, instance.direction);
}

export function setDirection(run: Runner, instance: Instance, direction: number): void {
  const turned = fround(direction) % 360;
  instance.direction = turned < 0 && !run.quirks.negativeDirectionStays ? fround(turned + 360) % 360 : turned + 0;
  setSpeed(run, instance, instance.speed);
}

export function setVelocity(run: Runner, instance: Instance, hspeed: number, vspeed: number): void {
  const x = fround(hspeed);
  const y = fround(vspeed);
  if (x !== instance.hspeed || y !== instance.vspeed) deriveMotion(run, instance, x, y);
}

function deriveMotion(run: Runner, instance: Instance, x: number, y: number): void {
  instance.hspeed = x;
  instance.vspeed = y;
  instance.speed = snap(run.geometry.lengthOf(x, y));
  if (x !== 0 || y !== 0 || !run.quirks.directionSurvivesStop)
    instance.direction = snap(run.geometry.directionOf(x, y)) % 360;
}

export function accelerate(run: Runner, instance: Instance, direction: number, amount: number): void {
  // Unlike those of `lengthdir_x`, these parts do not snap.
  const { geometry } = run;
  const length = fround(amount);
  const x = fround(instance.hspeed + geometry.narrow(length * geometry.cos(direction)));
  deriveMotion(run, instance, x, fround(instance.vspeed - geometry.narrow(length * geometry.sin(direction))));
}

export function moveTo(instance: Instance, x: number, y: number): void {
  instance.x = fround(x);
  instance.y = fround(y);
}

/** One step's friction, gravity and movement. */
export function advance(run: Runner, instance: Instance): void {
  const { speed, friction } = instance;
  if (friction !== 0 && speed !== 0) {
    setSpeed(run, instance, speed > 0 ? Math.max(0, speed - friction) : Math.min(0, speed + friction));
  }
  if (instance.gravity !== 0) accelerate(run, instance, instance.gravityDirection, instance.gravity);
  instance.path?.advance(run, instance);
  if (instance.hspeed !== 0 || instance.vspeed !== 0) {
    moveTo(instance, instance.x + instance.hspeed, instance.y + instance.vspeed);
  }
}
