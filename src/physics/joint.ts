import type { Body } from './body.ts';
import type { Box2d } from './box2d.ts';

export type JointKind =
  'distance' | 'rope' | 'revolute' | 'prismatic' | 'pulley' | 'gear' | 'weld' | 'friction' | 'wheel';

const classes = {
  distance: 'b2DistanceJoint',
  rope: 'b2DistanceJoint',
  revolute: 'b2RevoluteJoint',
  prismatic: 'b2PrismaticJoint',
  pulley: 'b2PulleyJoint',
  gear: 'b2GearJoint',
  weld: 'b2WeldJoint',
  friction: 'b2FrictionJoint',
  wheel: 'b2WheelJoint',
} as const;

/** The largest 32-bit number. */
const unbounded = 3.4e38;

/** A joint, with the settings of Box2D 2.3 that the library no longer has. */
export class Joint<Owner = unknown> {
  readonly kind: JointKind;
  /** Undefined once it is destroyed. */
  b2: Box2D.b2Joint | undefined;
  /** Its two bodies, and a gear's two joints. It is destroyed with any of them. */
  readonly parts: readonly (Body<Owner> | Joint<Owner>)[];
  frequency = 0;
  dampingRatio = 0;
  isLimited: boolean;
  private readonly library: Box2d['library'];

  constructor({ library }: Box2d, kind: JointKind, made: Box2D.b2Joint, parts: Joint<Owner>['parts']) {
    this.library = library;
    this.kind = kind;
    this.b2 = library.castObject(made, library[classes[kind]] as typeof Box2D.b2Joint);
    this.parts = parts;
    this.isLimited = this.call('IsLimitEnabled') > 0;
  }

  /** Calls a method that only some kinds of joint have; 0 for the others. */
  call(method: string, ...values: (number | boolean)[]): number {
    const found: unknown = this.b2 && Reflect.get(this.b2, method);
    return typeof found === 'function' ? Number(found.apply(this.b2, values)) : 0;
  }

  tuneSpring(frequency: number, dampingRatio: number): void {
    const { library, b2 } = this;
    Object.assign(this, { frequency, dampingRatio });
    if (!b2) return;
    const results = library._malloc(8);
    const convert = this.kind === 'weld' ? library.b2AngularStiffness : library.b2LinearStiffness;
    convert(results, results + 4, frequency, dampingRatio, b2.GetBodyA(), b2.GetBodyB());
    this.call('SetStiffness', library.HEAPF32[results >> 2]);
    this.call('SetDamping', library.HEAPF32[(results >> 2) + 1]);
    library._free(results);
    // A distance joint is a spring only while its length is free to change.
    if (this.kind !== 'distance' || frequency <= 0) return;
    this.call('SetMinLength', 0);
    this.call('SetMaxLength', unbounded);
  }

  /** 2.3 heeds an angle's limit only once it has been passed, where 2.4 brakes before it. */
  beginStep(): void {
    if (this.kind !== 'revolute' || (!this.isLimited && !this.call('IsLimitEnabled'))) return;
    const value = this.call('GetJointAngle');
    const isPassed = value <= this.call('GetLowerLimit') || value >= this.call('GetUpperLimit');
    this.call('EnableLimit', this.isLimited && isPassed);
  }
}
