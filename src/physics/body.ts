import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';
import { type Mass, massOf } from './mass.ts';

const { fround } = Math;

/** Where the library keeps a body's numbers, in words. Its setters would put off the body's sleep. */
const Word = {
  position: 3,
  angle: 18,
  velocity: 20,
  spin: 22,
  force: 23,
  torque: 25,
  inverseMass: 34,
  inverseInertia: 36,
  linearDamping: 37,
  angularDamping: 38,
  gravityScale: 39,
  sleepTime: 40,
} as const;

/** A rigid body, in metres and radians. It moves by the rules of Box2D 2.3, where the library's are those of 2.4. */
export class Body<Owner> {
  readonly owner: Owner;
  readonly b2: Box2D.b2Body;
  /** From the body to its owner's position, in pixels, before turning. */
  readonly offset: Point;
  /** By the ids that the game knows them by. A chain has one for each side, and a removed one has none. */
  readonly fixtures: Box2D.b2Fixture[][] = [];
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
    return { x: this.read(Word.position), y: this.read(Word.position + 1) };
  }

  get angle(): number {
    return this.read(Word.angle);
  }

  get velocity(): Point {
    return { x: this.read(Word.velocity), y: this.read(Word.velocity + 1) };
  }

  set velocity({ x, y }: Point) {
    if (this.isStatic) return;
    this.write(Word.velocity, x);
    this.write(Word.velocity + 1, y);
  }

  get spin(): number {
    return this.read(Word.spin);
  }

  set spin(spin: number) {
    if (!this.isStatic) this.write(Word.spin, spin);
  }

  get isStatic(): boolean {
    return this.library.HEAP32[this.at] === this.library.b2_staticBody;
  }

  get isDynamic(): boolean {
    return this.library.HEAP32[this.at] === this.library.b2_dynamicBody;
  }

  wake(): void {
    if (!this.b2.IsAwake()) this.b2.SetAwake(true);
  }

  /** Call it after any change to the fixtures, their density, or whether the body may turn. */
  weigh(): void {
    if (this.isDynamic) this.setMass(massOf(this.box2d, this.fixtures.flat()));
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
    this.write(Word.gravityScale, isMoving ? 0 : 1);
    this.write(Word.linearDamping, matching(drag));
    this.write(Word.angularDamping, matching(spinDrag));
    this.sleepTime = this.read(Word.sleepTime);
    this.wasStill = this.isStill;
    for (let part = 0; part < 3; part++) {
      this.push[part] = this.read(Word.force + part);
      this.write(Word.force + part, 0);
    }
    if (!isMoving) return;
    for (let axis = 0; axis < 2; axis++) {
      const pull = fround((axis ? gravity.y : gravity.x) + fround(this.read(Word.inverseMass) * this.push[axis]));
      this.write(Word.velocity + axis, fround(this.read(Word.velocity + axis) + fround(seconds * pull)) * drag);
    }
    const twist = fround(fround(seconds * this.read(Word.inverseInertia)) * this.push[2]);
    this.write(Word.spin, fround(this.spin + twist) * spinDrag);
  }

  /** To what it was before the step. */
  restoreSleepTime(): void {
    if (this.isDynamic) this.write(Word.sleepTime, this.sleepTime);
  }

  endStep(seconds: number): void {
    if (!this.isDynamic || !this.b2.IsAwake()) return;
    // Forces last until the end of the frame, and in 2.3 an impact does not put off sleep.
    for (let part = 0; part < 3; part++) this.write(Word.force + part, this.push[part]);
    if (this.read(Word.sleepTime) === seconds || (this.wasStill && this.isStill))
      this.write(Word.sleepTime, this.sleepTime + seconds);
  }

  /** Slow enough to fall asleep: within 1 cm and 2 degrees a second. */
  private get isStill(): boolean {
    return (
      Math.hypot(this.read(Word.velocity), this.read(Word.velocity + 1)) <= 0.01 && Math.abs(this.spin) <= Math.PI / 90
    );
  }

  private read(word: number): number {
    return this.library.HEAPF32[this.at + word];
  }

  private write(word: number, value: number): void {
    this.library.HEAPF32[this.at + word] = value;
  }
}
