import type { GameData } from './game-data.ts';
import { instancesIn } from './ui-layers.ts';

function codeIndices(game: GameData): number[] {
  return [
    ...game.globalInit,
    ...game.gameEnd,
    ...game.scripts.map((script) => script?.code ?? -1),
    ...game.objects.flatMap((object) => object?.events.map(({ code }) => code) ?? []),
    ...game.timelines.flatMap((timeline) => timeline?.moments.map(({ code }) => code) ?? []),
    ...(game.uiLayers ?? [])
      .flatMap(({ root }) => instancesIn(root))
      .flatMap((it) => [it.creationCode, it.preCreateCode]),
    ...game.rooms.flatMap((room) =>
      room
        ? [room.creationCode, ...room.instances.flatMap((placed) => [placed.creationCode, placed.preCreateCode])]
        : [],
    ),
  ];
}

function isOwnAncestor(objects: GameData['objects'], index: number): boolean {
  let ancestor = objects[index]?.parent ?? -1;
  for (let left = objects.length; left > 0 && ancestor >= 0 && ancestor !== index; left--) {
    ancestor = objects[ancestor]?.parent ?? -1;
  }
  return ancestor === index;
}

/** The first reference between a game's parts that would keep it from running, in words. */
export function findBrokenReference(game: GameData): string | undefined {
  const code = codeIndices(game).find((index) => index >= game.code.length);
  if (code !== undefined) return `it uses code entry ${code}, which does not exist`;
  const room = game.general.roomOrder.find((index) => !game.rooms[index]);
  if (room !== undefined) return `its room order names room ${room}, which does not exist`;
  const looped = game.objects.find((_, index) => isOwnAncestor(game.objects, index));
  return looped && `the object ${looped.name} is its own ancestor`;
}
