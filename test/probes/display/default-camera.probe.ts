// Games often ask for camera 0 when they mean `view_camera[0]`, and get the size of whatever was last drawn on.
const tell = (event: string): string => {
  const values = ['x', 'y', 'width', 'height'].map((part) => `string(camera_get_view_${part}(0))`);
  return `say("${event}." + string(age) + ": " + ${values.join(' + " " + ')});`;
};

export default {
  runners: ['2024.14.1'],
  frames: 5,
  game: {
    general: { windowWidth: 170, windowHeight: 96 },
    rooms: {
      rm_viewed: { instances: ['obj_probe'], size: 200, views: [{ x: 5, width: 50, height: 50 }] },
      rm_whole: { size: 120 },
    },
    objects: {
      obj_probe: {
        persistent: true,
        create: `age = 0; ${tell('create')}`,
        step: `age++; ${tell('step')}
          if (age == 2) { display_set_gui_size(60, 40); surface_resize(application_surface, 170, 80); }
          if (age == 3) room_goto_next();
          if (age == 5) camera_set_view_pos(0, 7, 8);`,
        preDraw: tell('preDraw'),
        draw: tell('draw'),
        drawGui: tell('gui'),
      },
    },
  },
};
