import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiskCache } from '../../src/io/disk-cache.ts';
import { DiskFolder } from '../../src/io/disk-folder.ts';
import { Translations } from '../../src/vm/translate/translations.ts';
import { instance, load, object, room, sprite, yyp } from '../project/projects.ts';
import { play } from '../support/play.ts';
import { workspace } from '../support/workspace.ts';

const bytes = (text) => Buffer.from(text);

test('an entry that is damaged, renamed or of another build is not used', () => {
  const folder = workspace({}).path('cache');
  const cache = new DiskCache(folder, 'one');
  cache.set(['a'], bytes('first'));
  const [first] = readdirSync(folder);
  cache.set(['b'], bytes('second'));
  expect(cache.get(['a'])).toEqual(bytes('first'));
  expect(new DiskCache(folder, 'two').get(['a'])).toBeUndefined();
  const second = readdirSync(folder).find((name) => name !== first);
  writeFileSync(join(folder, second), readFileSync(join(folder, first)));
  writeFileSync(join(folder, first), readFileSync(join(folder, first)).fill(0, 0, 1));
  expect([cache.get(['a']), cache.get(['b'])]).toEqual([undefined, undefined]);
});

test('it stays within its size, and leaves other files alone', () => {
  const folder = workspace({ 'cache/mine.txt': '' }).path('cache');
  const cache = new DiskCache(folder, 'one', 100_000);
  for (let key = 0; key < 40; key++) cache.set([key], Buffer.alloc(10_000));
  const names = readdirSync(folder);
  expect(names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThan(101_000);
  expect([cache.get([39])?.length, names.includes('mine.txt')]).toEqual([10_000, true]);
});

test('a folder that cannot be made costs nothing but time', () => {
  const cache = new DiskCache(workspace({ file: '' }).path('file/cache'), 'one');
  cache.set(['a'], bytes('first'));
  expect(cache.get(['a'])).toBeUndefined();
});

test('after any edits of a project, a run with the cache is a run without it', async () => {
  const pictures = ['#', '+', '.'].map((cell) =>
    Array(256)
      .fill(`${'.'.repeat(4)}${cell.repeat(252)}`)
      .fill('#'.repeat(256), 2, 3),
  );
  const edit = fc.record(
    {
      picture: fc.nat(2),
      macro: fc.nat(2),
      hasParent: fc.boolean(),
      hasScript: fc.boolean(),
      x: fc.nat(3),
      config: fc.constantFrom('Default', 'Other'),
    },
    { requiredKeys: [] },
  );
  const cache = new DiskCache(workspace().path('cache'), 'one');
  const state = { picture: 0, macro: 0, hasParent: false, hasScript: false, x: 0, config: 'Default' };
  for (const change of fc.sample(edit, { seed: 3, numRuns: 12 })) {
    const { picture, macro, hasParent, hasScript, x, config } = Object.assign(state, change);
    const script = (name, text) => ({ [name]: { resourceType: 'GMScript', files: { [`${name}.gml`]: text } } });
    const files = yyp(
      {
        ...(hasScript && script('more', 'function extra() { return 7; }')),
        ...script('names', `#macro M ${macro}\n#macro Other:M 9\nenum E { a = M, b }`),
        spr: sprite([pictures[picture]]),
        base: object('show_debug_message("base")'),
        o: object('event_inherited(); try { say = extra(); } catch (e) { say = 0; } show_debug_message([E.b, say])', {
          spriteId: { name: 'spr' },
          parentObjectId: hasParent ? { name: 'base' } : null,
        }),
        rm: room([instance('i', 'o', { x })]),
      },
      { configs: { name: 'Default', children: [{ name: 'Other', children: [] }] } },
    );
    const results = [];
    for (const options of [{ config }, { config, cache }]) {
      const { game } = await load(files, options);
      const translations = options.cache && new Translations(cache, 'game', game.code);
      const { output, run } = play(game, { translations });
      translations?.save();
      results.push([output, Buffer.from(run.screen.window.peek().data).toString('hex')]);
    }
    expect(results[1]).toEqual(results[0]);
    expect(results[0][0].at(-1)).toContain(`[ ${(config === 'Other' ? 9 : macro) + 1},`);
  }
});

test('code from the cache reports the line of an error, and follows a function that has moved or changed its kind', async () => {
  const script = (name, text) => ({ [name]: { resourceType: 'GMScript', files: { [`${name}.gml`]: text } } });
  const cache = new DiskCache(workspace().path('cache'), 'one');
  const outputOf = async (declarations) => {
    const user = object('try {\n\nf(); } catch (e) { show_debug_message(e.line); } show_debug_message(real(f))');
    const files = yyp({ ...script('s', declarations), o: user, rm: room([instance('i', 'o')]) });
    const { game } = await load(files, { cache });
    const translations = new Translations(cache, 'game', game.code);
    const { output } = play(game, { translations });
    translations.save();
    return output;
  };
  const failing = '\nfunction f() { return missing; }';
  expect([await outputOf(failing), await outputOf(failing)]).toEqual(Array(2).fill(['2', '100001']));
  expect(await outputOf('function g() {} function f() {}')).toEqual(['100002']);
  expect(await outputOf('function g() {} function f() constructor {}')).toEqual(['3', '100002']);
});

test('the command fills the cache, unless it is told not to or the cache lies with the game', async () => {
  const files = yyp({ o: object('show_debug_message(1)'), rm: room([instance('i', 'o')]) });
  const space = workspace(Object.fromEntries(Object.entries(files).map(([path, it]) => [`game/${path}`, it])));
  const run = (cache, flag = '') => space.gmrun(`run game --frames 1 ${flag}`, { GMRUN_CACHE: space.path(cache) });
  const runs = await Promise.all([run('kept'), run('refused', '--no-cache'), run('game/cache')]);
  space.write('.git/HEAD', '');
  runs.push(await run('committed'));
  expect(runs.map(({ stdout }) => stdout)).toEqual(Array(4).fill('1\n'));
  expect(['kept', 'refused', 'game/cache', 'committed'].map(space.has)).toEqual([true, false, false, false]);
  expect(runs.map(({ stderr }) => stderr.includes('is not used'))).toEqual([false, false, true, true]);
});

test('a picture that is saved during a run leaves nothing wrong for the next', async () => {
  const project = (side) => {
    const rows = Array.from({ length: 256 }, (_, y) => '#'.repeat(y < side ? side : 0).padEnd(256, '.'));
    return yyp({ spr: sprite([rows]), o: object('', { spriteId: { name: 'spr' } }), rm: room([instance('i', 'o')]) });
  };
  const cache = new DiskCache(workspace().path('cache'), 'one');
  const pixelsOf = (game) => Buffer.from(game.texturePages[0].decode().data);
  const [before, after] = [project(20), project(100)];
  const space = workspace(before);
  const { game } = await load(before, { cache, folder: new DiskFolder(space.path(), { fileBytes: 2 ** 20 }) });
  play(game);
  space.write('assets/spr/f0.png', after['assets/spr/f0.png']);
  pixelsOf(game);
  const [warm, plain] = await Promise.all([load(after, { cache }), load(after)]);
  expect(pixelsOf(warm.game).equals(pixelsOf(plain.game))).toBe(true);
});

test('a key with a space in it declares none of its words', async () => {
  const code = 'stats = { "max hp": 10 }; var f = max; show_debug_message(f(1, 2));';
  const cache = new DiskCache(workspace().path('cache'), 'one');
  const { game } = await load(yyp({ o: object(code), rm: room([instance('i', 'o')]) }), { cache });
  expect(play(game).output).toEqual(['2']);
});
