// How fast sprites play on layers, when made by the game and when placed in the editor.

const frames = Array(20).fill('#ff0000');
const placement = { x: 0, y: 0, scaleX: 1, scaleY: 1, colour: 0xffffff, alpha: 1, angle: 0, frame: 0, speed: 2 };
const sprites = [
  { ...placement, name: 'a', asset: 0, speedType: 'framesPerSecond' },
  { ...placement, name: 'b', asset: 1, speedType: 'framesPerGameFrame' },
];
const content = { kind: 'assets', sprites, tiles: [], sequences: [], texts: [], particleSystems: [] };

export default {
  runners: ['2.2.5', '2024.14.1'],
  frames: 2,
  game: {
    sprites: { spr_a: { frames, speed: 15, speedType: 'framesPerSecond' }, spr_b: { frames, speed: 0.5 } },
    rooms: { rm: { instances: ['obj_probe'], layers: [{ name: 'Assets', content }] } },
    objects: {
      obj_probe: {
        create: `e = [layer_sprite_create("Assets", 0, 0, spr_a), layer_sprite_create("Assets", 0, 0, spr_b),
          layer_sprite_get_id("Assets", "a"), layer_sprite_get_id("Assets", "b")];`,
        drawGui: 'for (var i = 0; i < 4; i++) say(show(layer_sprite_get_index(e[i])));',
      },
    },
  },
};
