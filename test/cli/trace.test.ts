import { expect, it } from 'vitest';
import { openGame } from '../../src/index.ts';
import { instance, object, room, yyp } from '../project/projects.ts';
import { dataFile, workspace } from '../support/workspace.ts';

const game = dataFile({
  sprites: { spr_hero: { size: 4, colour: '#ff0000' } },
  scripts: { s: 'function heal(n) { hp += n; }' },
  data: {
    sounds: [
      { name: 'snd_hit', fileName: 'a.wav', volume: 1, pitch: 0, audioGroup: 0, duration: 1, bytes: () => undefined },
    ],
  },
  objects: {
    obj_hero: {
      sprite: 'spr_hero',
      create: 'hp = 1; grid = [[0]];',
      step: `var local = 1; heal(2); grid[0][0] = 7; global.roll = irandom(0); audio_play_sound(snd_hit, 0, false);
        instance_destroy(instance_create_depth(3, 4, 0, obj_shot));`,
    },
    obj_shot: {},
  },
});
const step = 'gml_Object_obj_hero_Step_0';

it.each([
  ['calls=heal', [{ name: 'heal', args: ['2'], entry: step }]],
  ['calls=irand*', [{ name: 'irandom', args: ['0'], entry: step }]],
  ['events', [{ name: 'obj_hero', event: 'Step', entry: step }]],
  ['instances', [{ name: 'obj_shot', change: 'created', x: 3, entry: step }, { change: 'destroyed' }]],
  [
    'writes',
    [
      { name: 'hp', owner: 'obj_hero', value: '5', entry: 'gml_Script_heal' },
      { name: 'grid', index: 0, value: '7' },
      { name: 'roll', owner: 'global' },
    ],
  ],
  ['writes=global.*', [{ name: 'roll' }]],
  ['random', [{ name: 'irandom', entry: step }, { name: 'irandom' }]],
  ['draws=obj_hero', [{ name: 'spr_hero', object: 'obj_hero', bounds: { width: 4 } }]],
  ['sounds', [{ name: 'snd_hit', entry: step }]],
])('traces %s', async (trace, expected) => {
  const played = await openGame(workspace({ 'data.win': game }).path('data.win'), { trace, traceFrames: 2 });
  played.step(3);
  expect(played.trace).toMatchObject(expected.map((record) => ({ frame: 2, kind: trace.split('=')[0], ...record })));
});

it('gives the line in a project, on stderr or in a file', async () => {
  const space = workspace(yyp({ obj_hero: object('a = 1;\nhp = "full";'), rm: room([instance('i', 'obj_hero')]) }));
  const { stderr } = await space.gmrun('run --frames 1 --trace writes=hp');
  expect(stderr).toMatch(/^frame 0 writes hp owner=obj_hero .*value="full" at assets\/obj_hero\/Create_0.gml:2$/m);
  await space.gmrun('run --frames 1 --trace writes=hp --trace-out t.jsonl');
  expect(JSON.parse(space.text('t.jsonl'))).toMatchObject({
    frame: 0,
    name: 'hp',
    file: 'assets/obj_hero/Create_0.gml',
    line: 2,
  });
  for (const flags of ['--trace nothing', '--trace-out t.jsonl', '--trace calls --trace-out game.yyp'])
    expect((await space.gmrun(`run --frames 1 ${flags}`)).code).toBe(2);
});

it('changes no picture', async () => {
  const space = workspace();
  const all = ['calls', 'events', 'instances', 'writes', 'random', 'draws', 'sounds']
    .map((kind) => `--trace ${kind}`)
    .join(' ');
  const [plain, traced] = await Promise.all(
    ['', `${all} --trace-frames 9 --trace-out t.jsonl`].map((flags, at) =>
      space.json(`render --demo --frame 10 --out ${at}.png ${flags}`),
    ),
  );
  expect(traced.captures[0].sha256).toBe(plain.captures[0].sha256);
});
