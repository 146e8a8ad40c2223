import { white } from '../graphics/colour.ts';
import { Struct, type Value, type Variables } from '../vm/values.ts';
import type { Layer } from './layers/layer.ts';
import type { GameObject } from './objects.ts';
import type { PathFollower } from './paths.ts';
import type { TimelinePlayer } from './timelines.ts';

export const alarmCount = 12;

/** With a constructor of their own, V8 learns how much room instances' variables need. */
const InstanceVariables = class {} as new () => Variables;

/** The numbers that the official runner keeps as 32-bit floats must be stored through `Math.fround`. */
export class Instance extends Struct {
  readonly id: number;
  /** The value of `id` in GML. */
  readonly handle: Value;
  object: GameObject;
  /** Orders instances by age, and tells which were made during an event. */
  serial = 0;
  /** Neither destroyed nor deactivated. */
  active = true;
  destroyed = false;
  /** Its Destroy event has begun. */
  dying = false;

  // Starting from a fraction makes V8 store these fields as doubles from the first instance on.
  x = 0.5;
  y = 0.5;
  xPrevious = 0.5;
  yPrevious = 0.5;
  xStart = 0.5;
  yStart = 0.5;
  hspeed = 0;
  vspeed = 0;
  speed = 0;
  direction = 0;
  friction = 0;
  gravity = 0;
  gravityDirection = 270;

  sprite: number;
  mask: number;
  imageIndex = 0;
  imageSpeed = 1;
  scaleX = 1;
  scaleY = 1;
  angle = 0;
  alpha = 1;
  blend: number = white;
  visible: boolean;
  solid: boolean;
  persistent: boolean;

  depth: number;
  /** Undefined when it has only a depth. */
  layer: Layer | undefined = undefined;
  /** Orders the instances of one layer or depth for drawing. */
  drawRank = 0;

  /** The bounding box as GML sees it. Valid only after `Collisions.refresh`. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  boxIsStale = true;
  /** The whole-pixel box that the collision index has filed it under, and whether it waits to be filed again. */
  filedLeft = 0;
  filedTop = 0;
  filedRight = 0;
  filedBottom = 0;
  isFiled = false;
  awaitsFiling = false;
  lastQuery = 0;

  readonly alarms: number[] = new Array(alarmCount).fill(-1);
  wasOutsideRoom = false;
  hadMouse = false;
  path: PathFollower | undefined = undefined;
  timeline: TimelinePlayer | undefined = undefined;

  constructor(id: number, handle: Value, object: GameObject, x: number, y: number) {
    super(new InstanceVariables(), undefined, true);
    const { asset } = object;
    this.id = id;
    this.handle = handle;
    this.object = object;
    this.x = this.xPrevious = this.xStart = Math.fround(x);
    this.y = this.yPrevious = this.yStart = Math.fround(y);
    this.sprite = asset.sprite;
    this.mask = asset.mask;
    this.visible = asset.visible;
    this.solid = asset.solid;
    this.persistent = asset.persistent;
    this.depth = asset.depth;
  }

  override asNumber(): number {
    return this.id;
  }
}

/** The plain state that a copy of an instance, or a saved game, takes over besides the position. */
// biome-ignore format: a table
export const copiedFields = [
  'xPrevious', 'yPrevious', 'xStart', 'yStart', 'hspeed', 'vspeed', 'speed', 'direction', 'friction', 'gravity',
  'gravityDirection', 'sprite', 'mask', 'imageIndex', 'imageSpeed', 'scaleX', 'scaleY', 'angle', 'alpha', 'blend',
  'visible', 'solid', 'persistent',
] as const;
