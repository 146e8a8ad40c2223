import { formatVersion } from '../../game/version.ts';
import { createMap } from '../../runner/data-structures/structures.ts';
import { Event } from '../../runner/event-keys.ts';
import type { Dialog } from '../../runner/input/input.ts';
import type { Runner } from '../../runner/runner.ts';
import { answerLater } from '../../runner/systems/async-events.ts';
import { leadingNumber } from '../../vm/convert.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin, builtin, globalVariable, inert, type Variable } from '../kit/declare.ts';
import { anything, int, rest, text } from '../kit/parameters.ts';
import { remembered } from '../kit/remembered.ts';

class Clipboard {
  text = '';
}

class Messages {
  count = 0;
}

class VirtualKeys {
  count = 0;
}

const messagesTold = 10;

const operatingSystem: Builtin[] = [
  builtin('os_get_config', [], (run) => run.game.general.configuration),
  builtin('os_get_language', [], (run) => run.settings.machine.language.split(/[-_]/)[0]),
  builtin('os_get_region', [], (run) => run.settings.machine.language.split(/[-_]/)[1] ?? ''),
  builtin('os_get_info', [], (run) =>
    run.vm.handle('ds_map', createMap(run, { is64bit: true, udid: '0', video_adapter_description: 'gmrun' })),
  ),
  builtin('environment_get_variable', [text], (run, name) => run.settings.machine.environment.get(name) ?? ''),
  builtin('parameter_count', [], (run) => run.settings.machine.gameArguments.length),
  builtin('parameter_string', [int], (run, at) => ['game.exe', ...run.settings.machine.gameArguments][at] ?? ''),
  builtin('clipboard_has_text', [], (run) => run.service(Clipboard).text !== ''),
  builtin('clipboard_get_text', [], (run) => run.service(Clipboard).text),
  builtin('clipboard_set_text', [text], (run, copied) => {
    run.service(Clipboard).text = copied;
  }),
  inert('os_is_paused os_is_network_connected', false),
  inert('os_check_permission', 0),
  inert(
    'os_lock_orientation os_set_orientation_lock os_powersave_enable os_request_permission url_open url_open_ext url_open_full browser_input_capture',
  ),
  inert('url_get_domain', ''),
  inert('analytics_event analytics_event_ext window_post_message'),
  ...remembered('scheduler_resolution_get', 'scheduler_resolution_set', () => 1, int),
  // Buttons that a browser or a touch screen would lay over the game.
  inert(
    'clickable_add clickable_add_ext clickable_change clickable_change_ext clickable_delete clickable_set_style',
    -1,
  ),
  inert('clickable_exists', false),
  approximate('virtual-keys', 'virtual_key_add', [], (run) => ++run.service(VirtualKeys).count, always),
  approximate('virtual-keys', 'virtual_key_delete virtual_key_hide virtual_key_show', [], () => 0),
  inert('keyboard_virtual_set_position', 0),
];

/** Showing a struct could run its `toString`, which a replay would not. */
const shown = (value: Value): string => (typeof value === 'object' ? '' : String(value ?? ''));

function show(run: Runner, kind: Dialog['kind'], prompt: Value, fallback?: Value): void {
  run.input.onDialog?.({ kind, prompt: shown(prompt), fallback: shown(fallback) });
}

/** A dialog takes the recording's next answer. Without one it is accepted as it stands. */
function answer(run: Runner, prompt: Value, fallback?: Value, kind: Dialog['kind'] = 'text'): string | undefined {
  if (run.input.answers.length === 0) show(run, kind, prompt, fallback);
  return run.input.answers.shift();
}

/** The runner forgets all keys and buttons once a dialog has held up the game. */
function blocking<Rest extends unknown[], Result>(open: (run: Runner, ...rest: Rest) => Result) {
  return (run: Runner, ...rest: Rest): Result => {
    run.input.clear();
    return open(run, ...rest);
  };
}

const saysYes = (run: Runner, prompt: Value): boolean =>
  !/^(no?|false|0|cancel)$/i.test(answer(run, prompt, 'yes', 'question') ?? 'yes');
const askNumber = (run: Runner, prompt: Value, fallback: Value): number =>
  leadingNumber(answer(run, prompt, fallback) ?? run.vm.display(fallback)) ?? 0;

const askText = (run: Runner, prompt: string, fallback: string): string => answer(run, prompt, fallback) ?? fallback;

/** Games report their own errors this way. */
function tell(run: Runner, message: Value): void {
  show(run, 'message', message);
  if (++run.service(Messages).count <= messagesTold)
    run.notice('message', undefined, run.vm.display(message).slice(0, 200));
}

const dialogs: Builtin[] = [
  builtin('show_message action_message', [anything], blocking(tell)),
  builtin('show_question action_if_question', [anything], blocking(saysYes)),
  builtin('get_string', [text, text], blocking(askText)),
  builtin('get_integer', [text, anything], blocking(askNumber)),
  builtin(
    'get_open_filename get_save_filename get_open_filename_ext get_save_filename_ext',
    [],
    blocking((run) => askText(run, 'The name of a file', '')),
  ),
  builtin('show_message_async', [anything], (run, message) => {
    show(run, 'message', message);
    return answerLater(run, Event.asyncDialog, { status: 1 });
  }),
  builtin('show_question_async', [anything], (run, prompt) =>
    answerLater(run, Event.asyncDialog, { status: Number(saysYes(run, prompt)) }),
  ),
  builtin('get_string_async', [text, text], (run, prompt, fallback) =>
    answerLater(run, Event.asyncDialog, { status: 1, result: askText(run, prompt, fallback) }),
  ),
  builtin('get_integer_async', [text, anything], (run, prompt, fallback) => {
    const value = askNumber(run, prompt, fallback);
    return answerLater(run, Event.asyncDialog, { status: 1, value, result: run.vm.display(value) });
  }),
  builtin('get_login_async', [text, text], (run, username, password) =>
    answerLater(run, Event.asyncDialog, {
      status: 1,
      username: answer(run, 'User name', username) ?? username,
      password: answer(run, 'Password (the recording will hold it as plain text)', password) ?? password,
    }),
  ),
];

const extensions: Builtin[] = [
  // The compiler calls these in place of an extension's functions that have no file for the target.
  builtin('extension_stubfunc_real', [rest(anything)], () => 0),
  builtin('extension_stubfunc_string', [rest(anything)], () => ''),
  builtin('extension_exists', [text], (run, name) => run.game.extensions.some((extension) => extension.name === name)),
  builtin(
    'extension_get_version',
    [text],
    (run, name) => run.game.extensions.find((extension) => extension.name === name)?.version,
  ),
  builtin('extension_get_option_count', [text], (run, name) => optionsOf(run, name)?.size),
  builtin(
    'extension_get_option_names',
    [text],
    (run, name) => optionsOf(run, name) && [...(optionsOf(run, name)?.keys() ?? [])],
  ),
  builtin('extension_get_option_value', [text, text], (run, name, option) => optionsOf(run, name)?.get(option)),
  builtin(
    'extension_get_options',
    [text],
    (run, name) => optionsOf(run, name) && run.vm.variables.createStruct(optionsOf(run, name) ?? []),
  ),
];

function optionsOf(run: Runner, name: string): ReadonlyMap<string, Value> | undefined {
  const options = run.game.extensions.find((extension) => extension.name === name)?.options;
  const typed = (value: string): Value =>
    /^(true|false)$/i.test(value) ? /^t/i.test(value) : /^-?[\d.]+$/.test(value) ? Number(value) : value;
  return options && new Map([...options].map(([key, value]) => [key, typed(value)]));
}

export const systemBuiltins: readonly Builtin[] = [...operatingSystem, ...dialogs, ...extensions];

export const systemVariables: readonly Variable[] = [
  globalVariable('os_type', (run) => run.settings.machine.osType),
  globalVariable('os_browser os_device', () => -1),
  // Windows 10: the major version in the high word.
  globalVariable('os_version', () => 10 << 16),
  globalVariable('debug_mode secure_mode', () => false),
  globalVariable('gamemaker_pro gamemaker_registered', () => true),
  globalVariable('gamemaker_version', (run) => formatVersion(run.game.version)),
  globalVariable('game_id', (run) => run.game.general.gameId),
  globalVariable('game_display_name', (run) => run.game.general.displayName),
  globalVariable('game_project_name', (run) => run.game.general.name),
  globalVariable('undefined', () => undefined),
  globalVariable('infinity', () => Infinity),
  globalVariable('NaN', () => Number.NaN),
  globalVariable('pointer_null', () => new Pointer(0n)),
  globalVariable('pointer_invalid', () => new Pointer(-1n)),
];
