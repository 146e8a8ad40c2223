import type { Point } from '../game/point.ts';
import { copyOf } from './box2d.ts';
import { sortNewContacts } from './contact-order.ts';
import type { World } from './world.ts';

/** Two owners whose fixtures touched during a step. Points are in pixels. */
export interface Contact<Owner> {
  readonly a: Owner;
  readonly b: Owner;
  readonly points: readonly Point[];
  readonly normal: Point;
}

const ignore = (): void => undefined;
const fixturesOf = (contact: Box2D.b2Contact): Box2D.b2Fixture[] => [contact.GetFixtureA(), contact.GetFixtureB()];
const senses = (contact: Box2D.b2Contact): boolean => fixturesOf(contact).some((fixture) => fixture.IsSensor());

/** Tells a world which fixtures collide, and notes those that do. */
export class ContactLog<Owner> {
  private readonly world: World<Owner>;
  private readonly filter: Box2D.JSContactFilter;
  private readonly listener: Box2D.JSContactListener;
  private readonly manifold: Box2D.b2WorldManifold;
  private hasNew = false;
  private contacts: Contact<Owner>[] = [];
  private readonly met = new Set<string>();

  constructor(world: World<Owner>, interact: (a: Owner, b: Owner) => boolean) {
    const { JSContactFilter, JSContactListener, b2WorldManifold, b2Fixture, b2Contact, wrapPointer } =
      world.box2d.library;
    this.world = world;
    this.manifold = new b2WorldManifold();
    this.filter = Object.assign(new JSContactFilter(), {
      ShouldCollide: (first: number, second: number): boolean => {
        const [a, b] = [wrapPointer(first, b2Fixture), wrapPointer(second, b2Fixture)];
        const bodies = [world.bodyOf(a), world.bodyOf(b)];
        const group = a.GetFilterData().groupIndex;
        const isSameGroup = group !== 0 && group === b.GetFilterData().groupIndex;
        const collides = isSameGroup ? group > 0 : interact(bodies[0].owner, bodies[1].owner);
        // In Box2D 2.3, two bodies wake as soon as they come near.
        if (collides && !a.IsSensor() && !b.IsSensor()) for (const body of bodies) body.wake();
        this.hasNew ||= collides;
        return collides;
      },
      ShouldCollideFixtureParticleSystemIndex: () => true,
      ShouldCollideParticleSystemIndexIndex: () => true,
    });
    // A sensor reports when it is first touched, and anything else on every step that it is pushed.
    this.listener = Object.assign(new JSContactListener(), {
      BeginContact: (address: number): void => {
        const contact = wrapPointer(address, b2Contact);
        if (!senses(contact)) this.keepDrowsy(contact);
        else if (!this.touchesElsewhere(contact)) this.note(contact);
      },
      PostSolve: (address: number): void => this.note(wrapPointer(address, b2Contact)),
      PreSolve: () => this.sort(),
      EndContact: (address: number): void => {
        const contact = wrapPointer(address, b2Contact);
        this.keepDrowsy(contact);
        // To pass from one part of a polygon to the next is no new touch.
        if (world.b2.IsLocked() && senses(contact) && this.isOfParts(contact)) this.met.add(this.pairOf(contact));
      },
      BeginContactParticleSystemParticleBodyContact: ignore,
      EndContactFixtureParticleSystemIndex: ignore,
      BeginContactParticleSystemParticleContact: ignore,
      EndContactParticleSystemIndexIndex: ignore,
    });
    world.b2.SetContactFilter(this.filter);
    world.b2.SetContactListener(this.listener);
  }

  /** Call it between one search for contacts and the next, and before any is solved. */
  sort(): void {
    if (this.hasNew) sortNewContacts(this.world.box2d, this.world.b2);
    this.hasNew = false;
  }

  /** The pairs of fixtures that have touched since the last call, each once, and the latest first. */
  take(): Contact<Owner>[] {
    const { contacts } = this;
    this.contacts = [];
    this.met.clear();
    return contacts.reverse();
  }

  dispose(): void {
    for (const made of [this.filter, this.listener, this.manifold]) this.world.box2d.library.destroy(made);
  }

  /** In Box2D 2.3, a touch that begins or ends does not put off sleep. */
  private keepDrowsy(contact: Box2D.b2Contact): void {
    if (!this.world.b2.IsLocked()) return;
    for (const fixture of fixturesOf(contact)) this.world.bodyOf(fixture).restoreSleepTime();
  }

  /** The same for all the parts of a polygon. */
  private pairOf(contact: Box2D.b2Contact): string {
    const { world } = this;
    return String(
      fixturesOf(contact)
        .map((fixture) => world.box2d.library.getPointer(world.partsOf(fixture)[0]))
        .sort(),
    );
  }

  private isOfParts(contact: Box2D.b2Contact): boolean {
    return fixturesOf(contact).some((fixture) => this.world.partsOf(fixture).length > 1);
  }

  /** Whether other parts of the same two fixtures touch. */
  private touchesElsewhere(contact: Box2D.b2Contact): boolean {
    if (!this.isOfParts(contact)) return false;
    const pair = this.pairOf(contact);
    const { getPointer } = this.world.box2d.library;
    for (let edge = contact.GetFixtureA().GetBody().GetContactList(); getPointer(edge) !== 0; edge = edge.next)
      if (edge.contact !== contact && edge.contact.IsTouching() && this.pairOf(edge.contact) === pair) return true;
    return false;
  }

  private note(contact: Box2D.b2Contact): void {
    const { world, manifold, met } = this;
    const pair = this.pairOf(contact);
    if (met.has(pair)) return;
    met.add(pair);
    const [a, b] = fixturesOf(contact).map((fixture) => world.bodyOf(fixture).owner);
    // With no points, the library leaves the normal as it was.
    manifold.normal.SetZero();
    contact.GetWorldManifold(manifold);
    const length = contact.GetManifold().pointCount;
    const points = Array.from({ length }, (_, at) => world.inPixels(manifold.get_points(at)));
    this.contacts.push({ a, b, points, normal: copyOf(manifold.normal) });
  }
}
