// What each of a room's options clears, in a room with no background.

const both = [false, true];
const views = [
  { portWidth: 32, portHeight: 64 },
  { portX: 32, portWidth: 32, portHeight: 32 },
];

const rooms = both.flatMap((viewsEnabled) =>
  both.flatMap((clearDisplayBuffer) =>
    both.map((clearViewBackground) => [
      `rm_views${+viewsEnabled}_display${+clearDisplayBuffer}_port${+clearViewBackground}`,
      { drawColour: false, views, viewsEnabled, clearDisplayBuffer, clearViewBackground, instances: ['obj_probe'] },
    ]),
  ),
);

const fill = (surface: string) => `surface_set_target(${surface}); draw_clear(c_lime); surface_reset_target();`;
const pixel = (surface: string, at: number) => ` + " " + string(surface_getpixel_ext(${surface}, ${at}, ${at}))`;

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  frames: 44,
  game: {
    options: { windowColour: 0x40 },
    rooms: Object.fromEntries(rooms),
    objects: {
      obj_probe: {
        // The first room waits until frame 10 is past, on which 2024.14.1 loses its surfaces under Wine.
        create: 'age = 0; if (room == room_first) age = -11;',
        step: 'age++; if (age == 4 && room != room_last) room_goto_next();',
        drawGui: `if (age == 1) { s = surface_create(8, 8); view_surface_id[0] = s; ${fill('s')} ${fill('application_surface')} }
          if (age == 2) say(room_get_name(room) + ":"${pixel('application_surface', 5)}${pixel('application_surface', 50)}${pixel('s', 2)});`,
      },
    },
  },
};
