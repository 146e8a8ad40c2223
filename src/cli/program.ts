import { Command, Option } from 'commander';
import { differenceKinds } from '../inspect/compare/kinds.ts';
import { packageFile } from '../io/package-files.ts';
import { readJson } from '../io/read-files.ts';
import type { GameFlags } from './choose-game.ts';
import {
  addComparisonFlags,
  addGameFlags,
  addLoadFlags,
  addPlayFlags,
  addRunFlags,
  allowFlag,
  allowUnknownFlag,
  backendFlag,
  collect,
  collectAmong,
  coverageFlag,
  eagerFlag,
  jsonFlag,
  noCacheFlag,
  noShortcutsFlag,
  numbersLike,
  resultsFlag,
  runnerFlag,
  runnerLeadFlag,
  shard,
  strictFlag,
  stubFlag,
  stubNativeFlag,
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
    .option('-u, --update', 'write goldens that are missing or differ')
    .addOption(runnerFlag())
    .addOption(runnerLeadFlag());
  plays(addComparisonFlags(render), async () => (await import('./commands/render.ts')).render);
  const run = program
    .command('run')
    .description("play some frames and print the game's output")
    .option('--frames <n>', 'how many frames to play (default: the whole recording)', wholeNumber(1))
    .addOption(runnerFlag());
  plays(run, async () => (await import('./commands/run.ts')).run);
  const explain = program
    .command('explain')
    .description('list the draw calls that made a pixel, and who issued each')
    .option('--frame <n>', 'the frame', wholeNumber(1))
    .option('--pixel <X,Y>', 'the pixel', numbersLike('X,Y'))
    .option(...surfaceFlag);
  plays(explain, async () => (await import('./commands/explain.ts')).explain);
  const compare = program
    .command('compare')
    .description('play two games in step, and stop at the first frame whose state, output or picture differs')
    .argument(...gameArgument)
    .argument('[other]', 'the game to compare it with (default: itself)')
    .option('--frames <n>', 'how many frames to play (default: the whole recording)', wholeNumber(1))
    .addOption(
      new Option('--skip <kind>', 'leave out a kind of difference')
        .choices(differenceKinds)
        .argParser(collectAmong(differenceKinds)),
    )
    .option('--skip-name <pattern>', 'leave out variables and objects of this name; * is any text', collect)
    .addOption(runnerFlag());
  addPlayFlags(addComparisonFlags(compare)).action((game, other, flags) =>
    finish(async () => (await import('./commands/compare.ts')).compare(terminal, game, other, flags)),
  );
  const record = program
    .command('record')
    .description('play in a browser, and save the recording, its goldens and a test')
    .option('--out <file>', 'the recording to write; the same file as --recording continues it')
    .option('--from <where>', 'play --recording as far as this frame or capture, then hand over (default: its end)')
    .option('--gamepad', 'connect a gamepad')
    .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', wholeNumber(0, 65535))
    .option('--force', 'replace the recording, its goldens and its test if they exist');
  plays(record, async () => (await import('./commands/record.ts')).record);
}

function addReadingCommands(program: Command, terminal: Terminal, finish: Finish): void {
  addGameFlags(program.command('audit'))
    .description('list what games need that gmrun lacks or only approximates')
    .argument('[game...]', 'games, or folders of games')
    .option(...stubFlag)
    .option(...stubNativeFlag)
    .option(...allowFlag)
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

function addReportFlags(command: Command): Command {
  const names = ['list', 'json', 'junit', 'github', 'html'];
  const reporter = new Option('--reporter <name>', 'may be repeated; files go to the results folder (default: list)');
  return command.addOption(reporter.choices(names).argParser(collectAmong(names))).option(...jsonFlag);
}

function addTestingCommands(program: Command, terminal: Terminal, finish: Finish): void {
  const test = addReportFlags(program.command('test'))
    .description('run a suite of golden-image tests')
    .argument('[suite]', "a suite file, or Butterscotch's tests.conf (default: the nearest gmrun.config.json)")
    .option('-u, --update', 'write goldens that are missing or differ')
    .option('--grep <regex>', 'only the tests whose names match')
    .option('--watch', 'run again the tests whose game, recording or suite changes')
    .option(...coverageFlag)
    .option('--list', 'name the tests instead of running them')
    .option('--workers <n>', 'how many tests run at once (default: one for each core)', wholeNumber(1))
    .option('--shard <I/N>', 'run one of N even parts', shard)
    .option('--skip-missing', 'skip tests whose game is missing')
    .option(
      '--timeout <seconds>',
      'stop a test after this long (default: 300, or 3600 with --runner)',
      wholeNumber(1, 2_000_000),
    )
    .addOption(runnerFlag())
    .addOption(runnerLeadFlag())
    .addOption(backendFlag())
    .option(...eagerFlag)
    .addOption(noShortcutsFlag())
    .addOption(noCacheFlag())
    .option(...strictFlag)
    .option(...allowUnknownFlag)
    .option(...allowFlag);
  addComparisonFlags(test).action((suite, flags) =>
    finish(async () => (await import('./commands/test.ts')).test(terminal, suite, flags)),
  );
  addReportFlags(program.command('merge-reports'))
    .description('join the results of shards')
    .argument('<file...>', 'the report.json of each shard')
    .option(...resultsFlag)
    .option('--coverage <file>', 'sum the coverage of shards that ran with --coverage')
    .action((files, flags) =>
      finish(async () => (await import('./commands/merge-reports.ts')).mergeReports(terminal, files, flags)),
    );
  program
    .command('accept')
    .description("make a failed run's actual pictures, output and state the goldens")
    .argument('[results]', 'a folder, or an archive from CI (default: gmrun-results)')
    .option('--grep <regex>', 'only the tests whose names match')
    .option('--frame <list>', 'only the pictures of these frames', collect)
    .option(...jsonFlag)
    .action((results, flags) =>
      finish(async () => (await import('./commands/accept.ts')).accept(terminal, results, flags)),
    );
  const explore = program
    .command('explore')
    .description('play by itself, and write a recording for each error and each room')
    .argument(...gameArgument)
    .option('--runs <n>', 'how many times to play (default: 100)', wholeNumber(1))
    .option('--frames <n>', 'how long each time (default: 600)', wholeNumber(1))
    .option('--out <dir>', 'where the recordings go (default: gmrun-explored)')
    .option('--force', 'replace recordings that are there');
  addPlayFlags(explore).action((game, flags) =>
    finish(async () => (await import('./commands/explore.ts')).explore(terminal, game, flags)),
  );
  const diff = program
    .command('diff')
    .description('compare two PNGs, two state dumps, two folders of either, or two games')
    .argument('<expected>')
    .argument('<actual>')
    .option(...jsonFlag);
  addComparisonFlags(diff).action((expected, actual, flags) =>
    finish(async () => (await import('./commands/diff.ts')).diff(terminal, expected, actual, flags)),
  );
  program
    .command('init')
    .description('start a suite and a CI workflow')
    .argument(...gameArgument)
    .option(...jsonFlag)
    .action((game, flags) => finish(async () => (await import('./commands/init.ts')).init(terminal, game, flags)));
}

/** Every command and flag. Mistakes are thrown as commander's errors. */
export function createProgram(terminal: Terminal, finish: Finish): Command {
  const { version, description } = readJson(packageFile('package.json')) as { version: string; description: string };
  const program = new Command('gmrun')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => terminal.printVerbatim(text), outputError: () => {} })
    .addHelpText('after', "\nTry: gmrun render --demo --frame 600\nWith no command, gmrun takes Butterscotch's flags.");
  addPlayingCommands(program, terminal, finish);
  addTestingCommands(program, terminal, finish);
  addReadingCommands(program, terminal, finish);
  return program;
}
