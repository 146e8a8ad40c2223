import { expect, it } from 'vitest';
import { perform } from '../../src/suite/perform.ts';
import { walker, workspace } from '../support/workspace.ts';

it('writes a picture soon after its frame, so that an interrupted run keeps it', async () => {
  const space = workspace({ 'data.win': walker() });
  const written = [];
  await perform(
    { game: space.path('data.win'), frames: [1, 60, 200], out: space.path('%d.png') },
    { progress: (frame) => frame % 50 === 0 && written.push([space.has('1.png'), space.has('60.png')]) },
  );
  expect(written.slice(0, 2)).toEqual([
    [true, false],
    [true, true],
  ]);
});

it.each([
  ['--recording r.txt --frame 1,3 --out %s.png', '3.png cannot hold both the picture of frame 1 and the picture of'],
  ['--recording r.txt --frame 1,3 --golden %s.png --update', '3.png cannot hold both the picture of frame 1 and'],
  ['--frame 1 --out a.png --dump-state a.png', 'a.png cannot hold both the picture of frame 1 and the state'],
  ['--frame 1,2 --out %d.png --sheet 2.png', '2.png cannot hold both a picture of all frames and'],
])('refuses to write one output over another: %s', async (options, message) => {
  const { code, stderr } = await workspace({ 'data.win': walker(), 'r.txt': '1 capture 3' }).gmrun(`render ${options}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
