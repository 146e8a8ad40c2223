import { readFileSync } from 'node:fs';
import { GifEncoder } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { Animation, ContactSheet } from '../../src/job/multi-frame-outputs.ts';
import { scripted, workspace } from '../support/workspace.ts';

const flat = (width, height, red) => ({
  width,
  height,
  data: Buffer.alloc(width * height * 4, Buffer.of(red, 0, 0, 255)),
});
const failingAt = (frame) => scripted({ create: 'n = 0;', step: `if (++n == ${frame}) show_error("no", true);` });
const old = { 'a.gif': 'old', 's.png': 'old' };
const render = 'render --frame 1-9 --out a.gif --sheet s.png';

it('streams the GIF that the encoder would make at once, and keeps the old file until then', async () => {
  const space = workspace(old);
  const [animation, whole] = [new Animation(space.path('a.gif')), new GifEncoder(5, 3)];
  for (const frame of [1, 2, 3]) {
    await animation.add({ frame }, flat(5, 3, frame * 80), 25);
    whole.addFrame(flat(5, 3, frame * 80).data, 5, 3, { delay: 40 });
  }
  expect(space.text('a.gif')).toBe('old');
  animation.finish();
  expect(readFileSync(space.path('a.gif'))).toEqual(whole.finish());
});

it('shrinks the cells of a long sheet, and leaves none out', () => {
  const space = workspace();
  const sheet = new ContactSheet(space.path('s.png'));
  const frames = Array.from({ length: 64 }, (_, at) => at);
  for (const frame of frames) sheet.add({ frame }, flat(320, 320, 100 + frame));
  sheet.finish();
  const { width, data } = space.picture('s.png');
  const redOf = (at) => data[((90 + (at >> 3) * 188) * width + 90 + (at % 8) * 168) * 4];
  expect([width, ...frames.map(redOf)]).toEqual([8 * 168 + 8, ...frames.map((frame) => 100 + frame)]);
});

it('holds the frames so far after a game error', async () => {
  const space = workspace({ ...old, 'data.win': failingAt(3) });
  expect((await space.gmrun(render)).code).toBe(3);
  expect(readFileSync(space.path('a.gif'), 'latin1').split('\x21\xf9\x04').length - 1).toBe(2);
  expect(space.picture('s.png')).toMatchObject({ width: 2 * 72 + 8 });
});

it('leaves no earlier file after a game error before the first frame', async () => {
  const space = workspace({ ...old, 'data.win': failingAt(1) });
  expect([(await space.gmrun(render)).code, space.list()]).toEqual([3, ['data.win']]);
});

it('refuses too long a sheet before playing, and changes nothing', async () => {
  const space = workspace({ ...old, 'data.win': failingAt(1) });
  const { code, stderr } = await space.gmrun(`${render} --frame 10-4097`);
  expect([code, stderr]).toEqual([2, expect.stringMatching('s.png cannot hold more than 4096 frames')]);
  expect([space.list(), space.text('s.png')]).toEqual([['a.gif', 'data.win', 's.png'], 'old']);
});
