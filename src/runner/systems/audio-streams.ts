import { otherEvent } from '../event-keys.ts';
import { Pool } from '../pool.ts';
import type { Runner } from '../runner.ts';
import { AsyncEvents } from './async-events.ts';
import { audioOf, type Sound } from './audio.ts';

export interface SyncGroup {
  readonly loops: boolean;
  readonly sounds: Sound[];
  state: 'stopped' | 'playing' | 'paused';
  position: number;
}

export interface PlayQueue {
  readonly bytesPerSecond: number;
  /** The buffers yet to finish, each with the time in the queue at which it does. */
  readonly waiting: { readonly buffer: number; readonly end: number }[];
  length: number;
}

const playbackEvent = otherEvent(74);

export class Streams {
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

  step(): void {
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
