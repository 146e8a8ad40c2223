import { GameFault } from '../../game/errors.ts';
import type { Point } from '../../game/point.ts';
import type { Body } from '../../physics/body.ts';
import type { World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, instanceVariable, type Param, type Variable } from '../kit/declare.ts';
import { bool, caller, float, real, target } from '../kit/parameters.ts';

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
function pushers(name: string, method: 'ApplyForce' | 'ApplyLinearImpulse'): Builtin[] {
  const parameters = [callerBody, real, real, real, real] as const;
  return [false, true].map((isLocal) =>
    builtin(`physics_apply_${isLocal ? 'local_' : ''}${name}`, parameters, (run, { b2 }, px, py, x, y) => {
      const world = worldOf(run);
      const [push, point] = [{ x, y }, world.inMetres(px, py)].map((it) => world.box2d.vector(it));
      if (isLocal) b2[method](b2.GetWorldVector(push), b2.GetWorldPoint(point), true);
      else b2[method](push, point, true);
    }),
  );
}

export const bodyBuiltins: readonly Builtin[] = [
  ...pushers('force', 'ApplyForce'),
  ...pushers('impulse', 'ApplyLinearImpulse'),
  builtin('physics_apply_torque', [callerBody, real], (_, { b2 }, torque) => b2.ApplyTorque(torque, true)),
  builtin('physics_apply_angular_impulse', [callerBody, real], (_, { b2 }, impulse) =>
    b2.ApplyAngularImpulse(impulse, true),
  ),
  builtin('physics_mass_properties', [callerBody, real, real, real, real], (run, body, mass, x, y, inertia) =>
    body.setMass({ mass, inertia, centre: worldOf(run).inMetres(x, y) }),
  ),
  builtin('physics_test_overlap', [callerBody, real, real, real, target], (run, body, x, y, angle, id) => {
    const world = worldOf(run);
    return run.instances.active(id).some((instance) => {
      const other = world.bodies.get(instance);
      return (
        other !== undefined &&
        other !== body &&
        world.overlaps(body, world.inMetres(x, y), world.toRadians(angle), other)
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
    return body && read(body, worldOf(run), run);
  };
  const set = (run: Runner, instance: Instance, value: Value): void => {
    const body = run.room.physics?.world.bodies.get(instance);
    if (!body || !type) return;
    write?.(body, type.convert(value, run), worldOf(run), run);
    body.wake();
  };
  return instanceVariable(`phy_${name}`, get, write && set);
}

const withAxis = ({ x, y }: Point, axis: 'x' | 'y', value: number): Point => ({ x, y, [axis]: value });

function axisVariables(axis: 'x' | 'y'): Variable[] {
  const velocity = (name: string, perSecond: (run: Runner) => number): Variable =>
    bodyVariable(
      `${name}_${axis}`,
      (body, world, run) => world.inPixels(body.velocity)[axis] / perSecond(run),
      real,
      (body, speed, world, run) => {
        body.velocity = withAxis(
          body.velocity,
          axis,
          world.narrow(Math.fround(speed) * world.metresPerPixel) * perSecond(run),
        );
      },
    );
  return [
    bodyVariable(
      `position_${axis}`,
      ({ position }, world) => world.inPixels(position)[axis],
      real,
      (body, pixels, world) =>
        world.place(body, withAxis(body.position, axis, world.inMetres(pixels, 0).x), body.angle),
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
    ({ angle }, world) => world.toDegrees(angle),
    real,
    (body, angle, world) => world.place(body, body.position, world.toRadians(angle)),
  ),
  bodyVariable(
    'angular_velocity',
    ({ spin }, world) => world.toDegrees(spin),
    real,
    (body, speed, world) => Object.assign(body, { spin: world.toRadians(speed) }),
  ),
  ...(['linear', 'angular'] as const).map((kind) =>
    bodyVariable(
      `${kind}_damping`,
      (body) => body[`${kind}Damping`],
      float,
      (body, damping) => Object.assign(body, { [`${kind}Damping`]: damping }),
    ),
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
    (body, on) => {
      if (on === body.b2.IsFixedRotation()) return;
      body.b2.SetFixedRotation(on);
      body.weigh();
    },
  ),
  bodyVariable(
    'active',
    ({ enabled }) => enabled,
    bool,
    (body, enabled) => Object.assign(body, { enabled }),
  ),
  bodyVariable('speed', ({ b2 }, world, run) =>
    Math.fround(world.narrow(b2.GetLinearVelocity().Length() / world.metresPerPixel) / run.gameSpeed),
  ),
  bodyVariable('mass', ({ b2 }) => b2.GetMass()),
  bodyVariable('inertia', ({ b2 }) => b2.GetInertia()),
  bodyVariable('sleeping', ({ b2 }) => !b2.IsAwake()),
  bodyVariable('dynamic', ({ isDynamic }) => isDynamic),
  bodyVariable('kinematic', ({ isDynamic, isStatic }) => !isDynamic && !isStatic),
];
