import type { CodeEntry } from '../game/bytecode.ts';
import type { ScriptAsset } from '../game/game-data.ts';
import type { ExtraMacro, NamedAsset, SourceText } from '../game/source.ts';
import type { GmVersion } from '../game/version.ts';

export type { ExtraMacro, NamedAsset, SourceText };

export interface CodeUnit {
  /** The code entry's name, such as `gml_Object_o_Step_0`, `gml_Script_move` or, from 2.3, `gml_GlobalScript_move`. */
  readonly name: string;
  /** Creation code and timeline moments count as events. */
  readonly kind: 'script' | 'event';
  /** The script asset's name. */
  readonly scriptName?: string;
  /** Compiled one after the other into one entry. Each must be whole statements. They share their locals. */
  readonly pieces: readonly SourceText[];
  /** Units whose top-level functions it stores in `self`, once its own code has run. */
  readonly bindsFunctionsOf?: readonly number[];
}

export interface CompileInput {
  readonly version: GmVersion;
  /** By default `copyOnWrite` is off (it is always on before 2022.2) and `shortCircuit` is on. */
  readonly options?: { readonly copyOnWrite?: boolean; readonly shortCircuit?: boolean };
  /** The chosen configuration, then its parent, and so on. */
  readonly configurations?: readonly string[];
  /** Assets and room instances by name. Scripts need not be listed: they are numbered in the order of their units. */
  readonly assets?: ReadonlyMap<string, NamedAsset>;
  /** 1.4 constants, macros of extensions, audio groups by index, and `GM_version` or the like. A `#macro` of the same name wins. */
  readonly macros?: readonly ExtraMacro[];
  /** Functions of extensions, which are called by name. */
  readonly extensionFunctions?: readonly string[];
  readonly units: readonly CodeUnit[];
}

export interface CompiledGame {
  /** Each unit's entry, followed by those of the functions declared in it. */
  readonly code: readonly CodeEntry[];
  /** For each unit, its index in `code`. */
  readonly unitEntries: readonly number[];
  /** All of `GameData.scripts`: the script units in their order, then every declared function. */
  readonly scripts: readonly ScriptAsset[];
  /** All of `GameData.globalInit`: from 2.3 the script units, then any code given to `gml_pragma("global", ...)`. */
  readonly globalInit: readonly number[];
}
