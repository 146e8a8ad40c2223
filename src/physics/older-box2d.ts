// GameMaker has Box2D 2.3 in 32-bit floats, and the library is a port of 2.4. These make up for what changed between.

import type { b2Body, b2Joint, b2PrismaticJoint, b2RevoluteJoint, b2Sweep, b2Vec2, b2World } from '@box2d/core';

const { fround } = Math;

/** The damping at which 2.4, which divides by 1 + h c, slows a body as 2.3 does by multiplying by 1 - h c. */
function matchingDamping(damping: number, seconds: number): number {
  return seconds * damping < 1 ? damping / (1 - seconds * damping) : Number.MAX_VALUE;
}

type LimitedJoint = b2RevoluteJoint | b2PrismaticJoint;

/** 2.3 heeds a limit only once it has been passed, where 2.4 brakes before it. */
function isWithinLimits(joint: b2Joint): joint is LimitedJoint {
  const it = joint as LimitedJoint;
  if (!('GetLowerLimit' in joint) || !it.IsLimitEnabled()) return false;
  const value = 'GetJointAngle' in it ? it.GetJointAngle() : it.GetJointTranslation();
  return value > it.GetLowerLimit() && value < it.GetUpperLimit();
}

/** What the library keeps private. Its setters would wake the body or look for new contacts. */
interface BodyState {
  readonly m_sweep: b2Sweep;
  readonly m_linearVelocity: b2Vec2;
  m_angularVelocity: number;
  SynchronizeTransform(): void;
}

function roundTo32Bits(body: BodyState): void {
  const { m_sweep: sweep, m_linearVelocity: velocity } = body;
  sweep.c.Set(fround(sweep.c.x), fround(sweep.c.y));
  sweep.a = fround(sweep.a);
  velocity.Set(fround(velocity.x), fround(velocity.y));
  body.m_angularVelocity = fround(body.m_angularVelocity);
  body.SynchronizeTransform();
}

export function stepAsOlder(world: b2World, seconds: number, iterations: number): void {
  const dampings = new Map<b2Body, [number, number]>();
  const slack: LimitedJoint[] = [];
  for (let body = world.GetBodyList(); body; body = body.GetNext()) {
    const [linear, angular] = [body.GetLinearDamping(), body.GetAngularDamping()];
    if (!body.IsAwake() && linear === 0 && angular === 0) continue;
    dampings.set(body, [linear, angular]);
    body.SetLinearDamping(matchingDamping(linear, seconds));
    body.SetAngularDamping(matchingDamping(angular, seconds));
  }
  for (let joint = world.GetJointList(); joint; joint = joint.GetNext()) if (isWithinLimits(joint)) slack.push(joint);
  // The field and not the setter, which would wake the bodies.
  for (const joint of slack) Object.assign(joint, { m_enableLimit: false });
  world.Step(seconds, { velocityIterations: iterations, positionIterations: iterations });
  for (const joint of slack) Object.assign(joint, { m_enableLimit: true });
  for (const [body, [linear, angular]] of dampings) {
    body.SetLinearDamping(linear);
    body.SetAngularDamping(angular);
    if (body.IsAwake()) roundTo32Bits(body as unknown as BodyState);
  }
}

/** In 2.3, waking a body that is awake does not put off its sleep. */
export function wakeAsOlder(body: b2Body): void {
  const setAwake = body.SetAwake.bind(body);
  body.SetAwake = (awake) => {
    if (!awake || !body.IsAwake()) setAwake(awake);
  };
}
