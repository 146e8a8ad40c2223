import { Command } from 'commander';
import { packageFile } from '../playback/package-files.ts';
import { readJson } from '../playback/read-files.ts';
import type { GameFlags } from './choose-game.ts';
import {
  addComparisonFlags,
  addGameFlags,
  addLoadFlags,
  addRunFlags,
  collect,
  jsonFlag,
  numbersLike,
  stubFlag,
  wholeNumber,
} from './flags.ts';
import type { Terminal } from './terminal.ts';

/** Hands over a command's work, which gives the exit code. Each command's module is loaded only then. */
export type Finish = (work: () => Promise<number>) => void;

const gameArgument = ['[game]', 'a data file, a project, or a folder or archive that holds one'] as const;
const surfaceFlag = [
  '--surface <id>',
  'take a surface, with its alpha; 0 is the application surface',
  wholeNumber(0),
] as const;

type Player = (terminal: Terminal, game: string | undefined, flags: GameFlags) => Promise<number>;

function addPlayingCommands(program: Command, terminal: Terminal, finish: Finish): void {
  const plays = (command: Command, load: () => Promise<Player>): Command =>
    addRunFlags(command.argument(...gameArgument)).action((game: string | undefined, flags: GameFlags) =>
      finish(async () => {
        if (!flags.printUnknownFunctions) return (await load())(terminal, game, flags);
        return (await import('./commands/audit.ts')).audit(terminal, game ? [game] : [], flags);
      }),
    );
  const render = program
    .command('render')
    .description('play to the last listed frame, and write or compare a PNG at each')
    .option('--frame <list>', "such as 9000, 1,60 or 600-9000:600 (default: the recording's captures)", collect)
    .option('--out <pattern>', '%d is the frame and %s its name; .gif gives an animation (default: frame-%d.png)')
    .option('--sheet <file>', 'write a contact sheet')
    .option(...surfaceFlag)
    .option('--golden <pattern>', 'compare with these pictures instead of writing')
    .option('-u, --update', 'write goldens that are missing or differ');
  plays(addComparisonFlags(render), async () => (await import('./commands/render.ts')).render);
  const run = program
    .command('run')
    .description("play some frames and print the game's output")
    .option('--frames <n>', 'how many frames to play', wholeNumber(1));
  plays(run, async () => (await import('./commands/run.ts')).run);
  const explain = program
    .command('explain')
    .description('list the draw calls that made a pixel, and who issued each')
    .option('--frame <n>', 'the frame', wholeNumber(1))
    .option('--pixel <X,Y>', 'the pixel', numbersLike('X,Y'))
    .option(...surfaceFlag);
  plays(explain, async () => (await import('./commands/explain.ts')).explain);
}

function addReadingCommands(program: Command, terminal: Terminal, finish: Finish): void {
  addGameFlags(program.command('audit'))
    .description('list what games need that gmrun lacks or only approximates')
    .argument('[game...]', 'games, or folders of games')
    .option(...stubFlag)
    .option(...jsonFlag)
    .action((games, flags) => finish(async () => (await import('./commands/audit.ts')).audit(terminal, games, flags)));
  addGameFlags(program.command('info'))
    .description("show a game's version with its evidence, its assets and its rooms")
    .argument(...gameArgument)
    .option(...jsonFlag)
    .action((game, flags) => finish(async () => (await import('./commands/info.ts')).info(terminal, game, flags)));
  addGameFlags(program.command('disassemble'))
    .description("list a game's bytecode")
    .argument(...gameArgument)
    .argument('[entry]', "a code entry's name, or part of it")
    .option(...jsonFlag)
    .action((_game, _entry, flags, { args }) =>
      finish(async () => (await import('./commands/disassemble.ts')).disassemble(terminal, args, flags)),
    );
  addLoadFlags(program.command('build'))
    .description('compile a 2.3 or later source project to a data file')
    .argument('<project>', 'a .yyp, or a folder or archive that holds one')
    .option('--out <file>', 'the data file', 'data.win')
    .option(...jsonFlag)
    .action((game, flags) => finish(async () => (await import('./commands/build.ts')).build(terminal, game, flags)));
}

/** Every command and flag. Mistakes are thrown as commander's errors. */
export function createProgram(terminal: Terminal, finish: Finish): Command {
  const { version, description } = readJson(packageFile('package.json')) as { version: string; description: string };
  const program = new Command('gmrun')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', "\nTry: gmrun render --demo --frame 600\nWith no command, gmrun takes Butterscotch's flags.");
  addPlayingCommands(program, terminal, finish);
  addReadingCommands(program, terminal, finish);
  return program;
}
