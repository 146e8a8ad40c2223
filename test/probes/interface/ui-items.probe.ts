import { checks } from '../support/checks.ts';
import { pictureGame } from '../support/pictures.ts';
import { box, instance, layer, panel, placedText, points, sprite, stretched, text } from './panels.ts';

const [spr, frames, nine] = [0, 2, 3];
const words = 'ab cde fg hij';
const fits = [
  {},
  { anchor: 4 },
  { anchor: 8 },
  { anchor: 2 },
  stretched,
  { ...stretched, anchor: 4 },
  { stretchesWidth: true },
  { stretchesHeight: true, anchor: 8 },
  { ...stretched, keepsAspect: true },
  { ...stretched, keepsAspect: true, anchor: 4 },
  { stretchesWidth: true, keepsAspect: true },
];
const sized = { scaleX: 2, scaleY: 0.5, x: 3, y: 2 };
const enlarged = { ...sized, scaleY: 2 };
const items = [
  ...fits.map((fit) => sprite(spr, fit)),
  ...[{}, stretched, { ...stretched, keepsAspect: true }, { stretchesWidth: true, keepsAspect: true }].map((fit) =>
    sprite(spr, fit, sized),
  ),
  ...[{}, stretched, { ...stretched, keepsAspect: true, anchor: 4 }].map((fit, n) =>
    instance(200000 + n, 1, fit, sized),
  ),
  sprite(nine, stretched),
  sprite(spr, stretched, { angle: 90 }),
  sprite(spr, stretched, { scaleX: -1 }),
  sprite(frames, {}, { speed: 1 }),
  ...[
    { tilesAcross: true },
    { tilesDown: true },
    { tilesAcross: true, tilesDown: true, anchor: 4 },
    { tilesAcross: true, stretchesHeight: true },
  ].map((fit) => sprite(spr, fit)),
  sprite(spr, { tilesAcross: true, tilesDown: true }, enlarged),
  ...[{}, { anchor: 4 }, stretched, { ...stretched, keepsAspect: true }].flatMap((fit) =>
    [
      {},
      { wrap: true },
      { alignment: 0x101 },
      { wrap: true, alignment: 0x202 },
      { origin: 7 },
      { wrap: true, origin: 4, scaleX: 2 },
    ].map((more) => text(words, fit, more)),
  ),
  ...[0, 4, 8].map((anchor, n) => instance(200003 + n, 1, { ...stretched, keepsAspect: true, anchor })),
  instance(200006, 1, { stretchesWidth: true, keepsAspect: true, anchor: 4 }, sized),
  instance(200007, 1, { stretchesWidth: true }, { angle: 90, scaleX: -1, scaleY: -1 }),
  text(words, stretched, { angle: 90, lineSpacing: 1, paragraphSpacing: 2 }),
  text(words, { stretchesWidth: true }, enlarged),
  text(words, { stretchesHeight: true }, { wrap: true, ...enlarged }),
  sprite(spr, { tilesAcross: true, anchor: 8 }, { angle: 90 }),
];
const automatic = [
  [sprite(spr)],
  [sprite(spr, {}, sized)],
  [sprite(spr, stretched, sized)],
  [sprite(spr, {}, { angle: 90, scaleX: 2 })],
  [instance(200009, 1, {}, sized)],
  [text(words)],
  [text(words, {}, { wrap: true })],
  [text(words, stretched, { wrap: true })],
  [text(words, {}, enlarged)],
  [text(words, stretched)],
  [sprite(spr), text(words)],
  [sprite(spr), box('inner', 5, 6)],
];
const cell = (n, name, style, children) =>
  panel(
    name,
    { positionType: 2, left: points(30 + (n % 9) * 100), top: points(24 + Math.floor(n / 9) * 70), ...style },
    ...children,
  );
const size = { width: points(48), height: points(32) };
const root = layer(
  'hud',
  'display',
  {},
  ...items.map((item, n) => cell(n, `p${n}`, size, [item])),
  ...automatic.map((children, n) => cell(items.length + n, `a${n}`, {}, children)),
  cell(79, 'clipped', { ...size, clipContent: 1 }, [sprite(spr)]),
  cell(80, 'padded', { ...size, paddingLeft: points(8), paddingTop: points(8) }, [
    sprite(spr, stretched),
    sprite(nine),
    box('child', 9, 9, sprite(frames, {}, { speed: 0 })),
  ]),
);
const scripts = {
  scr_ui: `function node(name) { return flexpanel_node_get_child(layer_get_flexpanel_node("hud"), name); }
    function area(name) { var it = flexpanel_node_layout_get_position(node(name), false); return [it.width, it.height]; }
    function element(name) { return flexpanel_node_get_struct(node(name)).layerElements[0]; }
    function pose(name) {
      var it = element(name), e = it.elementId;
      if (it.type == "Text") return [layer_text_get_x(e), layer_text_get_y(e), layer_text_get_xscale(e), layer_text_get_yscale(e), layer_text_get_framew(e), round(layer_text_get_frameh(e))];
      if (it.type == "Sprite") return [layer_sprite_get_x(e), layer_sprite_get_y(e), layer_sprite_get_xscale(e), layer_sprite_get_yscale(e)];
      with (it.instanceId) return [x, y, image_xscale, image_yscale];
    }
    function bare(it) { struct_remove(it, "elementId"); return it; }`,
};
const lines = [
  ...items.map((_, n) => `pose.${n}: => pose("p${n}")`),
  ...automatic.map((_, n) => `auto.${n}: => [area("a${n}"), pose("a${n}")]`),
  ...[11, 16, 56].map((n) => `struct.${n}: => bare(element("p${n}"))`),
  'change: layer_text_text(element("a5").elementId, "ab"); layer_text_x(element("a5").elementId, 7); layer_text_xscale(element("a8").elementId, 1); layer_sprite_x(element("a0").elementId, 7); layer_sprite_xscale(element("a1").elementId, 1); layer_text_framew(element("a6").elementId, 40); (200009).sprite_index = spr_frames; => 0',
  'panel: => flexpanel_node_get_struct(node("inner"))',
  'info: var it = room_get_info(rm, false, false).layers[0].elements[0]; struct_remove(it, "id"); => it',
];
const texts = [
  placedText('', {
    x: 3,
    y: 4,
    alignment: 0x201,
    originX: 5,
    originY: 6,
    origin: 7,
    wrapMode: 1,
    paragraphSpacing: 2,
    lineSpacing: 3,
    characterSpacing: 4,
    alpha: 0.2,
  }),
];

export default {
  runners: ['2024.14.1'],
  frames: 3,
  pictures: [3],
  game(version) {
    const changed = [0, 1, 4, 5, 6, 8].map((n) => `changed.${n}: => [area("a${n}"), pose("a${n}")]`);
    const step = `if (++turn == 2) { ${checks(lines)} } if (turn == 3) { ${checks(changed)} }`;
    const game = pictureGame(version, { create: 'turn = 0', step });
    const content = { kind: 'assets', tiles: [], sprites: [], sequences: [], particleSystems: [], texts };
    return {
      ...game,
      scripts,
      objects: { ...game.objects, obj_item: { sprite: 'spr' } },
      rooms: {
        rm: {
          size: [920, 660],
          instances: ['obj_probe'],
          layers: [{ name: 'Words', depth: -5, content }],
          creationOrder: [100001, 200000, 200001, 200002, 200003, 200004, 200005, 200006, 200007, 200009],
        },
      },
      data: { ...game.data, uiLayers: [root] },
    };
  },
};
