import { symlinkSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DiskFolder, folderWithin } from '../../src/io/disk-folder.ts';
import { expandFrames } from '../../src/playback/frame-list.ts';
import { loadGame } from '../../src/playback/load-game.ts';
import { loadRecording } from '../../src/playback/load-recording.ts';
import { walker, workspace } from '../support/workspace.ts';

const load = (path, options = {}) => loadGame(path, options, { notice: () => {} });

describe('a folder on disk', () => {
  function folder() {
    const space = workspace({ 'game/Maps/One.txt': 'one', 'game/b.txt': 'b', 'secret.txt': 'secret' });
    symlinkSync(space.path('secret.txt'), space.path('game/out.txt'));
    symlinkSync(space.path(), space.path('game/up'));
    symlinkSync(space.path('game'), space.path('game/Maps/loop'));
    symlinkSync(space.path('game/b.txt'), space.path('game/in.txt'));
    return { space, source: new DiskFolder(space.path('game'), { fileBytes: 100 }) };
  }

  it('matches in any letter case, with either slash', () => {
    const { source } = folder();
    expect(String(source.read('MAPS\\..\\maps/one.TXT'))).toBe('one');
    expect(String(source.read('in.txt'))).toBe('b');
    expect([source.kind('maps'), source.kind('b.txt'), source.kind('b.txt/c')]).toEqual(['folder', 'file', undefined]);
  });

  it('reads a file of any size whole, up to its limit', () => {
    const sizes = [0, 1, 100, 65535, 65536, 65537, 200000];
    const content = (size) => Buffer.from(Array.from({ length: size }, (_, at) => (at * 7 + size) % 251));
    const space = workspace(Object.fromEntries(sizes.map((size) => [`game/${size}`, content(size)])));
    const source = new DiskFolder(space.path('game'), { fileBytes: 200000 });
    const files = sizes.map((size) => source.read(String(size)));
    expect(files.map((bytes, at) => content(sizes[at]).equals(bytes))).toEqual(sizes.map(() => true));
    const small = new DiskFolder(space.path('game'), { fileBytes: 100 });
    expect(small.read('100')).toHaveLength(100);
    expect(() => small.read('65535')).toThrow('it has 65535 bytes, and the limit is 100');
  });

  it('cannot be left', () => {
    const { source, space } = folder();
    for (const path of [
      '../secret.txt',
      space.path('secret.txt'),
      'out.txt',
      'up/secret.txt',
      'maps/../../secret.txt',
    ]) {
      expect([source.read(path), source.kind(path)]).toEqual([undefined, undefined]);
    }
    expect([source.list(''), source.list('maps')]).toEqual([['Maps', 'b.txt', 'in.txt'], ['One.txt']]);
    expect(folderWithin(source, 'maps').read('../b.txt')).toBeUndefined();
  });
});

describe('finding a game', () => {
  it('looks inside folders and archives, whose other files it can read', async () => {
    const apk = zipSync({ 'assets/game.droid': walker(), 'assets/A.txt': Buffer.from('a'), '../data.win': walker() });
    const space = workspace({ 'build/win/DATA.WIN': walker(), 'build/win/old.win': 'x', 'my.apk': apk });
    expect((await load(space.path('build'))).name).toBe(space.path('build/win/DATA.WIN'));
    const { name, folder } = await load(space.path('my.apk'));
    expect([name, Buffer.from(folder.read('a.txt')).toString()]).toEqual([space.path('my.apk/assets/game.droid'), 'a']);
  });

  it('says why it cannot', async () => {
    const space = workspace({
      'two/a/data.win': 'x',
      'two/b/data.win': 'x',
      'none/a.txt': '',
      'bad.zip': 'PK, but no more',
      'lfs.win': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n',
      'big.zip': zipSync({ 'data.win': new Uint8Array(100_000) }),
    });
    await expect(load(space.path('two'))).rejects.toThrow(/holds 2 games/);
    await expect(load(space.path('none'))).rejects.toThrow(/holds no game/);
    await expect(load(space.path('bad.zip'))).rejects.toThrow(/bad.zip is not a zip archive/);
    await expect(load(space.path('lfs.win'))).rejects.toThrow(/Git LFS pointer/);
    await expect(load(space.path('big.zip'), { limits: 'unpackedBytes=50000' })).rejects.toThrow(/unpackedBytes/);
  });
});

it('reads recordings as people save them', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const space = workspace({
    'a.json': '{"1":{"keysPressed":[9]}}',
    'b.json': utf16('// mine\r\n{"1":{"keysPressed":[9,],},}'),
    'a.txt': '2 press tab',
    'b.txt': utf16('2 press tab\r\n'),
    'c.json': '{\n"1": {\n',
  });
  expect(loadRecording(space.path('b.json'))).toEqual(loadRecording(space.path('a.json')));
  const cuesOf = (name) => loadRecording(space.path(name)).map(({ file, ...cue }) => cue);
  expect(cuesOf('b.txt')).toEqual(cuesOf('a.txt'));
  expect(() => loadRecording(space.path('c.json'))).toThrow(/c.json, line 3: not valid JSON/);
});

it('expands lists of frames', () => {
  expect(expandFrames(['9,1', 9, '3-4', '600-2000:600'])).toEqual([1, 3, 4, 9, 600, 1200, 1800]);
  for (const bad of ['0', '5-2', '1-9:0', 'x', '', '1.5', '1-2000000000'])
    expect(() => expandFrames(bad)).toThrow(`"${bad}"`);
});
