import { lineProbe } from '../support/lines.ts';

const where = 'x | y | speed | direction';
const both = (actions: string, values: string): string =>
  [0, 1]
    .map((relative) => `fresh(); action_set_relative(${relative}); ${actions}; action_set_relative(0) => ${values}`)
    .join('\n');

export default lineProbe({
  runners: ['1.4.9999'],
  game: {
    sprites: { spr_a: { size: 8 }, spr_b: { frames: ['#ff0000', '#00ff00'] } },
    objects: {
      obj_probe: { sprite: 'spr_a' },
      obj_wall: { sprite: 'spr_a', solid: true },
      obj_soft: { sprite: 'spr_b' },
    },
    rooms: { rm_a: { instances: ['obj_probe@3,4', 'obj_wall@30,10', 'obj_soft@10,30'] }, rm_b: {} },
    paths: {
      pth_a: {
        points: [
          [1, 2],
          [30, 2],
        ],
      },
    },
    timelines: { tl_a: { 3: 'x = 0;' } },
    scripts: {
      fresh: `x = 10; y = 10; direction = 30; speed = 2; gravity = 1; gravity_direction = 270; friction = 0.5; alarm[1] = 5;
        alarm[2] = -1; score = 3; lives = 3; health = 50; timeline_position = 2; timeline_speed = 2; random_set_seed(1);`,
    },
  },
  lines: `
    ${both('action_move("101000001", 3)', where)}
    ${both('action_move("000010000", 3)', where)}
    ${both('action_set_motion(120, 3)', where)}
    ${both('action_move_point(5, 20, 3)', where)}
    ${both('action_set_hspeed(-1); action_set_vspeed(4); action_reverse_xdir(); action_reverse_ydir()', where)}
    ${both('action_set_gravity(100, 2); action_set_friction(1)', 'gravity | gravity_direction | friction')}
    ${both('action_move_to(5, 6)', where)}
    ${both('action_linear_step(20, 0, 3, 0)', where)}
    ${both('action_potential_step(20, 0, 3, 1)', where)}
    ${both('action_set_alarm(2.6, 1); action_set_alarm(3, 2)', 'alarm[1] | alarm[2]')}
    ${both('action_set_score(4); action_set_life(2); action_set_health(20)', 'score | lives | health')}
    ${both('action_set_timeline_position(1); action_set_timeline_speed(3)', 'timeline_position | timeline_speed')}
    ${both('action_create_object(obj_soft, 40, 41); it = instance_find(obj_soft, instance_number(obj_soft) - 1)', 'it.x | it.y | it.object_index')}
    ${both('action_create_object_motion(obj_soft, 40, 41, 2, 90); it = instance_find(obj_soft, instance_number(obj_soft) - 1)', 'it.x | it.vspeed | it.object_index')}
    ${both('a = action_if_empty(20, 0, 0); b = action_if_collision(0, 20, 1); c = action_if_object(obj_wall, 28, 10)', 'a | b | c')}
    ${both('action_path(pth_a, 2, 1, 0); action_path_position(0.25); action_path_position(0.5); action_path_speed(1)', 'x | y | path_position | path_speed | path_endaction')}
    action_path_end(); fresh(); action_path(pth_a, 2, 0, 1) => x | y | path_index | action_path_end() != 7 | path_index
    fresh(); action_move_start() => x | y
    fresh(); action_move_random(8, 4) => x | y | random(1)
    fresh(); action_snap(4, 7) => x | y | action_if_aligned(4, 7) | action_if_aligned(5, 0)
    fresh(); x = 70; y = -9; action_wrap(0) => x | y | action_wrap(1) != 7 | y
    fresh(); x = -1; y = 65; direction = 225; action_wrap(2) => x | y
    fresh(); action_move_contact(0, -1, 0) => x | y
    fresh(); action_move_contact(270, 99, 1) => x | y
    fresh(); x = 21; action_bounce(0, 0) => ${where}
    fresh(); x = 21; action_bounce(1, 1) => ${where}
    action_if(0.4) | action_if(2) | action_if_variable(1, 2, 1) | action_if_variable("b", "a", 2) | action_if_variable(2, 2, 3) | action_if_variable(1, 2, 4)
    action_if_number(obj_wall, 1, 0) | action_if_number(all, 2, 2) | action_if_score(3, 0) | action_if_life(4, 1) | action_if_health(50, 2) | action_if_mouse(0)
    action_if_next_room() | action_if_previous_room()
    action_sprite_set(spr_b, 1, 0.5) => sprite_index | image_index | image_speed | action_sprite_set(spr_b, -1, 2) != 7 | image_index
    action_sprite_transform(2, 3, 45, 1); action_sprite_color(255, 0.5) => image_xscale | image_yscale | image_angle | image_blend | image_alpha
    action_timeline_set(tl_a, 2, 1, 1) => timeline_index | timeline_position | timeline_running | timeline_loop
    action_timeline_start() => timeline_running | action_timeline_pause() != 7 | timeline_running | action_timeline_stop() != 7 | timeline_position
    action_color(255); action_font(-1, 2); action_set_cursor(spr_a, 0) => draw_get_colour() | cursor_sprite
    fresh(); action_create_object_random(obj_soft, -1, obj_wall, -100, 50, 50) => instance_number(obj_soft) | instance_number(obj_wall) | random(1)
    action_kill_position(51, 51); with (obj_wall) action_change_object(obj_soft, 0) => instance_number(obj_soft)
    with (obj_soft) action_kill_object() => instance_number(obj_soft)
  `,
});
