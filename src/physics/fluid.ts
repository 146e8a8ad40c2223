// A world's LiquidFun particles. GameMaker has one system of them to a world, and knows a particle by its place in it.

import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';
import { GroupDefinitionWord, ParticleSystemWord } from './layout.ts';
import { hullOf, polygonsOf } from './polygons.ts';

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
    const categories = HEAP32[(getPointer(b2) >> 2) + ParticleSystemWord.userData] >> 2;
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
      this.withShapes(outline, (shapes) => {
        for (const shape of shapes) this.b2.DestroyParticlesInShape(shape, place);
      });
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
      this.withShapes(outline, (shapes) => {
        Object.assign(definition, { groupFlags: groupFlags & 3, angle, angularVelocity: spin, strength });
        definition.linearVelocity = box2d.vector(plan.velocity);
        return this.fill(this.describe(definition, plan), shapes);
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

  /** Makes a group that fills all the shapes. */
  private fill(definition: Box2D.b2ParticleGroupDef, shapes: readonly Box2D.b2Shape[]): Box2D.b2ParticleGroup {
    const { library } = this.box2d;
    const list = library._malloc(shapes.length * 4);
    library.HEAP32.set(shapes.map(library.getPointer), list >> 2);
    if (shapes.length === 1) definition.shape = shapes[0];
    if (shapes.length > 1) {
      library.HEAP32[(library.getPointer(definition) >> 2) + GroupDefinitionWord.shapes] = list;
      definition.shapeCount = shapes.length;
    }
    const group = this.b2.CreateParticleGroup(definition);
    library._free(list);
    return group;
  }

  private withShapes<Result>(outline: Outline, use: (shapes: readonly Box2D.b2Shape[]) => Result): Result {
    const shapes = this.shapesOf(outline);
    const result = use(shapes);
    for (const shape of shapes) this.box2d.library.destroy(shape);
    return result;
  }

  private shapesOf(outline: Outline): Box2D.b2Shape[] {
    const { b2CircleShape, b2PolygonShape } = this.box2d.library;
    if ('corners' in outline) return polygonsOf(this.box2d, hullOf(outline.corners));
    if ('radius' in outline) return [Object.assign(new b2CircleShape(), { m_radius: Math.abs(outline.radius) })];
    const box = new b2PolygonShape();
    box.SetAsBox(Math.abs(outline.half.x), Math.abs(outline.half.y));
    return [box];
  }
}
