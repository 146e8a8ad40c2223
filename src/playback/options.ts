import { InputError } from '../game/errors.ts';
import { builtinConstants } from '../game/names/constants.ts';
import { parseVersion } from '../game/version.ts';
import { defaultFileBytes } from '../io/read-files.ts';
import { defaultSettings, type Limits, type Machine, type Settings, type Size } from '../runner/settings.ts';
import { Allowances } from './allowances.ts';
import { expandFrames } from './frame-list.ts';
import { listOf, pairsOf, wildcard } from './option-values.ts';
import type { Pairs, RunOptions } from './public.ts';
import { tracedKinds } from './trace-options.ts';
import { defaultWatchedLimits, type WatchedLimits } from './watchdog.ts';

export interface AllLimits extends Limits, WatchedLimits {
  readonly fileBytes: number;
  readonly unpackedBytes: number;
}

const largestWindowSide = 16384;

export function limitsOf({ limits, noShortcuts }: RunOptions, defaults: Partial<AllLimits> = {}): AllLimits {
  const all = {
    ...defaultSettings.limits,
    ...defaultWatchedLimits,
    // The reference path is that much slower, which is no sign of an endless loop.
    secondsPerFrame: defaultWatchedLimits.secondsPerFrame * (noShortcuts ? 100 : 1),
    fileBytes: defaultFileBytes,
    unpackedBytes: 2 ** 31,
    ...defaults,
  };
  for (const [name, text] of pairsOf(limits)) {
    const [, digits, unit] = /^(.*?)(?:([KMG])iB)?$/s.exec(String(text)) ?? [];
    const value = Number(digits) * (unit ? 1024 ** ('KMG'.indexOf(unit) + 1) : 1);
    if (!Object.hasOwn(all, name)) {
      throw new InputError(`there is no limit named "${name}"; the limits are ${Object.keys(all).join(', ')}`);
    }
    if (!(Number.isSafeInteger(value) && value > 0)) throw new InputError(`the ${name} limit must be a whole number`);
    Object.assign(all, { [name]: value });
  }
  return all;
}

export function sizeOf(size: RunOptions['windowSize']): Size | undefined {
  if (size === undefined) return undefined;
  const text = typeof size === 'string' ? size : size.join('x');
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= largestWindowSide) return { width, height };
  throw new InputError(`"${text}" is not a size; write one like 1280x720, with sides up to ${largestWindowSide}`);
}

export function osTypeOf(name: string | number = 0): number {
  if (/^-?\d+$/.test(String(name))) return Number(name);
  const plain = String(name).toLowerCase().replace(/^os_/, '');
  const usual = plain === 'macos' ? 'macosx' : plain === 'amazon' ? 'android' : plain;
  const constant = builtinConstants([2024, 14]).get(`os_${usual}`);
  if (constant) return constant.value;
  throw new InputError(`"${name}" is not an operating system; write one like windows, macosx, linux or android`);
}

/** Splits at spaces, except between quotes. */
export function splitArguments(text: string): string[] {
  return (text.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''));
}

function stubValue(text: string | undefined): number | string | boolean | undefined {
  if (text === undefined || text === 'undefined') return undefined;
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?\d*\.?\d+$/.test(text) ? Number(text) : text.replace(/^"(.*)"$/s, '$1');
}

/** Of several patterns that match a name, the last wins. */
export function stubsOf(stub: Pairs | undefined): Settings['stubFor'] {
  const stubs = pairsOf(stub).map(([pattern, text]) => {
    if (!/^[\w*@]+$/.test(pattern)) throw new InputError(`"${pattern}" is not a stub; write one like fmod_*=0`);
    return { names: wildcard(pattern), value: stubValue(text) };
  });
  return (name) => stubs.findLast(({ names }) => names.test(name));
}

function machineOf(options: RunOptions, hasGamepad: boolean): Machine {
  const { machine } = defaultSettings;
  const { gameArgs = [] } = options;
  return {
    ...machine,
    osType: osTypeOf(options.osType),
    windowSize: sizeOf(options.windowSize),
    displaySize: sizeOf(options.displaySize) ?? machine.displaySize,
    language: options.language ?? machine.language,
    gameArguments: typeof gameArgs === 'string' ? splitArguments(gameArgs) : gameArgs,
    environment: new Map(pairsOf(options.env).map(([name, value = '']) => [name, value])),
    hasGamepad,
  };
}

export function settingsOf(options: RunOptions, hasGamepad: boolean): Settings {
  return {
    ...defaultSettings,
    seed: options.seed ?? defaultSettings.seed,
    rng: options.rng ?? defaultSettings.rng,
    machine: machineOf(options, hasGamepad),
    limits: limitsOf(options),
    particles: options.particles ?? defaultSettings.particles,
    maxParticles: options.maxParticles,
    eager: options.eager === true || options.noShortcuts === true,
    shortcuts: options.noShortcuts !== true,
    hide: listOf(options.hide),
    allowUnknown: options.allowUnknown ?? false,
    stubsNative: options.stubNative === true,
    strict: options.strict === true,
    stubFor: stubsOf(options.stub),
  };
}

/** Throws for any option that a run would refuse, whatever the game. */
export function checkOptions(options: RunOptions): void {
  settingsOf(options, false);
  new Allowances(options);
  expandFrames(options.loseSurfacesAt);
  tracedKinds(options.trace);
  expandFrames(options.traceFrames, 0);
  if (options.gmVersion !== undefined) parseVersion(options.gmVersion);
}
