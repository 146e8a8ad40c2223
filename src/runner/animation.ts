import type { SpriteAsset } from '../game/images.ts';
import { type SequenceAsset, spriteFrameKeys } from '../game/sequences.ts';
import { Broadcasts } from './broadcasts.ts';
import { Event } from './event-keys.ts';
import type { Instance } from './instance.ts';
import { instanceElementBase } from './layers/layer.ts';
import type { Runner } from './runner.ts';

const { fround } = Math;

/** How many frames of an animation pass in one step. */
export function framesPerStep(run: Runner, { speed, speedType }: Pick<SpriteAsset, 'speed' | 'speedType'>): number {
  return speedType === 'framesPerSecond' ? fround(speed / run.gameSpeed) : speed;
}

/** From 2.3 a frame may be stretched over several, and may send messages. Returns the new `image_index`, unwrapped. */
function playSequence(run: Runner, instance: Instance, sequence: SequenceAsset, passing: number): number {
  const { imageIndex } = instance;
  const keys = spriteFrameKeys(sequence);
  if (keys.length === sequence.length && sequence.messages.length === 0) return fround(imageIndex + passing);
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

/** Advances `image_index`, and fires Animation End when it leaves the sprite's frames. */
export function animate(run: Runner, instance: Instance): void {
  const sprite = run.graphics.sprites.get(instance.sprite);
  const count = sprite ? sprite.frames.length : 0;
  const passing = fround(instance.imageSpeed * (sprite ? framesPerStep(run, sprite) : 1));
  const index = sprite?.sequence
    ? playSequence(run, instance, sprite.sequence, passing)
    : fround(instance.imageIndex + passing);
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
