import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../game/errors.ts';

/** Butterscotch's headless flags. */
export interface ButterscotchArguments {
  readonly game?: string;
  readonly playbackInputs?: string;
  readonly exitAtFrame?: number;
  readonly screenshot?: string;
  readonly screenshotAtFrame?: readonly number[];
  readonly screenshotSurfaces?: string;
  readonly screenshotSurfacesAtFrame?: readonly number[];
  readonly dumpFrameJson?: readonly number[];
  readonly dumpFrameJsonFile?: string;
  readonly seed?: number;
  readonly rng: 'official' | 'butterscotch';
  readonly saveFolder?: string;
  readonly osType?: string;
  readonly gameArgs?: string;
  readonly windowSize?: string;
  readonly printRooms?: boolean;
  readonly printObjects?: boolean;
  readonly printDeclaredFunctions?: boolean;
  readonly printUnknownFunctions?: boolean;
  /** gmrun's own, for the audit. */
  readonly json?: boolean;
  readonly demo?: boolean;
  readonly stub?: readonly string[];
  readonly gmVersion?: string;
}

const switches = `headless lazy-textures lazy-rooms disable-log-colours print-rooms print-objects
  print-declared-functions print-unknown-functions json demo`;
const texts = `playback-inputs screenshot screenshot-surfaces dump-frame-json-file save-folder os-type game-args
  window-size gm-version`;
const frameLists = 'screenshot-at-frame screenshot-surfaces-at-frame dump-frame-json';

function integer(text: string): number {
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

export function butterscotchCommand(): Command {
  const command = new Command('gmrun').argument('[game]').helpOption(false).exitOverride();
  const each = (names: string): string[] => names.split(/\s+/);
  for (const name of each(switches)) command.option(`--${name}`);
  for (const name of each(texts)) command.option(`--${name} <text>`);
  for (const name of each(frameLists)) {
    command.option(`--${name} <frame>`, '', (text, earlier: number[] = []) => [...earlier, integer(text)]);
  }
  return command
    .option('--exit-at-frame <frame>', '', integer)
    .option('--seed <n>', '', integer)
    .option('--stub <text>', '', (text, earlier: string[] = []) => [...earlier, text])
    .addOption(new Option('--rng <name>').choices(['official', 'butterscotch']).default('butterscotch'))
    .configureOutput({ outputError: () => {} });
}

export function parseButterscotchArguments(words: readonly string[]): ButterscotchArguments {
  const command = butterscotchCommand();
  try {
    command.parse(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const problem = error.message.replace(/^error: /, '');
    throw new InputError(`${problem}\nWith no command, gmrun takes Butterscotch's headless flags; see "gmrun --help".`);
  }
  const flags = command.opts<ButterscotchArguments>();
  if (flags.screenshotAtFrame && !flags.screenshot) throw new InputError('--screenshot-at-frame needs --screenshot');
  if (flags.screenshotSurfacesAtFrame && !flags.screenshotSurfaces) {
    throw new InputError('--screenshot-surfaces-at-frame needs --screenshot-surfaces');
  }
  return { ...flags, game: command.args[0] };
}
