import { type GmVersion, isInRange, type VersionRange } from '../version.ts';
import { readTable } from './table.ts';

export interface BuiltinVariable {
  readonly scope: 'global' | 'instance';
  readonly array: boolean;
  readonly readOnly: boolean;
  /** Outside this range the name is an ordinary variable. */
  readonly range: VersionRange;
}

/** The headings list what their variables are. Constants whose value only a runner knows count as read-only globals. */
const variables = `
# instance
.. depth direction friction gravity gravity_direction hspeed image_alpha image_angle image_blend image_index
  image_single image_speed image_xscale image_yscale mask_index path_endaction path_orientation path_position
  path_positionprevious path_scale path_speed persistent solid speed sprite_index timeline_index timeline_loop
  timeline_position timeline_running timeline_speed visible vspeed x xprevious xstart y yprevious ystart
  phy_active phy_angular_damping phy_angular_velocity phy_bullet phy_fixed_rotation phy_linear_damping
  phy_linear_velocity_x phy_linear_velocity_y phy_position_x phy_position_y phy_rotation phy_speed_x phy_speed_y
2.. layer
2.2.3.. in_collision_tree
2.3.. in_sequence sequence_instance
2022.8.. drawn_by_sequence
2024.13.. on_ui_layer

# instance read-only
.. bbox_bottom bbox_left bbox_right bbox_top id image_number object_index path_index sprite_height sprite_width
  sprite_xoffset sprite_yoffset phy_collision_points phy_com_x phy_com_y phy_dynamic phy_inertia phy_kinematic phy_mass
  phy_position_xprevious phy_position_yprevious phy_sleeping phy_speed phy_col_normal_x phy_col_normal_y
2024.13.. collision_space

# instance array
.. alarm

# instance array read-only
.. phy_collision_x phy_collision_y

# global
.. argument0 argument1 argument2 argument3 argument4 argument5 argument6 argument7 argument8 argument9 argument10
  argument11 argument12 argument13 argument14 argument15 background_color background_colour background_showcolor
  background_showcolour caption_health caption_lives caption_score cursor_sprite error_last error_occurred health
  keyboard_key keyboard_lastchar keyboard_lastkey keyboard_string lives mouse_button mouse_lastbutton room room_caption
  room_height room_persistent room_speed room_width score show_health show_lives show_score view_enabled
..2 transition_color transition_colour transition_kind transition_steps
2.. font_texture_page_size

# global read-only
.. application_surface argument_count argument_relative async_load browser_height browser_width current_day
  current_hour current_minute current_month current_second current_time current_weekday current_year debug_mode
  delta_time display_aa event_action event_number event_object event_type fps fps_real game_display_name game_id
  game_project_name game_save_id gamemaker_pro gamemaker_registered gamemaker_version iap_data instance_count mouse_x
  mouse_y os_browser os_device os_type os_version pointer_invalid pointer_null program_directory room_first room_last
  temp_directory undefined view_current webgl_enabled working_directory
..2 secure_mode
2.. event_data
2.2.2.. infinity NaN
2022.5.. rollback_api_server rollback_confirmed_frame rollback_current_frame rollback_event_id rollback_event_param
  rollback_game_running rollback_chat_message rollback_connect_error rollback_connect_info rollback_connected_to_peer
  rollback_connection_rejected rollback_disconnected_from_peer rollback_end_game rollback_game_full rollback_game_info
  rollback_game_interrupted rollback_game_resumed rollback_high_latency rollback_player_prefs rollback_protocol_rejected
  rollback_synchronized_with_peer rollback_synchronizing_with_peer network_connect_active network_connect_passive
2022.11.. audio_bus_main
2023.4.. wallpaper_config wallpaper_subscription_data
2023.8.. cache_directory
2024.11.. debug_input_filter_keyboard debug_input_filter_mouse debug_input_filter_touch
  network_config_message_size_limit tm_countvsyncs_winalt

# global array
.. argument view_angle view_hborder view_hport view_hspeed view_hview view_object view_surface_id view_vborder
  view_visible view_vspeed view_wport view_wview view_xport view_xview view_yport view_yview
..2 background_alpha background_blend background_foreground background_hspeed background_htiled background_index
  background_visible background_vspeed background_vtiled background_x background_xscale background_y background_yscale
2.. view_camera

# global array read-only
.. instance_id
..2 background_height background_width
`;

/** The builtin variables of one version, or of all when none is given. Built anew on each call. */
export function builtinVariables(version?: GmVersion): ReadonlyMap<string, BuiltinVariable> {
  const found = new Map<string, BuiltinVariable>();
  for (const { word, heading, range } of readTable(variables)) {
    if (version && !isInRange(version, range)) continue;
    const scope = heading.startsWith('global') ? 'global' : 'instance';
    found.set(word, { scope, array: heading.includes('array'), readOnly: heading.includes('read-only'), range });
  }
  return found;
}
