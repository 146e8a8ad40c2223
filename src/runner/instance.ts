import type { SpriteAsset } from '../game/images.ts';
import type { CachedSprite } from '../graphics/cached-sprites.ts';
import { white } from '../graphics/colour.ts';
import { Struct, type Value, type Variables } from '../vm/values.ts';
import type { StaticBatch } from './drawing/static-batcher.ts';
import type { Layer } from './layers/layer.ts';
import type { GameObject } from './objects.ts';
import type { PathFollower } from './paths.ts';
import type { Sleepers } from './sleepers.ts';
import type { TimelinePlayer } from './timelines.ts';

export const alarmCount = 12;
const stoppedAlarms: readonly number[] = Array.from({ length: alarmCount }, () => -1);

/** With a constructor of their own, V8 learns how much room instances' variables need. */
const InstanceVariables = class {} as new () => Variables;

/** An instance that has been left alone for this many steps is likely to stay so. */
const stepsToRest = 4;

export type EditedInstance = { -readonly [Field in keyof Instance]: Instance[Field] };

/**
 * The numbers that the official runner keeps as 32-bit floats must be stored through `Math.fround`. What bears on its
 * movement or its picture is read-only except through `edit`, so that one that is left alone costs next to nothing.
 */
export class Instance extends Struct {
  // Each frame reads these most, so they lie together. Only fields with a first value keep their order.
  /** Neither destroyed nor deactivated. */
  active = true;
  /** Steps begun with no edit and no movement, up to `stepsToRest`. */
  private calmSteps = 0;
  readonly sprite: number = -1;
  readonly imageIndex: number = 0;
  readonly imageSpeed: number = 1;
  readonly visible: boolean = true;
  readonly depth: number = 0;
  /** Undefined when it has only a depth. */
  layer: Layer | undefined = undefined;
  /** What it draws at rest, and the revision of the sprites for which that holds. */
  cachedSprite: CachedSprite | undefined = undefined;
  cachedRevision = -1;
  batch: StaticBatch | undefined = undefined;
  sleepsAmong: Sleepers | undefined = undefined;

  readonly id: number;
  /** The value of `id` in GML. */
  readonly handle: Value;
  readonly object: GameObject;
  /** Orders instances by age, and tells which were made during an event. */
  serial = 0;
  destroyed = false;
  /** Its Destroy event has begun. */
  dying = false;

  readonly x: number;
  readonly y: number;
  readonly xPrevious: number;
  readonly yPrevious: number;
  xStart: number;
  yStart: number;
  readonly hspeed: number = 0;
  readonly vspeed: number = 0;
  readonly speed: number = 0;
  direction = 0;
  friction = 0;
  readonly gravity: number = 0;
  gravityDirection = 270;

  mask: number;
  readonly scaleX: number = 1;
  readonly scaleY: number = 1;
  readonly angle: number = 0;
  readonly alpha: number = 1;
  readonly blend: number = white;
  solid: boolean;
  persistent: boolean;

  /** Orders the instances of one layer or depth for drawing. */
  drawRank = 0;

  /** The bounding box as GML sees it. Valid only after `Collisions.refresh`. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The sprite that serves as its mask. */
  maskSprite: SpriteAsset | undefined = undefined;
  boxIsStale = true;
  /** The whole-pixel box that the collision index holds it under, and whether it must be re-inserted. */
  indexedLeft = 0;
  indexedTop = 0;
  indexedRight = 0;
  indexedBottom = 0;
  isIndexed = false;
  indexDirty = false;
  lastQuery = 0;

  readonly alarms: number[] = stoppedAlarms.slice();
  wasOutsideRoom = false;
  hadMouse = false;
  readonly path: PathFollower | undefined = undefined;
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

  /** Itself, for changing. Use the result at once, also with `Object.assign`. */
  edit(): EditedInstance {
    this.calmSteps = 0;
    this.cachedRevision = -1;
    if (this.batch !== undefined) this.leaveBatch();
    if (this.sleepsAmong !== undefined) this.wake();
    return this;
  }

  leaveBatch(): void {
    if (this.batch) this.batch.isIntact = false;
    this.batch = undefined;
  }

  wake(): void {
    this.sleepsAmong?.forgetPlaces();
    this.sleepsAmong = undefined;
  }

  /** False when it certainly has no speed, gravity or path. */
  get mayMove(): boolean {
    return this.calmSteps === 0;
  }

  get isAtRest(): boolean {
    return this.calmSteps === stepsToRest;
  }

  /** Notes its position as the previous one. */
  beginStep(): void {
    if (this.isAtRest) return;
    const { path } = this;
    (this as EditedInstance).xPrevious = this.x;
    (this as EditedInstance).yPrevious = this.y;
    if (path) path.previousPosition = path.position;
    else if (this.speed === 0 && this.hspeed === 0 && this.vspeed === 0 && this.gravity === 0) this.calmSteps++;
  }

  /** Sets `image_index`, which is an edit only if another of the sprite's frames shows. */
  animateTo(imageIndex: number, frameCount: number): void {
    const it: EditedInstance = frameCount > 1 && (imageIndex | 0) !== (this.imageIndex | 0) ? this.edit() : this;
    it.imageIndex = imageIndex;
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
