import type { Runner } from '../../runner/runner.ts';
import { audioOf, firstSoundId, Sound } from '../../runner/systems/audio.ts';
import { type PlayQueue, Streams, type SyncGroup } from '../../runner/systems/audio-streams.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { bool, int, maybeIndex, parameter } from '../kit/parameters.ts';
import { bytesPerSecond } from './audio.ts';

const streamsOf = (run: Runner): Streams => run.service(Streams);
const group = parameter((value, run) => {
  const id = maybeIndex.convert(value, run);
  return streamsOf(run).groups.get(id) ?? audioOf(run).missing('sync group', id);
});

function transition(verb: string, from: readonly SyncGroup['state'][], change: Partial<SyncGroup>): Builtin {
  return builtin(
    `audio_${verb}_sync_group`,
    [group],
    (_, it) => void (it && from.includes(it.state) && Object.assign(it, change)),
  );
}

export const audioStreamBuiltins: readonly Builtin[] = [
  builtin.moderate('audio_create_sync_group', [bool], (run, loops) =>
    streamsOf(run).groups.add({ loops, sounds: [], state: 'stopped', position: 0 }),
  ),
  builtin(
    'audio_destroy_sync_group',
    [maybeIndex],
    (run, id) => void (group.convert(id, run) && streamsOf(run).groups.remove(id)),
  ),
  builtin('audio_play_in_sync_group', [group, maybeIndex], (run, it, id) => {
    const sound = audioOf(run).sounds.get(id) ?? audioOf(run).missing('sound', id);
    return it && sound ? it.sounds.push(sound) - 1 : -1;
  }),
  transition('start', ['stopped', 'paused'], { state: 'playing', position: 0 }),
  transition('stop', ['playing', 'paused'], { state: 'stopped', position: 0 }),
  transition('pause', ['playing'], { state: 'paused' }),
  transition('resume', ['paused'], { state: 'playing' }),
  builtin('audio_sync_group_is_playing', [group], (_, it) => it !== undefined && it.state !== 'stopped'),
  builtin('audio_sync_group_is_paused', [group], (_, it) => it?.state === 'paused'),
  builtin('audio_sync_group_get_track_pos', [group], (_, it) => it?.position ?? -1),

  builtin.moderate('audio_create_play_queue', [int, int, int], (run, ...format) => {
    const queue: PlayQueue = { bytesPerSecond: bytesPerSecond(...format), waiting: [], length: 0 };
    const id = audioOf(run).add(firstSoundId.buffer, new Sound('play queue', 0, () => queue.length));
    streamsOf(run).queues.set(id, queue);
    return id;
  }),
  builtin('audio_queue_sound', [int, int, int, int], (run, id, buffer, _offset, size) => {
    const queue = streamsOf(run).queues.get(id);
    if (!queue) return;
    queue.length += size / queue.bytesPerSecond;
    queue.waiting.push({ buffer, end: queue.length });
    audioOf(run).sounds.get(id)?.remeasure();
  }),
  builtin('audio_free_play_queue', [int], (run, id) => {
    streamsOf(run).release(id, Infinity, true);
    if (streamsOf(run).queues.delete(id)) audioOf(run).sounds.delete(id);
    else audioOf(run).missing('play queue', id);
  }),
  // The virtual platform has no microphone.
  inert('audio_sync_group_debug audio_stop_recording'),
  inert('audio_start_recording audio_get_recorder_info', -1),
];
