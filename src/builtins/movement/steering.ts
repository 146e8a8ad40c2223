import { Scope } from '../../game/bytecode.ts';
import type { Instance } from '../../runner/instance.ts';
import { moveTo, setDirection } from '../../runner/motion.ts';
import { type PathPoint, pathPoint } from '../../runner/paths.ts';
import type { Runner } from '../../runner/runner.ts';
import { editPath } from '../assets/paths.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { bool, caller, float, int, parameter, target } from '../kit/parameters.ts';

/** What an instance must not touch. */
export interface Obstacles {
  readonly target: number;
  readonly solidOnly: boolean;
}

export const allOrSolid = parameter(
  (value, run): Obstacles => ({ target: Scope.all, solidOnly: !bool.convert(value, run) }),
);
const oneObject = parameter((value, run): Obstacles => ({ target: target.convert(value, run), solidOnly: false }));

/** A planner gives up after turning on the spot so many times in a row. */
const mostStalls = 100;
const stepCost = 30;

class PotentialSettings {
  largestTurn = 30;
  turnStep = 10;
  lookAhead = 3;
  turnsOnTheSpot = true;
}

/** Takes one step towards a goal, and returns whether the instance is there. */
type Stepper = (run: Runner, self: Instance, x: number, y: number, size: number, obstacles: Obstacles) => boolean;

function isClear(run: Runner, self: Instance, x: number, y: number, { target: id, solidOnly }: Obstacles): boolean {
  return run.collisions.isClear(self, x, y, id, solidOnly);
}

export const linearStep: Stepper = (run, self, x, y, size, obstacles) => {
  const distance = run.geometry.lengthOf(x - self.x, y - self.y);
  if (distance === 0) return true;
  const arrives = distance <= size;
  const [toX, toY] = arrives
    ? [x, y]
    : [self.x + (size * (x - self.x)) / distance, self.y + (size * (y - self.y)) / distance];
  if (!isClear(run, self, toX, toY, obstacles)) return arrives;
  setDirection(run, self, run.geometry.directionOf(Math.fround(toX) - self.x, Math.fround(toY) - self.y));
  moveTo(self, toX, toY);
  return arrives;
};

/** Tries directions ever further from the goal's, within the turn allowed from the present one. */
export const potentialStep: Stepper = (run, self, x, y, size, obstacles) => {
  if (run.geometry.lengthOf(x - self.x, y - self.y) <= size) return linearStep(run, self, x, y, size, obstacles);
  const { largestTurn, turnStep, lookAhead, turnsOnTheSpot } = run.service(PotentialSettings);
  const goal = run.geometry.directionOf(x - self.x, y - self.y);
  const isClearAt = (direction: number, length: number): boolean =>
    isClear(
      run,
      self,
      self.x + run.geometry.lengthX(length, direction),
      self.y + run.geometry.lengthY(length, direction),
      obstacles,
    );
  for (let aside = 0; aside < 180; aside += turnStep) {
    for (const direction of [goal - aside, goal + aside]) {
      const turn = Math.abs(((((direction - self.direction) % 360) + 540) % 360) - 180);
      if (turn > largestTurn || !isClearAt(direction, size * lookAhead) || !isClearAt(direction, size)) continue;
      setDirection(run, self, (direction + 360) % 360);
      const [cos, sin] = [run.geometry.cos(self.direction), run.geometry.sin(self.direction)];
      moveTo(self, self.x + run.geometry.narrow(size * cos), self.y - run.geometry.narrow(size * sin));
      return false;
    }
  }
  if (turnsOnTheSpot) setDirection(run, self, self.direction + largestTurn);
  return false;
};

/** Walks an instance towards a goal for at most `factor` times the straight distance, notes its way, and puts it back. */
function planPath(
  run: Runner,
  self: Instance,
  step: Stepper,
  path: number,
  x: number,
  y: number,
  size: number,
  factor: number,
  obstacles: Obstacles,
): boolean {
  if (!(size > 0 && factor >= 1)) return false;
  const { x: startX, y: startY, direction } = self;
  const points: PathPoint[] = [pathPoint(startX, startY, 100)];
  const longest = factor * run.geometry.lengthOf(x - startX, y - startY);
  let arrived = false;
  for (let length = 0, stalls = 0; !(length > longest) && stalls <= mostStalls; ) {
    run.vm.spend(stepCost);
    const last = points[points.length - 1];
    arrived = step(run, self, x, y, size, obstacles);
    const stride = run.geometry.lengthOf(self.x - last.x, self.y - last.y);
    if (arrived || (stride === 0 && step === linearStep)) break;
    points.push(pathPoint(self.x, self.y, 100));
    length = Math.fround(length + stride);
    stalls = stride === 0 ? stalls + 1 : 0;
  }
  if (arrived) points.push(pathPoint(x, y, 100));
  moveTo(self, startX, startY);
  setDirection(run, self, direction);
  editPath(run, path, () => ({ points, smooth: false, closed: false }));
  return arrived;
}

function steeringFunctions(ending: string, obstacles: Param<Obstacles>): Builtin[] {
  return [
    builtin.moderate(`mp_linear_step${ending}`, [caller, float, float, float, obstacles], linearStep),
    builtin.moderate(`mp_potential_step${ending}`, [caller, float, float, float, obstacles], potentialStep),
    builtin.slow(
      `mp_linear_path${ending}`,
      [caller, int, float, float, float, obstacles],
      (run, self, path, x, y, size, avoid) => planPath(run, self, linearStep, path, x, y, size, Infinity, avoid),
    ),
    builtin.slow(
      `mp_potential_path${ending}`,
      [caller, int, float, float, float, float, obstacles],
      (run, self, ...how) => planPath(run, self, potentialStep, ...how),
    ),
  ];
}

export const steeringBuiltins: readonly Builtin[] = [
  ...steeringFunctions('', allOrSolid),
  ...steeringFunctions('_object', oneObject),
  builtin.moderate(
    'mp_potential_settings',
    [float, float, float, bool],
    (run, largestTurn, turnStep, lookAhead, turnsOnTheSpot) => {
      const [turn, step, ahead] = [largestTurn, turnStep, lookAhead].map((value) => Math.max(1, value));
      Object.assign(run.service(PotentialSettings), {
        largestTurn: turn,
        turnStep: step,
        lookAhead: ahead,
        turnsOnTheSpot,
      });
    },
  ),
];
