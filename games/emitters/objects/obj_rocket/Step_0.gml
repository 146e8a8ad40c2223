x = clamp(x + keyboard_check(vk_right) - keyboard_check(vk_left), 30, room_width - 30);
home_y += (keyboard_check(vk_down) - keyboard_check(vk_up)) / 2;
sway += 3;
y = home_y + dsin(sway) * 6;
image_angle = 8 - dcos(sway) * 6;

var _x = x - lengthdir_x(21, image_angle);
var _y = y - lengthdir_y(21, image_angle);
part_emitter_region(global.exhaust, nozzle, _x - 1, _x + 1, _y - 1, _y + 1, ps_shape_ellipse, ps_distr_linear);
