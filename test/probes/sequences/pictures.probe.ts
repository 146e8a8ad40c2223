import { asset, key, parameter, sequence, track } from './tracks.ts';

const whole = [0, 8];
const at = (x, y) => parameter('position', [0, x, y]);
const flag = (span, ...tracks) => asset('Graphic', 0, span, ...tracks);
const film = (span, ...tracks) => asset('Graphic', 1, span, ...tracks);
const doubled = parameter('scale', [0, 2, 3]);
const turned = parameter('rotation', [0, 90]);
const group = (model, ...tracks) => track(model, { kind: 'none' }, ...tracks);
const text = (alignment, wrap, ...tracks) =>
  track(
    'Text',
    { kind: 'text', keyframes: [key(0, 8, { text: 'ab a bab\nba', wrap, alignment, font: 0 })] },
    ...tracks,
  );
const frame = parameter('frameSize', [0, 20, 24]);
const tracks = [
  flag(whole, parameter('position', [0, 4, 4], [8, 20, 12])),
  flag(whole, at(40, 10), doubled, turned, parameter('origin', [0, 2, 1])),
  flag(whole, at(60, 10), parameter('blend_multiply', [0, 0xffffffff], [8, 0xff4080c0])),
  film(whole, at(70, 4)),
  film([2, 4], at(80, 4), parameter('image_speed', [0, 0.5])),
  film(whole, at(90, 4), parameter('image_index', [0, 0], [8, 2])),
  group('Group', at(110, 20), turned, doubled, flag(whole, at(2, 1))),
  asset('Sequence', 1, [2, 5], at(10, 30), doubled),
  asset('Instance', 1, [0, 4], at(60, 40), doubled, turned, parameter('blend_multiply', [0, 0xffff8000])),
  asset('Graphic', 2, whole, at(58, 34)),
  group(
    'ClipMask',
    group('ClipMask_Mask', flag(whole, at(90, 34), doubled)),
    group('ClipMask_Subject', asset('Graphic', 2, whole, at(92, 36))),
  ),
  ...[0, 0x101, 0x202].flatMap((align, column) => [
    text(align, false, at(10 + column * 45, 60), frame),
    text(align, true, at(10 + column * 45, 95), frame),
  ]),
  text(0, false, at(10, 130), parameter('characterSpacing', [0, 2]), parameter('lineSpacing', [0, 3])),
];
const sequences = [
  sequence('seq_all', 8, tracks, { originX: -2, originY: -1 }),
  sequence('seq_inner', 3, [flag([0, 3], parameter('position', [0, 0, 0], [3, 9, 0]))], { playback: 'loop' }),
];
const sprites = {
  spr_flag: { rows: ['rrww', 'g..w', 'bbbb'], origin: [1, 1] },
  spr_film: { size: 6, frames: [0xff0000, 0xff00, 0xff, 0xffff00], speed: 1, speedType: 'framesPerGameFrame' },
  spr_block: { size: 8, colour: 0xffff },
  spr_letters: {
    frames: [
      ['rrr.', 'r.r.', 'rrr.'],
      ['gg..', 'ggg.', 'g.g.'],
      ['....', '....', '....'],
    ],
  },
};
const create = `var font = font_add_sprite_ext(spr_letters, "ab ", false, 0), tracks = sequence_get(seq_all).tracks;
  for (var i = 0; i < array_length(tracks); i++) if (tracks[i].name == "Text") tracks[i].keyframes[0].channels[0].fontIndex = font;
  layer_sequence_create(layer_create(0), 0, 0, seq_all);`;
const obj_actor = {
  sprite: 'spr_flag',
  endStep: 'say(show([x, y, image_xscale, image_yscale, image_angle, image_blend, image_alpha, visible + 0, depth]))',
};

export default {
  runners: ['2024.14.1'],
  pictures: [1, 2, 3, 6, 9],
  tolerance: 1,
  knownDifferences: { 'frame 2': 'a sequence within another is not drawn on the first frame of its key' },
  game: {
    sprites,
    objects: { obj_probe: { create }, obj_actor },
    rooms: { rm: { size: 150, instances: ['obj_probe'] } },
    data: { sequences },
  },
};
