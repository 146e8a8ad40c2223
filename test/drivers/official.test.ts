import { Readable } from 'node:stream';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findRunner } from '../../src/drivers/official/find-runner.ts';
import { followConsole } from '../../src/drivers/official/follow-console.ts';
import { StreamReader } from '../../src/drivers/stream-reader.ts';
import { NoticeLog } from '../../src/game/notices.ts';
import { loadGame } from '../../src/playback/index.ts';
import { dataFile, walker, workspace } from '../support/workspace.ts';

afterEach(() => void vi.unstubAllEnvs());

/** Enough of an .exe to be taken for a runner. It could not be started. */
function exe(marks = 'd3d11.dll -debugoutput') {
  const bytes = Buffer.alloc(2_000_000);
  bytes.write('MZ');
  bytes.writeUInt32LE(128, 60);
  bytes.write('PE\0\0', 128);
  bytes.write(marks, 1000);
  return bytes;
}

describe('the choice of a runner', () => {
  const [old, recent] = ['2.2.5', '2024.13'].map((version) => dataFile({ version }));
  const mine = { 'mine/a/data.win': old, 'mine/a/A.exe': exe(), 'mine/b/data.win': recent, 'mine/b/B.exe': exe() };

  async function choose(space, given?, job = {}, folder = '') {
    vi.stubEnv('GMRUN_RUNNERS', folder && space.path(folder));
    const game = await loadGame(space.path('repo/data.win'), {}, { notice() {} });
    const { path } = await findRunner(given && space.path(given), { job, game, notices: new NoticeLog() } as never);
    return path.slice(space.path().length + 1).replaceAll('\\', '/');
  }

  it('is the one beside the game, and not an installer', async () => {
    const space = workspace({ 'repo/data.win': recent, 'repo/Game.exe': exe(), 'repo/Setup.exe': exe('') });
    expect(await choose(space)).toBe('repo/Game.exe');
    await expect(choose(space, 'repo/Setup.exe')).rejects.toThrow('is not a runner');
  });

  it('is never one in a repository, unless the user names it', async () => {
    const space = workspace({ ...mine, 'repo/data.win': recent, 'repo/Game.exe': exe(), 'repo/.git/HEAD': '' });
    const job = { runnerAssets: space.path('repo/Game.exe') };
    await expect(choose(space, undefined, job)).rejects.toThrow('lies in the repository');
    expect(await choose(space, undefined, job, 'mine')).toBe('mine/b/B.exe');
    expect(await choose(space, 'repo/Game.exe')).toBe('repo/Game.exe');
  });

  it("goes by version in the user's folder, among which runnerAssets may choose", async () => {
    const space = workspace({ ...mine, 'repo/data.win': recent });
    const job = { runnerAssets: space.path('mine/a/A.exe') };
    await expect(choose(space, undefined, job)).rejects.toThrow('no runner lies beside');
    expect([await choose(space, 'mine'), await choose(space, 'mine', job)]).toEqual(['mine/b/B.exe', 'mine/a/A.exe']);
    await expect(choose(space, 'mine/a')).rejects.toThrow('holds no runner');
  });
});

describe("the runner's console", () => {
  const step = '\x1eproxy step \n';

  async function follow(text, code = 0, files = {}) {
    const output = new StreamReader(Readable.from([...Buffer.from(text)].map((byte) => Buffer.of(byte))));
    const ending = async () => ({ code, words: `exited with the code ${code}` });
    const events = [];
    for await (const event of followConsole({ output, ending }, workspace(files).path(), new NoticeLog())) {
      events.push(
        event.kind === 'frame' ? [...(event.picture?.().data ?? [])] : event.kind === 'end' ? event.code : event.text,
      );
    }
    return events;
  }

  it("gives the game's lines and pictures by frame", async () => {
    const pixel = Buffer.concat([Buffer.from(Int32Array.of(1, 1, 1).buffer), Buffer.of(1, 2, 3, 0)]);
    const ending = 'bye\n###game_end###4\nAttempting to set gamepadcount to 0\nminFPS\n\x1eproxy exit \n';
    const text = `Loading\nRun_Start\r\né\r\nEntering main loop.\n${step}\n${step}${step}${ending}`;
    expect(await follow(text, 4, { 'proxy-1.raw': pixel })).toEqual(['é', [], '', [3, 2, 1, 255], [], 'bye', 4]);
  });

  it('takes no crash, dialog or lost picture for an ending', async () => {
    await expect(follow(`Run_Start\n${step}`)).rejects.toThrow('crashed');
    await expect(follow('Run_Start\n\x1eproxy dialog ERROR\x1f\x1fin Step\n')).rejects.toThrow('ERROR\nin Step');
    await expect(follow('Run_Start\n\x1eproxy message FATAL ERROR\n\x1eproxy exit \n')).rejects.toThrow('FATAL');
    await expect(follow(`Run_Start\n${step}${step}`, 0, { 'proxy-1.raw': '' })).rejects.toThrow('could not be read');
  });
});

it.skipIf(process.platform !== 'linux')('says what to install', async () => {
  const space = workspace({ 'data.win': walker(), 'bin/Xvfb': '' });
  const env = { PATH: space.path('bin'), GMRUN_CACHE: space.path('cache') };
  const { code, stderr } = await space.gmrun('run --frames 1 --runner official', env);
  expect(code).toBe(2);
  expect(stderr).toMatch(/--add-architecture i386 .* apt-get install wine wine64 wine32:i386 .* gcc-mingw-w64-i686/);
  expect(stderr).not.toContain('xvfb');
});
