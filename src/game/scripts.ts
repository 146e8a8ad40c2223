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
