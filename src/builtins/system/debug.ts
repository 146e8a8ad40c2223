import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { FatalFault } from '../../vm/errors.ts';
import type { Value } from '../../vm/values.ts';
import { always, approximate, type Builtin, builtin, inert, nothing } from '../kit/declare.ts';
import { anything, array, int, optional, rest, text } from '../kit/parameters.ts';
import { fillTemplate } from '../strings/strings.ts';

function print(run: Runner, template: string, values: readonly Value[]): void {
  const message = fillTemplate(run, template, values);
  run.vm.spend(message.length);
  run.host.print(message);
}

export const debugBuiltins: readonly Builtin[] = [
  builtin.slow('show_debug_message', [text, rest(anything)], (run, message, values) => print(run, message, values)),
  builtin.slow('show_debug_message_ext', [text, array], (run, message, values) => print(run, message, values)),
  builtin('show_error', [text], (run, message) => {
    throw run.quirks.structs ? new GameFault(message) : new FatalFault(message);
  }),
  builtin.verySlow('debug_get_callstack', [optional(int, Infinity)], (run, depth) => {
    const frames = run.vm.stacks.current().slice(0, depth);
    return [...frames.map(({ code, line }) => (line === undefined ? code : `${code}:${line}`)), 0];
  }),
  builtin('exception_unhandled_handler', [anything], (run, handler) => {
    const previous = run.unhandledExceptionHandler;
    run.unhandledExceptionHandler = handler;
    return previous;
  }),
  approximate('debug-event', 'debug_event', [], nothing, always),
  inert('gml_pragma gml_release_mode'),
  inert('code_is_compiled', false),
];
