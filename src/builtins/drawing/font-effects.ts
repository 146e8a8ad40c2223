import { GameFault } from '../../game/errors.ts';
import { white } from '../../graphics/colour.ts';
import { distanceFont, grownFont } from '../../graphics/text/distance-fields.ts';
import type { Font, FontPass } from '../../graphics/text/font.ts';
import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Struct, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin } from '../kit/declare.ts';
import { anything, bool, int, optional } from '../kit/parameters.ts';
import { structOf } from '../kit/structs.ts';

const defaultSpread = 8;
/** A game may animate an effect, and each size of it is a font. */
const grownKept = 32;

// biome-ignore format: a table
const usualSettings: Readonly<Record<string, number | boolean>> = {
  thickness: 0, coreColour: 0xffffffff, coreAlpha: 1,
  glowEnable: false, glowStart: 0, glowEnd: 32, glowColour: 0xffffffff, glowAlpha: 1,
  outlineEnable: false, outlineDistance: 1, outlineColour: 0xffffffff, outlineAlpha: 1,
  dropShadowEnable: false, dropShadowSoftness: 0, dropShadowOffsetX: 0, dropShadowOffsetY: 0, dropShadowColour: 0xff000000, dropShadowAlpha: 1,
};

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
  const get = (name: string): number => settings.get(name) ?? Number(usualSettings[name]);
  const pass = (name: string, inner: number, outer: number, x = 0, y = 0): FontPass[] => {
    if (name !== 'core' && get(`${name}Enable`) < 0.5) return [];
    const [from, to] = [inner + get('thickness'), outer + get('thickness')];
    if (grown.size >= grownKept) grown.clear();
    const font = grown.get(`${from} ${to}`) ?? grownFont(base, from, to);
    grown.set(`${from} ${to}`, font);
    const colour = get(`${name}Colour`) & white;
    return [{ font, x, y, colour, alpha: get(`${name}Alpha`) }];
  };
  const blur = get('dropShadowSoftness') / 2;
  return [
    ...pass('dropShadow', -blur, blur, get('dropShadowOffsetX'), get('dropShadowOffsetY')),
    ...pass('glow', get('glowStart'), get('glowEnd')),
    ...pass('outline', get('outlineDistance'), get('outlineDistance')),
    ...pass('core', 0, 0),
  ];
}

/** Their part of `font_get_info`. */
export function effectsOf(run: Runner, font: Font): Record<string, Value> {
  const styling = run.service(Stylings).byFont.get(font);
  const settings = Object.entries(usualSettings).map(([name, usual]) => {
    const given = styling?.settings.get(name);
    return [name, given === undefined ? usual : typeof usual === 'boolean' ? given > 0.5 : given];
  });
  return { effectsEnabled: styling?.hasEffects ?? false, effectParams: structOf(run, Object.fromEntries(settings)) };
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
  approximate.slow(
    'font-effects',
    'font_enable_effects',
    [int, bool, optional(anything)],
    (run, index, isOn, given) =>
      restyle(run, index, (styling) => {
        styling.hasEffects = isOn;
        for (const [name, value] of given instanceof Struct ? run.vm.variables.entries(given) : [])
          styling.settings.set(name.replace(/Color$/, 'Colour'), numericValue(value) ?? 0);
      }),
    always,
  ),
  approximate.slow(
    'font-effects',
    'font_enable_sdf',
    [int, bool],
    (run, index, isOn) => restyle(run, index, (styling) => setField(styling, isOn)),
    always,
  ),
  approximate.slow(
    'font-effects',
    'font_sdf_spread',
    [int, int],
    (run, index, spread) =>
      restyle(run, index, (styling) => {
        styling.spread = Math.max(2, Math.min(32, spread));
        setField(styling, styling.base !== styling.plain);
      }),
    always,
  ),
];
