import type { AssetKind } from './bytecode.ts';

export interface SourceText {
  /** As errors should name it: relative to the project. */
  readonly file: string;
  readonly text: string;
  /** The line of `file` on which `text` starts. The default is 1. */
  readonly firstLine?: number;
}

export interface NamedAsset {
  readonly kind: AssetKind;
  /** For a room instance, its id (100000 or more). */
  readonly index: number;
}

export interface ExtraMacro {
  readonly name: string;
  /** GML text. */
  readonly value: string;
  /** Where it was declared, for errors. */
  readonly file?: string;
}

/** What compiling takes away from a project, and GML from outside may still name. */
export interface ProjectSource {
  readonly assets: ReadonlyMap<string, NamedAsset>;
  readonly macros: readonly ExtraMacro[];
  readonly configurations: readonly string[];
  readonly texts: readonly SourceText[];
}
