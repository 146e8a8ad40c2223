import type { GameData } from '../../game/game-data.ts';
import { Outputs } from '../../io/write-files.ts';
import { describeGaps } from '../../job/describe.ts';
import { ExitCode } from '../../job/job.ts';
import { outcomeOf } from '../../job/outcome.ts';
import { encodePng } from '../../media/png.ts';
import { loadGame } from '../../playback/index.ts';
import {
  type ButterscotchArguments,
  butterscotchCommand,
  parseButterscotchArguments,
} from '../../suite/butterscotch/arguments.ts';
import { playAsButterscotch } from '../../suite/butterscotch/play.ts';
import { checkWords } from '../check-words.ts';
import { chooseJob } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

function listRooms({ rooms, objects }: GameData): string[] {
  return rooms.flatMap((room, index) => [
    `[${index}] ${room ? `${room.name} ()` : '<absent>'}`,
    ...(room?.instances ?? []).map(
      ({ object, x, y }, at) => `  [${at}] ${objects[object]?.name ?? '<no object>'} (x=${x},y=${y})`,
    ),
  ]);
}

function listObjects({ objects, sprites, code }: GameData): string[] {
  const named = (asset: { name: string } | undefined, index: number): string =>
    asset ? `${asset.name} (${index})` : 'none';
  return objects.flatMap((object, index) => {
    if (!object) return [];
    const { name, parent, sprite, solid, persistent, visible, depth, events } = object;
    const fields = {
      Parent: named(objects[parent], parent),
      Sprite: named(sprites[sprite], sprite),
      Solid: Number(solid),
      Persistent: Number(persistent),
      Visible: Number(visible),
      Depth: depth,
    };
    return [
      `[${index}] ${name}:`,
      ...Object.entries(fields).map(([field, value]) => `  ${field}: ${value}`),
      `  Events (${events.length}):`,
      ...events.map((event) => `    ${code[event.code]?.name ?? `empty event ${event.type}.${event.subtype}`}`),
    ];
  });
}

function listingOf(data: GameData, args: ButterscotchArguments): string[] {
  return [
    ...(args.printRooms ? listRooms(data) : []),
    ...(args.printObjects ? listObjects(data) : []),
    ...(args.printDeclaredFunctions ? data.code.flatMap((entry, at) => (entry ? `[${at}] ${entry.name}` : [])) : []),
  ];
}

async function play(terminal: Terminal, game: string, args: ButterscotchArguments): Promise<number> {
  const outputs = new Outputs();
  outputs.protect(args.playbackInputs);
  if (args.exitAtFrame === undefined) terminal.warn('without --exit-at-frame, the game plays until it ends itself');
  const { playback, error } = await playAsButterscotch(game, args, {
    notice: terminal.notice,
    progress: terminal.progress,
    onRead: (path) => outputs.protect(path),
    line: (text) => terminal.print(text),
    state: (file, text) => (file ? outputs.write(file, text) : terminal.json(JSON.parse(text))),
    picture(file, picture, { doubts }): void {
      outputs.write(file, encodePng(picture));
      if (doubts.length > 0) terminal.warn(`${file} may be wrong: ${describeGaps(doubts)}`);
    },
  });
  if (error) terminal.tell(`error: ${error.message}`);
  return outcomeOf(playback, error, []).exitCode;
}

export async function butterscotch(terminal: Terminal, words: readonly string[]): Promise<number> {
  checkWords(butterscotchCommand(), words);
  const { game: named, ...args } = parseButterscotchArguments(words);
  if (args.printUnknownFunctions) return (await import('./audit.ts')).audit(terminal, named ? [named] : [], args);
  const { game } = await chooseJob(named, { demo: args.demo });
  if (!args.printRooms && !args.printObjects && !args.printDeclaredFunctions) return play(terminal, game, args);
  terminal.print(listingOf((await loadGame(game, args, terminal.loading)).data, args).join('\n'));
  return ExitCode.passed;
}
