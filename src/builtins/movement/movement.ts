import { Scope } from '../../game/bytecode.ts';
import type { Instance } from '../../runner/instance.ts';
import { accelerate, moveTo, setDirection, setSpeed, setVelocity } from '../../runner/motion.ts';
import type { Runner } from '../../runner/runner.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import type { Struct, Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, caller, float, optional, otherScope, real, toInt } from '../kit/parameters.ts';
import { hitValue, placeHit } from './collisions.ts';

export function isFree(run: Runner, self: Instance, x: number, y: number, solidOnly: boolean): boolean {
  return run.collisions.isClear(self, x, y, Scope.all, solidOnly);
}

export function setMotion(run: Runner, self: Instance, direction: number, speed: number): void {
  setDirection(run, self, direction);
  setSpeed(run, self, speed);
}

export function moveTowards(run: Runner, self: Instance, x: number, y: number, speed: number): void {
  // One axis at a time, which decides the direction that is left when there is nowhere to go.
  setVelocity(run, self, x - self.x, self.vspeed);
  setVelocity(run, self, self.hspeed, y - self.y);
  setSpeed(run, self, speed);
}

function stepLimit(distance: number): number {
  return distance <= 0 ? 1000 : Math.min(roundHalfEven(distance), 1 << 20);
}

export function moveToContact(
  run: Runner,
  self: Instance,
  direction: number,
  distance: number,
  solidOnly: boolean,
): void {
  const [dx, dy] = [run.geometry.lengthX(1, direction), run.geometry.lengthY(1, direction)];
  if (!isFree(run, self, self.x, self.y, solidOnly)) return;
  for (let left = stepLimit(distance); left > 0 && isFree(run, self, self.x + dx, self.y + dy, solidOnly); left--) {
    moveTo(self, self.x + dx, self.y + dy);
  }
}

function moveOutside(run: Runner, self: Instance, direction: number, distance: number, solidOnly: boolean): void {
  const [dx, dy] = [run.geometry.lengthX(1, direction), run.geometry.lengthY(1, direction)];
  for (let left = stepLimit(distance); left > 0 && !isFree(run, self, self.x, self.y, solidOnly); left--) {
    moveTo(self, self.x + dx, self.y + dy);
  }
}

export function bounce(run: Runner, self: Instance, advanced: boolean, solidOnly: boolean): void {
  const freeAt = (dx: number, dy: number): boolean => isFree(run, self, self.x + dx, self.y + dy, solidOnly);
  const wasInside = !freeAt(0, 0);
  if (wasInside) moveTo(self, self.xPrevious, self.yPrevious);
  const { hspeed, vspeed, speed } = self;
  if (!advanced) {
    const [blockedX, blockedY] = [!freeAt(hspeed, 0), !freeAt(0, vspeed)];
    const corner = !blockedX && !blockedY && !freeAt(hspeed, vspeed);
    setVelocity(run, self, blockedX || corner ? -hspeed : hspeed, blockedY || corner ? -vspeed : vspeed);
    return;
  }
  // The nearest free directions on either side show how the surface lies.
  const heading = 10 * roundHalfEven(self.direction / 10);
  const [left, right] = [-10, 10].map((turn) => {
    let tries = 1;
    while (
      tries < 35 &&
      !freeAt(run.geometry.lengthX(speed, heading + turn * tries), run.geometry.lengthY(speed, heading + turn * tries))
    )
      tries++;
    return heading + turn * tries;
  });
  if (wasInside || right - left > 20) setDirection(run, self, left + right + 180 - heading);
}

const snapped = (value: number, grid: number): number => (grid > 0 ? roundHalfEven(value / grid) * grid : value);

export function snap(_: Runner, self: Instance, gridX: number, gridY: number): void {
  moveTo(self, snapped(self.x, gridX), snapped(self.y, gridY));
}

export function isSnapped(self: Instance, gridX: number, gridY: number): boolean {
  return Math.abs(self.x - snapped(self.x, gridX)) < 0.001 && Math.abs(self.y - snapped(self.y, gridY)) < 0.001;
}

export function moveRandom(run: Runner, self: Instance, gridX: number, gridY: number): void {
  const { box } = self;
  const [left, top] = [roundHalfEven(self.x - box.left), roundHalfEven(self.y - box.top)];
  const width = roundHalfEven(run.room.width - (box.right - self.x)) - left;
  const height = roundHalfEven(run.room.height - (box.bottom - self.y)) - top;
  const pick = (start: number, size: number, grid: number): number => {
    const value = start + (run.random.next() % Math.max(1, size));
    return grid > 0 ? Math.floor(value / grid) * grid : value;
  };
  for (let tries = 0; tries < 100; tries++) {
    const [x, y] = [pick(left, width, Math.trunc(gridX)), pick(top, height, Math.trunc(gridY))];
    if (!isFree(run, self, x, y, true)) continue;
    moveTo(self, x, y);
    return;
  }
}

function wrapped(position: number, size: number, margin: number): number {
  return position < -margin
    ? position + size + 2 * margin
    : position > size + margin
      ? position - size - 2 * margin
      : position;
}

/** Moves in small steps, and slides round what is in the way by stepping aside. */
function moveAndCollide(
  run: Runner,
  self: Instance,
  other: Struct,
  dx: number,
  dy: number,
  targets: Value,
  steps: number,
  asideX: number,
  asideY: number,
  mostX: number,
  mostY: number,
): Value {
  const hits = new Set<Value>();
  const length = Math.hypot(dx, dy);
  const isBlocked = (x: number, y: number): boolean => {
    const hit = placeHit(run, self, other, x, y, targets);
    if (hit) hits.add(hitValue(run, hit));
    return hit !== undefined;
  };
  if (
    length === 0 ||
    (!Array.isArray(targets) && toInt(targets, run) === Scope.noone) ||
    placeHit(run, self, other, self.x, self.y, targets)
  )
    return [];
  const [startX, startY, unitX, unitY] = [self.x, self.y, dx / length, dy / length];
  const aside = Math.hypot(asideX, asideY);
  const sides =
    aside > 0
      ? [[asideX / aside, asideY / aside]]
      : [
          [unitY, -unitX],
          [-unitY, unitX],
        ];
  const limited = (value: number, start: number, most: number): number =>
    most < 0 ? value : Math.max(start - most, Math.min(start + most, value));
  let remaining = length;
  const tryMove = (x: number, y: number): boolean => {
    const [toX, toY] = [limited(self.x + x, startX, mostX), limited(self.y + y, startY, mostY)];
    if (isBlocked(toX, toY)) return false;
    moveTo(self, toX, toY);
    return true;
  };
  for (let step = 0; step < Math.min(steps, 4096) && remaining > 0; step++) {
    const stride = Math.min(length / steps, remaining);
    let moved = tryMove(unitX * stride, unitY * stride);
    let reach = 1;
    for (; !moved && reach <= steps - step; reach += Number(!moved)) {
      const slant = stride * Math.SQRT1_2;
      moved = sides.some(([x, y]) => tryMove((unitX + x * reach) * slant, (unitY + y * reach) * slant));
    }
    if (!moved) break;
    remaining -= stride * reach;
  }
  return [...hits];
}

export const movementBuiltins: readonly Builtin[] = [
  builtin('motion_set', [caller, float, float], setMotion),
  builtin('motion_add', [caller, float, float], accelerate),
  builtin.moderate('move_towards_point', [caller, float, float, float], moveTowards),
  builtin.moderate('move_snap', [caller, float, float], snap),
  builtin.moderate('move_random', [caller, float, float], moveRandom),
  builtin('place_snapped', [caller, float, float], (_, self, gridX, gridY) => isSnapped(self, gridX, gridY)),
  builtin.moderate('move_wrap', [caller, bool, bool, float], (run, self, across, down, margin) =>
    moveTo(
      self,
      across ? wrapped(self.x, run.room.width, margin) : self.x,
      down ? wrapped(self.y, run.room.height, margin) : self.y,
    ),
  ),
  ...['solid', 'all'].flatMap((against) => [
    builtin.moderate(`move_contact_${against}`, [caller, float, float], (run, ...move) =>
      moveToContact(run, ...move, against === 'solid'),
    ),
    builtin.moderate(`move_outside_${against}`, [caller, float, float], (run, ...move) =>
      moveOutside(run, ...move, against === 'solid'),
    ),
    builtin.moderate(`move_bounce_${against}`, [caller, bool], (run, self, advanced) =>
      bounce(run, self, advanced, against === 'solid'),
    ),
  ]),
  builtin.moderate('move_contact', [caller, float], (run, self, direction) =>
    moveToContact(run, self, direction, 0, true),
  ),
  builtin.moderate('move_bounce', [caller, bool], (run, self, advanced) => bounce(run, self, advanced, true)),
  builtin.moderate(
    'move_and_collide',
    [
      caller,
      otherScope,
      // The compiler lets a call with no arguments pass.
      optional(real, 0),
      optional(real, 0),
      anything,
      optional(real, 4),
      optional(real, 0),
      optional(real, 0),
      optional(real, -1),
      optional(real, -1),
    ],
    moveAndCollide,
  ),
];
