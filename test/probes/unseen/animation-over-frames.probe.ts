import { type Scenario, scenarioProbe } from '../support/scenarios.ts';

const frames = (count: number) => Array.from({ length: count }, () => '#ffffff');
const sprites = {
  spr_four: { frames: frames(4) },
  spr_two: { frames: frames(2) },
  spr_one: {},
  spr_eight: { frames: frames(8) },
  spr_fps: { frames: frames(3), speed: 15, speedType: 'framesPerSecond' },
  spr_tenth: { frames: frames(2), speed: 10, speedType: 'framesPerSecond' },
  spr_half: { frames: frames(3), speed: 0.5 },
  spr_still: { frames: frames(3), speed: 0 },
  spr_retimed: { frames: frames(4) },
  spr_growing: { frames: [['#...'], ['##..'], ['####']], precise: 'perFrame' },
} as const;
const ended = 'note(["end", image_index]);';
const playing = (more: Scenario): Scenario => ({
  sprite: 'spr_four',
  animationEnd: ended,
  watch: 'image_index',
  ...more,
});

export default scenarioProbe(
  { runners: ['2.2.5', '2024.14.1'], frames: 14, game: { sprites } },
  {
    plain: playing({}),
    slow: playing({ create: 'image_speed = 0.4;' }),
    third: playing({ create: 'image_speed = 1 / 3;' }),
    fast: playing({ create: 'image_speed = 5.5;' }),
    backwards: playing({ create: 'image_speed = -0.5;' }),
    per_second: playing({ sprite: 'spr_fps' }),
    ten_a_second: playing({ sprite: 'spr_tenth' }),
    both_speeds: playing({ sprite: 'spr_half', create: 'image_speed = 1.5;' }),
    still_sprite: playing({ sprite: 'spr_still', on: { 3: 'image_index = 4;' } }),
    one_frame: playing({ sprite: 'spr_one', create: 'image_speed = 0.3;' }),
    no_sprite: playing({ sprite: undefined, create: 'image_speed = 0.5;', on: { 11: 'sprite_index = spr_four;' } }),
    invisible: playing({ visible: false }),
    own_draw: playing({ watch: undefined, draw: 'if (global.frame < 6) note(image_index);' }),
    each_event: playing({
      watch: undefined,
      beginStep: 'if (global.frame < 6) note(["b", image_index]);',
      step: 'if (global.frame < 6) note(["s", image_index]);',
    }),
    to_shorter: playing({ sprite: 'spr_eight', on: { 6: 'sprite_index = spr_two; note(image_index);' } }),
    to_longer: playing({ on: { 3: 'sprite_index = spr_eight; note(image_index);' } }),
    set_each_step: playing({ step: 'sprite_index = spr_two; sprite_index = spr_four;' }),
    swap_and_rewind: playing({ on: { 3: 'sprite_index = spr_half; image_index = 0;' } }),
    swap_at_end: playing({ animationEnd: `${ended} sprite_index = spr_fps;` }),
    hold_last: playing({ animationEnd: `${ended} image_speed = 0; image_index = image_number - 1;` }),
    stop_at_end: playing({ create: 'image_speed = 0.7;', animationEnd: `${ended} image_speed = 0;` }),
    ping_pong: playing({
      animationEnd: `${ended} image_speed *= -1; if (image_speed < 0) image_index = image_number - 1; else image_index = 0;`,
    }),
    destroy_at_end: playing({
      watch: undefined,
      animationEnd: 'instance_destroy();',
      step: 'note("s");',
      draw: 'note("d");',
    }),
    index_beyond: playing({
      create: 'image_speed = 0;',
      on: { 2: 'image_index = 9; note(image_index);', 6: 'image_index = -1; note(image_index);' },
    }),
    by_hand: playing({ create: 'image_speed = 0;', step: 'image_index += 0.75;' }),
    polled: playing({
      watch: undefined,
      create: 'image_speed = 0.2;',
      step: 'if (image_index == 1 || image_index == 2) note("exact"); if (floor(image_index) == 2) note("floor");',
    }),
    spawned: {
      on: { 2: 'spawn(0, 0, $a);' },
      others: { a: { sprite: 'spr_four', draw: 'note(image_index);', animationEnd: 'instance_destroy();' } },
    },
    spawned_at_end: playing({
      watch: undefined,
      animationEnd: 'spawn(0, 0, $a); instance_destroy();',
      others: { a: { sprite: 'spr_two', draw: 'note(image_index);', animationEnd: 'instance_destroy();' } },
    }),
    changed: playing({
      on: { 3: 'instance_change($a, true);' },
      others: { a: { sprite: 'spr_eight', draw: 'note(image_index);' } },
    }),
    retimed: playing({
      sprite: 'spr_retimed',
      on: { 3: 'sprite_set_speed(spr_retimed, 30, spritespeed_framespersecond);' },
    }),
    mask_by_frame: {
      sprite: 'spr_growing',
      create: 'image_speed = 0.5;',
      watch: '[position_meeting(1, 0, id), position_meeting(3, 0, id)]',
    },
    sprite_removed: playing({ on: { 3: 'sprite_index = -1;', 8: 'sprite_index = spr_four;' } }),
  },
);
