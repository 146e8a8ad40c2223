import { Picker } from '../support/checks.ts';
import { isFrom, row } from '../support/world.ts';

const pick = new Picker('pointer');
const frames = 40;
const each = <Item>(make: (frame: number) => Item): Item[] => Array.from({ length: frames }, (_, at) => make(at + 2));
const views = each(() => [
  pick.real(-40, 40),
  pick.real(-9, 40),
  pick.among(200, 100, 67, 333, 400),
  pick.among(150, 75, 41, 300),
]);

function framed(version: readonly number[], [x, y, width, height]: number[]): string {
  return isFrom(version, 2)
    ? `camera_set_view_pos(view_camera[0], ${x}, ${y}); camera_set_view_size(view_camera[0], ${width}, ${height});`
    : `view_xview[0] = ${x}; view_yview[0] = ${y}; view_wview[0] = ${width}; view_hview[0] = ${height};`;
}

const shown = `mouse_x; mouse_y; device_mouse_x(0); device_mouse_y(0); window_view_mouse_get_x(0); window_view_mouse_get_y(0); window_views_mouse_get_x(); window_views_mouse_get_y(); device_mouse_x_to_gui(0); device_mouse_y_to_gui(0); window_mouse_get_x(); window_mouse_get_y(); device_mouse_raw_x(0); device_mouse_raw_y(0)`;

export default {
  runners: ['1.4.9999', '2.2.2', '2024.14.1'],
  frames: frames + 1,
  recording: each((frame) => `${frame} move ${pick.whole(0, 199)} ${pick.whole(0, 149)}\n`).join(''),
  game: (version: readonly number[]) => ({
    objects: {
      obj_probe: {
        create: 'age = 0; display_set_gui_size(130, 333);',
        step: `if (++age > 2) say("at" + string(age) + ": " + ${row(shown)});
          if (age == 20) surface_resize(application_surface, 100, 75);`,
        endStep: views.map((view, at) => `if (age == ${at + 1}) { ${framed(version, view)} }`).join('\n'),
      },
    },
    rooms: { rm: { size: [200, 150] as const, instances: ['obj_probe'], views: [{}] } },
  }),
};
