// The model that the readers in formats/ give and the loaders in assets/ take. There is one reader for each generation
// of project file, and one loader for each kind of asset.

import type { AssetKind } from '../game/bytecode.ts';
import type { EffectDefinition } from '../game/effects.ts';
import type { GameOptions, GeneralInfo } from '../game/general.ts';
import type { Notice } from '../game/notices.ts';
import type { GmVersion } from '../game/version.ts';
import type { ExtraMacro } from '../gml/index.ts';
import type { Fields } from './fields.ts';
import type { UnfollowedOption } from './unfollowed-options.ts';

export type ResourceKind = Exclude<AssetKind, 'instance'> | 'extension' | 'roomui';

export interface Resource {
  readonly kind: ResourceKind;
  readonly name: string;
  /** What references call it: a GUID in 2.0, and otherwise its name. */
  readonly id: string;
  /** Its file, relative to the project. */
  readonly path: string;
  readonly fields: Fields;
}

export interface TextureSettings {
  readonly name: string;
  readonly id: string;
  readonly crop: boolean;
  readonly border: number;
  readonly mipmapped?: boolean;
  readonly isDynamic?: boolean;
}

/** `.project.gmx`, the `.yyp` of 2.0 to 2.2, and the `.yyp` from 2.3 on. */
export type Generation = 'gmx' | 'guids' | 'paths';

/** What a project file and its options say, the same for every generation. */
export interface Project {
  readonly generation: Generation;
  readonly version: GmVersion;
  readonly versionEvidence: string;
  /** The project names the release that saved it. */
  readonly statesVersion?: boolean;
  /** In the order that gives each its index. */
  readonly resources: readonly Resource[];
  /** Ids of rooms. */
  readonly roomOrder: readonly string[];
  /** The chosen configuration, then its parent, and so on. */
  readonly configurations: readonly string[];
  readonly general: Pick<GeneralInfo, 'name' | 'displayName' | 'gameId' | 'gameSpeed'>;
  readonly options: GameOptions;
  readonly shortCircuit: boolean;
  readonly macros: readonly ExtraMacro[];
  readonly unfollowedOptions?: readonly UnfollowedOption[];
  readonly pageSize: number;
  /** The first is the default. */
  readonly textureGroups: readonly TextureSettings[];
  readonly audioGroups: readonly { readonly name: string; readonly id: string }[];
  /** Paths relative to the project. */
  readonly includedFiles: readonly string[];
  /** Included files that are copied only to other targets. */
  readonly excludedFiles?: readonly string[];
  /** The filters and effects of its prefabs. */
  readonly effects?: readonly EffectDefinition[];
  /** Particle emitters shared by the whole project. */
  readonly libraryEmitters: readonly Fields[];
  readonly unsupported: readonly Notice[];
}
