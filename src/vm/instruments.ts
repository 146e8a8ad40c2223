import type { CodeEntry } from '../game/bytecode.ts';
import type { Struct, Value } from './values.ts';

export interface Counter {
  count: number;
}

/** `owner` is undefined for an element of an inner array, and `index` is undefined for the variable itself. */
export type WriteHook = (owner: Struct | undefined, value: Value, index?: number) => void;

/**
 * Hooks that are woven into code as it is translated, so they are set before any runs. Those that are absent cost
 * nothing. A hook learns where it was called from through `Vm.stacks`.
 */
export interface Instruments {
  /** Gives the hook for the calls of a script or a builtin, if they are wanted. */
  call?(name: string): ((args: readonly Value[]) => void) | undefined;
  /** Gives the hook for one place that calls a script by its name, with that many arguments. */
  namedCall?(name: string, argumentCount: number): (() => void) | undefined;
  /** Gives the hook for the writes of a variable that is not local, if they are wanted. */
  write?(name: string): WriteHook | undefined;
  /** Gives what counts the runs of an instruction, if that is wanted. */
  reach?(entry: CodeEntry, address: number, startsBranch: boolean): Counter | undefined;
  /** Called after each write and each call, and on entry to each function. */
  effect?(isEntry: boolean): void;
}
