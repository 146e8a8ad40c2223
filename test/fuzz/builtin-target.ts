import { allBuiltins, allVariables } from '../../src/builtins/all.ts';
import { namesOf } from '../../src/builtins/kit/declare.ts';
import { parseVersion } from '../../src/game/version.ts';
import type { Runner } from '../../src/runner/runner.ts';
import { Handle, Int32, Method, Pointer, type Value } from '../../src/vm/values.ts';
import { everything } from '../datafile/games.ts';
import type { Dice } from './dice.ts';
import { isGameFault, playing, playOn, runnerOf } from './exercise.ts';
import { once } from './samples.ts';

/** Two of each resource, of which the second is destroyed, so that the small numbers name both kinds. */
const resources: readonly (readonly [make: string, destroy: string, ...args: Value[]])[] = [
  ...'list map stack queue priority grid'
    .split(' ')
    .map((kind) => [`ds_${kind}_create`, `ds_${kind}_destroy`, 3, 3] as const),
  ['buffer_create', 'buffer_delete', 16, 1, 1],
  ['buffer_create', 'buffer_delete', 16, 2, 1],
  ['surface_create', 'surface_free', 4, 4],
  ['part_system_create', 'part_system_destroy'],
  ['part_type_create', 'part_type_destroy'],
  ['path_add', 'path_delete'],
  ['mp_grid_create', 'mp_grid_destroy', 0, 0, 4, 4, 2, 2],
  ['physics_fixture_create', 'physics_fixture_delete'],
  ['audio_emitter_create', 'audio_emitter_free'],
  ['camera_create', 'camera_destroy'],
  ['layer_create', 'layer_destroy', 5],
  ['file_text_open_write', 'file_text_close', 'a'],
];
const setUp: readonly (readonly [string, ...Value[]])[] = [
  ['ds_list_add', 0, 1, 'a', 3],
  ['ds_map_set', 0, 'a', 1],
  ['part_emitter_create', 0],
  ['ini_open', 'b'],
  ['audio_play_sound', 0, 0, true],
  ['physics_fixture_set_circle_shape', 0, 2],
  ['physics_fixture_bind', 0, -1],
];

const oddNumbers = [
  -1,
  -2,
  -3,
  -4,
  0.5,
  -0.5,
  1e-9,
  255,
  4000,
  1e5,
  1e6,
  -1e6,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 53,
  1e300,
];
const oddTexts = [
  '',
  'a',
  'Assets',
  'text',
  '__proto__',
  '../a',
  '😀\ud800',
  '{"a":[1]}',
  '2F010000FFFFFF7F',
  'ab '.repeat(999),
];
const games = once(() => Promise.all(['2024.14', '2022.9'].map((version) => everything(version))));

export const builtinNames = once(() =>
  allBuiltins
    .filter(({ status }) => status !== 'inert')
    .flatMap(namesOf)
    .sort(),
);
const variableNames = once(() =>
  allVariables
    .filter(({ set }) => set)
    .flatMap(namesOf)
    .sort(),
);

export function call(run: Runner, name: string, args: readonly Value[]): Value {
  const self = run.instances.first(0) ?? run.scratchInstance();
  let result: Value;
  run.vm.withBudget(() => {
    result = run.vm.functions.named(name).invoke(self, self, ...args);
  });
  return result;
}

/** A started game with something of every kind, and the values that its setting up gave. */
export async function furnished(dice: Dice): Promise<{ run: Runner; known: Value[] }> {
  const game = dice.pick(await games());
  const run = runnerOf(
    dice.oneIn(5) ? { ...game, version: parseVersion('1.4.1763'), globalInit: [], objects: mute(game) } : game,
  );
  run.start();
  const known = resources.flatMap(([make, destroy, ...args]) => {
    if (!run.library.function(make)) return [];
    const made = [call(run, make, args), call(run, make, args)];
    call(run, destroy, [made[1]]);
    return made;
  });
  known.push(...setUp.map(([name, ...args]) => call(run, name, args)), run.instances.first(0)?.handle);
  return { run, known };
}

function mute({ objects }) {
  return objects.map((object) => ({ ...object, events: [] }));
}

function oddValue(run: Runner, known: Value[], dice: Dice): Value {
  const kind = dice.below(20);
  if (kind < 8) return dice.pick([0, 0, 0, 0, 1, 1, 2, 3, 8]);
  if (kind < 12) return dice.pick(oddNumbers);
  if (kind < 14) return dice.pick([Number.NaN, Infinity, -Infinity]);
  if (kind < 16) return dice.pick(known);
  if (kind < 17) return dice.pick(oddTexts);
  const looped: Value[] = [1];
  const struct = run.vm.variables.createStruct([['a', looped]]);
  looped.push(looped, struct);
  const method = new Method(run.vm.functions.named('abs'), undefined);
  const scalars = [undefined, true, 2n ** 63n - 1n, new Int32(-1), new Pointer(0n), new Handle('sprite', 99)];
  return dice.pick([
    ...scalars,
    [],
    [0, 1, 2, 3],
    ['a', undefined],
    Array(16).fill(Number.NaN),
    looped,
    struct,
    struct,
    method,
  ]);
}

function isValue(value: unknown): boolean {
  return value !== null && typeof value !== 'function' && value?.constructor !== Object;
}

/**
 * Calls one builtin and others of its family with odd arguments, sets a variable likewise, and plays on, because a
 * value that was taken in may only do harm later. Consecutive seeds go through all the builtins.
 */
export async function builtinTarget(dice: Dice, seed: number, tell: (what: string) => void): Promise<void> {
  const { run, known } = await furnished(dice);
  const name = builtinNames()[(seed * 7919) % builtinNames().length];
  const family = builtinNames().filter((other) => other.split('_')[0] === name.split('_')[0]);
  const attempt = (what: string, values: Value[], action: () => void) => {
    tell(
      `${what}(${values.map((value) => (typeof value === 'object' ? value.constructor.name : String(value).slice(0, 12)))})`,
    );
    try {
      action();
    } catch (error) {
      if (!isGameFault(error)) throw error;
    }
  };
  for (let turn = 0; turn < 12; turn++) {
    const chosen = turn % 3 === 2 ? dice.pick(family) : name;
    const count = run.library.function(chosen)?.parameters.length ?? 0;
    // Most calls are sound but for a few arguments, or they would stop at the first check.
    const share = dice.pick([1, 2, 4]);
    const args = Array.from({ length: dice.oneIn(10) ? dice.below(count + 4) : count }, (_, at) =>
      dice.oneIn(share) ? oddValue(run, known, dice) : dice.pick(at === 0 ? [0] : [0, 1, 2]),
    );
    attempt(chosen, args, () => {
      const result = call(run, chosen, args);
      if (!isValue(result)) throw new Error(`${chosen} returned what is no GML value`);
      if (result !== undefined) known.push(result, result, result);
    });
  }
  const [variable, value] = [dice.pick(variableNames()), oddValue(run, known, dice)];
  const self = run.instances.first(0) ?? run.scratchInstance();
  attempt(variable, [value], () =>
    run.library.variable(variable)?.set(run, self as never, value, dice.pick([0, 0, 0, -1, 99])),
  );
  playing(() => playOn(run));
}
