import { Align } from '../draw-state.ts';
import type { Mesh, MeshQuad } from '../list/display-list.ts';
import type { FontGlyph, Typeface } from './font.ts';
import { splitLines, type WrapRules, wrapLines } from './wrap.ts';

/** The runner has a routine for each mix of these, and they place glyphs differently. */
export const TextForm = { plain: 0, transformed: 1, tinted: 2 } as const;

export interface LayoutOptions {
  /** Bits of `TextForm`. */
  readonly form: number;
  /** The texels that a glyph's quad takes in around it. */
  readonly padding: number;
  readonly margin: number;
  readonly lastLineIsSeparationHigh: boolean;
  readonly wrapRules: WrapRules;
  readonly kerningIsMeasured: boolean;
  /** The distance between lines; negative for the font's own. */
  readonly separation: number;
  /** Negative for no wrapping. */
  readonly wrapWidth: number;
  readonly horizontalAlign: number;
  readonly verticalAlign: number;
}

/** A text set in a font. Nothing is measured or placed until it is asked for, since most frames are never painted. */
export class TextLayout implements Mesh {
  readonly options: LayoutOptions;
  readonly label: string;
  private readonly text: string;
  private readonly typeface: Typeface;
  private brokenLines: readonly string[] | undefined = undefined;
  private widest: number | undefined = undefined;
  private placedQuads: readonly MeshQuad[] | undefined = undefined;

  constructor(text: string, typeface: Typeface, options: LayoutOptions) {
    this.text = text;
    this.typeface = typeface;
    this.options = options;
    this.label = `text "${text.replaceAll('\r\n', '\n')}"`;
  }

  get width(): number {
    this.widest ??= Math.trunc(this.lines.reduce((widest, line) => Math.max(widest, this.measure(line)), 0));
    return this.widest;
  }

  get height(): number {
    const { length } = this.lines;
    return length === 0 ? 0 : Math.trunc((length - 1) * this.separation + this.typeface.lineHeight);
  }

  quads(): readonly MeshQuad[] {
    if (!this.placedQuads) {
      const { lines, separation } = this;
      const { verticalAlign, lastLineIsSeparationHigh } = this.options;
      const top = lastLineIsSeparationHigh
        ? this.alignedStart(verticalAlign, lines.length * separation)
        : this.alignedStart(verticalAlign, (lines.length - 1) * separation) +
          this.alignedStart(verticalAlign, this.typeface.lineHeight);
      this.placedQuads = lines.flatMap((line, index) => this.placeLine(line, top + index * separation));
    }
    return this.placedQuads;
  }

  private get separation(): number {
    return this.options.separation < 0 ? this.typeface.lineHeight : this.options.separation;
  }

  private get lines(): readonly string[] {
    if (!this.brokenLines) {
      const { wrapWidth, wrapRules } = this.options;
      const widthOf = (letter: string, previous: string): number =>
        this.measure(letter) + this.kerningOf(previous, letter);
      this.brokenLines = wrapWidth < 0 ? splitLines(this.text) : wrapLines(this.text, wrapWidth, widthOf, wrapRules);
    }
    return this.brokenLines;
  }

  private placeLine(text: string, top: number): MeshQuad[] {
    const width = this.measure(text);
    const left = this.alignedStart(this.options.horizontalAlign, width);
    const fade = (x: number): number => (width > 0 ? Math.min(1, Math.max(0, x / width)) : 0);
    const quads: MeshQuad[] = [];
    const { padding, margin, form } = this.options;
    // The routine for tinted text takes in nothing before the page's edge.
    const before = (start: number): number =>
      form & TextForm.tinted ? Math.max(0, Math.min(padding, start)) : padding + margin;
    this.walk(text, ({ picture, advance }, pen) => {
      if (!picture) return;
      const { texture, x, y, u, v, texelsWide, texelsHigh } = picture;
      const [scaleX, scaleY] = [picture.width / texelsWide, picture.height / texelsHigh];
      const [beside, above] = [before(u), before(v)];
      quads.push({
        texture,
        x: left + pen + x - beside * scaleX,
        y: top + y - above * scaleY,
        width: picture.width + (beside + padding) * scaleX,
        height: picture.height + (above + padding) * scaleY,
        u: u - beside,
        v: v - above,
        texelsWide: texelsWide + beside + padding,
        texelsHigh: texelsHigh + above + padding,
        fadeLeft: fade(pen),
        fadeRight: fade(pen + advance),
      });
    });
    return quads;
  }

  private kerningOf(previous: string, letter: string): number {
    const kerning = this.options.kerningIsMeasured
      ? this.typeface.glyphs.get(letter.codePointAt(0) ?? 0)?.kerning
      : undefined;
    return kerning?.get(previous.codePointAt(0) ?? -1) ?? 0;
  }

  private measure(text: string): number {
    return this.walk(text, undefined, this.options.kerningIsMeasured);
  }

  /** Moves the pen along a line, and returns where it ends. */
  private walk(text: string, visit?: (glyph: FontGlyph, pen: number) => void, kerns = true): number {
    const { glyphs, fallback } = this.typeface;
    let pen = 0;
    let previous = -1;
    for (let at = 0; at < text.length; at++) {
      const character = text.codePointAt(at) as number;
      if (character > 0xffff) at++;
      const glyph = glyphs.get(character) ?? fallback;
      if (!glyph) continue;
      if (kerns) pen += glyph.kerning?.get(previous) ?? 0;
      visit?.(glyph, pen);
      pen += glyph.advance;
      previous = character;
    }
    return pen;
  }

  private alignedStart(align: number, size: number): number {
    if (align === Align.centre) return this.options.form & TextForm.transformed ? -size / 2 : -Math.floor(size / 2);
    return align === Align.end ? -size : 0;
  }
}
