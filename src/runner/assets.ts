import type { Runner } from './runner.ts';

interface NamedAssets {
  readonly length: number;
  nameAt(index: number): string | undefined;
}

/** The kinds of asset, by the names of their handles. */
export const assetKinds = [
  'object',
  'sprite',
  'sound',
  'room',
  'path',
  'script',
  'font',
  'timeline',
  'shader',
  'sequence',
  'animcurve',
  'particlesystem',
  'tileset',
] as const;

function named(source: { length: number; get(index: number): { name: string } | undefined }): NamedAssets {
  return { length: source.length, nameAt: (index) => source.get(index)?.name };
}

function listed(list: readonly ({ name: string } | undefined)[]): NamedAssets {
  return { length: list.length, nameAt: (index) => list[index]?.name };
}

/** The assets of one kind as they now are, those made at run time included. */
export function assetsOf(run: Runner, kind: string): NamedAssets | undefined {
  const { game, graphics } = run;
  switch (kind) {
    case 'object':
      return listed(game.objects);
    case 'sprite':
      return named(graphics.sprites);
    case 'sound':
      return listed(game.sounds);
    case 'room':
      return named(run.rooms.assets);
    case 'path':
      return { length: run.paths.length, nameAt: (index) => run.paths.get(index)?.asset.name };
    case 'script':
      return { length: game.scripts.length, nameAt: (index) => game.scripts[index]?.name };
    case 'font':
      return { length: graphics.fonts.length, nameAt: (index) => graphics.fonts.get(index)?.asset.name };
    case 'timeline':
      return named(run.timelines);
    case 'shader':
      return listed(game.shaders);
    case 'sequence':
      return listed(game.sequences);
    case 'animcurve':
      return listed(game.animationCurves);
    case 'particlesystem':
      return listed(game.particleSystems);
    default:
      return kind === 'tileset' ? named(graphics.backgrounds) : undefined;
  }
}
