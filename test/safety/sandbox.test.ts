import { symlinkSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { instance, object, room, yyp } from '../project/projects.ts';
import { printed } from '../support/play.ts';
import { scripted, workspace } from '../support/workspace.ts';

/** Prints the paths that any way of reading finds, and then tries to spoil each. */
function prober(paths: readonly string[]): string {
  return `var paths = ${JSON.stringify(paths)};
    for (var i = 0; i < array_length(paths); i++) {
      var path = paths[i];
      ini_open(path);
      var found = ini_read_real("a", "b", 0) + file_exists(path) + (buffer_load(path) >= 0) + (file_text_open_read(path) >= 0);
      if (found + (file_find_first(path, 0) != "") > 0) show_debug_message(path);
      ini_write_real("a", "b", 2); ini_close();
      file_rename(path, "moved"); file_delete(path);
    }`;
}

it('lets a game read only its own folder, and change nothing on disk', async () => {
  const content = '[a]\nb=1';
  const space = workspace({
    'secret.ini': content,
    'game/own.ini': content,
    'game-two/secret.ini': content,
    'saves/a': '',
  });
  const paths = [
    ...[
      '../secret.ini',
      '..\\SECRET.INI',
      'a/../../secret.ini',
      '../game-two/secret.ini',
      '../*',
      'own.ini/../../secret.ini',
    ],
    ...[
      space.path('secret.ini'),
      `C:${space.path('secret.ini')}`,
      'C:\\Game\\..\\secret.ini',
      'C:\\Saves\\..\\secret.ini',
    ],
    ...['link.ini', 'up/secret.ini', 'up/*', 'saved-link.ini'],
  ];
  space.write('game/data.win', scripted({ create: prober([...paths, 'OWN.ini']) }));
  symlinkSync(space.path('secret.ini'), space.path('game/link.ini'));
  symlinkSync(space.path('secret.ini'), space.path('saves/saved-link.ini'));
  symlinkSync(space.path(), space.path('game/up'));
  const before = ['.', 'game', 'saves'].map(space.list);
  expect(await space.json('run game/data.win --frames 1 --save-folder saves')).toMatchObject({
    output: ['OWN.ini'],
    error: null,
  });
  expect(['.', 'game', 'saves'].map(space.list)).toEqual(before);
  expect(['secret.ini', 'game/own.ini'].map(space.text)).toEqual([content, content]);
});

it('keeps the entries of an archive inside --save-out', async () => {
  const entry = Buffer.from('x');
  const space = workspace({
    'game/data.win': scripted({ create: 'zip_unzip("a.zip", "");' }),
    'game/a.zip': zipSync({ '../escaped': entry, '..\\..\\escaped': entry, kept: entry }),
  });
  await space.gmrun('run game/data.win --frames 1 --save-out out/saves');
  expect(['.', 'out', 'out/saves'].map(space.list)).toEqual([['game', 'out'], ['saves'], ['kept']]);
});

it('follows no path out of a project, and changes to no game outside', async () => {
  const files = yyp({ obj: object('show_debug_message("secret")'), rm: room([instance('a', 'obj')]) });
  for (const { id } of files['game.yyp'].resources) id.path = `../${id.path}`;
  const { 'game.yyp': project, ...assets } = files;
  const space = workspace({
    'game/game.yyp': project,
    ...assets,
    'data.win': scripted({ create: 'show_debug_message("secret")' }),
    'first/data.win': scripted({ create: 'game_change("/..", "-game data.win")' }),
  });
  expect(await space.gmrun('run game/game.yyp --frames 2')).toMatchObject({ code: 2, stdout: '' });
  expect(await space.gmrun('run first/data.win --frames 2')).toMatchObject({ code: 3, stdout: '' });
});

it.skipIf(process.platform === 'win32')('refuses a game that is a link to an endless device', async () => {
  const space = workspace();
  symlinkSync('/dev/zero', space.path('data.win'));
  expect(await space.gmrun('run --frames 1')).toMatchObject({ code: 2, stderr: expect.stringContaining('a device') });
});

it("hides the host's environment", async () => {
  const space = workspace({
    'data.win': scripted({ create: 'show_debug_message("<" + environment_get_variable("MINE"))' }),
  });
  expect((await space.gmrun('run --frames 1', { MINE: 'secret' })).stdout).toBe('<\n');
});

it.each(['__proto__', 'constructor', 'hasOwnProperty', "a'); throw 1; ('"])('%s is an ordinary name', (name) => {
  const code = `var name = "${name}", it = {}, map = ds_map_create();
    say(struct_exists(it, name)); say(variable_global_exists(name)); say(asset_get_index(name));
    it[$ name] = 1; variable_global_set(name, 2); map[? name] = 3;
    say(json_parse(json_stringify(it))[$ name] + variable_global_get(name) + json_decode(json_encode(map))[? name]);`;
  expect(printed(code)).toEqual(['0', '0', '-1', '6']);
});
