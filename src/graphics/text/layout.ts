import { Align } from '../draw-state.ts';
import type { Mesh, MeshQuad } from '../list/display-list.ts';
import type { FontGlyph, Typeface } from './font.ts';

export interface LayoutOptions {
  /** The distance between lines; negative for the font's own. */
  readonly separation: number;
  /** Negative for no wrapping. */
  readonly wrapWidth: number;
  readonly horizontalAlign: number;
  readonly verticalAlign: number;
}

interface Line {
  readonly text: string;
  readonly width: number;
}

/** A text set in a font. Nothing is measured or placed until it is asked for, since most frames are never painted. */
export class TextLayout implements Mesh {
  readonly options: LayoutOptions;
  readonly label: string;
  private readonly text: string;
  private readonly typeface: Typeface;
  private brokenLines: readonly Line[] | undefined = undefined;
  private placedQuads: readonly MeshQuad[] | undefined = undefined;

  constructor(text: string, typeface: Typeface, options: LayoutOptions) {
    this.text = text;
    this.typeface = typeface;
    this.options = options;
    this.label = `text "${text}"`;
  }

  get width(): number {
    return Math.trunc(this.lines.reduce((widest, line) => Math.max(widest, line.width), 0));
  }

  get height(): number {
    const { length } = this.lines;
    return length === 0 ? 0 : Math.trunc((length - 1) * this.separation + this.typeface.lineHeight);
  }

  quads(): readonly MeshQuad[] {
    if (!this.placedQuads) {
      const { lines, separation } = this;
      const top = alignedStart(this.options.verticalAlign, lines.length * separation);
      this.placedQuads = lines.flatMap((line, index) => this.placeLine(line, top + index * separation));
    }
    return this.placedQuads;
  }

  private get separation(): number {
    return this.options.separation < 0 ? this.typeface.lineHeight : this.options.separation;
  }

  private get lines(): readonly Line[] {
    if (!this.brokenLines) {
      const paragraphs = this.text.split(/\r\n|\n\r|\r|\n/);
      if (paragraphs.at(-1) === '') paragraphs.pop();
      const texts = this.options.wrapWidth < 0 ? paragraphs : paragraphs.flatMap((text) => this.wrap(text));
      this.brokenLines = texts.map((text) => ({ text, width: this.walk(text) }));
    }
    return this.brokenLines;
  }

  /** Breaks at spaces only, so a word that is too long overhangs. */
  private wrap(paragraph: string): string[] {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.match(/ *[^ ]+| +$/g) ?? []) {
      if (line !== '' && this.walk(line + word) > this.options.wrapWidth) {
        lines.push(line);
        line = word.replace(/^ +/, '');
      } else line += word;
    }
    return line === '' && lines.length > 0 ? lines : [...lines, line];
  }

  private placeLine({ text, width }: Line, top: number): MeshQuad[] {
    const left = alignedStart(this.options.horizontalAlign, width);
    const fade = (x: number): number => (width > 0 ? Math.min(1, Math.max(0, x / width)) : 0);
    const quads: MeshQuad[] = [];
    this.walk(text, ({ picture }, pen) => {
      if (!picture) return;
      const [fadeLeft, fadeRight] = [fade(pen), fade(pen + picture.width)];
      quads.push({ ...picture, x: left + pen + picture.x, y: top + picture.y, fadeLeft, fadeRight });
    });
    return quads;
  }

  /** Moves the pen along a line, and returns where it ends. */
  private walk(text: string, visit?: (glyph: FontGlyph, pen: number) => void): number {
    const { glyphs, fallback } = this.typeface;
    let pen = 0;
    let previous = -1;
    for (const letter of text) {
      const character = letter.codePointAt(0) ?? 0;
      const glyph = glyphs.get(character) ?? fallback;
      if (!glyph) continue;
      pen += glyph.kerning?.get(previous) ?? 0;
      visit?.(glyph, pen);
      pen += glyph.advance;
      previous = character;
    }
    return pen;
  }
}

function alignedStart(align: number, size: number): number {
  if (align === Align.centre) return -Math.floor(size / 2);
  return align === Align.end ? -size : 0;
}
