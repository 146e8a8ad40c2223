import { GameFault } from '../../game/errors.ts';
import type { Point } from '../../game/point.ts';
import { rotated, toDegrees, toRadians } from '../../physics/box2d.ts';
import type { Body, World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, instanceVariable, type Param, type Variable } from '../kit/declare.ts';
import { bool, caller, real, target } from '../kit/parameters.ts';

export function worldOf(run: Runner): World<Instance> {
  if (!run.room.physics) throw new GameFault('the current room does not have a physics world');
  return run.room.physics.world;
}

export function bodyOf(run: Runner, instance: Instance | undefined): Body<Instance> {
  const body = instance && worldOf(run).bodies.get(instance);
  if (!body) throw new GameFault('the instance does not have a physics body');
  return body;
}

export const callerBody: Param<Body<Instance>> = {
  source: 'self',
  convert: (value, run) => bodyOf(run, caller.convert(value, run)),
};

/** A force or an impulse, in newtons, at a point in pixels: of the room, or of the body if it is local. */
function pushers(name: string, apply: (body: Body<Instance>['b2'], vector: Point, point: Point) => void): Builtin[] {
  const parameters = [callerBody, real, real, real, real] as const;
  return [
    builtin(`physics_apply_${name}`, parameters, (run, { b2 }, px, py, x, y) =>
      apply(b2, { x, y }, worldOf(run).inMetres(px, py)),
    ),
    builtin(`physics_apply_local_${name}`, parameters, (run, { b2 }, px, py, x, y) =>
      apply(b2, rotated({ x, y }, b2.GetAngle()), b2.GetWorldPoint(worldOf(run).inMetres(px, py), { x: 0, y: 0 })),
    ),
  ];
}

export const bodyBuiltins: readonly Builtin[] = [
  ...pushers('force', (body, force, point) => body.ApplyForce(force, point)),
  ...pushers('impulse', (body, impulse, point) => body.ApplyLinearImpulse(impulse, point)),
  builtin('physics_apply_torque', [callerBody, real], (_, { b2 }, torque) => b2.ApplyTorque(torque)),
  builtin('physics_apply_angular_impulse', [callerBody, real], (_, { b2 }, impulse) => b2.ApplyAngularImpulse(impulse)),
  builtin('physics_mass_properties', [callerBody, real, real, real, real], (run, { b2 }, mass, x, y, inertia) => {
    const data = Object.assign(new (worldOf(run).box2d.b2MassData)(), { mass, I: inertia });
    data.center.Copy(worldOf(run).inMetres(x, y));
    b2.SetMassData(data);
  }),
  builtin('physics_test_overlap', [callerBody, real, real, real, target], (run, body, x, y, angle, id) => {
    const world = worldOf(run);
    return run.instances.active(id).some((instance) => {
      const other = world.bodies.get(instance);
      return (
        other !== undefined && other !== body && world.overlaps(body, world.inMetres(x, y), toRadians(angle), other)
      );
    });
  }),
];

type Read = (body: Body<Instance>, world: World<Instance>, run: Runner) => Value;
type Write<Type> = (body: Body<Instance>, value: Type, world: World<Instance>, run: Runner) => void;

/** Without a body, it reads as undefined and cannot be changed. */
function bodyVariable<Type>(name: string, read: Read, type?: Param<Type>, write?: Write<Type>): Variable {
  const get = (run: Runner, instance: Instance): Value => {
    const body = run.room.physics?.world.bodies.get(instance);
    const value = body && read(body, worldOf(run), run);
    return typeof value === 'number' && !run.quirks.physicsInWideFloats ? Math.fround(value) : value;
  };
  const set = (run: Runner, instance: Instance, value: Value): void => {
    const body = run.room.physics?.world.bodies.get(instance);
    if (!body || !type) return;
    write?.(body, type.convert(value, run), worldOf(run), run);
    body.b2.SetAwake(true);
  };
  return instanceVariable(`phy_${name}`, get, write && set);
}

const withAxis = ({ x, y }: Point, axis: 'x' | 'y', value: number): Point => ({ x, y, [axis]: value });

function axisVariables(axis: 'x' | 'y'): Variable[] {
  const velocity = (name: string, perSecond: (run: Runner) => number): Variable =>
    bodyVariable(
      `${name}_${axis}`,
      ({ b2 }, world, run) => world.inPixels(b2.GetLinearVelocity())[axis] / perSecond(run),
      real,
      ({ b2 }, speed, world, run) =>
        b2.SetLinearVelocity(withAxis(b2.GetLinearVelocity(), axis, speed * perSecond(run) * world.metresPerPixel)),
    );
  return [
    bodyVariable(
      `position_${axis}`,
      ({ b2 }, world) => b2.GetPosition()[axis] / world.metresPerPixel,
      real,
      ({ b2 }, position, world) => {
        const metres = world.inMetres(Math.fround(position), 0).x;
        b2.SetTransformVec(withAxis(b2.GetPosition(), axis, metres), b2.GetAngle());
      },
    ),
    bodyVariable(`position_${axis}previous`, ({ previous }) => previous[axis]),
    bodyVariable(`com_${axis}`, ({ b2 }, world) => world.inPixels(b2.GetWorldCenter())[axis]),
    velocity('linear_velocity', () => 1),
    velocity('speed', (run) => run.gameSpeed),
    instanceVariable(`phy_collision_${axis}`, (run, _, at) => run.room.physics?.contact?.points[at]?.[axis] ?? 0),
    instanceVariable(`phy_col_normal_${axis}`, (run) => run.room.physics?.contact?.normal[axis] ?? 0),
  ];
}

export const bodyVariables: readonly Variable[] = [
  ...axisVariables('x'),
  ...axisVariables('y'),
  instanceVariable('phy_collision_points', (run) => run.room.physics?.contact?.points.length ?? 0),
  bodyVariable(
    'rotation',
    ({ b2 }) => toDegrees(b2.GetAngle()),
    real,
    ({ b2 }, angle) => b2.SetAngle(toRadians(angle)),
  ),
  bodyVariable(
    'angular_velocity',
    ({ b2 }) => toDegrees(b2.GetAngularVelocity()),
    real,
    ({ b2 }, speed) => b2.SetAngularVelocity(toRadians(speed)),
  ),
  bodyVariable(
    'linear_damping',
    ({ b2 }) => b2.GetLinearDamping(),
    real,
    ({ b2 }, damping) => b2.SetLinearDamping(damping),
  ),
  bodyVariable(
    'angular_damping',
    ({ b2 }) => b2.GetAngularDamping(),
    real,
    ({ b2 }, damping) => b2.SetAngularDamping(damping),
  ),
  bodyVariable(
    'bullet',
    ({ b2 }) => b2.IsBullet(),
    bool,
    ({ b2 }, on) => b2.SetBullet(on),
  ),
  bodyVariable(
    'fixed_rotation',
    ({ b2 }) => b2.IsFixedRotation(),
    bool,
    ({ b2 }, on) => b2.SetFixedRotation(on),
  ),
  bodyVariable(
    'active',
    ({ enabled }) => enabled,
    bool,
    (body, enabled) => Object.assign(body, { enabled }),
  ),
  bodyVariable('speed', ({ b2 }, world, run) => b2.GetLinearVelocity().Length() / world.metresPerPixel / run.gameSpeed),
  bodyVariable('mass', ({ b2 }) => b2.GetMass()),
  bodyVariable('inertia', ({ b2 }) => b2.GetInertia()),
  bodyVariable('sleeping', ({ b2 }) => !b2.IsAwake()),
  bodyVariable('dynamic', ({ b2 }, world) => b2.GetType() === world.box2d.b2BodyType.b2_dynamicBody),
  bodyVariable('kinematic', ({ b2 }, world) => b2.GetType() === world.box2d.b2BodyType.b2_kinematicBody),
];
