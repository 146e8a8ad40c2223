var _move = keyboard_check(vk_right) - keyboard_check(vk_left);
x = clamp(x + _move * pace, 24, room_width - 24);
y = path_y_at(x);

image_speed = abs(_move);
if (_move == 0) {
    image_index = 0;
} else {
    image_xscale = _move;
}
