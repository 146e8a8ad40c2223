import { expect, test } from 'vitest';
import { checkBuild } from '../../src/physics/layout.ts';
import { hullOf } from '../../src/physics/polygons.ts';
import { play } from '../support/play.ts';

const bind = (density: number, shape: string) =>
  `var f = physics_fixture_create(); physics_fixture_set_${shape}; physics_fixture_set_density(f, ${density}); physics_fixture_bind(f, id);`;
const ball = bind(1, 'circle_shape(f, 5)');
const ground = { create: bind(0, 'box_shape(f, 50, 5)') };
const rooms = {
  r: { physics: { gravityX: 0, gravityY: 10, metresPerPixel: 0.1 }, instances: ['ground@0,60', 'ball@0,0'] },
};

function ballAfter(frames: number, object: object) {
  const { run, output, notices } = play({ objects: { ball: object, ground }, rooms }, { frames });
  return { x: run.instances.all[1].x, y: run.instances.all[1].y, output, notices };
}

test('a body falls under gravity, through what it has no collision event with', () => {
  const { y, notices } = ballAfter(120, { create: ball });
  expect(y).toBeCloseTo(201.7, 0);
  expect(notices).toEqual(['approximate: moving physics bodies']);
});

test('a body comes to rest on what it has an event with, and is told where they touch', () => {
  const { y, output } = ballAfter(120, { create: ball, collision: { ground: 'say(round(phy_collision_y[0]))' } });
  expect([Math.round(y), output.at(-1)]).toEqual([50, '55']);
});

test('speeds are in pixels a step', () => {
  expect(ballAfter(10, { create: `${ball} phy_speed_x = 2` }).x).toBeCloseTo(20, 3);
});

test('a joint holds two bodies their distance apart', () => {
  const { x, y } = ballAfter(40, {
    create: `x = 30; ${ball} physics_joint_distance_create(id, ground, 30, 0, 0, 60, false)`,
  });
  expect(x).toBeGreaterThan(35);
  expect(Math.hypot(x, y - 60)).toBeCloseTo(Math.hypot(30, 60), 0);
});

test('a ray finds the nearest fixture', () => {
  const { output } = ballAfter(1, {
    create: `${ball} say(round(physics_raycast(20, 0, 20, 99, ground)[0].hitpointY))`,
  });
  expect(output).toEqual(['55']);
});

test('another build of the library is refused', () => {
  expect(() => checkBuild(Uint8Array.of(0), 'Box2D.wasm')).toThrow('Box2D.wasm is not that of liquidfun-wasm 7.0.0');
});

test.each([Number.NaN, Infinity, 1e30])('a polygon with a point at %d is refused', (x) => {
  expect(() =>
    hullOf([
      { x: 0, y: 0 },
      { x, y: 0 },
      { x: 1, y: 1 },
    ]),
  ).toThrow('infinite, too far away or not a number');
});

test('a polygon with no area is a line, which a ray beside it misses', () => {
  const points = [0, 10, 20].map((x) => `physics_fixture_add_point(f, ${x}, 0)`).join('; ');
  const hits = [15, -5].map((x) => `say(is_array(physics_raycast(${x}, -30, ${x}, 30, id)));`).join('');
  expect(ballAfter(1, { create: bind(0, `polygon_shape(f); ${points}`) + hits }).output).toEqual(['1', '0']);
});

test.each(['NaN', 'infinity', 'power(10, 30)'])(
  'a body whose speed or place is %s leaves the others falling',
  (value) => {
    const spoil = `with (ground) { physics_remove_fixture(id, 0); phy_position_x = ${value}; ${ball} }
    with (instance_create_depth(500, 0, 0, ground)) { phy_rotation = ${value}; }
    with (instance_create_depth(900, 0, 0, loose)) { ${ball} phy_speed_x = ${value}; }`;
    const objects = { ball: { create: ball + spoil }, ground, loose: {} };
    expect(play({ objects, rooms }, { frames: 120 }).run.instances.all[1].y).toBeCloseTo(201.7, 0);
  },
);
