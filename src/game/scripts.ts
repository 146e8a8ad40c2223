import type { GameData } from './game-data.ts';

const functionPrefix = 'gml_Script_';

/** The index in `scripts` of each name that a call instruction may use for the game's own code. */
export function scriptsByCallName(game: GameData): ReadonlyMap<string, number> {
  const scripts = new Map<string, number>();
  game.scripts.forEach((script, index) => {
    if (!script) return;
    const codeName = game.code[script.code]?.name ?? functionPrefix + script.name;
    if (codeName.startsWith(functionPrefix)) scripts.set(codeName.slice(functionPrefix.length), index);
    else if (!scripts.has(script.name)) scripts.set(script.name, index);
    scripts.set(codeName, index);
  });
  for (const file of game.extensions.flatMap((extension) => extension.files)) {
    for (const { name, externalName } of file.kind === 'gml' ? file.functions : []) {
      const index = scripts.get(externalName);
      if (index !== undefined && !scripts.has(name)) scripts.set(name, index);
    }
  }
  return scripts;
}

/** A function whose code is not GML. */
export interface NativeDeclaration {
  /** The library that holds it. */
  readonly file: string;
  readonly returnsString: boolean;
  /** It is copied only to other targets, so here a call of it does nothing. */
  readonly isElsewhere?: boolean;
}

export function extensionFunctions({ extensions }: GameData): Map<string, NativeDeclaration> {
  const declared = new Map<string, NativeDeclaration>();
  for (const { name: file, kind, functions } of extensions.flatMap(({ files }) => files)) {
    for (const { name, returnsString = false } of kind === 'gml' ? [] : functions) {
      // A function may be declared once for each target.
      if (kind === 'native' || !declared.has(name))
        declared.set(name, { file, returnsString, isElsewhere: kind === 'elsewhere' });
    }
  }
  return declared;
}
