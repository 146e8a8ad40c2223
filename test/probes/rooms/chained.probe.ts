// Rooms that leave as soon as they start. Keys show which frame it is, since a step that only changes room runs no event.
const hop = (count: number): string => `hops = ${count}; room_goto_next();`;

export default {
  runners: ['1.4.9999', '2024.14.1'],
  frames: 12,
  recording: Array.from({ length: 9 }, (_, at) => `${at + 3} press ${at + 1}`).join('\n'),
  game: {
    rooms: Object.fromEntries(
      [...'abcdefgh'].map((name, at) => [`rm_${name}`, { instances: at ? [] : ['obj_probe'] }]),
    ),
    objects: {
      obj_probe: {
        persistent: true,
        create: 'hops = 2; steps = 0; alarm[0] = 7; image_speed = 0; hspeed = 1;',
        roomStart: 'say("start " + room_get_name(room)); if (hops-- > 0) room_goto_next();',
        step: `var held = 0, pressed = 0;
          for (var key = 49; key < 58; key++) { held += keyboard_check(key); pressed += keyboard_check_pressed(key); }
          say("step " + string(held) + " " + string(pressed) + " " + string(alarm[0]) + " " + string(x));
          if (++steps == 3) { ${hop(2)} }`,
        alarm0: 'say("alarm");',
      },
    },
  },
};
