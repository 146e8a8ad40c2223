// GML that comes from outside a game, compiled against the game's own names.
import type { AssetKind } from '../game/bytecode.ts';
import type { AssetList, GameData } from '../game/game-data.ts';
import { scriptsByCallName } from '../game/scripts.ts';
import type { NamedAsset, SourceText } from '../game/source.ts';
import type { CodeUnit, CompiledGame, CompileInput } from './api.ts';
import { Compilation } from './compile.ts';

function assetsOf(game: GameData): Map<string, NamedAsset> {
  const lists: Partial<Record<AssetKind, AssetList<{ readonly name: string }>>> = {
    object: game.objects,
    sprite: game.sprites,
    sound: game.sounds,
    room: game.rooms,
    background: game.backgrounds,
    path: game.paths,
    font: game.fonts,
    timeline: game.timelines,
    shader: game.shaders,
    sequence: game.sequences,
    animcurve: game.animationCurves,
    particlesystem: game.particleSystems,
  };
  const assets = new Map<string, NamedAsset>();
  for (const [kind, list] of Object.entries(lists)) {
    for (const [index, asset] of list.entries()) if (asset) assets.set(asset.name, { kind: kind as AssetKind, index });
  }
  return assets;
}

/** A data file has no macros or enums, and of a project only the code that may declare one is read again. */
function inputOf(game: GameData): CompileInput {
  const { assets = assetsOf(game), texts = [], ...declared } = game.source ?? {};
  const declaring = texts.filter(({ text }) => /#macro|\b(enum|globalvar)\b/.test(text));
  return {
    ...declared,
    version: game.version,
    options: { copyOnWrite: game.options.copyOnWrite },
    assets,
    extensionFunctions: game.extensions.flatMap(({ files }) =>
      files.flatMap((it) => it.functions.map(({ name }) => name)),
    ),
    units: declaring.map((piece, at): CodeUnit => ({ name: `declarations_${at}`, kind: 'event', pieces: [piece] })),
  };
}

export class SnippetCompiler {
  private readonly compilation: Compilation;
  private readonly game: GameData;
  private count = 0;

  constructor(game: GameData) {
    this.game = game;
    this.compilation = new Compilation(inputOf(game));
    const { scripts, scriptFunctions } = this.compilation.symbols;
    for (const [name, index] of scriptsByCallName(game)) {
      scripts.set(name, index);
      scriptFunctions.set(name, name);
    }
  }

  /** As `compile`, but in a language that can declare functions, even if the game's is older. */
  compileFunctions(source: SourceText): Pick<CompiledGame, 'code' | 'scripts'> {
    const { game } = this;
    const hasFunctions = this.compilation.symbols.quirks.functionSyntax;
    const { compilation } = hasFunctions
      ? this
      : new SnippetCompiler({ ...game, version: [2, 3, 7], source: undefined });
    return compilation.add({ name: 'gml_Stubs', kind: 'event', pieces: [source] });
  }

  /** Its first entry is the snippet, and its scripts are the functions declared in it. Throws an `InputError`. */
  compile(source: SourceText): Pick<CompiledGame, 'code' | 'scripts'> {
    return this.compilation.add({ name: `gml_Eval_${++this.count}`, kind: 'event', pieces: [source] });
  }
}
