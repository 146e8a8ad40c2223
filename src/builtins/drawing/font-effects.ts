import { GameFault } from '../../game/errors.ts';
import { white } from '../../graphics/colour.ts';
import { distanceFont, grownFont } from '../../graphics/text/distance-fields.ts';
import type { Font, FontPass } from '../../graphics/text/font.ts';
import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Struct } from '../../vm/values.ts';
import { approximate, type Builtin } from '../kit/declare.ts';
import { anything, bool, int, optional } from '../kit/parameters.ts';

const defaultSpread = 8;
/** A game may animate an effect, and each size of it is a font. */
const grownKept = 32;

/** What a font was before these functions replaced it, and what they were told. */
interface Styling {
  readonly plain: Font;
  /** `plain`, or the SDF font that was made of it. */
  base: Font;
  spread: number;
  hasEffects: boolean;
  readonly settings: Map<string, number>;
  readonly grown: Map<string, Font>;
}

class Stylings {
  readonly byFont = new WeakMap<Font, Styling>();
}

function passesOf({ base, settings, grown }: Styling): FontPass[] {
  const get = (name: string, initial = 0): number => settings.get(name) ?? initial;
  const pass = (name: string, inner: number, outer: number, x = 0, y = 0): FontPass[] => {
    if (name !== 'core' && get(`${name}Enable`) < 0.5) return [];
    const [from, to] = [inner + get('thickness'), outer + get('thickness')];
    if (grown.size >= grownKept) grown.clear();
    const font = grown.get(`${from} ${to}`) ?? grownFont(base, from, to);
    grown.set(`${from} ${to}`, font);
    const colour = get(`${name}Colour`, get(`${name}Color`, name === 'core' ? white : 0));
    return [{ font, x, y, colour, alpha: get(`${name}Alpha`, 1) }];
  };
  const blur = get('dropShadowSoftness') / 2;
  return [
    ...pass('dropShadow', -blur, blur, get('dropShadowOffsetX'), get('dropShadowOffsetY')),
    ...pass('glow', get('glowStart'), get('glowEnd')),
    ...pass('outline', get('outlineDistance'), get('outlineDistance')),
    ...pass('core', 0, 0),
  ];
}

function restyle(run: Runner, index: number, change: (styling: Styling) => void): void {
  const plain = run.graphics.fonts.require(index);
  const { byFont } = run.service(Stylings);
  const fresh = { plain, base: plain, spread: defaultSpread, hasEffects: false, settings: new Map(), grown: new Map() };
  const styling = byFont.get(plain) ?? fresh;
  change(styling);
  const { base, hasEffects } = styling;
  const styled = hasEffects && base.asset.sdfSpread > 0 ? { ...base, effects: passesOf(styling) } : base;
  byFont.set(styled, styling);
  run.graphics.fonts.set(index, styled);
}

function setField(styling: Styling, isOn: boolean): void {
  const { plain, spread, base } = styling;
  if (plain.approximation?.topic !== 'font-file') throw new GameFault('the font was not added from a font file');
  if (base.asset.sdfSpread === (isOn ? spread : 0)) return;
  styling.base = isOn ? distanceFont(plain, spread) : plain;
  styling.grown.clear();
}

export const fontEffectBuiltins: readonly Builtin[] = [
  approximate.slow('font-effects', 'font_enable_effects', [int, bool, optional(anything)], (run, index, isOn, given) =>
    restyle(run, index, (styling) => {
      styling.hasEffects = isOn;
      for (const [name, value] of given instanceof Struct ? run.vm.variables.entries(given) : [])
        styling.settings.set(name, numericValue(value) ?? 0);
    }),
  ),
  approximate.slow('font-effects', 'font_enable_sdf', [int, bool], (run, index, isOn) =>
    restyle(run, index, (styling) => setField(styling, isOn)),
  ),
  approximate.slow('font-effects', 'font_sdf_spread', [int, int], (run, index, spread) =>
    restyle(run, index, (styling) => {
      styling.spread = Math.max(2, Math.min(32, spread));
      setField(styling, styling.base !== styling.plain);
    }),
  ),
];
