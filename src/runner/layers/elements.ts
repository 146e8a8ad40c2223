import type { SpriteAsset } from '../../game/images.ts';
import { areaAt } from '../../graphics/area.ts';
import { white } from '../../graphics/colour.ts';
import { framesPerStep } from '../animation.ts';
import type { Runner } from '../runner.ts';
import { ElementType, type Layer, LayerElement } from './layer.ts';

const { fround } = Math;

export abstract class PictureElement extends LayerElement {
  /** A sprite; for a tile in 1.4, a background. */
  sprite = -1;
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  angle = 0;
  colour: number = white;
  alpha = 1;
  visible = true;
}

export class SpriteElement extends PictureElement {
  readonly type: number = ElementType.sprite;
  frame = 0;
  /** Multiplies the sprite's own speed. */
  speed = 1;
  /** The unit of `speed` on runners that ignore the sprite's. */
  speedType: SpriteAsset['speedType'] = 'framesPerSecond';

  /** Tells a frame that the game has set from one that was reached by playing. */
  private steppedTo = 0;

  /** From 2.3 a sprite plays through its sequence, and then only whole frames are told. */
  shownFrame({ graphics, quirks }: Runner): number {
    const sprite = graphics.sprites.get(this.sprite);
    if (!sprite || !quirks.layerSpritesWrap || this.frame !== this.steppedTo) return this.frame;
    const frame = this.frame % (sprite.frames.length || 1);
    return sprite.sequence ? Math.floor(frame) : frame;
  }

  override step(run: Runner): void {
    const sprite = run.graphics.sprites.get(this.sprite);
    if (!sprite) return;
    const hasOwnSpeed = run.quirks.layerSpritesKeepOwnSpeed && !sprite.sequence;
    const passing = hasOwnSpeed ? framesPerStep(run, this) : this.speed * framesPerStep(run, sprite);
    this.frame = this.steppedTo = fround(this.frame + passing);
  }

  draw({ graphics }: Runner, layer: Layer): void {
    const sprite = graphics.sprites.get(this.sprite);
    if (!sprite) return;
    const picture = graphics.images.sprite(sprite, this.frame);
    picture.draw(layer.x + this.x, layer.y + this.y, this.scaleX, this.scaleY, this.angle, this.colour, this.alpha);
  }
}

export class BackgroundElement extends PictureElement {
  readonly type: number = ElementType.background;
  frame = 0;
  speed = 1;
  /** The editor's choice; one made at run time counts in seconds. */
  speedType: SpriteAsset['speedType'] = 'framesPerSecond';
  tileX = false;
  tileY = false;
  /** Overrides the scale, which stays as it is. */
  stretch = false;

  override step(run: Runner): void {
    this.frame = fround(this.frame + framesPerStep(run, this));
  }

  draw({ graphics, room }: Runner, layer: Layer): void {
    if (!this.visible) return;
    const sprite = graphics.sprites.get(this.sprite);
    if (!sprite) {
      const { left, top, right, bottom } = graphics.transform.visibleArea;
      graphics.shapes.fill(left, top, right, bottom, this.colour, this.alpha, 'background colour');
      return;
    }
    const scaleX = this.stretch ? fround(room.width / sprite.width) : this.scaleX;
    const scaleY = this.stretch ? fround(room.height / sprite.height) : this.scaleY;
    const x = layer.x + sprite.originX * scaleX;
    const y = layer.y + sprite.originY * scaleY;
    const picture = graphics.images.sprite(sprite, this.frame);
    picture.tiled({ x, y, scaleX, scaleY, angle: 0 }, this.tileX, this.tileY, this.colour, this.alpha);
  }
}

/** A piece of a picture: a tile of 1.4, or one on an asset layer of an imported project. */
export class TileElement extends PictureElement {
  readonly type: number = ElementType.tile;
  left = 0;
  top = 0;
  width = 0;
  height = 0;

  draw({ graphics, quirks }: Runner, layer: Layer): void {
    const { scaleX, scaleY, width, height } = this;
    const x = layer.x + this.x;
    const y = layer.y + this.y;
    if (!this.visible) return;
    const sprite = quirks.layers ? graphics.sprites.get(this.sprite) : undefined;
    const background = quirks.layers ? undefined : graphics.backgrounds.get(this.sprite);
    const picture = sprite ? graphics.images.sprite(sprite, 0) : background && graphics.images.background(background);
    const seen = graphics.cullingArea;
    const reachX = Math.abs(width * scaleX);
    const reachY = Math.abs(height * scaleY);
    if (
      seen &&
      (x - reachX > seen.right || x + reachX < seen.left || y - reachY > seen.bottom || y + reachY < seen.top)
    )
      return;
    picture?.part(
      areaAt(this.left, this.top, width, height),
      { x, y, scaleX, scaleY, angle: 0 },
      this.colour,
      this.alpha,
    );
  }
}
