/**
 * The arguments that newer runners check before a function does anything, in the layout of table.ts, as measured on
 * 2024.13 and 2024.14.1. A word is a function and the positions, from 1, of its arguments; a bare name means the first.
 * The headings are explained in builtins/argument-checks.ts. What a function's own parameters refuse is left out.
 */
export const checkedArguments = `
# animcurve
2024.13.. animcurve_get
# array
2024.13.. ds_map_keys_to_array:2 ds_map_values_to_array:2 matrix_build:10 matrix_inverse:2 matrix_multiply:3
  matrix_stack_push method_call:2 string_trim:2 string_trim_end:2 string_trim_start:2 time_source_create:5
  time_source_reconfigure:5
2024.14.. matrix_build_lookat:10 matrix_build_projection_ortho:5 matrix_build_projection_perspective:5
  matrix_build_projection_perspective_fov:5 matrix_get:2
# buffer alive
2024.13.. buffer_get_address vertex_update_buffer_from_buffer:3
# buffer issued
2024.13.. buffer_delete
# buffer issued or-undefined
2024.13.. buffer_get_alignment buffer_get_type
# ds_list alive
2024.13.. ds_map_add_list:3
# ds_map alive
2024.13.. ds_map_add_map:3 ds_map_replace_map
# ds_priority alive
2024.13.. ds_priority_destroy
# ds_queue alive
2024.13.. ds_queue_destroy
# ds_stack alive
2024.13.. ds_stack_destroy
# flag
2024.13.. device_mouse_dbclick_enable draw_enable_svg_aa draw_enable_swf_aa ds_priority_read:3 os_powersave_enable
  os_set_orientation_lock:1,2 path_set_closed:2 room_get_info:5,6 sprite_add_ext:5 window_mouse_set_locked
  window_set_showborder
2024.14.. room_get_info:7
# font
2024.13.. draw_set_font font_get_name
# font alive
2024.13.. font_delete font_get_sdf_enabled font_get_sdf_spread font_get_texture font_get_uvs font_replace_sprite
  font_replace_sprite_ext
# font issued
2024.13.. font_get_bold font_get_first font_get_fontname font_get_info font_get_italic font_get_last font_get_size
  layer_text_create:4 layer_text_font:2
# layer
2024.13.. layer_add_instance layer_background_exists layer_background_get_id layer_clear_fx layer_depth layer_destroy
  layer_destroy_instances layer_element_move:2 layer_enable_fx layer_exists layer_fx_is_enabled layer_get_all_elements
  layer_get_depth layer_get_fx layer_get_hspeed layer_get_name layer_get_script_begin layer_get_script_end
  layer_get_shader layer_get_visible layer_get_vspeed layer_get_x layer_get_y layer_has_instance layer_hspeed
  layer_script_begin layer_script_end layer_sequence_exists layer_set_visible layer_shader layer_sprite_exists
  layer_sprite_get_id layer_text_exists layer_text_get_id layer_tilemap_exists layer_tilemap_get_id layer_vspeed
  layer_x layer_y
2024.14.. layer_get_type layer_particle_get_id
# number
2024.13.. application_surface_draw_enable array_contains:3,4 array_contains_ext:4,5 array_create array_get_index:3,4
  array_reverse:2,3 array_reverse_ext:2,3 array_shuffle:2,3 array_shuffle_ext:2,3 array_unique:2,3
  array_unique_ext:2,3 audio_create_sync_group audio_destroy_sync_group audio_emitter_falloff:1,2,3,4
  audio_falloff_set_model audio_get_master_gain audio_get_recorder_info audio_pause_sync_group
  audio_play_in_sync_group audio_resume_sync_group audio_set_master_gain:2 audio_start_sync_group
  audio_stop_sync_group audio_sync_group_get_track_pos audio_sync_group_is_paused audio_sync_group_is_playing
  buffer_get_surface:3 buffer_set_surface:3 camera_create_view:5,6,7,8,9,10 camera_set_view_target:2
  device_mouse_raw_x device_mouse_raw_y device_mouse_x device_mouse_x_to_gui device_mouse_y device_mouse_y_to_gui
  display_set_gui_maximise:1,2,3,4 display_set_sleep_margin display_set_timing_method draw_primitive_begin_texture:2
  draw_roundrect_ext:7 draw_triangle:7 ds_grid_read:3 ds_list_read:3 ds_map_read:3 ds_map_replace_list:3
  ds_map_replace_map:3 ds_queue_read:3 ds_stack_read:3 file_find_first:2 gamepad_set_colour:1,2
  gamepad_set_vibration:1,2,3 gpu_get_tex_max_aniso_ext gpu_get_tex_max_mip_ext gpu_get_tex_min_mip_ext
  gpu_get_tex_mip_bias_ext gpu_get_tex_mip_enable_ext gpu_get_tex_mip_filter_ext gpu_get_texfilter_ext
  gpu_get_texrepeat_ext gpu_set_blendenable gpu_set_colourwriteenable:2,3,4 gpu_set_fog gpu_set_tex_max_aniso_ext
  gpu_set_tex_max_mip_ext gpu_set_tex_min_mip_ext gpu_set_tex_mip_bias_ext gpu_set_tex_mip_enable_ext
  gpu_set_tex_mip_filter_ext gpu_set_texfilter_ext gpu_set_texrepeat_ext gpu_set_ztestenable ini_read_real:3
  instance_activate_object instance_deactivate_object instance_destroy instance_furthest:3 instance_nearest:3
  instance_number json_encode layer_add_instance:2 layer_background_exists:2 layer_has_instance:2 layer_shader:2
  layer_sprite_exists:2 layer_text_exists:2 layer_tilemap_exists:2 method_call:3,4 mp_grid_add_instances:2
  mp_grid_destroy mp_linear_path_object:5 mp_linear_step_object:4 mp_potential_step_object:4 os_lock_orientation
  path_delete_point:2 path_insert_point:2,3,4,5 path_rescale:2,3 path_rotate:2 path_set_kind:2 path_set_precision:2
  path_shift:2,3 script_execute_ext:3,4 sequence_keyframe_new shader_set_uniform_f shader_set_uniform_f_array
  shader_set_uniform_f_buffer shader_set_uniform_i shader_set_uniform_i_array shader_set_uniform_matrix sprite_add:3,4
  sprite_add_from_surface:7,8 sprite_collision_mask:2 sprite_create_from_surface:6,7 sprite_replace:3,4,5,6,7
  sprite_save:2 sprite_set_bbox:2,3,4,5 sprite_set_bbox_mode:2 sprite_set_offset:2,3 sprite_set_speed:2,3
  string_concat_ext:2,3 string_foreach:3,4 string_join_ext:3,4 string_split:4 string_split_ext:4 surface_create:3
  texture_debug_messages texture_get_height texture_get_texel_height texture_get_texel_width texture_get_uvs
  texture_get_width texture_set_stage:1,2 tile_set_flip:2 tile_set_mirror:2 tile_set_rotate:2 time_source_create:6,7
  time_source_reconfigure:6,7 variable_clone:2 vertex_format_delete vertex_position:2,3 vertex_submit:2,3
  vertex_submit_ext:2,3,4,5 vertex_update_buffer_from_buffer:2,4,5 vertex_update_buffer_from_vertex:2,4,5
  view_set_visible:2 virtual_key_add:1,2,3,4,5 virtual_key_delete virtual_key_hide virtual_key_show
  weak_ref_any_alive:2,3 window_set_cursor
2024.14.. instance_activate_all instance_activate_object:2 instance_activate_region:6 instance_deactivate_all:2
  instance_deactivate_object:2 instance_deactivate_region:7 vertex_format_exists
# number or-undefined
2024.13.. font_exists object_exists part_emitter_exists:1,2 part_system_exists part_type_exists particle_exists
  path_exists room_exists sprite_exists surface_exists time_source_exists timeline_exists
2024.14.. audio_emitter_gain:3
# object
2024.13.. object_get_name
# object issued
2024.13.. object_get_mask object_get_parent object_get_persistent object_get_physics object_get_solid
  object_get_sprite object_get_visible object_is_ancestor:1,2 object_set_mask object_set_persistent object_set_solid
  object_set_sprite object_set_visible
# particle_asset alive
2024.14.. part_particles_burst:4 part_system_create part_system_create_layer:3 particle_delete particle_get_info
# particle_emitter
2024.13.. part_emitter_delay:2 part_emitter_destroy:2 part_emitter_enable:2 part_emitter_interval:2
  part_emitter_relative:2
# particle_system_instance
2024.13.. part_emitter_destroy part_system_destroy
# particle_system_instance alive
2024.13.. part_system_get_info
# particle_type
2024.13.. part_type_death:3 part_type_step:3
# particle_type alive
2024.13.. part_emitter_burst:3 part_emitter_stream:3 part_particles_create:4 part_particles_create_colour:4
# path
2024.13.. path_get_name
# path alive
2024.13.. path_append path_assign:2 path_delete path_duplicate
# path issued
2024.13.. path_add_point path_append:2 path_assign path_change_point path_clear_points path_delete_point path_flip
  path_get_closed path_get_kind path_get_length path_get_number path_get_point_speed path_get_point_x path_get_point_y
  path_get_precision path_get_speed path_get_x path_get_y path_insert_point path_mirror path_rescale path_reverse
  path_rotate path_set_closed path_set_kind path_set_precision path_shift path_start
# room
2024.13.. room_get_name
# room issued
2024.13.. room_assign:1,2 room_get_camera room_get_info room_get_viewport room_instance_add room_instance_clear
  room_next room_previous room_set_camera room_set_height room_set_persistent room_set_view_enabled room_set_viewport
  room_set_width
# script
2024.13.. script_get_name
# sequence
2024.13.. sequence_destroy sequence_get
# shader issued
2024.13.. shader_get_sampler_index shader_get_uniform shader_is_compiled
# sound
2024.13.. audio_play_in_sync_group:2
# sprite
2024.13.. sprite_get_name sprite_get_number sprite_get_width
2024.14.. layer_background_sprite:2
# sprite alive
2024.13.. part_type_sprite:2 sprite_add_from_surface sprite_assign sprite_collision_mask sprite_delete
  sprite_duplicate sprite_flush sprite_get_bbox_bottom sprite_get_bbox_left sprite_get_bbox_mode sprite_get_bbox_right
  sprite_get_bbox_top sprite_get_height sprite_get_info sprite_get_nineslice sprite_get_speed sprite_get_speed_type
  sprite_get_xoffset sprite_get_yoffset sprite_merge:1,2 sprite_prefetch sprite_replace sprite_save sprite_save_strip
  sprite_set_alpha_from_sprite:1,2 sprite_set_bbox sprite_set_bbox_mode sprite_set_nineslice sprite_set_offset
  sprite_set_speed
2024.14.. layer_tilemap_set_colmask:2
# surface
2024.13.. sprite_add_from_surface:2 sprite_create_from_surface surface_get_format surface_get_height
  surface_get_texture surface_get_width
# surface alive
2024.13.. buffer_get_surface:2 buffer_set_surface:2 draw_surface draw_surface_ext draw_surface_general
  draw_surface_part draw_surface_part_ext draw_surface_stretched draw_surface_stretched_ext draw_surface_tiled
  draw_surface_tiled_ext surface_copy:1,4 surface_copy_part:1,4 surface_getpixel surface_getpixel_ext
  surface_has_depth surface_resize surface_save surface_save_part surface_set_target
# surface alive or-none
2024.13.. surface_set_target:2
# surface or-undefined
2024.13.. surface_free
# target
2024.13.. collision_circle:4 collision_circle_list:4 collision_ellipse:5 collision_ellipse_list:5 collision_line:5
  collision_line_list:5 collision_point:3 collision_point_list:3 collision_rectangle:5 collision_rectangle_list:5
  instance_place:3 instance_place_list:3 instance_position:3 instance_position_list:3 move_and_collide:3 place_empty:3
  place_meeting:3 position_meeting:3
# time_source
2024.13.. call_cancel time_source_create time_source_destroy time_source_get_children time_source_get_parent
  time_source_get_period time_source_get_reps_completed time_source_get_reps_remaining time_source_get_state
  time_source_get_time_remaining time_source_get_units time_source_pause time_source_reconfigure time_source_reset
  time_source_resume time_source_start time_source_stop
# timeline
2024.13.. timeline_get_name
# timeline alive
2024.13.. timeline_delete
# timeline issued
2024.13.. timeline_clear timeline_max_moment timeline_moment_add_script timeline_moment_clear timeline_size
# vertex_buffer
2024.14.. vertex_buffer_exists
# vertex_buffer alive
2024.13.. buffer_copy_from_vertex_buffer buffer_create_from_vertex_buffer buffer_create_from_vertex_buffer_ext
  vertex_argb vertex_begin vertex_colour vertex_delete_buffer vertex_end vertex_float1 vertex_float2 vertex_float3
  vertex_float4 vertex_freeze vertex_get_buffer_size vertex_get_number vertex_normal vertex_position
  vertex_position_3d vertex_submit vertex_submit_ext vertex_texcoord vertex_ubyte4 vertex_update_buffer_from_buffer
  vertex_update_buffer_from_vertex:1,3
# vertex_format
2024.13.. vertex_format_get_info
# vertex_format alive
2024.13.. vertex_begin:2 vertex_create_buffer_from_buffer:2
`;
