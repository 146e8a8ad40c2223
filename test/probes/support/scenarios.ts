// Short ways to write a probe of what happens across frames and events.

import type { TestGame, TestObject, TestRoom } from '../../support/test-game.ts';
import type { Probe } from './probe.ts';
import { isFrom, scriptsOf } from './world.ts';

/** An object with one instance, whose notes make one line. In its GML, `note(x)` notes x with the frame. */
export type Scenario = TestObject & {
  /** Noted in each End Step in which it has changed. */
  readonly watch?: string;
  /** GML for the Step event, by frame. */
  readonly on?: Readonly<Record<number, string>>;
  /** More objects, with no instances. `$name` is one of them, and `$self` the scenario's own. */
  readonly others?: Readonly<Record<string, TestObject>>;
};

interface Common extends Omit<Probe, 'game' | 'frames'> {
  readonly game?: TestGame;
}

/** `spawn(x, y, object)` makes an instance in any version. */
function spawn(version: readonly number[]): string {
  return isFrom(version, 2)
    ? 'return instance_create_depth(argument0, argument1, 0, argument2);'
    : 'return instance_create(argument0, argument1, argument2);';
}

function objectsOf(label: string, at: number, { watch, on = {}, others = {}, ...own }: Scenario) {
  const timed = Object.entries(on).map(([frame, gml]) => `if (global.frame == ${frame}) { ${gml} }`);
  const watched = `if (show(${watch}) != global.seen[${at}]) { global.seen[${at}] = show(${watch}); note(${watch}); }`;
  const self = {
    ...own,
    ...(timed.length > 0 && { step: `${timed.join(' ')} ${own.step ?? ''}` }),
    ...(watch && { endStep: `${own.endStep ?? ''} ${watched}` }),
  };
  const named = Object.entries({ self, ...others }).map(([name, object]) => [`$${name}`, object]);
  const text = JSON.stringify(named).replaceAll('$', `obj_${label}_`).replaceAll('note(', `note(${at}, `);
  return JSON.parse(text) as [string, TestObject][];
}

/** Plays all the scenarios side by side in one room, and prints their lines after `frames`. */
export function scenarioProbe(
  { frames, room, game = {}, ...probe }: Common & { readonly frames: number; readonly room?: TestRoom },
  stated: Readonly<Record<string, Scenario>>,
): Probe {
  const scenarios = Object.entries(stated);
  const each = (gml: (label: string, at: number) => string) =>
    scenarios.map(([label], at) => gml(label, at)).join('\n');
  const obj_probe = {
    create: `global.frame = 0; ${each((_, at) => `global.notes[${at}] = ""; global.seen[${at}] = "";`)}`,
    beginStep: `if (++global.frame == ${frames + 1}) { ${each((label, at) => `say("${label}: |" + global.notes[${at}]);`)} }`,
  };
  const objects = Object.fromEntries(scenarios.flatMap(([label, scenario], at) => objectsOf(label, at, scenario)));
  const instances = ['obj_probe', ...scenarios.map(([label]) => `obj_${label}_self`)];
  const note = 'global.notes[argument0] += " " + string(global.frame) + ":" + show(argument1);';
  return {
    ...probe,
    frames: frames + 2,
    game: (version) => ({
      ...game,
      scripts: scriptsOf(version, { note, spawn: spawn(version) }),
      objects: { obj_probe, ...objects, ...game.objects },
      rooms: { rm: { size: [320, 240], ...room, instances } },
    }),
  };
}

/**
 * Runs each line, `label: GML`, in turn in the Step event of a persistent `obj_probe`, which the first room must hold. It
 * prints what `note(text)` was given in that frame and the next two, with `/` at each Begin Step. `=> x` ends a line with
 * a value to note after those frames. The game's scripts are bodies, as for `scriptsOf`.
 */
export function turnsProbe({ game: stated, ...probe }: Omit<Probe, 'frames'>, lines: string): Probe {
  const turns = lines.split('\n').flatMap((line) => {
    const [, label, gml, value] = /^\s*(\w+):(.*?)(?:=> (.*))?$/.exec(line) ?? [];
    return label ? [{ label, gml, value }] : [];
  });
  const step = turns.flatMap(({ label, gml, value }, at) => [
    `if (global.frame == ${4 * at + 2}) { global.notes = ""; ${gml} }`,
    `if (global.frame == ${4 * at + 5}) { ${value ? `note(show(${value}));` : ''} say("${label}: |" + global.notes); }`,
  ]);
  const obj_probe = {
    persistent: true,
    create: `if (instance_number(obj_probe) > 1) instance_destroy();
      if (!variable_global_exists("frame")) { global.frame = 0; global.notes = ""; }`,
    beginStep: 'global.frame++; note("/");',
    step: step.join('\n'),
  };
  return {
    ...probe,
    frames: 4 * turns.length + 6,
    game(version) {
      const game = typeof stated === 'function' ? stated(version) : stated;
      const scripts = scriptsOf(version, {
        ...game.scripts,
        note: 'global.notes += " " + string(argument0);',
        spawn: spawn(version),
      });
      return { ...game, scripts, objects: { obj_probe, ...game.objects } };
    },
  };
}
