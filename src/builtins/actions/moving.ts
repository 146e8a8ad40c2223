import type { Instance } from '../../runner/instance.ts';
import { accelerate, moveTo, setVelocity } from '../../runner/motion.ts';
import { followerOf } from '../../runner/paths.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, caller, float, int, text } from '../kit/parameters.ts';
import { bounce, moveRandom, moveToContact, moveTowards, setMotion, snap } from '../movement/movement.ts';
import { allOrSolid, linearStep, potentialStep } from '../movement/steering.ts';
import { isRelative, positionOf, relativeTo } from './relative.ts';

/** The nine arrow buttons, from the bottom left; the middle one stops. */
const arrows = [225, 270, 315, 180, undefined, 0, 135, 90, 45] as const;

function moveFixed(run: Runner, self: Instance, buttons: string, speed: number): void {
  if (!buttons.slice(0, arrows.length).includes('1')) return;
  let choice: number;
  do choice = run.random.next() % arrows.length;
  while (buttons[choice] !== '1');
  const direction = arrows[choice];
  setMotion(run, self, direction ?? 0, direction === undefined ? 0 : relativeTo(run, self.speed, speed));
}

/** Leaving by one side, and moving that way, brings the instance back at the other. */
function wrapped(position: number, speed: number, roomSize: number, spriteSize: number): number {
  if (speed < 0 && position < 0) return position + roomSize + spriteSize;
  return speed > 0 && position >= roomSize ? position - roomSize - spriteSize : position;
}

function wrap(run: Runner, self: Instance, axes: number): void {
  const { width = 0, height = 0 } = run.graphics.sprites.get(self.sprite) ?? {};
  const x = axes === 1 ? self.x : wrapped(self.x, self.hspeed, run.room.width, width * self.scaleX);
  moveTo(self, x, axes === 0 ? self.y : wrapped(self.y, self.vspeed, run.room.height, height * self.scaleY));
}

export const movingActions: readonly Builtin[] = [
  builtin.moderate('action_move', [caller, text, float], moveFixed),
  builtin.moderate('action_set_motion', [caller, float, float], (run, ...motion) =>
    (isRelative(run) ? accelerate : setMotion)(run, ...motion),
  ),
  builtin.moderate('action_move_point', [caller, float, float, float], (run, self, x, y, speed) =>
    moveTowards(run, self, ...positionOf(run, self, x, y), speed),
  ),
  builtin.moderate('action_set_hspeed', [caller, float], (run, self, speed) =>
    setVelocity(run, self, relativeTo(run, self.hspeed, speed), self.vspeed),
  ),
  builtin.moderate('action_set_vspeed', [caller, float], (run, self, speed) =>
    setVelocity(run, self, self.hspeed, relativeTo(run, self.vspeed, speed)),
  ),
  builtin.moderate('action_reverse_xdir', [caller], (run, self) => setVelocity(run, self, -self.hspeed, self.vspeed)),
  builtin.moderate('action_reverse_ydir', [caller], (run, self) => setVelocity(run, self, self.hspeed, -self.vspeed)),
  builtin.moderate('action_set_gravity', [caller, float, float], (run, self, direction, amount) => {
    self.gravityDirection = Math.fround(relativeTo(run, self.gravityDirection, direction));
    self.gravity = Math.fround(relativeTo(run, self.gravity, amount));
  }),
  builtin.moderate('action_set_friction', [caller, float], (run, self, amount) => {
    self.friction = Math.fround(relativeTo(run, self.friction, amount));
  }),
  builtin.moderate('action_move_to', [caller, float, float], (run, self, x, y) =>
    moveTo(self, ...positionOf(run, self, x, y)),
  ),
  builtin.moderate('action_move_start', [caller], (_, self) => moveTo(self, self.xStart, self.yStart)),
  builtin.moderate('action_move_random', [caller, float, float], moveRandom),
  builtin.moderate('action_snap', [caller, float, float], snap),
  builtin.moderate('action_wrap', [caller, int], wrap),
  builtin.moderate('action_move_contact', [caller, float, float, bool], (run, self, direction, distance, all) =>
    moveToContact(run, self, direction, distance, !all),
  ),
  builtin.moderate('action_bounce', [caller, bool, bool], (run, self, precisely, all) =>
    bounce(run, self, precisely, !all),
  ),
  ...Object.entries({ linear: linearStep, potential: potentialStep }).map(([name, step]) =>
    builtin.moderate(`action_${name}_step`, [caller, float, float, float, allOrSolid], (run, self, x, y, ...how) =>
      step(run, self, ...positionOf(run, self, x, y), ...how),
    ),
  ),
  builtin.moderate('action_path', [caller, int, float, int, bool], (run, self, ...how) =>
    followerOf(self).start(run, self, ...how),
  ),
  builtin.moderate('action_path_end', [caller], (_, self) => {
    followerOf(self).index = -1;
  }),
  builtin.moderate('action_path_position', [caller, float], (run, self, position) => {
    followerOf(self).position = relativeTo(run, followerOf(self).position, position);
  }),
  builtin.moderate('action_path_speed', [caller, float], (run, self, speed) => {
    followerOf(self).speed = relativeTo(run, followerOf(self).speed, speed);
  }),
];
