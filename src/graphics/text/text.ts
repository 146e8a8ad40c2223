import type { Report } from '../../game/notices.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import type { RunnerAssets } from '../../game/runner-assets.ts';
import type { Bank } from '../bank.ts';
import { type Tint, tinted } from '../colour.ts';
import type { CommandEncoder } from '../command-encoder.ts';
import type { DrawState } from '../draw-state.ts';
import type { Pose } from '../list/group.ts';
import { radians } from '../matrix.ts';
import { defaultFont, runnerFont } from './default-font.ts';
import type { Font } from './font.ts';
import { TextForm, TextLayout } from './layout.ts';

const cachedTexts = 512;
const layoutsOfOneText = 4;

/** Measures and draws text in the draw state's font and alignment. */
export class Text {
  private readonly encoder: CommandEncoder;
  private readonly state: DrawState;
  private readonly fonts: Bank<Font>;
  private readonly quirks: Quirks;
  private readonly report: Report;
  private readonly caches = new WeakMap<Font, Map<string, TextLayout[]>>();
  private builtIn: Font | undefined;

  constructor(
    encoder: CommandEncoder,
    state: DrawState,
    fonts: Bank<Font>,
    quirks: Quirks,
    report: Report,
    runnerAssets: RunnerAssets | undefined,
  ) {
    this.builtIn = runnerAssets && runnerFont(runnerAssets);
    this.encoder = encoder;
    this.state = state;
    this.fonts = fonts;
    this.quirks = quirks;
    this.report = report;
  }

  get font(): Font {
    const chosen = this.fonts.get(this.state.font);
    if (chosen) return chosen;
    this.builtIn ??= defaultFont(this.quirks.proportionalDefaultFont);
    return this.builtIn;
  }

  /** A negative `separation` means the font's line height, and a negative `wrapWidth` no wrapping. */
  layout(
    text: string,
    separation = -1,
    wrapWidth = -1,
    form: number = TextForm.plain,
    font: Font = this.font,
  ): TextLayout {
    const { horizontalAlign, verticalAlign } = this.state;
    const layouts = this.layoutsOf(font, text);
    for (const layout of layouts) {
      const { options } = layout;
      const sameAlign = options.horizontalAlign === horizontalAlign && options.verticalAlign === verticalAlign;
      if (sameAlign && options.form === form && options.separation === separation && options.wrapWidth === wrapWidth)
        return layout;
    }
    const plain = this.quirks.hashBreaksLines ? text.replace(/\\?#/g, (hash) => (hash === '#' ? '\r\n' : '#')) : text;
    const lastLineIsSeparationHigh = this.quirks.lastLineIsSeparationHigh || form !== TextForm.plain;
    const padding = this.paddingOf(font);
    const layout = new TextLayout(plain, font.typeface(), {
      form,
      padding,
      margin: font.margin ?? 0,
      lastLineIsSeparationHigh,
      wrapRules: this.quirks,
      kerningIsMeasured: this.quirks.kerningIsMeasured,
      separation,
      wrapWidth,
      horizontalAlign,
      verticalAlign,
    });
    if (layouts.push(layout) > layoutsOfOneText) layouts.shift();
    return layout;
  }

  draw(
    text: string,
    pose: Pose,
    tint: Tint,
    alpha: number,
    separation = -1,
    wrapWidth = -1,
    isTransformed = false,
  ): void {
    if (text === '' || this.encoder.hidden) return;
    const { approximation, asset, effects } = this.font;
    if (approximation) this.report(approximation.topic, approximation.subject);
    const form = (isTransformed ? TextForm.transformed : 0) | (typeof tint === 'number' ? 0 : TextForm.tinted);
    const { gpu } = this.encoder;
    const { state } = gpu;
    if (asset.sdfSpread > 0) gpu.state = { ...state, filter: true, distanceSpread: asset.sdfSpread };
    if (!effects) {
      const layout = this.layout(text, separation, wrapWidth, form);
      this.encoder.addMesh(layout, layout.label, this.placed(pose, form), tint, alpha);
    } else {
      for (const pass of effects) {
        const layout = this.layout(text, separation, wrapWidth, form, pass.font);
        const moved = { ...pose, x: pose.x + pass.x * pose.scaleX, y: pose.y + pass.y * pose.scaleY };
        gpu.set('distanceSpread', pass.font.asset.sdfSpread);
        this.encoder.addMesh(
          layout,
          layout.label,
          this.placed(moved, form),
          tinted(tint, pass.colour),
          alpha * pass.alpha,
        );
      }
    }
    gpu.state = state;
  }

  private paddingOf({ approximation, spriteOptions }: Font): number {
    return this.quirks.paddedGlyphs && !approximation && !spriteOptions ? 1 : 0;
  }

  /** Where the runner's routine for this form of text really puts it. */
  private placed(pose: Pose, form: number): Pose {
    const { font, quirks } = this;
    const { x, y, scaleX, scaleY, angle } = pose;
    const isTinted = (form & TextForm.tinted) !== 0;
    const ignoresOrigin =
      form === TextForm.tinted ? quirks.tintedSpriteFontsIgnoreOrigin : quirks.spriteFontsIgnoreOrigin;
    const origin = ignoresOrigin ? font.typeface().origin : undefined;
    const slip = angle !== 0 && !isTinted && quirks.turnedGlyphsSlip ? this.paddingOf(font) : 0;
    const drops = isTinted && form & TextForm.transformed && quirks.tintedTextDrops && !font.spriteOptions;
    const drop = drops ? 1 : 0;
    if (!origin && slip + drop === 0) return pose;
    const across = ((origin?.x ?? 0) + slip) * scaleX;
    const down = ((origin?.y ?? 0) + slip + drop) * scaleY;
    const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
    return { x: x + across * cos + down * sin - slip, y: y - across * sin + down * cos + slip, scaleX, scaleY, angle };
  }

  private layoutsOf(font: Font, text: string): TextLayout[] {
    let cache = this.caches.get(font);
    if (!cache) {
      cache = new Map();
      this.caches.set(font, cache);
    }
    let layouts = cache.get(text);
    if (!layouts) {
      if (cache.size >= cachedTexts) cache.clear();
      layouts = [];
      cache.set(text, layouts);
    }
    return layouts;
  }
}
