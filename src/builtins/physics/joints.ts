import { GameFault } from '../../game/errors.ts';
import { unit } from '../../graphics/matrix-builders.ts';
import { type Box2d, copyOf } from '../../physics/box2d.ts';
import type { JointKind } from '../../physics/joint.ts';
import type { World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { otherScope, real, rest, selfScope, target, targetOf } from '../kit/parameters.ts';
import { bodyOf, worldOf } from './bodies.ts';
import { Joints } from './joint-values.ts';

interface Making {
  readonly library: Box2d['library'];
  readonly world: World<Instance>;
  readonly a: Box2D.b2Body;
  readonly b: Box2D.b2Body;
  /** The numbers after the two instances. */
  readonly values: number[];
  /** The two numbers from a position, in metres. */
  point(at: number): Box2D.b2Vec2;
  /** The two numbers from a position, as a unit vector. */
  axis(at: number): Box2D.b2Vec2;
}

/** The last argument of each says whether the two bodies still collide. */
function creator(kind: JointKind, define: (making: Making) => Box2D.b2JointDef, springAt?: number): Builtin {
  return builtin.moderate(
    `physics_joint_${kind}_create`,
    [selfScope, otherScope, target, target, rest(real)],
    (run, self, other, first, second, values) => {
      const world = worldOf(run);
      const { box2d } = world;
      const bodies = [first, second].map((id) => bodyOf(run, run.instances.first(targetOf(id, self, other))));
      const [a, b] = bodies.map(({ b2 }) => b2);
      if (a === b) throw new GameFault('a joint needs two different instances');
      const geared = (kind === 'gear' ? [values[0], values[1]] : []).map((id) => run.service(Joints).require(id));
      const canGear = geared.every(
        (it) => it.world === world && it.joint.b2 && /revolute|prismatic/.test(it.joint.kind),
      );
      if (!canGear) return -1;
      const point = (at: number): Box2D.b2Vec2 => box2d.vector(world.inMetres(values[at], values[at + 1]));
      const axis = (at: number): Box2D.b2Vec2 => {
        const [x, y] = unit([values[at], values[at + 1], 0]);
        return box2d.vector({ x, y });
      };
      const definition = define({ library: box2d.library, world, a, b, values, point, axis });
      if (kind === 'gear') Object.assign(definition, { joint1: geared[0].joint.b2, joint2: geared[1].joint.b2 });
      else definition.collideConnected = (values.at(-1) ?? 0) > 0.5;
      const joint = world.join(kind, definition, [...bodies, ...geared.map((it) => it.joint)]);
      if (springAt !== undefined) joint.tuneSpring(values[springAt], values[springAt + 1]);
      return run.service(Joints).add({ joint, world });
    },
  );
}

function distance({ library, a, b, point }: Making): Box2D.b2DistanceJointDef {
  const definition = new library.b2DistanceJointDef();
  definition.Initialize(a, b, point(0), point(2));
  return definition;
}

export const jointCreators: readonly Builtin[] = [
  creator('distance', distance),
  creator('rope', (making) => {
    const length = making.world.inMetres(making.values[4], 0).x;
    return Object.assign(distance(making), { length, minLength: 0, maxLength: length });
  }),
  creator('revolute', ({ library, world, a, b, values, point }) => {
    const definition = new library.b2RevoluteJointDef();
    const [, , lower, upper, limited, maxMotorTorque, motorSpeed, motor] = values;
    definition.Initialize(a, b, point(0));
    const limits = {
      lowerAngle: world.toRadians(lower),
      upperAngle: world.toRadians(upper),
      enableLimit: limited > 0.5,
    };
    return Object.assign(definition, limits, { maxMotorTorque, motorSpeed, enableMotor: motor > 0.5 });
  }),
  creator('prismatic', ({ library, a, b, values, point, axis }) => {
    const definition = new library.b2PrismaticJointDef();
    const [limited, maxMotorForce, motorSpeed, motor] = values.slice(6);
    definition.Initialize(a, b, point(0), axis(2));
    const { x: lower, y: upper } = point(4);
    // Box2D 2.3 lets it pass a limit by 5 mm, unless the two are as good as one.
    const slop = upper - lower < 0.01 ? 0 : 0.005;
    const limits = { lowerTranslation: lower - slop, upperTranslation: upper + slop, enableLimit: limited > 0.5 };
    return Object.assign(definition, limits, { maxMotorForce, motorSpeed, enableMotor: motor > 0.5 });
  }),
  creator('pulley', ({ library, world, a, b, values, point }) => {
    const definition = new library.b2PulleyJointDef();
    const anchors = [copyOf(a.GetWorldPoint(point(4))), copyOf(b.GetWorldPoint(point(6)))];
    const [anchorA, anchorB] = anchors.map((it) => world.box2d.vector(it));
    definition.Initialize(a, b, point(0), point(2), anchorA, anchorB, values[8]);
    return definition;
  }),
  creator('gear', ({ library, a, b, values }) =>
    Object.assign(new library.b2GearJointDef(), { bodyA: a, bodyB: b, ratio: values[2] }),
  ),
  creator(
    'weld',
    ({ library, world, a, b, values, point }) => {
      const definition = new library.b2WeldJointDef();
      definition.Initialize(a, b, point(0));
      return Object.assign(definition, { referenceAngle: world.toRadians(values[2]) });
    },
    3,
  ),
  creator('friction', ({ library, a, b, values, point }) => {
    const definition = new library.b2FrictionJointDef();
    definition.Initialize(a, b, point(0));
    return Object.assign(definition, { maxForce: values[2], maxTorque: values[3] });
  }),
  creator(
    'wheel',
    ({ library, a, b, values, point, axis }) => {
      const definition = new library.b2WheelJointDef();
      const [motor, maxMotorTorque, motorSpeed] = values.slice(4);
      definition.Initialize(a, b, point(0), axis(2));
      return Object.assign(definition, { enableMotor: motor > 0.5, maxMotorTorque, motorSpeed });
    },
    7,
  ),
];
