import { expect, it } from 'vitest';
import { writeDataFile } from '../../src/datafile/index.ts';
import { runJob } from '../../src/job/job-run.ts';
import { shader } from '../support/shaders.ts';
import { testGame } from '../support/test-game.ts';
import { dataFile, scripted, walker, workspace } from '../support/workspace.ts';

it('writes a picture soon after its frame, so that an interrupted run keeps it', async () => {
  const space = workspace({ 'data.win': walker() });
  const written = [];
  await runJob(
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

it('writes many frames, which other threads paint, as it writes a few', async () => {
  const space = workspace({ 'data.win': walker(), 'r.txt': '1 press right\n50 tap enter' });
  const captures = async (frames, folder) => {
    const result = await space.json(`render --recording r.txt --frame ${frames} --out ${folder}/%d.png`);
    return result.captures.map(({ frame, sha256 }) => [
      frame,
      sha256,
      space.picture(`${folder}/${frame}.png`).data.join(),
    ]);
  };
  const many = await captures('1-80', 'many');
  expect(many).toEqual([...(await captures('1-40', 'few')), ...(await captures('41-80', 'few'))]);
  expect(new Set(many.map(([, sha256]) => sha256)).size).toBeGreaterThan(40);
});

it('keeps the many frames before an error', async () => {
  const space = workspace({ 'data.win': scripted({ create: 'alarm[0] = 70', alarm0: 'throw "enough"' }) });
  const { exitCode, captures } = await space.json('render --frame 1-90 --out %d.png');
  expect([exitCode, captures.length, space.has('69.png'), space.has('70.png')]).toEqual([3, 69, true, false]);
});

it('says from which of many frames on a shader could not be drawn', async () => {
  const endless = shader('void main() { float n = uv.x; while (n >= 0.0) n += 0.0; gl_FragColor = vec4(n); }');
  const draw = 'if (++frame == 66) { shader_set(0); draw_rectangle(0, 0, 9, 9, false); shader_reset(); }';
  const game = dataFile({ objects: { obj: { create: 'frame = 0', draw } }, data: { shaders: [endless] } });
  const { stderr } = await workspace({ 'data.win': game }).gmrun('render --frame 1-70 --out %d.png');
  expect(stderr).toContain('66.png and the frames after it may be wrong: gmrun cannot draw shader shd, whose loops');
});

it('does not count the texture pages that painting threads hold against the memory limit', async () => {
  const data = new Uint8Array(4 * 5000 * 5000).fill(255);
  const texturePages = [{ width: 5000, height: 5000, decode: () => ({ width: 5000, height: 5000, data }) }];
  const objects = { obj: { create: 'frame = 0', draw: 'if (++frame > 9) draw_sprite(spr, 0, 0, 0)' } };
  const game = testGame({ sprites: { spr: { colour: '#ff0000' } }, objects });
  const space = workspace({ 'data.win': writeDataFile({ ...game, texturePages }) });
  const { exitCode, captures } = await space.json('render --frame 1-64 --limit memoryBytes=16MiB --out %d.png');
  expect([exitCode, captures.length, space.pixel('64.png', 1, 1)]).toEqual([0, 64, [255, 255, 255, 255]]);
});
