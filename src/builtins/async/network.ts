import { Event, otherEvent } from '../../runner/event-keys.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { AsyncEvents, answerLater } from '../../runner/systems/async-events.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { int, text } from '../kit/parameters.ts';
import { remembered } from '../kit/remembered.ts';

class Sockets extends Pool<true> {
  constructor() {
    super('socket');
  }
}

const nonBlockingConnect = 4;
const failed = -1;

function failRequest(run: Runner, url: string): number {
  return answerLater(run, Event.asyncHttp, { status: failed, http_status: 0, url, result: '' });
}

/** Everything here acts as on a machine with no connection: sockets open, but reach nobody. */
export const networkBuiltins: readonly Builtin[] = [
  builtin.moderate(
    'network_create_socket network_create_socket_ext network_create_server network_create_server_raw',
    [],
    (run) => run.service(Sockets).add(true),
  ),
  builtin('network_destroy', [int], (run, socket) => void run.service(Sockets).remove(socket)),
  builtin(
    'network_connect network_connect_raw network_send_packet network_send_raw network_send_udp network_send_udp_raw network_send_broadcast',
    [],
    () => failed,
  ),
  builtin('network_connect_async network_connect_raw_async', [int, text, int], (run, id, ip, port) => {
    run
      .service(AsyncEvents)
      .post(Event.asyncNetworking, { type: nonBlockingConnect, id, socket: id, ip, port, succeeded: 0 });
    return 0;
  }),
  builtin('network_resolve', [text], (_, host) =>
    host === 'localhost' ? '127.0.0.1' : /^[\d.]+$/.test(host) ? host : '',
  ),
  inert('network_set_config network_set_timeout'),
  ...remembered('http_get_request_crossorigin', 'http_set_request_crossorigin', () => 'anonymous', text),
  ...remembered('http_get_connect_timeout', 'http_set_connect_timeout', () => 60000, int),
  builtin('cloud_synchronise cloud_string_save cloud_file_save', [], (run) =>
    answerLater(run, otherEvent(67), { status: failed, errorString: 'offline' }),
  ),
  builtin('http_get http_get_file http_post_string http_request', [text], failRequest),

  inert(
    `steam_initialised steam_stats_ready steam_is_overlay_enabled steam_is_overlay_activated steam_is_user_logged_on steam_get_achievement
    steam_is_cloud_enabled_for_app steam_is_cloud_enabled_for_account steam_file_exists steam_file_persisted steam_is_screenshot_requested
    steam_user_owns_dlc steam_user_installed_dlc achievement_available achievement_login_status`,
    false,
  ),
  inert(
    `steam_get_app_id steam_get_user_account_id steam_get_user_steam_id steam_get_stat_int steam_get_stat_float steam_get_stat_avg_rate
    steam_get_quota_total steam_get_quota_free steam_file_size steam_file_write steam_file_write_file steam_file_delete steam_file_share`,
    0,
  ),
  inert('steam_get_persona_name steam_current_game_language steam_available_languages steam_file_read', ''),
  inert.moderate(
    `steam_create_leaderboard steam_upload_score steam_upload_score_ext steam_upload_score_buffer steam_download_scores
    steam_download_scores_around_user steam_download_friends_scores steam_get_user_persona_name steam_send_screenshot`,
    failed,
  ),
  inert(
    `steam_activate_overlay steam_activate_overlay_browser steam_activate_overlay_store steam_activate_overlay_user steam_set_achievement
    steam_clear_achievement steam_set_stat_int steam_set_stat_float steam_set_stat_avg_rate steam_reset_all_stats steam_reset_all_stats_achievements`,
  ),
];
