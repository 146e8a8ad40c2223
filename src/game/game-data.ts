import type { CodeEntry } from './bytecode.ts';
import type { EffectDefinition } from './effects.ts';
import type { GameOptions, GeneralInfo } from './general.ts';
import type {
  BackgroundAsset,
  FontAsset,
  ShaderAsset,
  SpriteAsset,
  TextureGroup,
  TexturePage,
  TextureRegion,
} from './images.ts';
import type { Notice } from './notices.ts';
import type { ObjectAsset } from './objects.ts';
import type { ParticleEmitterAsset, ParticleSystemAsset } from './particles.ts';
import type { RoomAsset } from './rooms.ts';
import type { AnimationCurveAsset, SequenceAsset } from './sequences.ts';
import type { ProjectSource } from './source.ts';
import type { UiLayerAsset } from './ui-layers.ts';
import type { GmVersion } from './version.ts';

/** Assets by index. Newer compilers leave a hole where they drop an unused asset. */
export type AssetList<Asset> = readonly (Asset | undefined)[];

export interface SoundAsset {
  readonly name: string;
  readonly fileName: string;
  readonly volume: number;
  readonly pitch: number;
  readonly audioGroup: number;
  /** In seconds. Present only where the sound's file is missing and its project recorded the length. */
  readonly duration?: number;
  /** The encoded sound, or undefined when its file is missing. Read on demand. */
  bytes(): Uint8Array | undefined;
}

export interface PathAsset {
  readonly name: string;
  readonly smooth: boolean;
  readonly closed: boolean;
  readonly precision: number;
  readonly points: readonly { readonly x: number; readonly y: number; readonly speed: number }[];
}

/**
 * From 2.3 a script file is listed under its own name, with its `gml_GlobalScript_` entry as code, and each function
 * under the name of its code entry, such as `gml_Script_move`.
 */
export interface ScriptAsset {
  readonly name: string;
  /** Index into `GameData.code`, or -1. */
  readonly code: number;
  readonly isConstructor: boolean;
}

export interface TimelineAsset {
  readonly name: string;
  readonly moments: readonly { readonly step: number; readonly code: number }[];
}

export interface ExtensionFile {
  readonly name: string;
  /** A file that is copied only to other targets is `elsewhere`. */
  readonly kind: 'gml' | 'native' | 'elsewhere';
  /** Names of functions, or empty. */
  readonly initFunction: string;
  readonly cleanUpFunction: string;
  readonly functions: readonly {
    readonly name: string;
    readonly externalName: string;
    readonly returnsString?: boolean;
  }[];
}

export interface ExtensionAsset {
  readonly name: string;
  readonly version: string;
  readonly files: readonly ExtensionFile[];
  readonly options: ReadonlyMap<string, string>;
}

/** A loaded game. It is read-only, so runs may share it. */
export interface GameData {
  readonly version: GmVersion;
  /** One sentence for each finding that led to `version`. */
  readonly versionEvidence: readonly string[];
  /** Neither the user nor the game stated `version`, so the true one may be a few releases away. */
  readonly isVersionInferred?: boolean;
  readonly bytecodeVersion: number;
  readonly general: GeneralInfo;
  readonly options: GameOptions;
  readonly texturePages: readonly TexturePage[];
  readonly textureGroups: readonly TextureGroup[];
  readonly sprites: AssetList<SpriteAsset>;
  readonly backgrounds: AssetList<BackgroundAsset>;
  /** The particle shapes that a data file carries, by file name. Undefined for a project, whose build would add them. */
  readonly embeddedImages?: readonly { readonly name: string; readonly region: TextureRegion | undefined }[];
  readonly fonts: AssetList<FontAsset>;
  readonly shaders: AssetList<ShaderAsset>;
  /** The layer filters and effects that it carries. */
  readonly effects?: readonly EffectDefinition[];
  readonly sounds: AssetList<SoundAsset>;
  readonly audioGroups: readonly string[];
  readonly paths: AssetList<PathAsset>;
  readonly scripts: AssetList<ScriptAsset>;
  readonly timelines: AssetList<TimelineAsset>;
  readonly objects: AssetList<ObjectAsset>;
  readonly rooms: AssetList<RoomAsset>;
  /** The first is drawn on top. Only a source project has them. */
  readonly uiLayers?: readonly UiLayerAsset[];
  readonly sequences: AssetList<SequenceAsset>;
  readonly animationCurves: AssetList<AnimationCurveAsset>;
  readonly particleSystems: AssetList<ParticleSystemAsset>;
  readonly particleEmitters: AssetList<ParticleEmitterAsset>;
  readonly extensions: readonly ExtensionAsset[];
  /** Tags by asset name. */
  readonly tags: ReadonlyMap<string, readonly string[]>;
  readonly code: AssetList<CodeEntry>;
  /** Only a source project has it. */
  readonly source?: ProjectSource;
  /** The variables of the code as a data file lists them, which decides their ids. */
  readonly variableNames?: () => readonly string[];
  /** Those that a data file's code names. */
  readonly functionNames?: () => readonly string[];
  /** Indices into `code`: what runs before the first room, and when the game ends. */
  readonly globalInit: readonly number[];
  readonly gameEnd: readonly number[];
  /** Things in the game that change its picture but that the loader could not represent. The audit lists them. */
  readonly unsupported: readonly Notice[];
}
