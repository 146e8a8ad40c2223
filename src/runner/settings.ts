import type { Yoga } from 'yoga-layout/load';
import type { Cache } from '../game/cache.ts';
import type { FileSource } from '../game/files.ts';
import type { Report } from '../game/notices.ts';
import type { RunnerAssets } from '../game/runner-assets.ts';
import type { Backend } from '../graphics/backend.ts';
import type { NativeFunction, NativeVariable } from '../vm/host.ts';
import type { Translations } from '../vm/translate/translations.ts';
import { defaultVmLimits, type VmLimits } from '../vm/vm.ts';
import type { Runner } from './runner.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The virtual platform. */
export interface Machine {
  /** The value of `os_type`. */
  readonly osType: number;
  /** Fixes the window's size, whatever the game asks for. */
  readonly windowSize?: Size;
  readonly displaySize: Size;
  readonly language: string;
  readonly gameArguments: readonly string[];
  readonly environment: ReadonlyMap<string, string>;
  readonly hasGamepad: boolean;
}

export interface Limits extends VmLimits {
  readonly instances: number;
  /** Also the most cells of a grid or a tile map. */
  readonly bufferBytes: number;
  readonly particlesPerSystem: number;
}

export interface Settings {
  readonly seed: number;
  readonly rng: 'official' | 'butterscotch';
  /** Whose random stream and rules particles follow. */
  readonly particles: 'private' | 'official';
  readonly machine: Machine;
  readonly limits: Limits;
  /** Takes the place of `particlesPerSystem`, and drops particles where that would end the run. */
  readonly maxParticles?: number;
  readonly eager: boolean;
  /** False selects the plain twin of every optimisation that could change a result. */
  readonly shortcuts: boolean;
  /** Object names, and `particles`. */
  readonly hide: readonly string[];
  readonly allowUnknown: boolean;
  readonly stubsNative: boolean;
  readonly strict: boolean;
  /** The fixed result for an unknown function, if it has one. */
  stubFor(name: string): { readonly value: number | string | boolean | undefined } | undefined;
}

/** All that a run can see or touch outside itself. */
export interface HostServices {
  readonly gameFolder: FileSource;
  readonly saveFolder?: FileSource;
  readonly runnerAssets?: RunnerAssets;
  /** Lays out flex panels. */
  readonly yoga?: Yoga;
  readonly backend: Backend;
  readonly cache?: Cache;
  readonly translations?: Translations;
  /** One `show_debug_message`. */
  print(text: string): void;
  readonly notice: Report;
  /** Told now and then of the frame's steps so far, first of 0. Throws if the game takes too much time or memory. */
  watch?(steps: number): void;
}

/** The builtins of one version. */
export interface Library {
  function(name: string): NativeFunction<Runner> | undefined;
  /** True for a function of other versions that this one's runner does not have. */
  isOfOtherVersions(name: string): boolean;
  variable(name: string): NativeVariable<Runner> | undefined;
}

export const defaultSettings: Settings = {
  seed: 0,
  rng: 'official',
  particles: 'private',
  machine: {
    osType: 0,
    displaySize: { width: 1920, height: 1080 },
    language: 'en',
    gameArguments: [],
    environment: new Map(),
    hasGamepad: false,
  },
  limits: { ...defaultVmLimits, instances: 1_000_000, bufferBytes: 2 ** 29, particlesPerSystem: 2 ** 20 },
  eager: false,
  shortcuts: true,
  hide: [],
  allowUnknown: false,
  stubsNative: false,
  strict: false,
  stubFor: () => undefined,
};
