import { hsvColour } from '../../graphics/colour.ts';
import type { Runner } from '../../runner/runner.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { float, int, parameter, toInt, toReal } from '../kit/parameters.ts';
import { colour } from './parameters.ts';

const { fround } = Math;

const mergedColour = parameter((value, run) =>
  run.quirks.signedMergeColours && Math.abs(toReal(value, run)) >= 2 ** 31 ? 0 : toInt(value, run),
);

function channelsOf(packed: number): number[] {
  return [packed & 255, (packed >> 8) & 255, (packed >> 16) & 255];
}

/** The amount is not clamped. */
export function mergeColours(from: number, to: number, amount: number): number {
  let merged = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const mixed = fround(fround(((from >> shift) & 255) * fround(1 - amount)) + fround(((to >> shift) & 255) * amount));
    merged |= (roundHalfEven(mixed) & 255) << shift;
  }
  return merged;
}

function fromHsv(run: Runner, ...given: number[]): number {
  const [hue, saturation, value] = given.map((part) =>
    Math.min(255, Math.max(0, run.quirks.wholeHsv ? Math.trunc(part) : part)),
  );
  return hsvColour(hue, saturation, value);
}

function hueOf(packed: number): number {
  const [red, green, blue] = channelsOf(packed);
  const brightest = Math.max(red, green, blue);
  const range = brightest - Math.min(red, green, blue);
  if (range === 0) return 0;
  let sector = 4 + (red - green) / range;
  if (brightest === red) sector = 6 + (green - blue) / range;
  else if (brightest === green) sector = 2 + (blue - red) / range;
  return ((sector % 6) * 255) / 6;
}

function saturationOf(packed: number): number {
  const brightest = Math.max(...channelsOf(packed));
  return brightest === 0 ? 0 : (255 * (brightest - Math.min(...channelsOf(packed)))) / brightest;
}

function hsvResult(run: Runner, part: number): number {
  return run.quirks.wholeHsv ? Math.round(part) : fround(part);
}

export const colourBuiltins: readonly Builtin[] = [
  builtin(
    'make_colour_rgb make_colour',
    [int, int, int],
    (_, red, green, blue) => red + green * 0x100 + blue * 0x10000,
  ),
  builtin('make_colour_hsv', [float, float, float], fromHsv),
  builtin('merge_colour', [mergedColour, mergedColour, float], (_, from, to, amount) => mergeColours(from, to, amount)),
  builtin('colour_get_red', [colour], (_, packed) => packed & 255),
  builtin('colour_get_green', [colour], (_, packed) => (packed >> 8) & 255),
  builtin('colour_get_blue', [colour], (_, packed) => (packed >> 16) & 255),
  builtin('colour_get_hue', [colour], (run, packed) => hsvResult(run, hueOf(packed))),
  builtin('colour_get_saturation', [colour], (run, packed) => hsvResult(run, saturationOf(packed))),
  builtin('colour_get_value', [colour], (_, packed) => Math.max(...channelsOf(packed))),
];
