// A world's LiquidFun particles. GameMaker has one system of them to a world, and knows a particle by its place in it.

import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';

/** In metres. */
export interface Particle {
  readonly flags: number;
  readonly position: Point;
  readonly velocity: Point;
  /** Red in the low byte and alpha in the high one. */
  readonly colour: number;
  readonly category: number;
}

/** What a group is made from, between `physics_particle_group_begin` and `_end`. In metres and radians. */
export interface GroupPlan extends Particle {
  readonly groupFlags: number;
  readonly angle: number;
  readonly spin: number;
  readonly strength: number;
}

export type Outline = { readonly radius: number } | { readonly half: Point } | { readonly corners: Point[] };

/** The `phy_particle_flag_*` values. The library has more, for features that GameMaker's lacks. */
const knownFlags = 0x1ff;
const mostCorners = 8;
/** Where a system keeps the address of its particles' user data, in words. No call gives it. */
const categoriesAt = 37;
/** Of the diameter, between the particles of a group. */
const spacing = 0.75;

export class Fluid {
  readonly b2: Box2D.b2ParticleSystem;
  private readonly box2d: Box2d;
  private readonly groups: (Box2D.b2ParticleGroup | undefined)[] = [];

  constructor(box2d: Box2d, world: Box2D.b2World) {
    this.box2d = box2d;
    // These are the defaults of GameMaker's LiquidFun, which is older than the library's.
    this.b2 = box2d.using(new box2d.library.b2ParticleSystemDef(), (definition) =>
      world.CreateParticleSystem(
        Object.assign(definition, { radius: 0.5, destroyByAge: false, surfaceTensionPressureStrength: 0.1 }),
      ),
    );
  }

  get count(): number {
    return this.b2.GetParticleCount();
  }

  particle(index: number): Particle {
    const { b2, box2d } = this;
    const { getPointer } = box2d.library;
    // Asking for the colours may make room for them, and so replace the heap.
    const colours = getPointer(b2.GetColorBuffer()) >> 2;
    const { HEAP32 } = box2d.library;
    const categories = HEAP32[(getPointer(b2) >> 2) + categoriesAt] >> 2;
    return {
      flags: b2.GetParticleFlags(index),
      position: box2d.pointAt(getPointer(b2.GetPositionBuffer()) + index * 8),
      velocity: box2d.pointAt(getPointer(b2.GetVelocityBuffer()) + index * 8),
      colour: HEAP32[colours + index],
      category: categories === 0 ? 0 : HEAP32[categories + index],
    };
  }

  /** Returns its index, which is one past the last if the system is full. */
  add(particle: Particle): number {
    const { box2d, count } = this;
    box2d.using(new box2d.library.b2ParticleDef(), (definition) => {
      definition.velocity = box2d.vector(particle.velocity);
      this.b2.CreateParticle(this.describe(definition, particle));
    });
    return count;
  }

  setFlags(index: number, flags: number): void {
    if (index >= 0 && index < this.count) this.b2.SetParticleFlags(index, flags & knownFlags);
  }

  /** Like every deletion, it takes effect in the next step. */
  delete(index: number): void {
    if (index >= 0 && index < this.count) this.b2.DestroyParticle(index);
  }

  deleteWithin(outline: Outline, centre: Point): void {
    const { box2d } = this;
    box2d.using(new box2d.library.b2Transform(), (place) => {
      place.Set(box2d.vector(centre), 0);
      this.withShape(outline, (shape) => shape && this.b2.DestroyParticlesInShape(shape, place));
    });
  }

  /** How many places a group of this outline tries, which no group exceeds. */
  placesIn(outline: Outline): number {
    const points =
      'corners' in outline
        ? outline.corners
        : ['half' in outline ? outline.half : { x: outline.radius, y: outline.radius }];
    const stride = 2 * Math.abs(this.b2.GetRadius()) * spacing;
    const across = (axis: 'x' | 'y'): number =>
      (2 * points.reduce((most, it) => Math.max(most, Math.abs(it[axis])), 0)) / stride + 1;
    return this.b2.GetRadius() > 0 ? across('x') * across('y') : Infinity;
  }

  /** Returns its id, the lowest that is free. */
  addGroup(plan: GroupPlan, outline: Outline): number {
    const { box2d, groups } = this;
    const { groupFlags, angle, spin, strength } = plan;
    const made = box2d.using(new box2d.library.b2ParticleGroupDef(), (definition) =>
      this.withShape(outline, (shape) => {
        Object.assign(definition, { groupFlags: groupFlags & 3, angle, angularVelocity: spin, strength });
        definition.linearVelocity = box2d.vector(plan.velocity);
        if (shape) definition.shape = shape;
        return this.b2.CreateParticleGroup(this.describe(definition, plan));
      }),
    );
    const id = groups.includes(undefined) ? groups.indexOf(undefined) : groups.length;
    groups[id] = made;
    return id;
  }

  group(id: number): Box2D.b2ParticleGroup | undefined {
    return this.groups[id];
  }

  join(into: number, from: number): void {
    const [a, b] = [this.groups[into], this.groups[from]];
    if (!a || !b || a === b) return;
    this.b2.JoinParticleGroups(a, b);
    this.groups[from] = undefined;
  }

  deleteGroup(id: number): void {
    if (!this.groups[id]) return;
    this.groups[id].DestroyParticles();
    this.groups[id] = undefined;
  }

  /** The library frees a group in the step that takes its last particle. */
  forgetFreedGroups(): void {
    const { getPointer } = this.box2d.library;
    const alive = new Set<Box2D.b2ParticleGroup | undefined>();
    for (let group = this.b2.GetParticleGroupList(); getPointer(group) !== 0; group = group.GetNext()) alive.add(group);
    for (const [id, group] of this.groups.entries()) if (!alive.has(group)) this.groups[id] = undefined;
  }

  private describe<Definition extends Box2D.b2ParticleDef | Box2D.b2ParticleGroupDef>(
    definition: Definition,
    { flags, position, colour, category }: Particle,
  ): Definition {
    definition.color.Set(colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff, colour >>> 24);
    return Object.assign(definition, {
      flags: flags & knownFlags,
      position: this.box2d.vector(position),
      userData: category,
    });
  }

  /** A polygon of fewer than three corners is no shape. */
  private withShape<Result>(outline: Outline, use: (shape?: Box2D.b2Shape) => Result): Result {
    const { box2d } = this;
    if ('radius' in outline)
      return box2d.using(Object.assign(new box2d.library.b2CircleShape(), { m_radius: Math.abs(outline.radius) }), use);
    if ('corners' in outline && outline.corners.length < 3) return use();
    return box2d.using(new box2d.library.b2PolygonShape(), (polygon) => {
      if ('half' in outline) polygon.SetAsBox(Math.abs(outline.half.x), Math.abs(outline.half.y));
      else {
        const corners = outline.corners.slice(0, mostCorners);
        box2d.withPoints(corners, (address) => polygon.Set(address, corners.length));
      }
      return use(polygon);
    });
  }
}
