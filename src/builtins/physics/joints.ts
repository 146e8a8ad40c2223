import type { b2Body, b2DistanceJointDef, b2IDistanceJointDef, b2Joint } from '@box2d/core';
import { GameFault } from '../../game/errors.ts';
import type { Point } from '../../game/point.ts';
import { toDegrees, toRadians } from '../../physics/box2d.ts';
import type { World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, int, maybeIndex, otherScope, real, rest, selfScope, target, targetOf } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';
import { bodyOf, worldOf } from './bodies.ts';

/** GameMaker gives a spring as a frequency and a damping ratio, which Box2D no longer keeps. */
interface Joint {
  readonly b2: b2Joint;
  readonly world: World<Instance>;
  readonly isAngular: boolean;
  frequency: number;
  dampingRatio: number;
}

class Joints extends Pool<Joint> {
  constructor() {
    super('physics_joint');
  }
}

const joint = pooled((run) => run.service(Joints));

/** Calls a method that only some kinds of joint have; 0 for the others. */
function invoke({ b2 }: Joint, method: string, ...values: (number | boolean)[]): number {
  const found: unknown = Reflect.get(b2, method);
  return typeof found === 'function' ? Number(found.apply(b2, values)) : 0;
}

function tuneSpring(it: Joint, change: Partial<Joint>): void {
  const { box2d } = it.world;
  const spring = { stiffness: 0, damping: 0 };
  Object.assign(it, change);
  (it.isAngular ? box2d.b2AngularStiffness : box2d.b2LinearStiffness)(
    spring,
    it.frequency,
    it.dampingRatio,
    it.b2.GetBodyA(),
    it.b2.GetBodyB(),
  );
  invoke(it, 'SetStiffness', spring.stiffness);
  invoke(it, 'SetDamping', spring.damping);
  // A distance joint is a spring only while its length is free to change.
  if (it.b2.GetType() !== box2d.b2JointType.e_distanceJoint || it.frequency <= 0) return;
  invoke(it, 'SetMinLength', 0);
  invoke(it, 'SetMaxLength', Number.MAX_VALUE);
}

interface Making {
  readonly run: Runner;
  readonly world: World<Instance>;
  readonly a: b2Body;
  readonly b: b2Body;
  /** The numbers after the two instances. */
  readonly values: number[];
  /** The two numbers from a position, in metres. */
  point(at: number): Point;
}

type Definition = { type: number; bodyA: b2Body; bodyB: b2Body; collideConnected?: boolean };

/** The last argument of each says whether the two bodies still collide. */
function creator(kind: string, define: (making: Making) => Definition | undefined, springAt?: number): Builtin {
  return builtin.moderate(
    `physics_joint_${kind}_create`,
    [selfScope, otherScope, target, target, rest(real)],
    (run, self, other, first, second, values) => {
      const world = worldOf(run);
      const [a, b] = [first, second].map((id) => bodyOf(run, run.instances.first(targetOf(id, self, other))).b2);
      if (a === b) throw new GameFault('a joint needs two different instances');
      const definition = define({
        run,
        world,
        a,
        b,
        values,
        point: (at) => world.inMetres(values[at], values[at + 1]),
      });
      if (!definition) return -1;
      definition.collideConnected = kind !== 'gear' && (values.at(-1) ?? 0) > 0.5;
      const b2 = world.b2.CreateJoint(definition as b2IDistanceJointDef);
      const made = { b2, world, isAngular: kind === 'weld', frequency: 0, dampingRatio: 0 };
      if (springAt !== undefined) tuneSpring(made, { frequency: values[springAt], dampingRatio: values[springAt + 1] });
      return run.service(Joints).add(made);
    },
  );
}

function distance({ world, a, b, point }: Making): b2DistanceJointDef {
  const definition = new world.box2d.b2DistanceJointDef();
  definition.Initialize(a, b, point(0), point(2));
  return definition;
}

function axis([x, y]: number[]): Point {
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

const creators: Builtin[] = [
  creator('distance', distance),
  creator('rope', (making) => {
    const length = making.values[4] * making.world.metresPerPixel;
    return Object.assign(distance(making), { length, minLength: 0, maxLength: length });
  }),
  creator('revolute', ({ world, a, b, values, point }) => {
    const definition = new world.box2d.b2RevoluteJointDef();
    const [, , lower, upper, limited, maxMotorTorque, motorSpeed, motor] = values;
    definition.Initialize(a, b, point(0));
    const limits = { lowerAngle: toRadians(lower), upperAngle: toRadians(upper), enableLimit: limited > 0.5 };
    return Object.assign(definition, limits, { maxMotorTorque, motorSpeed, enableMotor: motor > 0.5 });
  }),
  creator('prismatic', ({ world, a, b, values, point }) => {
    const definition = new world.box2d.b2PrismaticJointDef();
    const [limited, maxMotorForce, motorSpeed, motor] = values.slice(6);
    definition.Initialize(a, b, point(0), axis(values.slice(2)));
    const limits = { lowerTranslation: point(4).x, upperTranslation: point(4).y, enableLimit: limited > 0.5 };
    return Object.assign(definition, limits, { maxMotorForce, motorSpeed, enableMotor: motor > 0.5 });
  }),
  creator('pulley', ({ world, a, b, values, point }) => {
    const definition = new world.box2d.b2PulleyJointDef();
    definition.Initialize(
      a,
      b,
      point(0),
      point(2),
      a.GetWorldPoint(point(4), { x: 0, y: 0 }),
      b.GetWorldPoint(point(6), { x: 0, y: 0 }),
      values[8],
    );
    return definition;
  }),
  creator('gear', ({ run, world, a, b, values }) => {
    const [joint1, joint2] = values.slice(0, 2).map((id) => run.service(Joints).require(id).b2);
    const { e_revoluteJoint, e_prismaticJoint } = world.box2d.b2JointType;
    if (![joint1, joint2].every((it) => [e_revoluteJoint, e_prismaticJoint].includes(it.GetType()))) return undefined;
    return Object.assign(new world.box2d.b2GearJointDef(), { bodyA: a, bodyB: b, joint1, joint2, ratio: values[2] });
  }),
  creator(
    'weld',
    ({ world, a, b, values, point }) => {
      const definition = new world.box2d.b2WeldJointDef();
      definition.Initialize(a, b, point(0));
      return Object.assign(definition, { referenceAngle: toRadians(values[2]) });
    },
    3,
  ),
  creator('friction', ({ world, a, b, values, point }) => {
    const definition = new world.box2d.b2FrictionJointDef();
    definition.Initialize(a, b, new world.box2d.b2Vec2().Copy(point(0)));
    return Object.assign(definition, { maxForce: values[2], maxTorque: values[3] });
  }),
  creator(
    'wheel',
    ({ world, a, b, values, point }) => {
      const definition = new world.box2d.b2WheelJointDef();
      definition.Initialize(a, b, point(0), axis(values.slice(2)));
      return Object.assign(definition, {
        enableMotor: values[4] > 0.5,
        maxMotorTorque: values[5],
        motorSpeed: values[6],
      });
    },
    7,
  ),
];

interface Property {
  get(it: Joint, rate: number): number;
  set?(it: Joint, value: number): void;
}

const plain = (name: string): Property => ({
  get: (it, rate) => invoke(it, `Get${name}`, rate),
  set: (it, value) => invoke(it, `Set${name}`, value),
});
const length = (name: string): Property => ({
  get: (it) => invoke(it, `Get${name}`) / it.world.metresPerPixel,
  set: (it, value) => invoke(it, `Set${name}`, value * it.world.metresPerPixel),
});
/** A distance joint's length is read in pixels, but the runner sets it in metres. */
const firstLength: Property = {
  get: (it) => (invoke(it, 'GetLengthA') || invoke(it, 'GetLength')) / it.world.metresPerPixel,
  set(it, metres) {
    invoke(it, 'SetLength', metres);
    if (it.frequency > 0) return;
    // Each bound is clamped by the other, so the first is set twice.
    for (const bound of ['Max', 'Min', 'Max']) invoke(it, `Set${bound}Length`, metres);
  },
};
const anchor = (end: 'A' | 'B', part: 'x' | 'y'): Property => ({
  get: ({ b2, world }) => world.inPixels(b2[`GetAnchor${end}`]({ x: 0, y: 0 }))[part],
});
const reaction = (part: 'x' | 'y'): Property => ({
  get: ({ b2 }, rate) => b2.GetReactionForce(rate, { x: 0, y: 0 })[part],
});
const spring = (field: 'frequency' | 'dampingRatio'): Property => ({
  get: (it) => it[field],
  set: (it, value) => tuneSpring(it, { [field]: value }),
});
const limit = (end: 0 | 1): Property => ({
  get: (it) => toDegrees(limitsOf(it)[end]),
  set: (it, value) => invoke(it, 'SetLimits', ...limitsOf(it).with(end, toRadians(value))),
});
const limitsOf = (it: Joint): number[] => [invoke(it, 'GetLowerLimit'), invoke(it, 'GetUpperLimit')];

/** By the values of the `phy_joint_*` constants. */
// biome-ignore format: a table
const properties: readonly Property[] = [
  anchor('A', 'x'), anchor('A', 'y'), anchor('B', 'x'), anchor('B', 'y'), reaction('x'), reaction('y'),
  plain('ReactionTorque'), plain('MotorSpeed'), plain('JointAngle'), plain('MotorTorque'), plain('MaxMotorTorque'),
  length('JointTranslation'), plain('JointSpeed'), plain('MotorForce'), plain('MaxMotorForce'),
  firstLength, length('LengthB'), spring('dampingRatio'), spring('frequency'), limit(0), limit(1),
  { get: (it) => invoke(it, 'IsLimitEnabled'), set: (it, value) => invoke(it, 'EnableLimit', value > 0.5) },
  length('MaxLength'), plain('MaxTorque'), plain('MaxForce'),
];

function deleteJoint(run: Runner, id: number): void {
  const it = run.service(Joints).remove(id);
  // Box2D has already dropped a joint whose body was destroyed.
  for (let alive = it?.world.b2.GetJointList(); it && alive; alive = alive.GetNext()) {
    if (alive !== it.b2) continue;
    it.world.b2.DestroyJoint(alive);
    return;
  }
}

export const jointBuiltins: readonly Builtin[] = [
  ...creators,
  builtin('physics_joint_delete', [maybeIndex], deleteJoint),
  builtin('physics_joint_enable_motor', [joint, bool], (_, it, on) => void invoke(it, 'EnableMotor', on)),
  builtin('physics_joint_get_value', [joint, int], (run, it, field) => properties[field]?.get(it, run.gameSpeed) ?? 0),
  builtin(
    'physics_joint_set_value',
    [joint, int, real],
    (_, it, field, value) => void properties[field]?.set?.(it, value),
  ),
];
