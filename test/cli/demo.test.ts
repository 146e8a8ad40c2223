import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, workspace } from '../support/workspace.ts';

function copyOfPetals() {
  const space = workspace();
  cpSync(join(root, 'games/petals'), space.path('petals'), { recursive: true });
  return space;
}

it('names an object of the example game that has moved by one pixel', async () => {
  const space = copyOfPetals();
  const room = 'petals/rooms/rm_garden/rm_garden.yy';
  space.write('gmrun.config.json', { tests: [{ name: 'petals', game: 'petals', frames: [1], golden: 'golden.png' }] });
  await space.gmrun('test --update');
  space.write(
    room,
    space.text(room).replace(/(?<="name":"obj_lantern".*?"x":)\d+/s, (x) => String(Number(x) + 1)),
  );
  expect(await space.gmrun('test')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/png\)\n +differently drawn by obj_lantern/),
  });
});

it('builds a data file that draws what its project draws', async () => {
  const space = copyOfPetals();
  await space.gmrun('build petals --out build/data.win');
  await space.gmrun('render --demo --frame 30 --out project.png');
  const recording = join(root, 'recordings/petals.txt');
  expect((await space.gmrun(`render build --recording "${recording}" --frame 30 --golden project.png`)).code).toBe(0);
  expect((await space.gmrun('build petals --out petals/petals.yyp')).stderr).toMatch(/is an input/);
});
