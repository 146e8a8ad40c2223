import { otherEvent } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Subsystem } from '../../runner/subsystem.ts';
import { AsyncEvents } from '../async/async.ts';
import { type Builtin, builtin, inert } from '../kit/declare.ts';
import { bool, int, maybeIndex, parameter } from '../kit/parameters.ts';
import { Pool } from '../kit/pool.ts';
import { bytesPerSecond } from './audio.ts';
import { audioOf, firstSoundId, Sound } from './voices.ts';

interface SyncGroup {
  readonly loops: boolean;
  readonly sounds: Sound[];
  state: 'stopped' | 'playing' | 'paused';
  position: number;
}

interface PlayQueue {
  readonly bytesPerSecond: number;
  /** The buffers yet to finish, each with the time in the queue at which it does. */
  readonly waiting: { readonly buffer: number; readonly end: number }[];
  length: number;
}

const playbackEvent = otherEvent(74);

class Streams implements Subsystem {
  readonly groups = new Pool<SyncGroup>('audio_sync_group');
  readonly queues = new Map<number, PlayQueue>();
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  /** Hands back the queue's buffers that end by a time. */
  release(id: number, time: number, isShutdown: boolean): void {
    const waiting = this.queues.get(id)?.waiting ?? [];
    for (; waiting.length > 0 && waiting[0].end <= time; waiting.shift()) {
      const fields = {
        queue_id: id,
        buffer_id: this.run.vm.handle('buffer', waiting[0].buffer),
        queue_shutdown: Number(isShutdown),
      };
      this.run.service(AsyncEvents).post(playbackEvent, fields);
    }
  }

  afterEndStep(): void {
    const seconds = 1 / this.run.gameSpeed;
    for (const id of this.queues.keys())
      for (const { position } of audioOf(this.run).voicesOf(id)) this.release(id, position + seconds, false);
    for (const [, group] of this.groups.entries()) {
      if (group.state !== 'playing') continue;
      const length = Math.max(0, ...group.sounds.map((sound) => sound.length));
      group.position += seconds;
      if (group.position >= length)
        Object.assign(
          group,
          group.loops ? { position: group.position % length || 0 } : { position: 0, state: 'stopped' },
        );
    }
  }
}

const streamsOf = (run: Runner): Streams => run.service(Streams);
const group = parameter((value, run) => streamsOf(run).groups.get(maybeIndex.convert(value, run)));

function transition(verb: string, from: readonly SyncGroup['state'][], change: Partial<SyncGroup>): Builtin {
  return builtin(
    `audio_${verb}_sync_group`,
    [group],
    (_, it) => void (it && from.includes(it.state) && Object.assign(it, change)),
  );
}

export const audioStreamBuiltins: readonly Builtin[] = [
  builtin('audio_create_sync_group', [bool], (run, loops) =>
    streamsOf(run).groups.add({ loops, sounds: [], state: 'stopped', position: 0 }),
  ),
  builtin('audio_destroy_sync_group', [maybeIndex], (run, id) => void streamsOf(run).groups.remove(id)),
  builtin('audio_play_in_sync_group', [group, maybeIndex], (run, it, id) => {
    const sound = audioOf(run).sounds.get(id);
    return it && sound ? it.sounds.push(sound) - 1 : -1;
  }),
  transition('start', ['stopped', 'paused'], { state: 'playing', position: 0 }),
  transition('stop', ['playing', 'paused'], { state: 'stopped', position: 0 }),
  transition('pause', ['playing'], { state: 'paused' }),
  transition('resume', ['paused'], { state: 'playing' }),
  builtin('audio_sync_group_is_playing', [group], (_, it) => it !== undefined && it.state !== 'stopped'),
  builtin('audio_sync_group_is_paused', [group], (_, it) => it?.state === 'paused'),
  builtin('audio_sync_group_get_track_pos', [group], (_, it) => it?.position ?? -1),

  builtin('audio_create_play_queue', [int, int, int], (run, ...format) => {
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
  }),
  // The virtual platform has no microphone.
  inert('audio_sync_group_debug audio_stop_recording'),
  inert('audio_start_recording audio_get_recorder_info', -1),
];
