const radiansPerDegree = Math.PI / 180;

/** Exactly 0 at right angles, so that a particle sent straight down never leaves its column. */
export function cosine(degrees: number): number {
  const value = Math.cos(degrees * radiansPerDegree);
  return Math.abs(value) < 1e-14 ? 0 : value;
}

export function sine(degrees: number): number {
  const value = Math.sin(degrees * radiansPerDegree);
  return Math.abs(value) < 1e-14 ? 0 : value;
}

export function degreesOf(cos: number, sin: number): number {
  return Math.atan2(sin, cos) / radiansPerDegree;
}

export function nearestEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 ? rounded & ~1 : rounded;
}

/** A triangle wave from -1 up to 1 and back. */
function wave(time: number, period: number): number {
  const turns = time / period;
  return 1 - Math.abs(4 * (turns - Math.floor(turns)) - 2);
}

export const directionWave = (age: number, seed: number): number => wave(age + 3 * seed, 24);
export const speedWave = (age: number, seed: number): number => wave(age + 4 * seed, 20);
export const orientationWave = (age: number, seed: number): number => wave(age + 2 * seed, 16);
export const sizeWave = (age: number, seed: number): number => wave(age + seed, 16);
