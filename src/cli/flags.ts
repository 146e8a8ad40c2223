import { type Command, InvalidArgumentError, Option } from 'commander';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : least < 0 ? '' : `, ${least} or more`;
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

/** Whole numbers between commas, in a form such as `X,Y`. */
export function numbersLike(form: string): (text: string) => number[] {
  return (text) => {
    const parts = text.split(',').map((part) => part.trim());
    if (parts.length === form.split(',').length && parts.every((part) => /^\d+$/.test(part))) return parts.map(Number);
    throw new InvalidArgumentError(`Expected whole numbers as ${form}.`);
  };
}

function fraction(text: string): number {
  if (/\d/.test(text) && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1.');
}

export function collectAmong(choices: readonly string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    if (text.split(',').every((choice) => choices.includes(choice))) return [...earlier, ...text.split(',')];
    throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
  };
}

export function shard(text: string): { index: number; count: number } {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected a part and the number of parts, from 1/3 to 3/3 for example.');
}

export const backendFlag = (): Option => new Option('--backend <name>', 'the rasteriser').choices(['exact', 'canvas']);
export const eagerFlag = ['--eager', 'rasterise every frame instead of on demand'] as const;
/** To commander, `--no-x` would be the field `x`. Here it is `noX`, as in a suite. */
function refusal(flags: string, description: string): Option {
  return Object.assign(new Option(flags, description), { negate: false });
}

export const noShortcutsFlag = (): Option =>
  refusal('--no-shortcuts', 'turn off every optimisation that could change a result');
export const noCacheFlag = (): Option => refusal('--no-cache', 'neither read nor write the cache');
export const allowUnknownFlag = ['--allow-unknown', 'go on past unknown functions'] as const;
export const allowFlag = ['--allow <id>', 'accept one notice, by its id; * is any text', collect] as const;
export const jsonFlag = ['--json', 'print one JSON object and nothing else'] as const;
export const stubFlag = [
  '--stub <names=value>',
  'give unknown functions a fixed result, as in "fmod_*=0"',
  collect,
] as const;
export const stubNativeFlag = ['--stub-native', 'every other native function returns 0 or ""'] as const;
export const strictFlag = [
  '--strict',
  'also fail on wrong numbers of arguments, and on writes to no instance',
] as const;
export const coverageFlag = ['--coverage <file>', 'write which GML ran, as lcov'] as const;
export const resultsFlag = ['--results <dir>', 'where a failure leaves its evidence (default: gmrun-results)'] as const;

export const runnerFlag = (): Option =>
  new Option('--runner <runner>', 'play on official, official=EXE, butterscotch=PATH or command=PATH').conflicts(
    'printUnknownFunctions',
  );
export const runnerLeadFlag = (): Option =>
  new Option('--runner-lead <n>', 'official: draw only from N frames before a picture; wrong for lasting surfaces')
    .argParser(wholeNumber(1, 2 ** 30))
    .conflicts('update');

export function addLoadFlags(command: Command): Command {
  return command
    .option('--gm-version <version>', 'override the detected GameMaker version')
    .option('--config <name>', "a source project's configuration")
    .addOption(noCacheFlag())
    .option('--limit <name=n>', 'change a limit, such as stepsPerFrame', collect);
}

export function addGameFlags(command: Command): Command {
  return addLoadFlags(command.option('--demo', 'take the example game, with its recording'));
}

/** How a game is played. */
export function addPlayFlags(command: Command): Command {
  return addGameFlags(command.optionsGroup('Options of a run:'))
    .option('--recording <file>', 'input to play back')
    .option('--seed <n>', "the game's first random seed (default: 0)", wholeNumber(-Number.MAX_SAFE_INTEGER))
    .addOption(new Option('--rng <name>', 'the random generator').choices(['official', 'butterscotch']))
    .option('--save-folder <dir>', 'saved files that the game starts with; only read')
    .option('--room <name>', 'go to this room once the first has started')
    .option('--eval <gml>', 'run this once the first room has started, before frame 1', collect)
    .addOption(backendFlag())
    .option(...eagerFlag)
    .addOption(noShortcutsFlag())
    .option(...allowUnknownFlag)
    .option(...allowFlag)
    .option(...stubFlag)
    .option(...stubNativeFlag)
    .option('--stubs <file>', 'a GML file whose functions stand in for native or absent ones')
    .option(...strictFlag)
    .option('--hide <object>', 'drop the draws of an object, or of "particles"', collect)
    .option('--os-type <name>', 'the virtual operating system (default: windows)')
    .option('--window-size <WxH>', "fix the window's size")
    .option('--display-size <WxH>', "the virtual display's size (default: 1920x1080)")
    .option('--language <code>', "the virtual platform's language (default: en)")
    .option('--game-args <text>', "the game's command line")
    .option('--env <K=V>', 'an environment variable for the game', collect)
    .addOption(
      new Option('--particles <stream>', "particles' random stream and rules").choices(['private', 'official']),
    )
    .option('--runner-assets <exe>', 'read the built-in font and particle shapes from an official runner')
    .option('--max-particles <n>', 'the cap for each particle system', wholeNumber(0))
    .option('--lose-surfaces-at <list>', 'free every surface before these frames', collect)
    .option('--repro <file>', "take the game and options from a failure's repro.json")
    .option(...jsonFlag);
}

/** With what is checked and written of one run. */
export function addRunFlags(command: Command): Command {
  return addPlayFlags(command)
    .option('--save-out <dir>', 'write what the game saved')
    .option('--expect <regex>', 'some line of output must match', collect)
    .option('--fail-on <regex>', 'no line of output may match', collect)
    .option('--until <regex>', 'stop after the frame in which a line matches', collect)
    .option('--dump-state <pattern>', 'write the room, instances and globals as JSON')
    .option('--trace <kind[=pattern]>', 'calls, events, instances, writes, random, draws or sounds', collect)
    .option('--trace-frames <list>', 'trace only these frames; 0 is the start', collect)
    .option('--trace-out <file>', 'write the trace as JSON Lines, instead of to stderr')
    .option(...coverageFlag)
    .option('--profile <file>', 'write the time of each GML function, as a .cpuprofile')
    .option('--print-unknown-functions', 'print the audit instead of running');
}

export function addComparisonFlags(command: Command): Command {
  const rectangle = numbersLike('X,Y,W,H');
  return command
    .optionsGroup('Options of a comparison:')
    .option('--tolerance <n>', 'allow this much in each channel', wholeNumber(0, 255))
    .option('--max-diff-pixels <n>', 'allow this many pixels beyond that', wholeNumber(0))
    .option('--ignore <X,Y,W,H>', 'skip a rectangle', (text, earlier: number[][] = []) => [...earlier, rectangle(text)])
    .option('--threshold <t>', "use pixelmatch's perceptual measure, from 0 to 1", fraction)
    .option('--ignore-antialiasing', 'with a threshold, skip anti-aliased pixels')
    .option(...resultsFlag);
}
