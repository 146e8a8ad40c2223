import { GameFault } from '../../game/errors.ts';
import { swapRedAndBlue } from '../../graphics/colour.ts';
import type { Fluid, Outline, Particle } from '../../physics/fluid.ts';
import { mostCorners } from '../../runner/physics.ts';
import type { Runner } from '../../runner/runner.ts';
import { FatalFault } from '../../vm/errors.ts';
import { buffer, type GmBuffer } from '../buffers/buffer.ts';
import { write } from '../buffers/buffers.ts';
import { list } from '../data-structures/lists.ts';
import { colour, sprite } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { float, int, real, toReal } from '../kit/parameters.ts';
import { worldOf } from './bodies.ts';

/** The values of `buffer_u32`, `buffer_s32` and `buffer_f32`. */
const [u32, s32, f32] = [5, 6, 8];
/** The `phy_particle_data_flag_*` values. */
const Data = { flags: 1, position: 2, velocity: 4, colour: 8, category: 16 } as const;

export const fluidOf = (run: Runner): Fluid => worldOf(run).fluid;

export const withAlpha = (fill: number, alpha: number): number => (fill & 0xffffff) | ((alpha * 255) << 24);

/** Ends the run rather than let the library run out of memory. */
export function makeRoom(run: Runner, more: number): void {
  const most = run.settings.limits.particlesPerSystem;
  if (!(fluidOf(run).count + more <= most))
    throw new FatalFault(`the physics world needs more than ${most} particles (the particlesPerSystem limit)`);
  run.vm.spend(more);
}

/** Category 0 stands for all. */
function* ofCategory(run: Runner, category: number): Generator<[index: number, particle: Particle]> {
  const fluid = fluidOf(run);
  run.vm.spend(fluid.count * 4);
  for (let index = 0; index < fluid.count; index++) {
    const particle = fluid.particle(index);
    if (category === 0 || particle.category === category) yield [index, particle];
  }
}

/** From the buffer's position, which stays where it is. */
export function writeData(run: Runner, into: GmBuffer, wanted: number, first: number, count: number): void {
  const world = worldOf(run);
  const { position } = into;
  if (first < 0 || first + count > world.fluid.count) return;
  run.vm.spend(count * 8);
  for (let index = first; index < first + count; index++) {
    const particle = world.fluid.particle(index);
    const { flags, category, colour: tint } = particle;
    if (wanted & Data.flags) write(run, into, u32, flags);
    for (const field of ['position', 'velocity'] as const) {
      const { x, y } = world.inPixels(particle[field]);
      if (wanted & Data[field]) for (const value of [x, y]) write(run, into, f32, value);
    }
    // Blue is in the low byte here.
    if (wanted & Data.colour) write(run, into, u32, swapRedAndBlue(tint));
    if (wanted & Data.category) write(run, into, s32, category);
  }
  into.position = position;
}

/** Water has no flag, and every mask takes it. */
function drawEach(
  run: Runner,
  mask: number,
  category: number,
  draw: (x: number, y: number, tint: number) => void,
): void {
  for (const [, { flags, position, colour: tint }] of ofCategory(run, category)) {
    const { x, y } = worldOf(run).inPixels(position);
    if (flags === 0 || flags & mask) draw(x, y, tint);
  }
}

function deleteRegion(run: Runner, x: number, y: number, outline: Outline): void {
  run.vm.spend(fluidOf(run).count);
  fluidOf(run).deleteWithin(outline, worldOf(run).inMetres(x, y));
}

const settings = [
  ['density', 'Density'],
  ['damping', 'Damping'],
  ['gravity_scale', 'GravityScale'],
] as const;

export const particleBuiltins: readonly Builtin[] = [
  ...settings.flatMap(([name, property]) => [
    builtin(`physics_particle_get_${name}`, [], (run) => fluidOf(run).b2[`Get${property}`]()),
    builtin(`physics_particle_set_${name}`, [float], (run, value) => fluidOf(run).b2[`Set${property}`](value)),
  ]),
  builtin(
    'physics_particle_get_radius',
    [],
    (run) => worldOf(run).inPixels({ x: fluidOf(run).b2.GetRadius(), y: 0 }).x,
  ),
  builtin('physics_particle_set_radius', [real], (run, radius) => {
    if (!(radius > 0)) throw new GameFault(`a particle's radius must be above 0, and not ${radius}`);
    fluidOf(run).b2.SetRadius(worldOf(run).inMetres(radius, 0).x);
  }),
  builtin('physics_particle_get_max_count', [], (run) => fluidOf(run).b2.GetMaxParticleCount()),
  builtin('physics_particle_set_max_count', [int], (run, most) => {
    const fluid = fluidOf(run);
    // The library would shrink its arrays under the particles that it has.
    fluid.b2.SetMaxParticleCount(most > 0 ? Math.max(most, fluid.count) : 0);
  }),
  builtin('physics_particle_count', [], (run) => fluidOf(run).count),
  builtin.moderate(
    'physics_particle_create',
    [int, real, real, real, real, colour, real, int],
    (run, flags, x, y, speedX, speedY, fill, alpha, category) => {
      const world = worldOf(run);
      const [position, velocity] = [world.inMetres(x, y), world.inMetres(speedX, speedY)];
      makeRoom(run, 1);
      return world.fluid.add({ flags, position, velocity, colour: withAlpha(fill, alpha), category });
    },
  ),
  builtin('physics_particle_delete', [int], (run, index) => fluidOf(run).delete(index)),
  builtin('physics_particle_delete_region_circle', [real, real, real], (run, x, y, radius) =>
    deleteRegion(run, x, y, { radius: worldOf(run).inMetres(radius, 0).x }),
  ),
  builtin('physics_particle_delete_region_box', [real, real, real, real], (run, x, y, halfWidth, halfHeight) =>
    deleteRegion(run, x, y, { half: worldOf(run).inMetres(halfWidth, halfHeight) }),
  ),
  builtin('physics_particle_delete_region_poly', [list], (run, { items }) => {
    const corners = Array.from({ length: Math.min(items.length >> 1, mostCorners(run)) }, (_, at) =>
      worldOf(run).inMetres(toReal(items[at * 2], run), toReal(items[at * 2 + 1], run)),
    );
    deleteRegion(run, 0, 0, { corners });
  }),
  builtin('physics_particle_set_flags', [int, int], (run, index, flags) => fluidOf(run).setFlags(index, flags)),
  builtin('physics_particle_set_category_flags', [int, int], (run, category, flags) => {
    for (const [index] of ofCategory(run, category)) fluidOf(run).setFlags(index, flags);
  }),
  builtin('physics_particle_get_data', [buffer, int], (run, into, wanted) =>
    writeData(run, into, wanted, 0, fluidOf(run).count),
  ),
  builtin('physics_particle_get_data_particle', [int, buffer, int], (run, index, into, wanted) =>
    writeData(run, into, wanted, index, 1),
  ),
  builtin('physics_particle_draw', [int, int, sprite, real], (run, mask, category, asset, frame) =>
    drawEach(run, mask, category, (x, y, tint) =>
      run.graphics.images.sprite(asset, frame).draw(x, y, 1, 1, 0, tint & 0xffffff, ((tint >>> 24) + 0.5) / 255),
    ),
  ),
  builtin(
    'physics_particle_draw_ext',
    [int, int, sprite, real, real, real, real, colour, real],
    (run, mask, category, asset, frame, scaleX, scaleY, angle, fill, alpha) =>
      drawEach(run, mask, category, (x, y) =>
        run.graphics.images.sprite(asset, frame).draw(x, y, scaleX, scaleY, angle, fill, alpha),
      ),
  ),
];
