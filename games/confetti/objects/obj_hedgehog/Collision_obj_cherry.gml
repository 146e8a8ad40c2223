if (!other.visible) exit;

// A picked cherry grows back after five seconds.
other.visible = false;
other.alarm[0] = 300;
obj_confetti.scatter(other.x, other.y);
cherries++;
show_debug_message($"cherries: {cherries}");
