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
