import { Align } from '../../graphics/draw-state.ts';
import type { Runner } from '../runner.ts';
import { PictureElement } from './elements.ts';
import { ElementType, type Layer } from './layer.ts';

const justified = 3;

interface Line {
  readonly text: string;
  readonly top: number;
}

/** Text on an asset layer. It is aligned within its frame, which is as large as the text unless it wraps. */
export class TextElement extends PictureElement {
  readonly type: number = ElementType.text;
  text = '';
  font = -1;
  originX = 0;
  originY = 0;
  /** The point of the frame that lies at its position: one of nine, row by row from the top left. */
  origin = 0;
  horizontalAlign: number = Align.start;
  verticalAlign: number = Align.start;
  characterSpacing = 0;
  lineSpacing = 0;
  paragraphSpacing = 0;
  frameWidth = -1;
  frameHeight = -1;
  wrap = false;
  /** 1 splits a word that is wider than the frame. */
  wrapMode = 0;
  /** In a sequence, the first baseline lies a whole line below the top. */
  isInSequence = false;

  /** All that its size follows from, but for its frame. */
  layoutInputs(): unknown[] {
    const { text, font, characterSpacing, lineSpacing, paragraphSpacing, wrap, wrapMode } = this;
    return [text, font, characterSpacing, lineSpacing, paragraphSpacing, wrap, wrapMode];
  }

  /** Of the text alone. If it wraps, it does so at `room`. */
  sizeWithin(run: Runner, room: number): { width: number; height: number } {
    return this.inFont(run, () => this.sizeOf(run, this.lines(run, room)));
  }

  draw(run: Runner, layer: Pick<Layer, 'x' | 'y'>): void {
    run.notice('layer-text');
    if (this.wrap && this.horizontalAlign === justified) run.notice('layer-text-spacing');
    this.inFont(run, () => {
      const lines = this.lines(run, this.frameWidth);
      const size = this.sizeOf(run, lines);
      const { width, height } = this.wrap ? { width: this.frameWidth, height: this.frameHeight } : size;
      const left = -this.originX - (width * (this.origin % 3)) / 2;
      const down = (height - size.height) * share(this.verticalAlign) + this.drop(run);
      const top = down - this.originY - (height * Math.floor(this.origin / 3)) / 2;
      for (const line of lines) this.drawLine(run, layer, line.text, left, top + line.top, width);
    });
  }

  private drop({ graphics }: Runner): number {
    const ascender = graphics.fonts.get(this.font)?.asset.ascender ?? 0;
    return this.isInSequence ? graphics.text.layout('M').height - ascender : 0;
  }

  private drawLine(
    run: Runner,
    layer: Pick<Layer, 'x' | 'y'>,
    text: string,
    left: number,
    y: number,
    room: number,
  ): void {
    const [cos, sin] = [Math.cos((this.angle * Math.PI) / 180), Math.sin((this.angle * Math.PI) / 180)];
    const { scaleX, scaleY, angle } = this;
    let pen = left + (room - this.widthOf(run, text)) * share(this.horizontalAlign);
    for (const piece of this.characterSpacing === 0 ? [text] : text) {
      const x = layer.x + this.x + pen * scaleX * cos + y * scaleY * sin;
      const place = { x, y: layer.y + this.y + y * scaleY * cos - pen * scaleX * sin };
      run.graphics.text.draw(piece, { ...place, scaleX, scaleY, angle }, this.colour, this.alpha);
      pen += run.graphics.text.layout(piece).width + this.characterSpacing;
    }
  }

  private lines(run: Runner, room: number): Line[] {
    const advance = run.graphics.text.layout('M').height + this.lineSpacing;
    const lines: Line[] = [];
    for (const [count, paragraph] of this.text.split(/\r\n|\r|\n/).entries()) {
      const texts = this.wrap && room > 0 ? this.wrapped(run, paragraph, room) : [paragraph];
      const gaps = this.wrap ? count * this.paragraphSpacing : 0;
      for (const text of texts) lines.push({ text, top: lines.length * advance + gaps });
    }
    return lines;
  }

  private wrapped(run: Runner, paragraph: string, room: number): string[] {
    const lines = [''];
    const isSplit = (word: string): boolean => this.wrapMode === 1 && this.widthOf(run, word.trimStart()) > room;
    const words = paragraph.match(/ *[^ ]+/g) ?? [];
    for (const piece of words.flatMap((word) => (isSplit(word) ? (word.match(/ *[^ ]/gu) ?? []) : word))) {
      const line = lines[lines.length - 1];
      if (line !== '' && this.widthOf(run, line + piece) > room) lines.push(piece.trimStart());
      else lines[lines.length - 1] += piece;
    }
    return lines;
  }

  private widthOf({ graphics }: Runner, text: string): number {
    return graphics.text.layout(text).width + Math.max(0, [...text].length - 1) * this.characterSpacing;
  }

  private sizeOf(run: Runner, lines: readonly Line[]): { width: number; height: number } {
    const width = lines.reduce((widest, { text }) => Math.max(widest, this.widthOf(run, text)), 0);
    return { width, height: lines[lines.length - 1].top + run.graphics.text.layout('M').height };
  }

  private inFont<Result>({ graphics: { state } }: Runner, work: () => Result): Result {
    const saved = { ...state };
    Object.assign(state, { font: this.font, horizontalAlign: Align.start, verticalAlign: Align.start });
    const result = work();
    Object.assign(state, saved);
    return result;
  }
}

const share = (align: number): number => (align === justified ? 0 : align / 2);
