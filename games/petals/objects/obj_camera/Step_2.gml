var _left = clamp(obj_walker.x - VIEW_WIDTH / 2, 0, room_width - VIEW_WIDTH);
camera_set_view_pos(view_camera[0], _left, 0);

// The further away a layer is, the more it keeps up with the camera.
layer_x("Sky", _left);
layer_x("Hills", round(_left * 0.85));
layer_x("Shore", round(_left * 0.65));
