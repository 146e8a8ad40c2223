import type { SpriteAsset } from '../game/images.ts';
import { type SequenceAsset, spriteFrameKeys } from '../game/sequences.ts';
import { Event } from './event-keys.ts';
import type { Instance } from './instance.ts';
import { instanceElementBase } from './layers/layer.ts';
import type { Runner } from './runner.ts';
import { Broadcasts } from './systems/broadcasts.ts';

const { fround } = Math;

/** How many frames of an animation pass in one step. */
export function framesPerStep(run: Runner, { speed, speedType }: Pick<SpriteAsset, 'speed' | 'speedType'>): number {
  return speedType === 'framesPerSecond' ? fround(speed / run.gameSpeed) : speed;
}

/** From 2.3 a frame may be stretched over several, and may send messages. Returns the new `image_index`, unwrapped. */
function playSequence(run: Runner, instance: Instance, sequence: SequenceAsset, passing: number): number {
  const { imageIndex } = instance;
  const keys = spriteFrameKeys(sequence);
  const key = keys[Math.floor(imageIndex)];
  if (!key) return fround(imageIndex + passing);
  const from = key.frame + (imageIndex % 1) * key.length;
  const to = from + passing;
  for (const { frame, channels } of sequence.messages) {
    const isReached = [frame, frame + sequence.length, frame - sequence.length].some(
      (at) => at !== from && (at - from) * (at - to) <= 0,
    );
    for (const message of isReached ? channels.flatMap(({ value }) => value) : []) {
      run.service(Broadcasts).send('sprite event', message, instanceElementBase + instance.id);
    }
  }
  const lap = Math.floor(to / sequence.length);
  const position = to - lap * sequence.length;
  const reached = Math.max(
    0,
    keys.findLastIndex(({ frame }) => frame <= position),
  );
  return fround(lap * keys.length + reached + (position - keys[reached].frame) / keys[reached].length) || 0;
}

/** How a sprite plays at the present game speed. */
interface Pace {
  readonly frameCount: number;
  readonly framesPerStep: number;
  /** Only one that has something to add. */
  readonly sequence: SequenceAsset | undefined;
}

const noSprite: Pace = { frameCount: 0, framesPerStep: 1, sequence: undefined };

/** Advances each `image_index`, and fires Animation End when it leaves the sprite's frames. */
export class Animator {
  private readonly run: Runner;
  /** By sprite, for this revision of the sprites and this speed. */
  private paces: (Pace | undefined)[] = [];
  private revision = -1;
  private gameSpeed = 0;

  constructor(run: Runner) {
    this.run = run;
  }

  /** The same walk notes where each instance was, so an Animation End event moves later ones before that. */
  step(): void {
    const { instances, settings } = this.run;
    const { all, sleepers } = instances;
    this.dropStalePaces();
    for (let at = sleepers.next(0); at < all.length; at = sleepers.next(at + 1)) {
      if (!all[at].active) continue;
      const { length } = all;
      all[at].beginStep(settings.shortcuts);
      this.animate(all[at]);
      if (all.length > length && instances.wasLast(at, length)) return;
    }
  }

  private animate(instance: Instance): void {
    const { run, paces } = this;
    const { sprite } = instance;
    const pace = sprite >= 0 && sprite < paces.length ? (paces[sprite] ?? this.measure(sprite)) : noSprite;
    const { frameCount: count, sequence } = pace;
    const passing = fround(instance.imageSpeed * pace.framesPerStep);
    let index = sequence ? playSequence(run, instance, sequence, passing) : fround(instance.imageIndex + passing);
    const ended = index >= count || index < 0;
    if (index === count) index = 0;
    else if (ended && run.quirks.animationWrapsFully && count > 0) index = fround(((index % count) + count) % count);
    else if (ended) index = fround(index < 0 ? index + count : index - count);
    const firesEvent = ended && instance.object.hasAnimationEnd;
    if (index !== instance.imageIndex) instance.animateTo(index, count);
    else if (instance.isAtRest && !firesEvent && !sequence && !instance.sleepsAmong)
      run.instances.sleepers.add(instance);
    if (!firesEvent) return;
    run.events.perform(instance, Event.animationEnd);
    this.dropStalePaces();
  }

  private dropStalePaces(): void {
    const { graphics, gameSpeed } = this.run;
    if (this.revision === graphics.sprites.revision && this.gameSpeed === gameSpeed) return;
    this.revision = graphics.sprites.revision;
    this.gameSpeed = gameSpeed;
    for (const instance of this.run.instances.all) instance.wake();
    this.paces = new Array(graphics.sprites.length).fill(undefined);
  }

  private measure(index: number): Pace {
    const sprite = this.run.graphics.sprites.get(index);
    if (!sprite) return noSprite;
    const { frames, sequence } = sprite;
    const isPlain =
      !sequence || (spriteFrameKeys(sequence).length === sequence.length && sequence.messages.length === 0);
    const pace = {
      frameCount: frames.length,
      framesPerStep: framesPerStep(this.run, sprite),
      sequence: isPlain ? undefined : sequence,
    };
    if (this.run.settings.shortcuts) this.paces[index] = pace;
    return pace;
  }
}

/** A new sprite keeps `image_index` if it has that frame. */
export function setSprite(run: Runner, instance: Instance, index: number): void {
  if (index === instance.sprite && !run.quirks.sameSpriteIsSetAnew) return;
  const sprite = run.graphics.sprites.get(index);
  instance.sprite = index;
  if (instance.imageIndex >= (sprite?.frames.length ?? 0)) instance.imageIndex = 0;
}

/** What an instance with no Draw event does, and `draw_self`. */
export function drawSelf(run: Runner, instance: Instance): void {
  const { sprites, images } = run.graphics;
  const sprite = sprites.get(instance.sprite);
  if (!sprite) return;
  const { x, y, scaleX, scaleY, angle, blend, alpha } = instance;
  images.sprite(sprite, instance.imageIndex).draw(x, y, scaleX, scaleY, angle, blend, alpha);
}
