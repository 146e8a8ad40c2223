import { hsvColour, white } from '../graphics/colour.ts';
import { nearestEven } from './maths.ts';
import type { ParticleRandom } from './random.ts';

/** `values` holds one to three colours, or a least and a most for each of three components. */
export interface Colouring {
  readonly mode: 'stops' | 'mix' | 'rgb' | 'hsv';
  readonly values: readonly number[];
}

type Chance = Pick<ParticleRandom, 'unit' | 'range'>;

export function mix(from: number, to: number, amount: number): number {
  if (from === to) return from;
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= nearestEven(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  }
  return mixed;
}

export function multiply(colour: number, tint: number): number {
  if (tint === white) return colour;
  let product = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    product |= ((((colour >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  }
  return product;
}

function component(random: Chance, bounds: readonly number[], at: number): number {
  return Math.min(255, Math.max(0, Math.trunc(random.range(bounds[at], bounds[at + 1]))));
}

export function colourAtBirth({ mode, values }: Colouring, random: Chance): number {
  if (mode === 'stops') return values[0];
  if (mode === 'mix') return mix(values[0], values[1], random.unit());
  const first = component(random, values, 0);
  const second = component(random, values, 2);
  const third = component(random, values, 4);
  return mode === 'hsv' ? hsvColour(first, second, third) : first | (second << 8) | (third << 16);
}
