import type { SpriteAsset } from '../game/images.ts';
import { Event } from './event-keys.ts';
import type { Instance } from './instance.ts';
import type { Runner } from './runner.ts';

const { fround } = Math;

/** How many frames of an animation pass in one step. */
export function framesPerStep(run: Runner, { speed, speedType }: Pick<SpriteAsset, 'speed' | 'speedType'>): number {
  return speedType === 'framesPerSecond' ? fround(speed / run.gameSpeed) : speed;
}

/** Advances `image_index`, and fires Animation End when it leaves the sprite's frames. */
export function animate(run: Runner, instance: Instance): void {
  const sprite = run.graphics.sprites.get(instance.sprite);
  const count = sprite ? sprite.frames.length : 0;
  const index = fround(instance.imageIndex + fround(instance.imageSpeed * (sprite ? framesPerStep(run, sprite) : 1)));
  const ended = index >= count || index < 0;
  if (!ended) instance.imageIndex = index;
  else if (run.quirks.animationWrapsFully && count > 0) instance.imageIndex = fround(((index % count) + count) % count);
  else instance.imageIndex = fround(index < 0 ? index + count : index - count);
  if (ended && instance.object.hasAnimationEnd) run.events.perform(instance, Event.animationEnd);
}

/** A new sprite keeps `image_index` if it has that frame. */
export function setSprite(run: Runner, instance: Instance, index: number): void {
  if (index === instance.sprite) return;
  const sprite = run.graphics.sprites.get(index);
  instance.sprite = index;
  if (sprite && instance.imageIndex >= sprite.frames.length) instance.imageIndex = 0;
  run.collisions.moved(instance);
}

/** What an instance with no Draw event does, and `draw_self`. */
export function drawSelf(run: Runner, instance: Instance): void {
  const { sprites, images } = run.graphics;
  const sprite = sprites.get(instance.sprite);
  if (!sprite) return;
  const { x, y, scaleX, scaleY, angle, blend, alpha } = instance;
  images.sprite(sprite, instance.imageIndex).draw(x, y, scaleX, scaleY, angle, blend, alpha);
}
