import { type Command, CommanderError } from 'commander';
import { InputError } from '../game/errors.ts';
import { statOf } from '../io/read-files.ts';
import { ExitCode } from '../job/job.ts';
import { checkWords } from './check-words.ts';
import { createProgram } from './program.ts';
import { Terminal } from './terminal.ts';

/** A bare word that is no file is more likely a mistyped command than a game. */
function isButterscotchCall(program: Command, [first]: readonly string[]): boolean {
  if (first === undefined || ['help', '-h', '--help', '-V', '--version'].includes(first)) return false;
  if (program.commands.some((command) => command.name() === first)) return false;
  return /^-|[./\\]/.test(first) || statOf(first) !== undefined;
}

async function dispatch(terminal: Terminal, args: readonly string[]): Promise<number> {
  let work = async (): Promise<number> => ExitCode.passed;
  const program = createProgram(terminal, (chosen) => {
    work = chosen;
  });
  if (isButterscotchCall(program, args))
    return (await import('./commands/butterscotch.ts')).butterscotch(terminal, args);
  const command = program.commands.find((it) => it.name() === args[0]);
  if (command) checkWords(command, args.slice(1));
  program.parse(args, { from: 'user' });
  return work();
}

function reportError(terminal: Terminal, error: unknown, asJson: boolean): number {
  if (error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help')) {
    return error.exitCode === 0 ? ExitCode.passed : ExitCode.badInput;
  }
  const isExpected = error instanceof InputError || error instanceof CommanderError;
  const message = isExpected
    ? error.message.replace(/^error: /, '')
    : `This is a bug in gmrun. Please report it, with the command and this trace:\n${(error as Error).stack ?? error}`;
  const exitCode = isExpected ? ExitCode.badInput : ExitCode.bug;
  terminal.tell(`error: ${message}`);
  if (asJson) terminal.json({ ended: 'error', error: message, exitCode });
  return exitCode;
}

/** Runs one command line, and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  const terminal = new Terminal();
  process.exitCode = await dispatch(terminal, args).catch((error) =>
    reportError(terminal, error, args.includes('--json')),
  );
  terminal.clearBar();
}
