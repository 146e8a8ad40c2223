// The size that the GUI is said to have, as the application surface and the GUI's settings change.

const acts = {
  resized: 'surface_resize(application_surface, 40, 40);',
  maximised: 'display_set_gui_maximise(2, 4, 4, 6);',
  stated: 'display_set_gui_size(30, 20);',
  'half-stated': 'display_set_gui_size(30, -1);',
  plain: 'display_set_gui_maximise();',
  'minus-one': 'display_set_gui_maximise(-1, -1);',
};

const steps = Object.entries(acts).map(([label, act], at) => `if (age == ${at}) { label = "${label}"; ${act} }`);

export default {
  runners: ['1.4.9999', '2.3.2', '2024.14.1'],
  frames: steps.length,
  game: {
    rooms: { rm: { size: [128, 96], instances: ['obj_probe'] } },
    objects: {
      obj_probe: {
        create: 'age = 0;',
        step: steps.join('\n'),
        drawGui: 'age++; say(label + ": " + string(display_get_gui_width()) + " " + string(display_get_gui_height()));',
      },
    },
  },
};
