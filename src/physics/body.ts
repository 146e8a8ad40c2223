import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';
import { BodyWord } from './layout.ts';
import { type Mass, massOf } from './mass.ts';

const { fround } = Math;

/** A rigid body, in metres and radians. It moves by the rules of Box2D 2.3, where the library's are those of 2.4. */
export class Body<Owner> {
  readonly owner: Owner;
  readonly b2: Box2D.b2Body;
  /** From the body to its owner's position, in pixels, before turning. */
  readonly offset: Point;
  /** By the ids that the game knows them by. A chain has one for each side, a large polygon one for each part, and a removed one none. */
  readonly fixtures: Box2D.b2Fixture[][] = [];
  /** The corners of those of `fixtures` that are polygons in parts. */
  readonly outlines = new Map<readonly Box2D.b2Fixture[], readonly Point[]>();
  /** In pixels. */
  previous: Point = { x: 0, y: 0 };
  /** `phy_active`. */
  enabled = true;
  linearDamping = 0;
  angularDamping = 0;
  private readonly box2d: Box2d;
  private readonly library: Box2d['library'];
  private readonly at: number;
  private readonly push = new Float32Array(3);
  private sleepTime = 0;
  private wasStill = false;

  constructor(box2d: Box2d, owner: Owner, b2: Box2D.b2Body, offset: Point) {
    this.box2d = box2d;
    this.library = box2d.library;
    this.owner = owner;
    this.b2 = b2;
    this.offset = offset;
    this.at = box2d.library.getPointer(b2) >> 2;
  }

  get position(): Point {
    return { x: this.read(BodyWord.position), y: this.read(BodyWord.position + 1) };
  }

  get angle(): number {
    return this.read(BodyWord.angle);
  }

  get velocity(): Point {
    return { x: this.read(BodyWord.velocity), y: this.read(BodyWord.velocity + 1) };
  }

  set velocity({ x, y }: Point) {
    if (this.isStatic) return;
    this.write(BodyWord.velocity, x);
    this.write(BodyWord.velocity + 1, y);
  }

  get spin(): number {
    return this.read(BodyWord.spin);
  }

  set spin(spin: number) {
    if (!this.isStatic) this.write(BodyWord.spin, spin);
  }

  get isStatic(): boolean {
    return this.library.HEAP32[this.at + BodyWord.type] === this.library.b2_staticBody;
  }

  get isDynamic(): boolean {
    return this.library.HEAP32[this.at + BodyWord.type] === this.library.b2_dynamicBody;
  }

  wake(): void {
    if (!this.b2.IsAwake()) this.b2.SetAwake(true);
  }

  /** Call it after any change to the fixtures, their density, or whether the body may turn. */
  weigh(): void {
    if (this.isDynamic) this.setMass(massOf(this.box2d, this.fixtures, this.outlines));
  }

  /** All the parts of a polygon, given one of them. Any other fixture stands alone. */
  partsOf(fixture: Box2D.b2Fixture): readonly Box2D.b2Fixture[] {
    for (const parts of this.outlines.keys()) if (parts.includes(fixture)) return parts;
    return [fixture];
  }

  setMass({ mass, centre, inertia }: Mass): void {
    const center = this.box2d.vector(centre);
    this.box2d.using(new this.library.b2MassData(), (data) =>
      this.b2.SetMassData(Object.assign(data, { mass, center, I: inertia })),
    );
  }

  /** Applies gravity, forces and damping as 2.3 does, to the bit, and leaves the library none to apply. */
  beginStep(seconds: number, gravity: Point): void {
    if (!this.isDynamic) return;
    const [drag, spinDrag] = [this.linearDamping, this.angularDamping].map((damping) =>
      Math.max(0, Math.min(1, fround(1 - fround(seconds * damping)))),
    );
    // One that sleeps moves only if the step wakes it, so it is left to the library, which divides by 1 + h c.
    const isMoving = this.b2.IsAwake() && this.b2.IsEnabled();
    const matching = (kept: number): number => (isMoving ? 0 : (1 / Math.max(kept, 1e-9) - 1) / seconds);
    this.write(BodyWord.gravityScale, isMoving ? 0 : 1);
    this.write(BodyWord.linearDamping, matching(drag));
    this.write(BodyWord.angularDamping, matching(spinDrag));
    this.sleepTime = this.read(BodyWord.sleepTime);
    this.wasStill = this.isStill;
    for (let part = 0; part < 3; part++) {
      this.push[part] = this.read(BodyWord.force + part);
      this.write(BodyWord.force + part, 0);
    }
    if (!isMoving) return;
    for (let axis = 0; axis < 2; axis++) {
      const pull = fround((axis ? gravity.y : gravity.x) + fround(this.read(BodyWord.inverseMass) * this.push[axis]));
      this.write(BodyWord.velocity + axis, fround(this.read(BodyWord.velocity + axis) + fround(seconds * pull)) * drag);
    }
    const twist = fround(fround(seconds * this.read(BodyWord.inverseInertia)) * this.push[2]);
    this.write(BodyWord.spin, fround(this.spin + twist) * spinDrag);
  }

  /** To what it was before the step. */
  restoreSleepTime(): void {
    if (this.isDynamic) this.write(BodyWord.sleepTime, this.sleepTime);
  }

  endStep(seconds: number): void {
    if (!this.isDynamic || !this.b2.IsAwake()) return;
    // Forces last until the end of the frame, and in 2.3 an impact does not put off sleep.
    for (let part = 0; part < 3; part++) this.write(BodyWord.force + part, this.push[part]);
    if (this.read(BodyWord.sleepTime) === seconds || (this.wasStill && this.isStill))
      this.write(BodyWord.sleepTime, this.sleepTime + seconds);
  }

  /** Slow enough to fall asleep: within 1 cm and 2 degrees a second. */
  private get isStill(): boolean {
    return (
      Math.hypot(this.read(BodyWord.velocity), this.read(BodyWord.velocity + 1)) <= 0.01 &&
      Math.abs(this.spin) <= Math.PI / 90
    );
  }

  private read(word: number): number {
    return this.library.HEAPF32[this.at + word];
  }

  /** The library's setters would put off the body's sleep. */
  private write(word: number, value: number): void {
    this.library.HEAPF32[this.at + word] = value;
  }
}
