import type { Joint } from '../../physics/joint.ts';
import type { World } from '../../physics/world.ts';
import type { Instance } from '../../runner/instance.ts';
import { Pool } from '../../runner/pool.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, int, maybeIndex, real } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';

interface Held {
  readonly joint: Joint<Instance>;
  readonly world: World<Instance>;
}

export class Joints extends Pool<Held> {
  constructor() {
    super('physics_joint');
  }
}

const held = pooled((run) => run.service(Joints));

interface Property {
  get(it: Held, rate: number): number;
  set?(it: Held, value: number): void;
}

const plain = (name: string): Property => ({
  get: ({ joint }, rate) => joint.call(`Get${name}`, rate),
  set: ({ joint }, value) => joint.call(`Set${name}`, value),
});
const length = (name: string): Property => ({
  get: ({ joint, world }) => world.narrow(joint.call(`Get${name}`) / world.metresPerPixel),
  set: ({ joint, world }, value) => joint.call(`Set${name}`, value * world.metresPerPixel),
});
/** A distance joint's length is read in pixels, but the runner sets it in metres. */
const firstLength: Property = {
  get: ({ joint, world }) => (joint.call('GetLengthA') || joint.call('GetLength')) / world.metresPerPixel,
  set({ joint }, metres) {
    joint.call('SetLength', metres);
    if (joint.frequency > 0) return;
    // Each bound is clamped by the other, so the first is set twice.
    for (const bound of ['Max', 'Min', 'Max']) joint.call(`Set${bound}Length`, metres);
  },
};
const anchor = (end: 'A' | 'B', part: 'x' | 'y'): Property => ({
  get: ({ joint: { b2 }, world }) => (b2 ? world.inPixels(b2[`GetAnchor${end}`]())[part] : 0),
});
const reaction = (part: 'x' | 'y'): Property => ({
  get: ({ joint }, rate) => joint.b2?.GetReactionForce(rate)[part] ?? 0,
});
const frequency: Property = {
  get: ({ joint }) => joint.frequency,
  set: ({ joint }, value) => joint.tuneSpring(value, joint.dampingRatio),
};
const dampingRatio: Property = {
  get: ({ joint }) => joint.dampingRatio,
  set: ({ joint }, value) => joint.tuneSpring(joint.frequency, value),
};
const limit = (end: 0 | 1): Property => ({
  get: (it) => it.world.toDegrees(limitsOf(it)[end]),
  set: (it, value) => it.joint.call('SetLimits', ...limitsOf(it).with(end, it.world.toRadians(value))),
});
const limitsOf = ({ joint }: Held): number[] => [joint.call('GetLowerLimit'), joint.call('GetUpperLimit')];
const isLimited: Property = {
  get: ({ joint }) => Number(joint.isLimited),
  set: ({ joint }, value) => Object.assign(joint, { isLimited: value > 0.5 }),
};

/** By the values of the `phy_joint_*` constants. */
// biome-ignore format: a table
const properties: readonly Property[] = [
  anchor('A', 'x'), anchor('A', 'y'), anchor('B', 'x'), anchor('B', 'y'), reaction('x'), reaction('y'),
  plain('ReactionTorque'), plain('MotorSpeed'), plain('JointAngle'), plain('MotorTorque'), plain('MaxMotorTorque'),
  length('JointTranslation'), plain('JointSpeed'), plain('MotorForce'), plain('MaxMotorForce'),
  firstLength, length('LengthB'), dampingRatio, frequency, limit(0), limit(1), isLimited,
  length('MaxLength'), plain('MaxTorque'), plain('MaxForce'),
];

export const jointBuiltins: readonly Builtin[] = [
  builtin('physics_joint_delete', [maybeIndex], (run, id) => {
    const it = run.service(Joints).remove(id);
    it?.world.unjoin(it.joint);
  }),
  builtin('physics_joint_enable_motor', [held, bool], (_, { joint }, on) => void joint.call('EnableMotor', on)),
  builtin('physics_joint_get_value', [held, int], (run, it, field) => properties[field]?.get(it, run.gameSpeed) ?? 0),
  builtin(
    'physics_joint_set_value',
    [held, int, real],
    (_, it, field, value) => void properties[field]?.set?.(it, value),
  ),
];
