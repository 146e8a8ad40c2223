export const EventType = {
  create: 0,
  destroy: 1,
  alarm: 2,
  step: 3,
  collision: 4,
  keyboard: 5,
  mouse: 6,
  other: 7,
  draw: 8,
  keyPress: 9,
  keyRelease: 10,
  trigger: 11,
  cleanUp: 12,
  gesture: 13,
  preCreate: 14,
} as const;

export interface ObjectEvent {
  readonly type: number;
  /** The alarm, key or `ev_*` number; for a collision, the other object's index. */
  readonly subtype: number;
  /** Index into `GameData.code`, or -1 for an empty event, which still hides its parent's. */
  readonly code: number;
}

export interface ObjectPhysics {
  readonly sensor: boolean;
  readonly shape: 'circle' | 'box' | 'polygon';
  readonly density: number;
  readonly restitution: number;
  readonly group: number;
  readonly linearDamping: number;
  readonly angularDamping: number;
  readonly friction: number;
  readonly awake: boolean;
  readonly kinematic: boolean;
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

/** Every asset index here is -1 for none. */
export interface ObjectAsset {
  readonly name: string;
  readonly sprite: number;
  readonly mask: number;
  readonly parent: number;
  readonly visible: boolean;
  readonly solid: boolean;
  readonly persistent: boolean;
  readonly depth: number;
  readonly events: readonly ObjectEvent[];
  /** Present when the object uses physics. */
  readonly physics?: ObjectPhysics;
}
