import { expect, test } from 'vitest';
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
