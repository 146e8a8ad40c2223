// Lengths and directions in the runner's 32-bit arithmetic. The last bit matters: motion adds it up on every step.

import type { Quirks } from '../game/quirks/index.ts';

const { fround } = Math;
const pi = fround(Math.PI);

/** A number derived from another becomes whole when it nearly is. */
export function snap(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 0.0001 ? whole + 0 : value;
}

/** As `snap`, but only towards zero: `lengthdir_x(10, 60)` stays just under 5. */
export function dropTinyFraction(value: number): number {
  const whole = Math.trunc(value);
  return Math.abs(value - whole) < 0.0001 ? whole + 0 : value;
}

export function radians(degrees: number): number {
  return fround(fround(fround(degrees) * pi) / 180);
}

export function lengthOf(x: number, y: number): number {
  return fround(Math.sqrt(fround(fround(x * x) + fround(y * y))));
}

/** A 64-bit runner's sine, `quarters` of a turn on. Its series stops at the ninth power, which shows near a diagonal. */
function shortSine(angle: number, quarters: number): number {
  const turns = Math.round(angle / (Math.PI / 2));
  const rest = angle - turns * (Math.PI / 2);
  const square = rest * rest;
  const quadrant = (turns + quarters) & 3;
  const value =
    quadrant & 1
      ? Math.cos(rest)
      : rest + rest * square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square / 362880)));
  return quadrant & 2 ? -value : value;
}

export class Geometry {
  private readonly isWide: boolean;
  private readonly hasShortSine: boolean;

  constructor(quirks: Quirks) {
    this.isWide = quirks.wideIntermediates;
    this.hasShortSine = !quirks.runnerIs32Bit;
  }

  /** What becomes of a result in the middle of an expression. */
  narrow(value: number): number {
    return this.isWide ? value : fround(value);
  }

  cos(degrees: number): number {
    const angle = this.radians(degrees);
    return fround(this.hasShortSine ? shortSine(angle, 1) : Math.cos(angle));
  }

  sin(degrees: number): number {
    const angle = this.radians(degrees);
    return fround(this.hasShortSine ? shortSine(angle, 0) : Math.sin(angle));
  }

  /** The horizontal part of a length in a direction. */
  lengthX(length: number, direction: number, settle: (part: number) => number = snap): number {
    return settle(fround(fround(length) * this.cos(direction)));
  }

  lengthY(length: number, direction: number, settle: (part: number) => number = snap): number {
    return settle(fround(-fround(length) * this.sin(direction)));
  }

  /** The direction of a vector, anticlockwise from 0 up to 360. */
  directionOf(x: number, y: number): number {
    if (x === 0) return y > 0 ? 270 : y < 0 ? 90 : 0;
    const clockwise = fround(this.narrow(180 * fround(Math.atan2(y, x))) / pi);
    return clockwise <= 0 ? 0 - clockwise : fround(360 - clockwise);
  }

  lengthOf(x: number, y: number): number {
    return fround(Math.sqrt(fround(this.narrow(x * x) + this.narrow(y * y))));
  }

  private radians(degrees: number): number {
    return fround(this.narrow(fround(degrees) * pi) / 180);
  }
}
