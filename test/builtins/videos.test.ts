import { expect, it } from 'vitest';
import { play } from '../support/play.ts';

it.each([
  ['', ['video_start 2', 'video_end 0']],
  ['video_enable_loop(true)', ['video_start 2']],
])('starts and ends a video at once, and says so: %s', (more, expected) => {
  const obj = {
    create: `video_open("a.mp4"); ${more}`,
    other70: 'say($"{async_load[? "type"]} {video_get_status()}")',
  };
  const { output, notices } = play({ objects: { obj } }, { frames: 3 });
  expect([output, notices.join()]).toEqual([expected, expect.stringContaining('videos')]);
});
