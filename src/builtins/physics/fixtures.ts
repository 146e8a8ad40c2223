import { GameFault } from '../../game/errors.ts';
import type { Point } from '../../game/point.ts';
import { rotated } from '../../physics/box2d.ts';
import { checkConvex, FixturePlan } from '../../physics/fixtures.ts';
import type { Instance } from '../../runner/instance.ts';
import { mostCorners } from '../../runner/physics.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { bool, int, maybeIndex, optional, otherScope, real, selfScope, target, targetOf } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';
import { bodyOf, callerBody, worldOf } from './bodies.ts';

class Plans extends Pool<FixturePlan> {
  constructor() {
    super('physics_fixture');
  }
}

const plan = pooled((run) => run.service(Plans));
const change = (it: FixturePlan, fields: Partial<FixturePlan>): void => void Object.assign(it, fields);

function setter<Field extends keyof FixturePlan>(name: string, field: Field, type: Param<FixturePlan[Field]>): Builtin {
  return builtin(`physics_fixture_set_${name}`, [plan, type], (_, it, value) => change(it, { [field]: value }));
}

/** The runner turns the offset by the instance's angle, although the body is turned already. */
function bind(run: Runner, instance: Instance, fixture: FixturePlan, offset: Point): number {
  const world = worldOf(run);
  if (run.quirks.firstOffsetMovesBody && !world.bodies.has(instance))
    return world.bind(instance, instance, fixture, { x: 0, y: 0 }, offset);
  return world.bind(instance, instance, fixture, rotated(offset, world.toRadians(-instance.angle)));
}

/** A polygon is checked as it grows, so a bad one is an error even if it is never bound. */
function addPoint(run: Runner, it: FixturePlan, x: number, y: number): void {
  if (it.shape === 'polygon' && it.points.length >= mostCorners(run))
    throw new GameFault(`a polygon fixture can have no more than ${mostCorners(run)} points`);
  it.points.push({ x, y });
  if (it.shape === 'polygon') checkConvex(it, run.room.physics?.world.metresPerPixel ?? 0.1);
}

function removeFixture(run: Runner, id: number, index: number): void {
  for (const instance of run.instances.active(id)) {
    const body = bodyOf(run, instance);
    for (const fixture of body.fixtures[index]?.splice(0) ?? []) body.b2.DestroyFixture(fixture);
    body.weigh();
  }
}

export const fixtureBuiltins: readonly Builtin[] = [
  builtin.moderate('physics_fixture_create', [], (run) => run.service(Plans).add(new FixturePlan())),
  builtin('physics_fixture_delete', [maybeIndex], (run, id) => void run.service(Plans).remove(id)),
  builtin('physics_fixture_set_circle_shape', [plan, real], (_, it, radius) => change(it, { shape: 'circle', radius })),
  builtin('physics_fixture_set_box_shape', [plan, real, real], (_, it, x, y) =>
    change(it, {
      shape: 'box',
      points: [
        { x: -x, y: -y },
        { x, y: -y },
        { x, y },
        { x: -x, y },
      ],
    }),
  ),
  builtin('physics_fixture_set_edge_shape', [plan, real, real, real, real], (_, it, x1, y1, x2, y2) =>
    change(it, {
      shape: 'edge',
      points: [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
    }),
  ),
  builtin('physics_fixture_set_polygon_shape', [plan], (_, it) => change(it, { shape: 'polygon', points: [] })),
  builtin('physics_fixture_set_chain_shape', [plan, bool], (_, it, loops) =>
    change(it, { shape: loops ? 'loop' : 'chain', points: [] }),
  ),
  builtin('physics_fixture_add_point', [plan, real, real], addPoint),
  builtin('physics_fixture_set_kinematic', [plan], (_, it) => change(it, { kinematic: true })),
  setter('density', 'density', real),
  setter('friction', 'friction', real),
  setter('restitution', 'restitution', real),
  setter('linear_damping', 'linearDamping', real),
  setter('angular_damping', 'angularDamping', real),
  setter('collision_group', 'group', int),
  setter('sensor', 'sensor', bool),
  setter('awake', 'awake', bool),
  builtin(
    'physics_fixture_bind physics_fixture_bind_ext',
    [selfScope, otherScope, plan, target, optional(real, 0), optional(real, 0)],
    (run, self, other, it, id, x, y) =>
      run.instances
        .active(targetOf(id, self, other))
        .map((instance) => bind(run, instance, it, { x, y }))
        .at(-1) ?? -1,
  ),
  builtin('physics_remove_fixture', [selfScope, otherScope, target, int], (run, self, other, id, index) =>
    removeFixture(run, targetOf(id, self, other), index),
  ),
  ...(['Density', 'Friction', 'Restitution'] as const).flatMap((property) => [
    builtin(
      `physics_get_${property.toLowerCase()}`,
      [callerBody, int],
      (_, { fixtures }, index) => fixtures[index]?.[0]?.[`Get${property}`]() ?? 0,
    ),
    builtin(`physics_set_${property.toLowerCase()}`, [callerBody, int, real], (_, body, index, value) => {
      for (const fixture of body.fixtures[index] ?? []) fixture[`Set${property}`](value);
      body.weigh();
    }),
  ]),
];
