import { white } from '../../graphics/colour.ts';
import { TextElement } from '../../runner/layers/text-element.ts';
import { approximate, type Builtin, builtin } from '../kit/declare.ts';
import { asHandle, fieldAccessors } from '../kit/fields.ts';
import { bool, float, int, text } from '../kit/parameters.ts';
import { addElement, pictureFunctions } from './layer-elements.ts';
import { elementHandle, elementOf, layer } from './layers.ts';

const element = elementOf(TextElement);
const field = fieldAccessors(element, (key) => (/^frame/.test(key) ? -1 : 0));
const numbers = {
  x: 'x',
  y: 'y',
  angle: 'angle',
  xorigin: 'originX',
  yorigin: 'originY',
  framew: 'frameWidth',
  frameh: 'frameHeight',
  origin: 'origin',
  wrapmode: 'wrapMode',
  paragraphspacing: 'paragraphSpacing',
  halign: 'horizontalAlign',
  valign: 'verticalAlign',
  charspacing: 'characterSpacing',
  linespacing: 'lineSpacing',
} as const;

export const layerTextBuiltins: readonly Builtin[] = [
  ...pictureFunctions('layer_text', element, (key) => (key === 'colour' ? white : 1)),
  approximate.moderate(
    'layer-text',
    'layer_text_create',
    [layer, float, float, int, text],
    (run, on, x, y, font, words) => addElement(run, on, Object.assign(new TextElement(), { x, y, font, text: words })),
  ),
  builtin('layer_text_get_id', [layer, text], (run, on, name) =>
    elementHandle(
      run,
      on?.elements.find((it) => it instanceof TextElement && it.name === name),
    ),
  ),
  ...Object.entries(numbers).flatMap(([name, key]) =>
    field(`layer_text_get_${name}`, `layer_text_${name}`, key as keyof TextElement & 'x', float),
  ),
  ...field('layer_text_get_font', 'layer_text_font', 'font', int, asHandle('font')),
  ...field('layer_text_get_text', 'layer_text_text', 'text', text),
  ...field('layer_text_get_wrap', 'layer_text_wrap', 'wrap', bool),
];
