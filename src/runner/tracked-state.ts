import type { CachedSprite } from '../graphics/cached-sprites.ts';
import { white } from '../graphics/colour.ts';
import { Struct } from '../vm/values.ts';
import type { StaticBatch } from './drawing/static-batcher.ts';
import type { PathFollower } from './paths.ts';
import type { Sleepers } from './sleepers.ts';

/** An instance that has been left alone for this many steps is likely to stay so. */
const stepsToRest = 4;

/**
 * What bears on an instance's movement, picture or bounding box. Each setter invalidates whatever was worked out from
 * its field, so that an instance that is left alone costs next to nothing. They are written out, rather than made by a
 * shared function, so that V8 can inline each as a plain field access.
 */
export abstract class TrackedState extends Struct {
  /** Steps begun with no change and no movement, up to `stepsToRest`. */
  private calmSteps = 0;
  /** What it draws at rest, and the revision of the sprites for which that holds. */
  cachedSprite: CachedSprite | undefined = undefined;
  cachedRevision = -1;
  batch: StaticBatch | undefined = undefined;
  sleepsAmong: Sleepers | undefined = undefined;
  private _sprite = -1;
  private _imageIndex = 0;
  private _imageSpeed = 1;
  private _visible = true;
  private _x = 0;
  private _y = 0;
  private _xPrevious = 0;
  private _yPrevious = 0;
  private _hspeed = 0;
  private _vspeed = 0;
  private _speed = 0;
  private _gravity = 0;
  private _path: PathFollower | undefined = undefined;
  private _mask = -1;
  private _scaleX = 1;
  private _scaleY = 1;
  private _angle = 0;
  private _alpha = 1;
  private _blend: number = white;

  get sprite(): number {
    return this._sprite;
  }
  set sprite(value: number) {
    if (value !== this._sprite) this.reshaped();
    this._sprite = value;
  }

  get imageIndex(): number {
    return this._imageIndex;
  }
  set imageIndex(value: number) {
    this._imageIndex = value;
    this.changed();
  }

  get imageSpeed(): number {
    return this._imageSpeed;
  }
  set imageSpeed(value: number) {
    this._imageSpeed = value;
    this.changed();
  }

  get visible(): boolean {
    return this._visible;
  }
  set visible(value: boolean) {
    this._visible = value;
    this.changed();
  }

  get x(): number {
    return this._x;
  }
  set x(value: number) {
    if (value !== this._x) this.reshaped();
    this._x = value;
  }

  get y(): number {
    return this._y;
  }
  set y(value: number) {
    if (value !== this._y) this.reshaped();
    this._y = value;
  }

  get xPrevious(): number {
    return this._xPrevious;
  }
  set xPrevious(value: number) {
    this._xPrevious = value;
    this.changed();
  }

  get yPrevious(): number {
    return this._yPrevious;
  }
  set yPrevious(value: number) {
    this._yPrevious = value;
    this.changed();
  }

  get hspeed(): number {
    return this._hspeed;
  }
  set hspeed(value: number) {
    this._hspeed = value;
    this.changed();
  }

  get vspeed(): number {
    return this._vspeed;
  }
  set vspeed(value: number) {
    this._vspeed = value;
    this.changed();
  }

  get speed(): number {
    return this._speed;
  }
  set speed(value: number) {
    this._speed = value;
    this.changed();
  }

  get gravity(): number {
    return this._gravity;
  }
  set gravity(value: number) {
    this._gravity = value;
    this.changed();
  }

  get path(): PathFollower | undefined {
    return this._path;
  }
  set path(value: PathFollower | undefined) {
    this._path = value;
    this.changed();
  }

  get mask(): number {
    return this._mask;
  }
  set mask(value: number) {
    if (value !== this._mask) this.reshaped();
    this._mask = value;
  }

  get scaleX(): number {
    return this._scaleX;
  }
  set scaleX(value: number) {
    if (value !== this._scaleX) this.reshaped();
    this._scaleX = value;
  }

  get scaleY(): number {
    return this._scaleY;
  }
  set scaleY(value: number) {
    if (value !== this._scaleY) this.reshaped();
    this._scaleY = value;
  }

  get angle(): number {
    return this._angle;
  }
  set angle(value: number) {
    if (value !== this._angle) this.reshaped();
    this._angle = value;
  }

  get alpha(): number {
    return this._alpha;
  }
  set alpha(value: number) {
    this._alpha = value;
    this.changed();
  }

  get blend(): number {
    return this._blend;
  }
  set blend(value: number) {
    this._blend = value;
    this.changed();
  }

  /** False when it certainly has no speed, gravity or path. */
  get mayMove(): boolean {
    return this.calmSteps === 0;
  }

  get isAtRest(): boolean {
    return this.calmSteps === stepsToRest;
  }

  /** Notes its position as the previous one. */
  beginStep(mayRest: boolean): void {
    if (this.calmSteps === stepsToRest) return;
    const path = this._path;
    this._xPrevious = this._x;
    this._yPrevious = this._y;
    if (path) path.previousPosition = path.position;
    else if (mayRest && this._speed === 0 && this._hspeed === 0 && this._vspeed === 0 && this._gravity === 0)
      this.calmSteps++;
  }

  /** Sets `image_index`, which counts as a change only if another of the sprite's frames shows. */
  animateTo(imageIndex: number, frameCount: number): void {
    if (frameCount > 1 && (imageIndex | 0) !== (this._imageIndex | 0)) this.changed();
    this._imageIndex = imageIndex;
  }

  leaveBatch(): void {
    if (this.batch) this.batch.isIntact = false;
    this.batch = undefined;
  }

  wake(): void {
    this.sleepsAmong?.forgetPlaces();
    this.sleepsAmong = undefined;
  }

  /** Only one that has had a calm step can be asleep or have a cached sprite. */
  protected changed(): void {
    if (this.batch !== undefined) this.leaveBatch();
    if (this.calmSteps === 0) return;
    this.calmSteps = 0;
    this.cachedRevision = -1;
    this.wake();
  }

  /** A change that also bears on the bounding box. */
  protected abstract reshaped(): void;
}
