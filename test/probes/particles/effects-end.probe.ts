// The built-in effects do not outlive their room.
export default {
  runners: ['2.0', '2024.14.1'],
  frames: 8,
  game: {
    rooms: { rm_first: { instances: ['obj_probe'] }, rm_second: {} },
    objects: {
      obj_probe: {
        persistent: true,
        create: 'age = 0;',
        step: `if (++age mod 4 == 1) {
            effect_create_above(ef_cloud, 20, 20, 2, c_red);
            effect_create_below(ef_cloud, 20, 20, 2, c_lime);
          }
          if (age == 3) room_restart();
          if (age == 7) room_goto_next();`,
        drawGui: `if (age mod 2 == 0) say("shown." + string(age) + ": " + string(sign(surface_getpixel(application_surface, 20, 20))));`,
      },
    },
  },
};
