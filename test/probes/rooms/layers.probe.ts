import { checks } from '../support/checks.ts';

const each = (pattern: string, names: string): string =>
  names
    .split(' ')
    .map((name) => pattern.replaceAll('NAME', name))
    .join(pattern.endsWith(';') ? ' ' : ', ');

/** Reads each field fresh, after setting it, and of something that does not exist. */
const fields = (label: string, made: string, getter: string, setter: string, names: string): string => `
  ${label}Fresh: it = ${made}; => [${each(`real(${getter}NAME(it))`, names)}]
  ${label}Set: ${each(`${setter}NAME(it, 1.5);`, names)} => [${each(`real(${getter}NAME(it))`, names)}]
  ${label}Missing: => [${each(`real(${getter}NAME(9999))`, names)}]`;

const lines = `
  ${fields('layer', 'layer_create(5, "A")', 'layer_get_', 'layer_', 'x y hspeed vspeed depth')}
  layerVisible: layer_set_visible("A", false); => [real(layer_get_visible("A")), real(layer_get_visible("None")), real(layer_exists("a")), layer_get_name(it), layer_get_name(9999), real(layer_get_id("None"))]
  layerLists: => [array_length(layer_get_all()), array_length(layer_get_id_at_depth(1)), real(layer_get_id_at_depth(777)[0])]
  ${fields('sprite', 'layer_sprite_create("A", 1, 2, spr)', 'layer_sprite_get_', 'layer_sprite_', 'x y xscale yscale angle alpha speed index blend')}
  spriteLife: layer_sprite_change(it, spr_slow); var r = [real(layer_sprite_get_sprite(it)), real(layer_sprite_exists("A", it)), layer_get_element_type(it), layer_get_name(layer_get_element_layer(it))]; layer_sprite_destroy(it); => [r, real(layer_sprite_exists("A", it)), real(layer_sprite_get_sprite(it))]
  ${fields('background', 'layer_background_create("A", spr)', 'layer_background_get_', 'layer_background_', 'xscale yscale alpha speed index blend htiled vtiled visible')}
  backgroundLife: layer_background_stretch(it, true); layer_background_change(it, spr_slow); var r = [real(layer_background_get_sprite(it)), real(layer_background_get_stretch(it)), real(layer_background_get_id("A") == it), real(layer_background_exists("A", it))]; layer_background_destroy(it); => r
  ${fields('tile', 'layer_tile_create("A", 1, 2, spr, 0, 0, 4, 4)', 'layer_tile_get_', 'layer_tile_', 'x y xscale yscale alpha blend visible')}
  ${fields('map', 'layer_tilemap_create("A", 1, 2, ts, 3, 2)', 'tilemap_get_', 'tilemap_', 'x y')}
  mapSizes: tilemap_set_width(it, 4); tilemap_set_height(it, 3); => [${each('real(tilemap_get_NAME(it))', 'width height tile_width tile_height frame tileset mask')}, tilemap_get_global_mask()]
  mapCells: tilemap_clear(it, 1); => [tilemap_get(it, 1, 1), tilemap_get(it, 2, 1), tilemap_get(it, 4, 0), real(tilemap_set(it, 3, 1, 1)), real(tilemap_set(it, 4, 2, 1)), real(tilemap_set(it, 1, -1, 0))]
  mapPixels: => [tilemap_get_at_pixel(it, 12, 5), tilemap_get_at_pixel(it, 2.5, 5), tilemap_get_cell_x_at_pixel(it, 12, 5), tilemap_get_cell_y_at_pixel(it, 12, 99), real(tilemap_set_at_pixel(it, 2, 12, 5))]
  cellBits: var c = tile_set_rotate(tile_set_flip(tile_set_mirror(tile_set_index(0, 3), true), true), false); => [c, real(tile_get_mirror(c)), real(tile_get_flip(c)), real(tile_get_rotate(c)), tile_get_index(c), real(tile_get_empty(tile_set_empty(c)))]
  instances: var b = layer_create(6, "B"); layer_add_instance(b, id); => [depth, real(layer_has_instance(b, id)), array_length(layer_get_all_elements(b)), layer_instance_get_instance(layer_get_all_elements(b)[0]) == id]
  ${fields('camera', 'camera_create()', 'camera_get_view_', 'camera_set_view_', 'angle')}
  cameraNew: => [${each('real(camera_get_view_NAME(it))', 'x y width height speed_x speed_y border_x border_y target')}]
  cameraView: it = camera_create_view(1.5, 2, 30, 40); => [${each('real(camera_get_view_NAME(it))', 'x y width height speed_x speed_y border_x border_y target')}]
  cameraChanged: ${each('camera_set_view_NAME(it, 3.5, 4.5);', 'pos size speed border')} camera_set_view_target(it, obj_player); => [${each('real(camera_get_view_NAME(it))', 'x y width height speed_x speed_y border_x border_y target')}]
  cameraGone: camera_destroy(it); => [${each('real(camera_get_view_NAME(it))', 'x width speed_x target')}]
  ports: ${each('view_set_NAME(1, 7.7);', 'xport yport wport hport visible')} var r = [${each('real(view_get_NAME(1))', 'xport yport wport hport visible surface_id')}]; view_set_visible(1, false); => r
  rooms: var r = room_add(); room_set_height(r, 9); room_set_viewport(r, 0, true, 1, 2, 3, 4); => [room_get_name(r), room_get_viewport(r, 0), real(room_exists(r)), real(room_next(room)), real(room_previous(room)), room_get_name(room_duplicate(room))]
  timelines: var t = timeline_add(); => [real(timeline_exists(t)), timeline_get_name(t), timeline_size(tl), timeline_max_moment(tl), timeline_size(t)]`;

export default {
  runners: ['2024.14.1'],
  frames: 7,
  game: {
    sprites: {
      spr: { frames: [1, 2, 3] },
      spr_slow: { frames: [1, 2, 3], speed: 15, speedType: 'framesPerSecond' as const },
    },
    backgrounds: { ts: { size: 16, tileSize: 8 } },
    timelines: { tl: { 0: 'log += "a";', 2: 'log += "b" + string(timeline_position);', 5: 'log += "c";' } },
    rooms: { rm: { instances: ['obj_probe'], views: [{}] } },
    objects: {
      obj_probe: {
        create: `var it; ${checks(lines)} age = 0; var on = layer_create(7);
          items = [layer_sprite_create(on, 0, 0, spr), layer_sprite_create(on, 0, 0, spr_slow)];
          backs = [layer_background_create(on, spr), layer_background_create(on, spr_slow)];
          layer_sprite_speed(items[1], 3); layer_background_speed(backs[1], 40);
          var speeds = [1, 2.5, -1, -2];
          for (var i = 0; i < 4; i++) with (instance_create_depth(i, 0, 0, obj_player)) {
            log = ""; timeline_index = tl; timeline_speed = speeds[i]; timeline_position = 5 * (i > 1); timeline_loop = i mod 2; timeline_running = true;
          }`,
        draw: `say("frames" + string(++age) + ": " + show([layer_sprite_get_index(items[0]), layer_sprite_get_index(items[1]), round(1000 * layer_background_get_index(backs[0])), round(1000 * layer_background_get_index(backs[1]))]));
          if (age == 7) with (obj_player) say("timeline" + string(x) + ": " + log + " " + string(timeline_position));`,
        drawGui: 'if (age < 4) say("gui" + string(age) + ": " + string(view_current));',
        postDraw: 'if (age < 4) say("post" + string(age) + ": " + string(view_current));',
        endStep: 'if (age < 4) say("step" + string(age) + ": " + string(view_current)); view_enabled = age == 1;',
      },
      obj_player: {},
    },
  },
};
