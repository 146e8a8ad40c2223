import { Align } from '../../graphics/draw-state.ts';
import type { Runner } from '../runner.ts';
import { PictureElement } from './elements.ts';
import { ElementType, type Layer } from './layer.ts';

/** Text on an asset layer. It is aligned within its frame, which is as large as the text unless it has a size. */
export class TextElement extends PictureElement {
  readonly type: number = ElementType.text;
  text = '';
  font = -1;
  originX = 0;
  originY = 0;
  horizontalAlign: number = Align.start;
  verticalAlign: number = Align.start;
  characterSpacing = 0;
  lineSpacing = 0;
  frameWidth = -1;
  frameHeight = -1;
  wrap = false;

  draw(run: Runner, layer: Layer): void {
    const { state, text } = run.graphics;
    const saved = { ...state };
    const [across, down] = [this.horizontalAlign, this.verticalAlign].map((align) =>
      align > Align.end ? Align.start : align,
    );
    run.notice('layer-text');
    if (this.characterSpacing !== 0 || across !== this.horizontalAlign) run.notice('layer-text-spacing');
    Object.assign(state, { font: this.font, horizontalAlign: across, verticalAlign: down });
    const separation = this.lineSpacing === 0 ? -1 : text.layout('M').height + this.lineSpacing;
    const wrapWidth = this.wrap ? this.frameWidth : -1;
    const { width, height } = text.layout(this.text, separation, wrapWidth);
    const x =
      (((this.wrap && this.frameWidth > 0 ? this.frameWidth : width) * across) / 2 - this.originX) * this.scaleX;
    const y =
      (((this.wrap && this.frameHeight > 0 ? this.frameHeight : height) * down) / 2 - this.originY) * this.scaleY;
    const [cos, sin] = [Math.cos((this.angle * Math.PI) / 180), Math.sin((this.angle * Math.PI) / 180)];
    const place = { x: layer.x + this.x + x * cos + y * sin, y: layer.y + this.y + y * cos - x * sin };
    text.draw(
      this.text,
      { ...place, scaleX: this.scaleX, scaleY: this.scaleY, angle: this.angle },
      this.colour,
      this.alpha,
      separation,
      wrapWidth,
    );
    Object.assign(state, saved);
  }
}
