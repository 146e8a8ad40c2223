import { swapRedAndBlue, white } from '../../graphics/colour.ts';
import { setSprite } from '../../runner/animation.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { Scores, setScore } from '../../runner/systems/scores.ts';
import { playerOf } from '../../runner/timelines.ts';
import { orderValues } from '../../vm/operators.ts';
import type { Value } from '../../vm/values.ts';
import { checkAlarm, setAlarm } from '../instances/instance-variables.ts';
import { changeInstance, object } from '../instances/instances.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import {
  anything,
  bool,
  caller,
  float,
  int,
  otherScope,
  real,
  rest,
  selfScope,
  target,
  targetOf,
} from '../kit/parameters.ts';
import { destroyAt } from '../movement/collisions.ts';
import { isFree, isSnapped, setMotion } from '../movement/movement.ts';
import { goToNeighbour } from '../rooms/rooms.ts';
import { positionOf, relativeTo } from './relative.ts';

/** By the choice in a test action: equal to, less than, greater than, at most, at least. */
function holds(run: Runner, a: Value, b: Value, comparison: number): boolean {
  const order = orderValues(a, b, run.vm.epsilon);
  return [order === 0, order < 0, order > 0, order <= 0, order >= 0][comparison] ?? false;
}

function create(run: Runner, self: Instance, index: number, x: number, y: number): Instance {
  return run.instances.create(run.objects.require(index), ...positionOf(run, self, x, y));
}

function createRandom(
  run: Runner,
  self: Instance,
  a: number,
  b: number,
  c: number,
  d: number,
  x: number,
  y: number,
): void {
  const choices = [a, b, c, d];
  if (!choices.some((index) => run.objects.get(index))) return;
  let choice: number;
  do choice = choices[run.random.next() % choices.length];
  while (!run.objects.get(choice));
  create(run, self, choice, x, y);
}

/** `mirror` is 1 across, 2 down and 3 both ways. */
function transform(_: Runner, self: Instance, scaleX: number, scaleY: number, angle: number, mirror: number): void {
  Object.assign(self, { scaleX: mirror & 1 ? -scaleX : scaleX, scaleY: mirror & 2 ? -scaleY : scaleY, angle });
}

const objects: Builtin[] = [
  builtin.moderate('action_create_object', [caller, int, float, float], (...call) => void create(...call)),
  builtin.moderate(
    'action_create_object_motion',
    [caller, int, float, float, float, float],
    (run, self, index, x, y, speed, direction) => setMotion(run, create(run, self, index, x, y), direction, speed),
  ),
  builtin.moderate('action_create_object_random', [caller, int, int, int, int, float, float], createRandom),
  builtin.moderate('action_change_object', [caller, object, bool], changeInstance),
  builtin.moderate('action_kill_object', [caller], (run, self) => run.instances.destroy(self)),
  builtin.moderate('action_kill_position', [caller, float, float], (run, self, x, y) =>
    destroyAt(run, ...positionOf(run, self, x, y)),
  ),
  builtin.moderate('action_sprite_set', [caller, int, float, float], (run, self, sprite, frame, speed) => {
    setSprite(run, self, sprite);
    Object.assign(self, { imageIndex: frame < 0 ? self.imageIndex : frame, imageSpeed: speed });
  }),
  builtin.moderate('action_sprite_transform', [caller, float, float, float, int], transform),
  // Alone among the actions, this one takes red for blue.
  builtin.moderate('action_sprite_colour', [caller, int, float], (_, self, given, alpha) => {
    Object.assign(self, { blend: swapRedAndBlue(given & white), alpha });
  }),
  builtin.moderate('action_set_alarm', [caller, real, int], (run, self, steps, alarm) =>
    setAlarm(run, self, relativeTo(run, Math.max(0, self.alarms[checkAlarm(alarm)]), Math.trunc(steps)), alarm),
  ),
];

const timelines: Builtin[] = [
  builtin.moderate(
    'action_set_timeline',
    [caller, int, float],
    (run, self, index, position) => void Object.assign(playerOf(run, self), { index, position, running: true }),
  ),
  builtin.moderate(
    'action_timeline_set',
    [caller, int, float, bool, bool],
    (run, self, index, position, waits, loops) => {
      Object.assign(playerOf(run, self), { index, position, running: !waits, loops });
    },
  ),
  ...(['position', 'speed'] as const).map((name) =>
    builtin.moderate(`action_set_timeline_${name}`, [caller, float], (run, self, value) => {
      playerOf(run, self)[name] = relativeTo(run, playerOf(run, self)[name], value);
    }),
  ),
  ...Object.entries({ start: { running: true }, pause: { running: false }, stop: { running: false, position: 0 } }).map(
    ([name, change]) =>
      builtin.moderate(
        `action_timeline_${name}`,
        [caller],
        (run, self) => void Object.assign(playerOf(run, self), change),
      ),
  ),
];

const game: Builtin[] = [
  builtin.moderate('action_previous_room', [], (run) => goToNeighbour(run, -1)),
  builtin.moderate('action_next_room', [], (run) => goToNeighbour(run, 1)),
  builtin.moderate('action_current_room', [], (run) => run.rooms.goTo(run.room.index)),
  builtin.moderate('action_another_room', [int], (run, index) => run.rooms.goTo(index)),
  builtin.moderate('action_if_previous_room', [], (run) => run.rooms.neighbour(run.room.index, -1) >= 0),
  builtin.moderate('action_if_next_room', [], (run) => run.rooms.neighbour(run.room.index, 1) >= 0),
  builtin.moderate('action_restart_game', [], (run) => run.request({ kind: 'restart' })),
  builtin.moderate('action_end_game', [], (run) => run.request({ kind: 'end', code: 0 })),
  builtin.moderate(
    'action_execute_script',
    [selfScope, otherScope, anything, rest(anything)],
    (run, self, other, script, values) => run.vm.functions.call(script, self, other, values),
  ),
  builtin.moderate('action_set_cursor', [int], (run, sprite) => {
    run.cursorSprite = sprite;
  }),
  builtin.moderate('action_fullscreen', [int], ({ screen }, choice) => {
    screen.fullscreen = choice === 0 ? !screen.fullscreen : choice === 2;
  }),
  inert.moderate('action_set_caption action_webpage action_splash_web action_show_info action_sleep'),
  ...(
    [
      ['score', 'score'],
      ['life', 'lives'],
      ['health', 'health'],
    ] as const
  ).flatMap(([word, name]) => [
    builtin.moderate(`action_set_${word}`, [real], (run, value) =>
      setScore(run, name, relativeTo(run, run.service(Scores)[name], value)),
    ),
    builtin.moderate(`action_if_${word}`, [real, int], (run, value, comparison) =>
      holds(run, run.service(Scores)[name], value, comparison),
    ),
  ]),
];

const questions: Builtin[] = [
  builtin.moderate('action_if', [anything], (_, value) => value),
  builtin.moderate('action_if_variable', [anything, anything, int], holds),
  builtin.moderate('action_if_number', [target, real, int], (run, id, count, comparison) =>
    holds(run, run.instances.active(id).length, count, comparison),
  ),
  builtin.moderate(
    'action_if_dice',
    [real],
    (run, sides) => run.random.next() % Math.max(1, Math.trunc(1000 * sides)) <= 1000,
  ),
  builtin.moderate('action_if_empty', [caller, float, float, bool], (run, self, x, y, all) =>
    isFree(run, self, ...positionOf(run, self, x, y), !all),
  ),
  builtin.moderate(
    'action_if_collision',
    [caller, float, float, bool],
    (run, self, x, y, all) => !isFree(run, self, ...positionOf(run, self, x, y), !all),
  ),
  builtin.moderate(
    'action_if_object',
    [caller, otherScope, target, float, float],
    (run, self, other, id, x, y) =>
      run.collisions.meeting(self, ...positionOf(run, self, x, y), targetOf(id, self, other)) !== undefined,
  ),
  builtin.moderate('action_if_aligned', [caller, float, float], (_, ...call) => isSnapped(...call)),
  builtin.moderate('action_if_mouse', [int], ({ input: { mouse } }, button) =>
    button === 0 ? mouse.down.size === 0 : mouse.down.has(button) || mouse.released.has(button),
  ),
];

export const controlActions: readonly Builtin[] = [...objects, ...timelines, ...game, ...questions];
