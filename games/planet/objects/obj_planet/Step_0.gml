time++;
bearing += keyboard_check(vk_left) - keyboard_check(vk_right);
