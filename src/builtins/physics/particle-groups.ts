import type { GroupPlan, Outline } from '../../physics/fluid.ts';
import type { World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import { mostCorners } from '../../runner/physics.ts';
import { buffer } from '../buffers/buffer.ts';
import { colour } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, real } from '../kit/parameters.ts';
import { worldOf } from './bodies.ts';
import { fluidOf, makeRoom, withAlpha, writeData } from './particles.ts';

/** The group that is being described. It stays after its end, so it can be made again. */
class Draft {
  plan: GroupPlan | undefined = undefined;
  outline: Outline = { corners: [] };
}

type Reader = (group: Box2D.b2ParticleGroup, world: World<Instance>) => number;

const readers: Record<string, Reader> = {
  group_count: (group) => group.GetParticleCount(),
  get_group_flags: (group) => group.GetGroupFlags() & 3,
  group_get_mass: (group) => group.GetMass(),
  group_get_inertia: (group) => group.GetInertia(),
  group_get_angle: (group, world) => world.toDegrees(group.GetAngle()),
  group_get_ang_vel: (group, world) => world.toDegrees(group.GetAngularVelocity()),
  group_get_x: (group, world) => world.inPixels(group.GetPosition()).x,
  group_get_y: (group, world) => world.inPixels(group.GetPosition()).y,
  group_get_centre_x: (group, world) => world.inPixels(group.GetCenter()).x,
  group_get_centre_y: (group, world) => world.inPixels(group.GetCenter()).y,
  group_get_vel_x: (group, world) => world.inPixels(group.GetLinearVelocity()).x,
  group_get_vel_y: (group, world) => world.inPixels(group.GetLinearVelocity()).y,
};

export const particleGroupBuiltins: readonly Builtin[] = [
  builtin(
    'physics_particle_group_begin',
    [int, int, real, real, real, real, real, real, colour, real, real, int],
    (run, flags, groupFlags, x, y, angle, speedX, speedY, spin, fill, alpha, strength, category) => {
      const world = worldOf(run);
      run.service(Draft).plan = {
        flags,
        groupFlags,
        position: world.inMetres(x, y),
        velocity: world.inMetres(speedX, speedY),
        angle: world.toRadians(-angle),
        spin: world.toRadians(spin),
        colour: withAlpha(fill, alpha),
        strength,
        category,
      };
    },
  ),
  builtin('physics_particle_group_circle', [real], (run, radius) => {
    run.service(Draft).outline = { radius: worldOf(run).inMetres(radius, 0).x };
  }),
  builtin('physics_particle_group_box', [real, real], (run, halfWidth, halfHeight) => {
    run.service(Draft).outline = { half: worldOf(run).inMetres(halfWidth || 1, halfHeight || 1) };
  }),
  builtin('physics_particle_group_polygon', [], (run) => {
    run.service(Draft).outline = { corners: [] };
  }),
  builtin('physics_particle_group_add_point', [real, real], (run, x, y) => {
    const { outline } = run.service(Draft);
    if ('corners' in outline && outline.corners.length < mostCorners(run))
      outline.corners.push(worldOf(run).inMetres(x, y));
  }),
  builtin.moderate('physics_particle_group_end', [], (run) => {
    const { plan, outline } = run.service(Draft);
    if (!plan) return -1;
    makeRoom(run, fluidOf(run).placesIn(outline));
    return fluidOf(run).addGroup(plan, outline);
  }),
  builtin.moderate('physics_particle_group_join', [int, int], (run, into, from) => fluidOf(run).join(into, from)),
  builtin('physics_particle_group_delete', [int], (run, id) => fluidOf(run).deleteGroup(id)),
  builtin('physics_particle_set_group_flags', [int, int], (run, id, flags) =>
    fluidOf(run)
      .group(id)
      ?.SetGroupFlags(flags & 3),
  ),
  builtin('physics_particle_group_get_data', [int, buffer, int], (run, id, into, wanted) => {
    const group = fluidOf(run).group(id);
    if (group) writeData(run, into, wanted, group.GetBufferIndex(), group.GetParticleCount());
  }),
  ...Object.entries(readers).map(([name, read]) =>
    builtin(`physics_particle_${name}`, [int], (run, id) => {
      const group = fluidOf(run).group(id);
      return group ? read(group, worldOf(run)) : 0;
    }),
  ),
];
