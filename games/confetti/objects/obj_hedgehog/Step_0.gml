var _across = keyboard_check(vk_right) - keyboard_check(vk_left);
var _down = keyboard_check(vk_down) - keyboard_check(vk_up);
x = clamp(x + 2 * _across, 24, room_width - 24);
y = clamp(y + 2 * _down, 28, room_height - 24);
image_speed = (_across != 0 || _down != 0);
if (_across != 0) image_xscale = _across;
