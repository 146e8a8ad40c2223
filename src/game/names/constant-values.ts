/** Builtin constants as name=value; a dotted name is a member of a builtin enum. table.ts explains the layout. */
export const constantValues = `
# Assets
.. asset_object=0 asset_room=3 asset_sound=2 asset_sprite=1 asset_unknown=-1 path_action_continue=2
  path_action_restart=1 path_action_reverse=3 path_action_stop=0
..2 asset_background=4
..2024.4 asset_font=7 asset_path=5 asset_script=6 asset_shader=10 asset_tiles=9 asset_timeline=8
2.. layerelementtype_background=1 layerelementtype_instance=2 layerelementtype_oldtilemap=3
  layerelementtype_particlesystem=6 layerelementtype_sprite=4 layerelementtype_tile=7 layerelementtype_tilemap=5
  layerelementtype_undefined=0 spritespeed_framespergameframe=1 spritespeed_framespersecond=0
2.2.2.. bboxkind_diamond=3 bboxkind_ellipse=2 bboxkind_precise=0 bboxkind_rectangular=1 bboxmode_automatic=0
  bboxmode_fullimage=1 bboxmode_manual=2
2.3.. animcurvetype_catmullrom=1 animcurvetype_linear=0 layerelementtype_sequence=8 seqaudiokey_loop=0
  seqaudiokey_oneshot=1 seqdir_left=-1 seqdir_right=1 seqinterpolation_assign=0 seqinterpolation_lerp=1 seqplay_loop=1
  seqplay_oneshot=0 seqplay_pingpong=2 seqtracktype_audio=2 seqtracktype_bool=5 seqtracktype_clipmask_mask=9
  seqtracktype_clipmask_subject=10 seqtracktype_clipmask=8 seqtracktype_color=4 seqtracktype_colour=4
  seqtracktype_empty=12 seqtracktype_graphic=1 seqtracktype_group=11 seqtracktype_instance=14 seqtracktype_message=15
  seqtracktype_moment=16 seqtracktype_real=3 seqtracktype_sequence=7 seqtracktype_spriteframes=13 seqtracktype_string=6
2.3..2024.4 asset_animationcurve=12 asset_sequence=11
2022.5.. animcurvetype_bezier=2 seqtextkey_bottom=2 seqtextkey_center=1 seqtextkey_justify=3 seqtextkey_left=0
  seqtextkey_middle=1 seqtextkey_right=2 seqtextkey_top=0 seqtracktype_text=17
2023.2..2024.4 asset_particlesystem=13
2023.4.. seqtracktype_particlesystem=18 sprite_add_ext_error_cancelled=-2 sprite_add_ext_error_decompressfailed=-5
  sprite_add_ext_error_loadfailed=-4 sprite_add_ext_error_setupfailed=-6 sprite_add_ext_error_spritenotfound=-3
  sprite_add_ext_error_unknown=-1
2024.4.. asset_animationcurve=10 asset_font=6 asset_particlesystem=11 asset_path=4 asset_script=5 asset_sequence=9
  asset_shader=8 asset_tiles=13 asset_timeline=7
2024.8.. bboxkind_spine=4 layerelementtype_text=9 seqtracktype_audioeffect=19
2024.14.. origin_bottomcentre=7 origin_bottomleft=6 origin_bottomright=8 origin_middlecentre=4 origin_middleleft=3
  origin_middleright=5 origin_topcentre=1 origin_topleft=0 origin_topright=2
2024.13.. colspace.room=0 colspace.ui_view=1 colspace.ui_display=2 colspace.colspace_all=3 layer_type_unknown=0
  layer_type_room=1 layer_type_ui_viewports=2 layer_type_ui_display=3

# Colours
.. c_aqua=16776960 c_black=0 c_blue=16711680 c_dkgray=4210752 c_fuchsia=16711935 c_gray=8421504 c_green=32768
  c_lime=65280 c_ltgray=12632256 c_maroon=128 c_navy=8388608 c_olive=32896 c_orange=4235519 c_purple=8388736 c_red=255
  c_silver=12632256 c_teal=8421376 c_white=16777215 c_yellow=65535
2.3.2.. c_dkgrey=4210752 c_grey=8421504 c_ltgrey=12632256

# Drawing
.. bm_add=1 bm_dest_alpha=7 bm_dest_colour=9 bm_inv_dest_alpha=8 bm_inv_dest_colour=10 bm_inv_src_alpha=6
  bm_inv_src_colour=4 bm_max=2 bm_normal=0 bm_one=2 bm_src_alpha_sat=11 bm_src_alpha=5 bm_src_colour=3 bm_subtract=3
  bm_zero=1 fa_archive=32 fa_bottom=2 fa_center=1 fa_directory=16 fa_hidden=2 fa_left=0 fa_middle=1 fa_readonly=1
  fa_right=2 fa_sysfile=4 fa_top=0 fa_volumeid=8 matrix_projection=1 matrix_view=0 matrix_world=2 pr_linelist=2
  pr_linestrip=3 pr_pointlist=1 pr_trianglefan=6 pr_trianglelist=4 pr_trianglestrip=5 vertex_type_colour=5
  vertex_type_float1=1 vertex_type_float2=2 vertex_type_float3=3 vertex_type_float4=4 vertex_type_ubyte4=6
  vertex_usage_binormal=9 vertex_usage_blendindices=6 vertex_usage_blendweight=5 vertex_usage_colour=2
  vertex_usage_depth=13 vertex_usage_fog=12 vertex_usage_normal=3 vertex_usage_position=1 vertex_usage_psize=7
  vertex_usage_sample=14 vertex_usage_tangent=8 vertex_usage_textcoord=4
2.. bm_dest_color=9 bm_inv_dest_color=10 bm_inv_src_color=4 bm_src_color=3 cmpfunc_always=8 cmpfunc_equal=3
  cmpfunc_greater=5 cmpfunc_greaterequal=7 cmpfunc_less=2 cmpfunc_lessequal=4 cmpfunc_never=1 cmpfunc_notequal=6
  cull_clockwise=1 cull_counterclockwise=2 cull_noculling=0 lighttype_dir=0 lighttype_point=1 mip_markedonly=2
  mip_off=0 mip_on=1 tf_anisotropic=2 tf_linear=1 tf_point=0 tile_flip=536870912 tile_index_mask=524287
  tile_mirror=268435456 tile_rotate=1073741824 vertex_type_color=5 vertex_usage_color=2 vertex_usage_texcoord=4
2..2.2 bm_complex=-1
2.2.. tm_countvsyncs=1 tm_sleep=0
2.3.2.. nineslice_blank=3 nineslice_bottom=3 nineslice_center=4 nineslice_centre=4 nineslice_hide=4 nineslice_left=0
  nineslice_mirror=2 nineslice_repeat=1 nineslice_right=2 nineslice_stretch=0 nineslice_top=1
2022.8.. texturegroup_status_fetched=3 texturegroup_status_loaded=2 texturegroup_status_loading=1
  texturegroup_status_unloaded=0
2023.1.. fa_none=0
2023.4.. surface_r8unorm=12 surface_r16float=9 surface_r32float=10 surface_rg8unorm=13 surface_rgba4unorm=11
  surface_rgba8unorm=6 surface_rgba16float=14 surface_rgba32float=15
2023.11.. tm_systemtiming=2
2024.8.. bm_eq_add=1 bm_eq_max=2 bm_eq_min=4 bm_eq_reverse_subtract=5 bm_eq_subtract=3 bm_min=4 bm_reverse_subtract=5
  stencilop_decr_wrap=5 stencilop_decr=8 stencilop_incr_wrap=4 stencilop_incr=7 stencilop_invert=6 stencilop_keep=1
  stencilop_replace=3 stencilop_zero=2 textalign_bottom=2 textalign_center=1 textalign_justify=3 textalign_left=0
  textalign_middle=1 textalign_right=2 textalign_top=0

# Events
.. ev_alarm=2 ev_animation_end=7 ev_boundary=1 ev_close_button=30 ev_collision=4 ev_create=0 ev_destroy=1
  ev_draw_begin=72 ev_draw_end=73 ev_draw_post=77 ev_draw_pre=76 ev_draw=8 ev_end_of_path=8 ev_game_end=3
  ev_game_start=2 ev_global_left_button=50 ev_global_left_press=53 ev_global_left_release=56 ev_global_middle_button=52
  ev_global_middle_press=55 ev_global_middle_release=58 ev_global_press=12 ev_global_release=13
  ev_global_right_button=51 ev_global_right_press=54 ev_global_right_release=57 ev_gui_begin=74 ev_gui_end=75 ev_gui=64
  ev_keyboard=5 ev_keypress=9 ev_keyrelease=10 ev_left_button=0 ev_left_press=4 ev_left_release=7 ev_middle_button=2
  ev_middle_press=6 ev_middle_release=9 ev_mouse_enter=10 ev_mouse_leave=11 ev_mouse_wheel_down=61 ev_mouse_wheel_up=60
  ev_mouse=6 ev_no_button=3 ev_no_more_health=9 ev_no_more_lives=6 ev_other=7 ev_outside=0 ev_right_button=1
  ev_right_press=5 ev_right_release=8 ev_room_end=5 ev_room_start=4 ev_step_begin=1 ev_step_end=2 ev_step_normal=0
  ev_step=3 ev_trigger=11 ev_user0=10 ev_user1=11 ev_user2=12 ev_user3=13 ev_user4=14 ev_user5=15 ev_user6=16
  ev_user7=17 ev_user8=18 ev_user9=19 ev_user10=20 ev_user11=21 ev_user12=22 ev_user13=23 ev_user14=24 ev_user15=25
2.. ev_gesture_double_tap=1 ev_gesture_drag_end=4 ev_gesture_drag_start=2 ev_gesture_dragging=3 ev_gesture_flick=5
  ev_gesture_pinch_end=9 ev_gesture_pinch_in=7 ev_gesture_pinch_out=8 ev_gesture_pinch_start=6 ev_gesture_rotate_end=12
  ev_gesture_rotate_start=10 ev_gesture_rotating=11 ev_gesture_tap=0 ev_gesture=13 ev_global_gesture_double_tap=65
  ev_global_gesture_drag_end=68 ev_global_gesture_drag_start=66 ev_global_gesture_dragging=67
  ev_global_gesture_flick=69 ev_global_gesture_pinch_end=73 ev_global_gesture_pinch_in=71
  ev_global_gesture_pinch_out=72 ev_global_gesture_pinch_start=70 ev_global_gesture_rotate_end=76
  ev_global_gesture_rotate_start=74 ev_global_gesture_rotating=75 ev_global_gesture_tap=64 ev_joystick1_button1=21
  ev_joystick1_button2=22 ev_joystick1_button3=23 ev_joystick1_button4=24 ev_joystick1_button5=25
  ev_joystick1_button6=26 ev_joystick1_button7=27 ev_joystick1_button8=28 ev_joystick1_down=19 ev_joystick1_left=16
  ev_joystick1_right=17 ev_joystick1_up=18 ev_joystick2_button1=36 ev_joystick2_button2=37 ev_joystick2_button3=38
  ev_joystick2_button4=39 ev_joystick2_button5=40 ev_joystick2_button6=41 ev_joystick2_button7=42
  ev_joystick2_button8=43 ev_joystick2_down=34 ev_joystick2_left=31 ev_joystick2_right=32 ev_joystick2_up=33
2.2.. ev_cleanup=11
2.3.. ev_animation_event=59 ev_animation_update=58 ev_async_save_load=72 ev_audio_playback=74 ev_audio_recording=73
  ev_boundary_view0=50 ev_boundary_view1=51 ev_boundary_view2=52 ev_boundary_view3=53 ev_boundary_view4=54
  ev_boundary_view5=55 ev_boundary_view6=56 ev_boundary_view7=57 ev_broadcast_message=76 ev_dialog_async=63
  ev_outside_view0=40 ev_outside_view1=41 ev_outside_view2=42 ev_outside_view3=43 ev_outside_view4=44
  ev_outside_view5=45 ev_outside_view6=46 ev_outside_view7=47 ev_push_notification=71 ev_social=70 ev_system_event=75
  ev_web_async=62 ev_web_cloud=67 ev_web_iap=66 ev_web_image_load=60 ev_web_networking=68 ev_web_sound_load=61
  ev_web_steam=69
2.3.7.. ev_async_audio_playback=74 ev_async_audio_recording=73 ev_async_dialog=63 ev_async_push_notification=71
  ev_async_social=70 ev_async_system_event=75 ev_async_web_cloud=67 ev_async_web_iap=66 ev_async_web_image_load=60
  ev_async_web_networking=68 ev_async_web_steam=69 ev_async_web=62
2022.5.. ev_pre_create=14
2022.11.. ev_draw_normal=0
2023.4.. ev_async_audio_playback_ended=80 ev_audio_playback_ended=80

# Flex panels
2024.8.. flexpanel_align.auto=0 flexpanel_align.baseline=5 flexpanel_align.center=2 flexpanel_align.flex_end=3
  flexpanel_align.flex_start=1 flexpanel_align.space_around=7 flexpanel_align.space_between=6
  flexpanel_align.space_evenly=8 flexpanel_align.stretch=4 flexpanel_direction.inherit=0 flexpanel_direction.LTR=1
  flexpanel_direction.RTL=2 flexpanel_display.flex=0 flexpanel_display.none=1 flexpanel_edge._end=5
  flexpanel_edge.all_edges=8 flexpanel_edge.bottom=3 flexpanel_edge.horizontal=6 flexpanel_edge.left=0
  flexpanel_edge.right=2 flexpanel_edge.start=4 flexpanel_edge.top=1 flexpanel_edge.vertical=7
  flexpanel_flex_direction.column_reverse=1 flexpanel_flex_direction.column=0 flexpanel_flex_direction.row_reverse=3
  flexpanel_flex_direction.row=2 flexpanel_gutter.all_gutters=2 flexpanel_gutter.column=0 flexpanel_gutter.row=1
  flexpanel_justify.center=1 flexpanel_justify.flex_end=2 flexpanel_justify.space_around=4
  flexpanel_justify.space_between=3 flexpanel_justify.space_evenly=5 flexpanel_justify.start=0
  flexpanel_position_type.absolute=2 flexpanel_position_type.relative=1 flexpanel_position_type.static=0
  flexpanel_unit.auto=3 flexpanel_unit.percent=2 flexpanel_unit.point=1 flexpanel_wrap.no_wrap=0
  flexpanel_wrap.reverse=2 flexpanel_wrap.wrap=1

# General
.. buffer_bool=10 buffer_f16=7 buffer_f32=8 buffer_f64=9 buffer_fast=3 buffer_fixed=0 buffer_grow=1 buffer_s8=2
  buffer_s16=4 buffer_s32=6 buffer_seek_end=2 buffer_seek_relative=1 buffer_seek_start=0 buffer_string=11
  buffer_text=13 buffer_u8=1 buffer_u16=3 buffer_u32=5 buffer_u64=12 buffer_vbuffer=4 buffer_wrap=2 dll_cdecl=0
  dll_stdcall=1 ds_type_grid=5 ds_type_list=2 ds_type_map=1 ds_type_priority=6 ds_type_queue=4 ds_type_stack=3
  MATCHMAKING_CONNECTION=3001 MATCHMAKING_INVITATION=4001 MATCHMAKING_OPERATOR_EQUAL=1
  MATCHMAKING_OPERATOR_GREATERTHAN=5 MATCHMAKING_OPERATOR_GREATERTHANOREQUAL=6 MATCHMAKING_OPERATOR_LESSTHAN=3
  MATCHMAKING_OPERATOR_LESSTHANOREQUAL=4 MATCHMAKING_OPERATOR_NOTEQUAL=2 MATCHMAKING_PLAY_TOGETHER=4002
  MATCHMAKING_SESSION=3002 pi=3.141592653589793 PSN_LEADERBOARD_FRIENDS_SCORES_MSG=2003 PSN_LEADERBOARD_SCORE_MSG=2001
  PSN_LEADERBOARD_SCORE_POSTED_MSG=2004 PSN_LEADERBOARD_SCORE_RANGE_MSG=2002 PSN_SERVICE_STATE=5001
  PSN_TROPHY_INFO_MSG=102 PSN_TROPHY_UNLOCK_STATE=103 PSN_TROPHY_UNLOCKED_MSG=101 timezone_local=0 timezone_utc=1
  ty_real=0 ty_string=1
..2 vbm_compatible=1 vbm_fast=0 vbm_most_compatible=2
..2.2.2 buffer_network=5
..2.2.3 buffer_generalerror=-1 buffer_invalidtype=-4 buffer_outofbounds=-3 buffer_outofspace=-2
2.. gamespeed_fps=0 gamespeed_microseconds=1
2..2.2.2 ge_lose=0
2.2..2.3.1 buffer_surface_copy=0
2022.5.. m_axisx_gui=40962 m_axisx=40960 m_axisy_gui=40963 m_axisy=40961 time_source_expire_after=1
  time_source_expire_nearest=0 time_source_game=1 time_source_global=0 time_source_state_active=1
  time_source_state_initial=0 time_source_state_paused=2 time_source_state_stopped=3 time_source_units_frames=1
  time_source_units_seconds=0
2022.8.. m_scroll_down=40965 m_scroll_up=40964
2024.11.. buffer_error_general=-1 buffer_error_invalid_type=-4 buffer_error_out_of_space=-2
2024.14.. textwrap_default=0 textwrap_splitwords=1

# Input
.. cr_appstart=-19 cr_arrow=-2 cr_beam=-4 cr_cross=-3 cr_default=0 cr_drag=-12 cr_handpoint=-21 cr_hourglass=-11
  cr_none=-1 cr_size_all=-22 cr_size_nesw=-6 cr_size_ns=-7 cr_size_nwse=-8 cr_size_we=-9 cr_uparrow=-10 gp_axislh=32785
  gp_axislv=32786 gp_axisrh=32787 gp_axisrv=32788 gp_face1=32769 gp_face2=32770 gp_face3=32771 gp_face4=32772
  gp_padd=32782 gp_padl=32783 gp_padr=32784 gp_padu=32781 gp_select=32777 gp_shoulderl=32773 gp_shoulderlb=32775
  gp_shoulderr=32774 gp_shoulderrb=32776 gp_start=32778 gp_stickl=32779 gp_stickr=32780 mb_any=-1 mb_left=1 mb_middle=3
  mb_none=0 mb_right=2 vk_add=107 vk_alt=18 vk_anykey=1 vk_backspace=8 vk_control=17 vk_decimal=110 vk_delete=46
  vk_divide=111 vk_down=40 vk_end=35 vk_enter=13 vk_escape=27 vk_f1=112 vk_f2=113 vk_f3=114 vk_f4=115 vk_f5=116
  vk_f6=117 vk_f7=118 vk_f8=119 vk_f9=120 vk_f10=121 vk_f11=122 vk_f12=123 vk_home=36 vk_insert=45 vk_lalt=164
  vk_lcontrol=162 vk_left=37 vk_lshift=160 vk_multiply=106 vk_nokey=0 vk_numpad0=96 vk_numpad1=97 vk_numpad2=98
  vk_numpad3=99 vk_numpad4=100 vk_numpad5=101 vk_numpad6=102 vk_numpad7=103 vk_numpad8=104 vk_numpad9=105
  vk_pagedown=34 vk_pageup=33 vk_pause=19 vk_printscreen=44 vk_ralt=165 vk_rcontrol=163 vk_return=13 vk_right=39
  vk_rshift=161 vk_shift=16 vk_space=32 vk_subtract=109 vk_tab=9 vk_up=38
2.2.. kbv_autocapitalize_characters=3 kbv_autocapitalize_none=0 kbv_autocapitalize_sentences=2
  kbv_autocapitalize_words=1 kbv_returnkey_continue=10 kbv_returnkey_default=0 kbv_returnkey_done=9
  kbv_returnkey_emergency=11 kbv_returnkey_go=1 kbv_returnkey_google=2 kbv_returnkey_join=3 kbv_returnkey_next=4
  kbv_returnkey_route=5 kbv_returnkey_search=6 kbv_returnkey_send=7 kbv_returnkey_yahoo=8 kbv_type_ascii=1
  kbv_type_default=0 kbv_type_email=3 kbv_type_numbers=4 kbv_type_phone_name=6 kbv_type_phone=5 kbv_type_url=2
2.3.7.. gp_axis_acceleration_x=32789 gp_axis_acceleration_y=32790 gp_axis_acceleration_z=32791
  gp_axis_angular_velocity_x=32792 gp_axis_angular_velocity_y=32793 gp_axis_angular_velocity_z=32794
  gp_axis_orientation_w=32798 gp_axis_orientation_x=32795 gp_axis_orientation_y=32796 gp_axis_orientation_z=32797
  mb_side1=4 mb_side2=5
2024.8.. gp_extra1=32800 gp_extra2=32801 gp_extra3=32802 gp_extra4=32803 gp_extra5=32809 gp_extra6=32810 gp_home=32799
  gp_paddlel=32805 gp_paddlelb=32807 gp_paddler=32804 gp_paddlerb=32806 gp_touchpadbutton=32808

# Particles
.. ef_cloud=9 ef_ellipse=2 ef_explosion=0 ef_firework=3 ef_flare=8 ef_rain=10 ef_ring=1 ef_smoke=4 ef_smokeup=5
  ef_snow=11 ef_spark=7 ef_star=6 ps_change_all=0 ps_change_motion=2 ps_change_shape=1 ps_deflect_horizontal=1
  ps_deflect_vertical=0 ps_distr_gaussian=1 ps_distr_invgaussian=2 ps_distr_linear=0 ps_force_constant=0
  ps_force_linear=1 ps_force_quadratic=2 ps_shape_diamond=2 ps_shape_ellipse=1 ps_shape_line=3 ps_shape_rectangle=0
  pt_shape_circle=5 pt_shape_cloud=11 pt_shape_disk=1 pt_shape_explosion=10 pt_shape_flare=8 pt_shape_line=3
  pt_shape_pixel=0 pt_shape_ring=6 pt_shape_smoke=12 pt_shape_snow=13 pt_shape_spark=9 pt_shape_sphere=7
  pt_shape_square=2 pt_shape_star=4
2023.4.. ps_mode_burst=1 ps_mode_stream=0

# Physics
.. phy_debug_render_aabb=8 phy_debug_render_collision_pairs=64 phy_debug_render_coms=4 phy_debug_render_core_shapes=32
  phy_debug_render_joints=2 phy_debug_render_obb=16 phy_debug_render_shapes=1 phy_joint_anchor_1_x=0
  phy_joint_anchor_1_y=1 phy_joint_anchor_2_x=2 phy_joint_anchor_2_y=3 phy_joint_angle_limits=21 phy_joint_angle=8
  phy_joint_damping_ratio=17 phy_joint_frequency=18 phy_joint_length_1=15 phy_joint_length_2=16
  phy_joint_lower_angle_limit=19 phy_joint_max_force=24 phy_joint_max_length=22 phy_joint_max_motor_force=14
  phy_joint_max_motor_torque=10 phy_joint_max_torque=23 phy_joint_motor_force=13 phy_joint_motor_speed=7
  phy_joint_motor_torque=9 phy_joint_reaction_force_x=4 phy_joint_reaction_force_y=5 phy_joint_reaction_torque=6
  phy_joint_speed=12 phy_joint_translation=11 phy_joint_upper_angle_limit=20 phy_particle_data_flag_category=16
  phy_particle_data_flag_colour=8 phy_particle_data_flag_position=2 phy_particle_data_flag_typeflags=1
  phy_particle_data_flag_velocity=4 phy_particle_flag_colourmixing=256 phy_particle_flag_elastic=16
  phy_particle_flag_powder=64 phy_particle_flag_spring=8 phy_particle_flag_tensile=128 phy_particle_flag_viscous=32
  phy_particle_flag_wall=4 phy_particle_flag_water=0 phy_particle_flag_zombie=2 phy_particle_group_flag_rigid=2
  phy_particle_group_flag_solid=1
2.. phy_particle_data_flag_color=8 phy_particle_flag_colormixing=256

# Platforms and services
2.3.1.. ps5_gamepad_trigger_effect_state_intercepted=-1 ps5_gamepad_trigger_effect_state_off=0
  ps5_gamepad_trigger_effect_state_feedback_standby=1 ps5_gamepad_trigger_effect_state_feedback_active=2
  ps5_gamepad_trigger_effect_state_weapon_standby=3 ps5_gamepad_trigger_effect_state_weapon_pulling=4
  ps5_gamepad_trigger_effect_state_weapon_fired=5 ps5_gamepad_trigger_effect_state_vibration_standby=6
  ps5_gamepad_trigger_effect_state_vibration_active=7
.. achievement_challenge_completed_by_remote=1008 achievement_challenge_completed=1007
  achievement_challenge_launched=1011 achievement_challenge_list_received=1010 achievement_challenge_received=1009
  achievement_filter_favorites_alt=4 achievement_filter_friends_alt=3 achievement_msg_result=1014
  achievement_player_info=1012 achievement_purchase_info=1013 achievement_stat_event=1015 browser_android_default=7
  browser_chrome=3 browser_firefox=2 browser_ie_mobile=10 browser_ie=1 browser_not_a_browser=-1 browser_opera=6
  browser_safari_mobile=5 browser_safari=4 browser_tizen=9 browser_unknown=0 browser_windows_store=8
  device_emulator=256 device_ios_ipad_retina=3 device_ios_ipad=2 device_ios_iphone_retina=1 device_ios_iphone=0
  device_ios_iphone5=4 device_ios_iphone6=5 device_ios_iphone6plus=6 device_ios_unknown=-1 device_tablet=2
  display_landscape_flipped=2 display_landscape=0 display_portrait_flipped=3 display_portrait=1 iap_available=-1
  iap_canceled=1 iap_ev_consume=3 iap_ev_product=1 iap_ev_purchase=2 iap_ev_restore=4 iap_ev_storeload=0 iap_failed=-3
  iap_purchased=0 iap_refunded=2 iap_status_available=1 iap_status_loading=0 iap_status_processing=2
  iap_status_restoring=3 iap_status_unavailable=-1 iap_status_uninitialised=-2 iap_storeload_failed=-1
  iap_storeload_ok=0 iap_unavailable=-2 leaderboard_type_number=0 leaderboard_type_time_mins_secs=1
  network_avoid_time_wait=4 network_config_connect_timeout=0 network_config_disable_reliable_udp=3
  network_config_enable_reliable_udp=2 network_config_use_non_blocking_socket=1 network_socket_bluetooth=2
  network_socket_tcp_psn=3 network_socket_tcp=0 network_socket_udp_psn=4 network_socket_udp_switch=5
  network_socket_udp=1 network_type_connect=1 network_type_data=3 network_type_disconnect=2
  network_type_non_blocking_connect=4 os_android=4 os_ios=3 os_linux=6 os_llvm_android=65540 os_llvm_ios=65539
  os_llvm_linux=65542 os_llvm_macosx=65537 os_llvm_psp=65538 os_llvm_symbian=65541 os_llvm_win32=65536
  os_llvm_winphone=65543 os_macosx=1 os_ps3=16 os_ps4=14 os_psvita=12 os_switch_beta=20 os_unknown=-1 os_uwp=18
  os_win8native=9 os_win32=0 os_windows=0 os_winphone=7 os_xboxone=15 switch_controller_axis_x=0
  switch_controller_axis_y=1 switch_controller_axis_z=2 switch_controller_handheld_activation_dual=0
  switch_controller_handheld_activation_none=2 switch_controller_handheld_activation_single=1
  switch_controller_handheld=1 switch_controller_joycon_dual=4 switch_controller_joycon_holdtype_horizontal=1
  switch_controller_joycon_holdtype_vertical=0 switch_controller_joycon_left=8 switch_controller_joycon_right=16
  switch_controller_motor_left=0 switch_controller_motor_right=1 switch_controller_motor_single=0
  switch_controller_pro_controller=2 switch_irsensor_ambient_noise_high=2 switch_irsensor_ambient_noise_low=0
  switch_irsensor_ambient_noise_middle=1 switch_irsensor_ambient_noise_unknown=3 switch_irsensor_hand_chirality_left=1
  switch_irsensor_hand_chirality_right=2 switch_irsensor_hand_chirality_unknown=3 switch_irsensor_hand_finger_count=5
  switch_irsensor_hand_finger_index=1 switch_irsensor_hand_finger_little=4 switch_irsensor_hand_finger_middle=2
  switch_irsensor_hand_finger_ring=3 switch_irsensor_hand_finger_thumb=0 switch_irsensor_hand_mode_image=2
  switch_irsensor_hand_mode_none=0 switch_irsensor_hand_mode_silhouette_and_image=3
  switch_irsensor_hand_mode_silhouette_only=4 switch_irsensor_hand_mode_silhouette=1
  switch_irsensor_hand_touching_count=3 switch_irsensor_hand_touching_index_middle=0
  switch_irsensor_hand_touching_middle_ring=1 switch_irsensor_hand_touching_ring_little=2
  switch_irsensor_image_format_20x15=4 switch_irsensor_image_format_40x30=3 switch_irsensor_image_format_80x60=2
  switch_irsensor_image_format_160x120=1 switch_irsensor_image_format_320x240=0 switch_irsensor_image_format_qqqvga=2
  switch_irsensor_image_format_qqvga=1 switch_irsensor_image_format_qvga=0 switch_irsensor_light_target_all=0
  switch_irsensor_light_target_far=1 switch_irsensor_light_target_near=2 switch_irsensor_light_target_none=3
  switch_irsensor_mode_cluster=2 switch_irsensor_mode_hand=4 switch_irsensor_mode_image=3 switch_irsensor_mode_moment=1
  switch_irsensor_mode_none=0 switch_irsensor_moment_preprocess_binarize=0 switch_irsensor_moment_preprocess_cutoff=1
  switch_performance_config_Cpu1020MhzGpu307MhzEmc1331Mhz=131075
  switch_performance_config_Cpu1020MhzGpu384MhzEmc1331Mhz=131076
  switch_performance_config_Cpu1020MhzGpu768MhzEmc1600Mhz=65537 switch_performance_config_invalid=0
  switch_performance_mode_boost=1 switch_performance_mode_invalid=-1 switch_performance_mode_normal=0
  switch_screenshot_rotation_90=1 switch_screenshot_rotation_180=2 switch_screenshot_rotation_270=3
  switch_screenshot_rotation_none=0 switch_theme_black=3 switch_theme_default=0 switch_theme_user=1
  switch_theme_white=2 uwp_privilege_communications=252 uwp_privilege_fitness_upload=195
  uwp_privilege_internet_browsing=217 uwp_privilege_multiplayer_sessions=254 uwp_privilege_result_aborted=2
  uwp_privilege_result_banned=4 uwp_privilege_result_no_issue=0 uwp_privilege_result_purchase_required=1
  uwp_privilege_result_restricted=8 uwp_privilege_sessions=189 uwp_privilege_share_kinect_content=199
  uwp_privilege_social_network_sharing=220 uwp_privilege_user_created_content=247
  uwp_privilege_video_communications=235 xboxlive_agegroup_adult=3 xboxlive_agegroup_child=1 xboxlive_agegroup_teen=2
  xboxlive_agegroup_unknown=0 xboxlive_fileerror_blobnotfound=5 xboxlive_fileerror_cantopenfile=4
  xboxlive_fileerror_containernotinsync=6 xboxlive_fileerror_containersyncfailed=7
  xboxlive_fileerror_invalidcontainername=8 xboxlive_fileerror_noaccess=9 xboxlive_fileerror_noerror=0
  xboxlive_fileerror_noxboxliveinfo=10 xboxlive_fileerror_outoflocalstorage=11 xboxlive_fileerror_outofmemory=1
  xboxlive_fileerror_providedbuffertoosmall=12 xboxlive_fileerror_quotaexceeded=13 xboxlive_fileerror_unknownerror=3
  xboxlive_fileerror_updatetoobig=14 xboxlive_fileerror_usercanceled=15 xboxlive_fileerror_usernotfound=2
  xboxlive_gamerpic_large=3 xboxlive_gamerpic_medium=2 xboxlive_gamerpic_small=1 xboxlive_match_visibility_open=1
  xboxlive_match_visibility_private=2 xboxlive_match_visibility_usetemplate=0 xboxone_agegroup_adult=3
  xboxone_agegroup_child=1 xboxone_agegroup_teen=2 xboxone_agegroup_unknown=0 xboxone_fileerror_blobnotfound=5
  xboxone_fileerror_cantopenfile=4 xboxone_fileerror_containernotinsync=6 xboxone_fileerror_containersyncfailed=7
  xboxone_fileerror_invalidcontainername=8 xboxone_fileerror_noaccess=9 xboxone_fileerror_noerror=0
  xboxone_fileerror_noxboxliveinfo=10 xboxone_fileerror_outoflocalstorage=11 xboxone_fileerror_outofmemory=1
  xboxone_fileerror_providedbuffertoosmall=12 xboxone_fileerror_quotaexceeded=13 xboxone_fileerror_unknownerror=3
  xboxone_fileerror_updatetoobig=14 xboxone_fileerror_usercanceled=15 xboxone_fileerror_usernotfound=2
  xboxone_gamerpic_large=3 xboxone_gamerpic_medium=2 xboxone_gamerpic_small=1 xboxone_match_visibility_open=1
  xboxone_match_visibility_private=2 xboxone_match_visibility_usetemplate=0 xboxone_privilege_communications=252
  xboxone_privilege_fitness_upload=195 xboxone_privilege_internet_browsing=217
  xboxone_privilege_multiplayer_sessions=254 xboxone_privilege_result_aborted=2 xboxone_privilege_result_banned=4
  xboxone_privilege_result_no_issue=0 xboxone_privilege_result_purchase_required=1
  xboxone_privilege_result_restricted=8 xboxone_privilege_sessions=189 xboxone_privilege_share_kinect_content=199
  xboxone_privilege_social_network_sharing=220 xboxone_privilege_user_created_content=247
  xboxone_privilege_video_communications=235
..2 device_ios_iphone6s=7 device_ios_iphone6splus=8 os_3ds=11 os_bb10=13 os_psp=2 os_symbian=5 os_tizen=8 os_wiiu=10
  os_xbox360=17
..2.2.3 fb_login_default=0 fb_login_fallback_to_webview=1 fb_login_forcing_safari=5 fb_login_forcing_webview=3
  fb_login_no_fallback_to_webview=2 fb_login_use_system_account=4
.. achievement_achievement_info=1005 achievement_friends_info=1003 achievement_leaderboard_info=1004
  achievement_our_info=1002 achievement_pic_loaded=1006 achievement_show_achievement=3 achievement_show_bank=4
  achievement_show_friend_picker=5 achievement_show_leaderboard=2 achievement_show_profile=1
  achievement_show_purchase_prompt=6 achievement_show_ui=0
..2022.5 achievement_filter_all_players=0 achievement_filter_favorites_only=2 achievement_filter_friends_only=1
  achievement_type_achievement_challenge=0 achievement_type_score_challenge=1 lb_disp_none=0 lb_disp_numeric=1
  lb_disp_time_ms=3 lb_disp_time_sec=2 lb_sort_ascending=1 lb_sort_descending=2 lb_sort_none=0 ov_achievements=5
  ov_community=1 ov_friends=0 ov_gamegroup=4 ov_players=2 ov_settings=3 ugc_filetype_community=0
  ugc_filetype_microtrans=1 ugc_list_Favorited=5 ugc_list_Followed=8 ugc_list_Published=0 ugc_list_Subscribed=6
  ugc_list_UsedOrPlayed=7 ugc_list_VotedDown=3 ugc_list_VotedOn=1 ugc_list_VotedUp=2 ugc_list_WillVoteLater=4
  ugc_match_AllGuides=7 ugc_match_Artwork=4 ugc_match_Collections=3 ugc_match_ControllerBindings=11
  ugc_match_IntegratedGuides=9 ugc_match_Items_Mtx=1 ugc_match_Items_ReadyToUse=2 ugc_match_Items=0
  ugc_match_Screenshots=6 ugc_match_UsableInGame=10 ugc_match_Videos=5 ugc_match_WebGuides=8
  ugc_query_AcceptedForGameRankedByAcceptanceDate=2 ugc_query_CreatedByFriendsRankedByPublicationDate=5
  ugc_query_FavoritedByFriendsRankedByPublicationDate=4 ugc_query_NotYetRated=8 ugc_query_RankedByNumTimesReported=6
  ugc_query_RankedByPublicationDate=1 ugc_query_RankedByTextSearch=11 ugc_query_RankedByTotalVotesAsc=9
  ugc_query_RankedByTrend=3 ugc_query_RankedByVote=0 ugc_query_RankedByVotesUp=10 ugc_result_success=1
  ugc_sortorder_CreationOrderAsc=1 ugc_sortorder_CreationOrderDesc=0 ugc_sortorder_ForModeration=6
  ugc_sortorder_LastUpdatedDesc=3 ugc_sortorder_SubscriptionDateDesc=4 ugc_sortorder_TitleAsc=2
  ugc_sortorder_VoteScoreDesc=5 ugc_visibility_friends_only=1 ugc_visibility_private=2 ugc_visibility_public=0
2.. browser_edge=11 of_challenge_tie=2 of_challenge_win=0
2.2.. os_switch=21 os_tvos=20
2.2..2022.5 ugc_query_CreatedByFollowedUsersRankedByPublicationDate=7
2.2.2.. of_challenge_lose=1
2.2.3.. os_permission_denied_dont_request=-1 os_permission_denied=0 os_permission_granted=1
2.3.. network_socket_ws=6
2.3.1.. network_config_avoid_time_wait=4
2.3.7.. os_operagx=24 os_ps5=22 os_xboxseriesxs=23
2022.5.. network_send_binary=1 network_send_text=2 network_socket_wss=7
2022.8.. network_config_websocket_protocol=5 network_connect_blocking=1 network_connect_nonblocking=2
  network_connect_none=0 network_type_down=7 network_type_up_failed=6 network_type_up=5 os_gdk=23 os_gxgames=24
2023.8.. network_config_disable_multicast=7 network_config_enable_multicast=6
2024.14.. os_switch2=25

# Sound and video
.. audio_3d=2 audio_falloff_exponent_distance_clamped=6 audio_falloff_exponent_distance=5
  audio_falloff_inverse_distance_clamped=2 audio_falloff_inverse_distance=1 audio_falloff_linear_distance_clamped=4
  audio_falloff_linear_distance=3 audio_falloff_none=0 audio_mono=0 audio_new_system=1 audio_old_system=0
  audio_stereo=1
2022.5.. audio_falloff_exponent_distance_scaled=8 audio_falloff_inverse_distance_scaled=7 video_format_rgba=0
  video_format_yuv=1 video_status_closed=0 video_status_paused=3 video_status_playing=2 video_status_preparing=1
2022.11.. AudioEffectType.Bitcrusher=0 AudioEffectType.Compressor=11 AudioEffectType.Delay=1 AudioEffectType.EQ=10
  AudioEffectType.Gain=2 AudioEffectType.HiShelf=8 AudioEffectType.HPF2=3 AudioEffectType.LoShelf=9
  AudioEffectType.LPF2=4 AudioEffectType.PeakEQ=7 AudioEffectType.Reverb1=5 AudioEffectType.Tremolo=6
2023.1.. AudioLFOType.InvSawtooth=0 AudioLFOType.Sawtooth=1 AudioLFOType.Sine=2 AudioLFOType.Square=3
  AudioLFOType.Triangle=4
2023.4..2024.8 audio_3D=2
`;
