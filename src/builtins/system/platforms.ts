import { consoleFunctionsGivingMinusOne, consoleFunctionsGivingZero } from '../../game/names/console-functions.ts';
import { type Builtin, inert } from '../kit/declare.ts';

/** Services of phones and consoles, which the Windows runner accepts and ignores. */
export const platformBuiltins: readonly Builtin[] = [
  inert(consoleFunctionsGivingMinusOne, -1),
  inert(consoleFunctionsGivingZero, 0),
  inert(`ads_disable ads_enable ads_engagement_launch ads_event ads_event_preload ads_interstitial_display ads_move ads_set_reward_callback ads_setup
    achievement_event achievement_get_challenges achievement_get_info achievement_get_pic achievement_increment achievement_load_friends
    achievement_load_leaderboard achievement_load_progress achievement_login achievement_logout achievement_post achievement_post_score
    achievement_reset achievement_send_challenge achievement_show achievement_show_achievements achievement_show_challenge_notifications
    achievement_show_leaderboards immersion_play_effect immersion_stop shop_leave_rating push_local_notification push_cancel_local_notification
    push_set_application_badge_number
    gamepad_add_mapping_from_file gamepad_add_mapping_from_string`),
  inert('ads_engagement_active ads_engagement_available ads_interstitial_available achievement_is_online', false),
  inert('ads_get_display_width ads_get_display_height push_get_application_badge_number', 0),
  inert('push_get_first_local_notification push_get_next_local_notification', -1),
];
