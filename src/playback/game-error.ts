import { GameFault } from '../game/errors.ts';
import type { Runner } from '../runner/runner.ts';
import type { StackFrame } from '../vm/call-stack.ts';
import { FatalFault, Thrown } from '../vm/errors.ts';
import { Struct } from '../vm/values.ts';
import { GameError } from './public.ts';

/** V8's words for a limit of its own that a game can reach, with ours. */
const engineLimits: readonly (readonly [RegExp, string])[] = [
  [/call stack size/, 'calls or data are nested too deeply'],
  [/string length|string longer than/i, 'a string grew too long'],
  [/array( buffer)? length|maximum size exceeded|too many/i, 'an array or data structure grew too large'],
  [/allocation failed/i, 'it ran out of memory'],
];

function describeCall({ code, file, line, calling }: StackFrame): string {
  const place = file && line !== undefined ? ` (${file}:${line})` : '';
  return `${code}${place}${calling ? `, calling ${calling}` : ''}`;
}

/** Runs more GML after an error. A second error must not hide the first. */
function attempt(run: Runner, action: () => void): void {
  try {
    run.vm.withBudget(action);
  } catch (error) {
    if (causeOf(error) === undefined) throw error;
  }
}

/** Undefined unless the game is at fault. */
export function causeOf(error: unknown): string | undefined {
  if (error instanceof GameFault || error instanceof FatalFault) return error.message;
  const isSizeError = error instanceof RangeError || (error as NodeJS.ErrnoException).code === 'ERR_STRING_TOO_LONG';
  return isSizeError ? engineLimits.find(([words]) => words.test((error as Error).message))?.[1] : undefined;
}

function describeThrown(run: Runner, { value, message }: Thrown): string {
  const { vm } = run;
  let shown = '';
  attempt(run, () => {
    const hasMessage = value instanceof Struct && vm.variables.has(value, 'message');
    shown = `: ${vm.display(hasMessage ? vm.variables.get(value, 'message') : value)}`;
  });
  return message + shown;
}

/** Turns what a game threw into a `GameError`, once its own handler has seen it. Other errors are returned as they are. */
export function asGameError(error: unknown, run: Runner | undefined, frame: number): unknown {
  const cause = causeOf(error);
  if (cause === undefined) return error;
  if (!run) return new GameError(cause, frame);
  const { vm, unhandledExceptionHandler: handler } = run;
  const stack = vm.stacks.of(error as Error).map(describeCall);
  const failure = new GameError(error instanceof Thrown ? describeThrown(run, error) : cause, frame, stack);
  if (error instanceof GameFault && vm.functions.find(handler)) {
    attempt(run, () => vm.functions.call(handler, vm.globals, vm.globals, [vm.caught(error)]));
  }
  return failure;
}
