// gmrun decodes no video. One that is opened starts, shows nothing, and ends in the next step unless it loops.

import { otherEvent } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import { AsyncEvents } from '../../runner/systems/async-events.ts';
import { always, approximate, type Builtin, nothing } from '../kit/declare.ts';
import { bool, real, text } from '../kit/parameters.ts';

const Status = { closed: 0, playing: 2, paused: 3 } as const;
const Drawn = { error: -1, finished: -2 } as const;
const socialEvent = otherEvent(70);

class Video {
  status: number = Status.closed;
  loops = false;
  volume = 1;
}

const videoOf = (run: Runner): Video => run.service(Video);

function open(run: Runner): void {
  const video = videoOf(run);
  const events = run.service(AsyncEvents);
  video.status = Status.playing;
  events.post(socialEvent, { type: 'video_start' });
  events.post(socialEvent, { type: 'video_end' }, () => {
    const ends = video.status !== Status.closed && !video.loops;
    if (ends) video.status = Status.closed;
    return ends;
  });
}

function change(from: number, to: number): (run: Runner) => void {
  return (run) => {
    if (videoOf(run).status === from) videoOf(run).status = to;
  };
}

const topic = 'video';

export const videoBuiltins: readonly Builtin[] = [
  approximate(topic, 'video_open', [text], open, always),
  approximate(topic, 'video_close', [], (run) => {
    videoOf(run).status = Status.closed;
  }),
  approximate(topic, 'video_pause', [], change(Status.playing, Status.paused)),
  approximate(topic, 'video_resume', [], change(Status.paused, Status.playing)),
  approximate(topic, 'video_draw', [], (run) => [videoOf(run).status === Status.closed ? Drawn.finished : Drawn.error]),
  approximate(topic, 'video_get_status', [], (run) => videoOf(run).status),
  approximate(topic, 'video_get_duration video_get_position video_get_format', [], () => 0),
  approximate(topic, 'video_seek_to', [real], nothing),
  approximate(topic, 'video_enable_loop', [bool], (run, loops) => {
    videoOf(run).loops = loops;
  }),
  approximate(topic, 'video_is_looping', [], (run) => videoOf(run).loops),
  approximate(topic, 'video_set_volume', [real], (run, volume) => {
    videoOf(run).volume = volume;
  }),
  approximate(topic, 'video_get_volume', [], (run) => videoOf(run).volume),
];
