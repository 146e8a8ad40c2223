import { once } from 'node:events';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { scripted, walker, workspace } from '../support/workspace.ts';

it('keeps an old recording and its goldens when record --force fails', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const space = workspace({
    'data.win': walker(),
    'r.txt': '5 tap enter\n',
    'old.txt': '1 capture a',
    'golden/r/a.png': 'old',
  });
  const force = `record data.win --out r.txt --force --port ${server.address().port}`;
  for (const command of [force, `${force} --recording old.txt --from 2`]) {
    expect(await space.gmrun(command)).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot be used') });
    expect([space.text('r.txt'), space.text('golden/r/a.png')]).toEqual(['5 tap enter\n', 'old']);
  }
});

it.each(['saves/slot', 'saves/slot/1.txt'])('writes no save through the link %s', async (link) => {
  const create = 'var f = file_text_open_write("slot/1.txt"); file_text_write_string(f, "new"); file_text_close(f);';
  const space = workspace({ 'data.win': scripted({ create }), 'away/1.txt': 'old', [`${link}/../keep`]: '' });
  symlinkSync(space.path(link.replace('saves/slot', 'away')), space.path(link));
  const exit = await space.gmrun('run --frames 1 --save-out saves');
  expect(exit).toMatchObject({ code: 2, stderr: expect.stringContaining('leads out of saves through a link') });
  expect(space.text('away/1.txt')).toBe('old');
});

it('dumps the state in which a game failed', async () => {
  const space = workspace({
    'data.win': scripted({ create: 'n = 0;', step: 'if (++n == 3) throw "no";' }),
    's.json': '',
  });
  expect((await space.gmrun('run --frames 9 --dump-state s.json')).code).toBe(3);
  expect(JSON.parse(space.text('s.json'))).toMatchObject({ frame: 3, instances: [{ selfVariables: { n: 3 } }] });
});

it('keeps a private file private when it replaces it', async () => {
  const space = workspace({ 'data.win': walker(), 's.json': '' });
  chmodSync(space.path('s.json'), 0o600);
  await space.gmrun('run --frames 1 --dump-state s.json');
  expect(statSync(space.path('s.json')).mode & 0o777).toBe(0o600);
});
