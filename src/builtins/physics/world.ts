import { RoomPhysics } from '../../runner/physics.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, float, int, optional, real, target } from '../kit/parameters.ts';
import { worldOf } from './bodies.ts';

function raycast(
  run: Runner,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  targets: Value,
  all: boolean,
  reach: number,
): Value {
  const world = worldOf(run);
  const wanted = new Set([targets].flat(1).flatMap((one) => run.instances.active(target.convert(one as Value, run))));
  let hits: { fraction: number; fields: Record<string, Value>; parts: readonly Box2D.b2Fixture[] }[] = [];
  if (x1 === x2 && y1 === y2) return undefined;
  const { box2d } = world;
  const { JSRayCastCallback, b2Fixture, wrapPointer } = box2d.library;
  const ReportFixture = (address: number, pointAddress: number, normalAddress: number, share: number): number => {
    const fixture = wrapPointer(address, b2Fixture);
    const { owner } = world.bodyOf(fixture);
    const [{ x, y }, normal] = [world.inPixels(box2d.pointAt(pointAddress)), box2d.pointAt(normalAddress)];
    const fraction = share * reach;
    const fields = {
      instance: owner.handle,
      hitpointX: x,
      hitpointY: y,
      normalX: normal.x,
      normalY: normal.y,
      fraction,
    };
    if (wanted.has(owner)) hits.push({ fraction, fields, parts: world.partsOf(fixture) });
    return 1;
  };
  const [from, to] = [world.inMetres(x1, y1), world.inMetres(x1 + (x2 - x1) * reach, y1 + (y2 - y1) * reach)];
  box2d.using(
    Object.assign(new JSRayCastCallback(), { ReportFixture, ShouldQueryParticleSystem: () => false }),
    (callback) => world.b2.RayCast(callback, box2d.vector(from), box2d.vector(to)),
  );
  // A polygon in parts is met once, and only from outside.
  hits = hits
    .sort((a, b) => a.fraction - b.fraction)
    .filter(
      ({ parts }, at, sorted) =>
        parts.length === 1 ||
        (sorted.findIndex((hit) => hit.parts === parts) === at &&
          !parts.some((part) => part.TestPoint(box2d.vector(from)))),
    );
  const nearest = hits.slice(0, all ? undefined : 1);
  return nearest.length > 0
    ? nearest.map(({ fields }) => run.vm.variables.createStruct(Object.entries(fields)))
    : undefined;
}

export const worldBuiltins: readonly Builtin[] = [
  builtin.moderate('physics_world_create', [float], (run, metresPerPixel) => {
    run.room.physics ??= new RoomPhysics(run, metresPerPixel, { x: 0, y: 10 });
    run.room.physics.world.metresPerPixel = metresPerPixel;
  }),
  builtin('physics_world_gravity', [real, real], (run, x, y) => {
    const { b2, box2d, bodies } = worldOf(run);
    b2.SetGravity(box2d.vector({ x, y }));
    for (const body of bodies.values()) body.wake();
  }),
  builtin(
    'physics_world_update_speed',
    [real],
    (run, stepsPerSecond) => void Object.assign(worldOf(run), { stepsPerSecond }),
  ),
  builtin(
    'physics_world_update_iterations',
    [int],
    (run, count) => void Object.assign(worldOf(run), { iterations: Math.min(255, count) }),
  ),
  builtin('physics_pause_enable', [bool], (run, paused) => void Object.assign(worldOf(run), { paused })),
  builtin('physics_raycast', [real, real, real, real, anything, optional(bool, false), optional(real, 1)], raycast),
];
