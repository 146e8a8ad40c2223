import type { SpriteAsset } from '../game/images.ts';
import type { Quirks } from '../game/quirks/index.ts';
import type { Bank } from '../graphics/bank.ts';
import type { Value, Variables } from '../vm/values.ts';
import { Box, computeBounds } from './collision/bounds.ts';
import type { Leaf } from './collision/box-tree.ts';
import { IndexEntry } from './collision/grid.ts';
import type { DepthGroup } from './drawing/draw-order.ts';
import type { Layer } from './layers/layer.ts';
import type { GameObject } from './objects.ts';
import type { TimelinePlayer } from './timelines.ts';
import { TrackedState } from './tracked-state.ts';

export const alarmCount = 12;
const stoppedAlarms: readonly number[] = Array.from({ length: alarmCount }, () => -1);

/** With a constructor of their own, V8 learns how much room instances' variables need. */
const InstanceVariables = class {} as new () => Variables;

/** What an instance needs of its run: the makings of its box, and the caches that its setters must tell. */
export interface InstanceHost {
  readonly sprites: Bank<SpriteAsset>;
  readonly quirks: Quirks;
  readonly shortcuts: boolean;
  readonly index: { invalidate(instance: Instance): void };
  readonly tree: { invalidate(leaf: Leaf): void };
  readonly drawOrder: { invalidate(): void };
}

/** The numbers that the official runner keeps as 32-bit floats must be stored through `Math.fround`. */
export class Instance extends TrackedState {
  private _active = true;
  private _depth = 0;
  private _layer: Layer | undefined = undefined;
  private _object: GameObject;
  private readonly host: InstanceHost;
  private readonly _box = new Box();
  /** The revision of the sprites for which the box holds; -1 once the index has been told that it does not. */
  private boxRevision = -1;

  readonly id: number;
  /** The value of `id` in GML. */
  readonly handle: Value;
  /** Orders instances by age, and tells which were made during an event. `instance_change` renews it. */
  serial = 0;
  /** The serial with which it entered the room, which orders `all`. */
  arrival = 0;
  /** Above 0 while it has been deactivated since before a sweep. */
  parkedAt = 0;
  /** Placed in the room, and not yet visited by `with`. */
  awaitsCreate = false;
  destroyed = false;
  /** Its Destroy event has begun. */
  dying = false;

  xStart: number;
  yStart: number;
  direction = 0;
  friction = 0;
  gravityDirection = 270;
  solid: boolean;
  persistent: boolean;

  /** Orders the instances of one layer or depth for drawing. */
  drawRank = 0;
  /** The depth of its layer, which follows `depth` late, and only in whole numbers. */
  drawDepth = 0;
  depthGroup: DepthGroup | undefined = undefined;
  readonly indexEntry = new IndexEntry();
  /** Undefined unless the tree of boxes follows it. */
  leaf: Leaf | undefined = undefined;

  readonly alarms: number[] = stoppedAlarms.slice();
  wasOutsideRoom = false;
  hadMouse = false;
  timeline: TimelinePlayer | undefined = undefined;

  constructor(host: InstanceHost, id: number, handle: Value, object: GameObject, x: number, y: number) {
    super(new InstanceVariables(), undefined, true);
    const { asset } = object;
    this.host = host;
    this._object = object;
    this._depth = asset.depth;
    this.id = id;
    this.handle = handle;
    this.x = this.xPrevious = this.xStart = Math.fround(x);
    this.y = this.yPrevious = this.yStart = Math.fround(y);
    this.sprite = asset.sprite;
    this.mask = asset.mask;
    this.visible = asset.visible;
    this.solid = asset.solid;
    this.persistent = asset.persistent;
  }

  /** Neither destroyed nor deactivated. */
  get active(): boolean {
    return this._active;
  }
  set active(value: boolean) {
    if (value === this._active || this.destroyed) return;
    this._active = value;
    if (value && this.leaf) this.host.tree.invalidate(this.leaf);
    this.leaveBatch();
    if (this.indexEntry.isInRoom) for (const family of this._object.families) family.count += value ? 1 : -1;
  }

  get depth(): number {
    return this._depth;
  }
  set depth(value: number) {
    this._depth = value;
    this.reordered();
  }

  /** Undefined when it has only a depth. */
  get layer(): Layer | undefined {
    return this._layer;
  }
  set layer(value: Layer | undefined) {
    this._layer = value;
    this.reordered();
  }

  get object(): GameObject {
    return this._object;
  }

  /** The bounding box as GML sees it. Read it anew after a change. */
  get box(): Readonly<Box> {
    if (this.boxRevision !== this.host.sprites.revision) this.measure();
    return this._box;
  }

  /** For `Instances`, as it puts it among an object's families. Nothing known of it before still holds. */
  enterAs(object: GameObject): void {
    this._object = object;
    this.changed();
  }

  override asNumber(): number {
    return this.id;
  }

  protected override reshaped(): void {
    this.changed();
    if (this.leaf !== undefined) this.host.tree.invalidate(this.leaf);
    if (this.boxRevision < 0) return;
    this.boxRevision = -1;
    this.host.index.invalidate(this);
  }

  private reordered(): void {
    this.changed();
    this.host.drawOrder.invalidate();
  }

  private measure(): void {
    const { sprites, quirks, shortcuts } = this.host;
    computeBounds(this._box, this, sprites.get(this.mask >= 0 ? this.mask : this.sprite), quirks);
    if (shortcuts) this.boxRevision = sprites.revision;
  }
}

/** The plain state that a copy of an instance, or a saved game, takes over besides the position. */
// biome-ignore format: a table
export const copiedFields = [
  'xPrevious', 'yPrevious', 'xStart', 'yStart', 'hspeed', 'vspeed', 'speed', 'direction', 'friction', 'gravity',
  'gravityDirection', 'sprite', 'mask', 'imageIndex', 'imageSpeed', 'scaleX', 'scaleY', 'angle', 'alpha', 'blend',
  'visible', 'solid', 'persistent',
] as const;
