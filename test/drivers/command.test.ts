import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { encodePng } from '../../src/media/png.ts';
import { root, scripted, walker, workspace } from '../support/workspace.ts';

const example = `--runner command=${join(root, 'docs/example-runner.js')}`;
const black = encodePng({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) });

/** A runner that runs `onFrame` before each answer. `show()` presents a black picture. */
const runner = (onFrame, greeting = { protocol: 1, input: ['key'] }) => `
  const fs = require('node:fs');
  const say = (it) => fs.writeSync(1, JSON.stringify(it) + '\\n');
  const hang = () => {
    const child = require('node:child_process').spawn('sleep', ['600']);
    fs.writeFileSync(__dirname + '/draft', JSON.stringify({ pids: [process.pid, child.pid], folder: process.cwd() }));
    fs.renameSync(__dirname + '/draft', __dirname + '/started.json');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  say(${JSON.stringify(greeting)});
  let first;
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const message = JSON.parse(line), { frame, picture } = message;
    const show = () => picture && fs.writeFileSync(picture, Buffer.from('${Buffer.from(black).toString('hex')}', 'hex'));
    first ??= message;
    ${onFrame};
    say({ frame });
  });`;

async function expectNothingLeft(space) {
  const { pids, folder } = JSON.parse(space.text('started.json'));
  const isAlive = (pid) => {
    try {
      // One that nobody has waited for yet has ended too.
      return process.kill(pid, 0) && !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
    } catch {
      return false;
    }
  };
  await vi.waitFor(() => expect([pids.filter(isAlive), existsSync(folder)]).toEqual([[], false]), 10_000);
}

describe.skipIf(process.platform === 'win32')('--runner command=', () => {
  it("makes goldens that match gmrun's, with the waits decided on gmrun", async () => {
    const recording = '2 press right\n6 tap enter\nwait room rm_level\n+0 capture door\n+2 click 30 40\n+1 capture end';
    const tests = [{ name: 'walk', game: 'data.win', recording: 'in.txt', golden: 'golden/%s.png', output: 'out.txt' }];
    const space = workspace({ 'data.win': walker(), 'in.txt': recording, 'gmrun.config.json': { tests } });
    const made = await space.json(`test --update ${example}`);
    expect(made.tests[0]).toMatchObject({ status: 'passed', notices: [{ id: 'runner-waits' }] });
    expect([space.list('golden'), space.text('out.txt')]).toEqual([['door.png', 'end.png'], 'leaving\n']);
    expect((await space.gmrun('test')).code).toBe(0);
  });

  it('builds a project first, and compares every frame', async () => {
    const result = await workspace().json(`compare --demo --frames 3 ${example}`);
    expect(result).toMatchObject({ frames: 3, firstDifference: null, notices: [{ id: 'state-not-compared' }] });
  });

  it('names the frame on which the output differs, or a picture is not presented', async () => {
    const leaves = scripted({ create: 'n = 0', step: 'if (++n == 2) room_restart()' });
    const space = workspace({
      'data.win': leaves,
      'talks.cjs': runner('show(); if (frame === 3) say({ print: "hello" })'),
      'same.cjs': runner('if (frame % 2) show()'),
      'lazy.cjs': runner('if (frame === 1) show()'),
    });
    const differenceOn = async (name) =>
      (await space.json(`compare --frames 5 --runner command=${name}.cjs`)).firstDifference;
    expect(await differenceOn('talks')).toMatchObject({ frame: 3, kind: 'output' });
    expect(await differenceOn('same')).toBeNull();
    expect(await differenceOn('lazy')).toMatchObject({ frame: 3, message: expect.stringContaining('presents none') });
    expect((await space.gmrun('render --frame 2 --runner command=lazy.cjs')).code).toBe(0);
    const stale = await space.json('render --frame 9 --runner command=lazy.cjs');
    expect(stale).toMatchObject({ exitCode: 3, error: expect.stringContaining('presented no picture') });
  });

  it('hands over the options that it takes, and only copies of the files', async () => {
    const space = workspace({
      'game/data.win': walker(),
      'game/levels/one.txt': 'level',
      'game/native.dll': '',
      'game/disguised.dat': '\x7fELF',
      'saves/slot.ini': 'old',
      'r.cjs': runner(
        `if (frame === 1) {
          const folder = require('node:path').dirname(first.game);
          say({ print: JSON.stringify([first.options, fs.readdirSync(folder, { recursive: true }).sort(), message.input]) });
          say({ print: fs.readFileSync(first.saveFolder + '/slot.ini', 'utf8') });
          fs.writeFileSync(first.saveFolder + '/slot.ini', 'new');
        }`,
        { protocol: 1, input: ['key'], options: ['seed', 'env'] },
      ),
      'in.txt': '1 press left',
    });
    const flags = '--recording in.txt --seed 7 --env A=b --save-folder saves --eager';
    const { output, notices } = await space.json(`run game ${flags} --runner command=r.cjs`);
    expect(JSON.parse(output[0])).toEqual([
      { seed: 7, env: { A: 'b' } },
      ['data.win', 'levels', 'levels/one.txt'],
      [{ kind: 'key', key: 37, down: true, words: 'press left' }],
    ]);
    expect([output[1], space.text('saves/slot.ini')]).toEqual(['old', 'old']);
    expect(notices).toMatchObject([{ id: 'runner-option:--eager' }]);
  });

  it('refuses by name what the runner cannot do', async () => {
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner('show()') });
    const flags =
      `--seed 1|--room rm_level|--hide obj_hero|--surface 0|--dump-state s.json|--save-out saved|--eval "a=1"
      |--trace calls|--stub a=1|--os-type linux|--window-size 9x9|--display-size 9x9|--language fr|--game-args a|--env A=b
      |--max-particles 1|--lose-surfaces-at 1|--limit stepsPerFrame=9`.split(/\s*\|/);
    const { error } = await space.json(`render --frame 2 ${flags.join(' ')} --runner command=r.cjs`);
    for (const flag of flags) expect(error).toContain(flag.split(' ')[0]);
    const lines = {
      '2 do a = 1': '"do"',
      '2 assert true': '"assert"',
      '2 tap gp_face1': 'gp_face1',
      '2 type "a"': '"type"',
    };
    for (const [line, named] of Object.entries(lines)) {
      space.write('in.txt', line);
      const refusal = await space.json('run --recording in.txt --runner command=r.cjs');
      expect(refusal).toMatchObject({ exitCode: 2, error: expect.stringContaining(named) });
    }
  });

  it('is taken only from the command line, and is kept in the command to replay', async () => {
    const space = workspace({ 'data.win': walker(), 'black.png': black, 'r.cjs': runner('hang()') });
    const failed = await space.gmrun(`render --frame 1 --golden black.png ${example}`);
    expect(failed.stderr).toContain(`gmrun render --repro gmrun-results/repro.json ${example}`);
    const repro = JSON.parse(space.text('gmrun-results/repro.json'));
    expect(JSON.stringify(repro)).not.toMatch(/runner/i);
    const named = { runner: 'command=r.cjs' };
    space.write('repro.json', { ...repro, root: '.', options: { ...repro.options, ...named } });
    space.write('gmrun.config.json', { defaults: named, tests: [{ name: 'a', game: 'data.win', frames: 1 }] });
    for (const command of ['render --repro repro.json', 'test', 'run --frames 1']) {
      expect(await space.gmrun(command)).toMatchObject({ code: 2, stderr: expect.stringContaining('field "runner"') });
    }
    expect(space.has('started.json')).toBe(false);
  });

  it.each([
    ['console.error("out of luck"); process.exit(9)', 3, /frame 2: .* exited with the code 9.*\nout of luck/],
    ['process.kill(process.pid, "SIGSEGV")', 3, /was ended by SIGSEGV/],
    ['console.log("hello")', 3, /broke the protocol with the line "hello"/],
    ['say({ frame: 7 })', 3, /answered with frame 7/],
    ['say({ error: "no such variable" })', 3, /frame 2: no such variable/],
    ['fs.writeFileSync(picture, "?")', 3, /the picture from .*r\.cjs/],
    ['say({ end: 0 })', 0, /wrote/],
  ])('reports a runner that does %s', async (code, exitCode, words) => {
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner(`show(); if (frame === 2) { ${code} }`) });
    const exit = await space.gmrun('render --frame 2 --runner command=r.cjs');
    expect(exit).toMatchObject({ code: exitCode, stderr: expect.stringMatching(words) });
  });

  it('refuses another version of the protocol', async () => {
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner('', { protocol: 2, input: [] }) });
    const { exitCode, error } = await space.json('run --frames 1 --runner command=r.cjs');
    expect([exitCode, error]).toEqual([2, expect.stringContaining('version 2')]);
  });

  it('gives up on a runner that hangs, and leaves nothing of it', async () => {
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner('if (frame === 2) hang()') });
    const { error } = await space.json('run --frames 3 --limit secondsPerFrame=2 --runner command=r.cjs');
    expect(error).toMatch(/frame 2: .* did not answer in 2 s/);
    await expectNothingLeft(space);
  });

  it('fails only the test that runs out of time, whose runner is gone before the next one ends', async () => {
    const tests = [
      { name: 'hangs', frames: 2, timeout: 8 },
      { name: 'passes', frames: 1 },
    ];
    const checks = `if (frame === 2) hang();
      const started = __dirname + '/started.json';
      while (fs.existsSync(started) && fs.existsSync(JSON.parse(fs.readFileSync(started)).folder));`;
    const suite = { defaults: { game: 'data.win' }, tests };
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner(checks), 'gmrun.config.json': suite });
    const report = await space.json('test --workers 1 --runner command=r.cjs');
    expect(report.tests.map(({ status }) => status)).toEqual(['failed', 'passed']);
    await expectNothingLeft(space);
  });

  it.each(['SIGINT', 'SIGKILL'] as const)('leaves nothing after %s', async (signal) => {
    const space = workspace({ 'data.win': walker(), 'r.cjs': runner('hang()') });
    const words = [join(root, 'bin/gmrun.js'), 'run', '--frames', '1', '--runner', 'command=r.cjs'];
    const child = spawn(process.execPath, words, { cwd: space.path(), stdio: 'ignore' });
    await vi.waitFor(() => expect(space.has('started.json')).toBe(true), 30_000);
    child.kill(signal);
    await once(child, 'exit');
    await expectNothingLeft(space);
  });
});
