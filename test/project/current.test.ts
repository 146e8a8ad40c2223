import { describe, expect, it } from 'vitest';
import { openGame } from '../../src/index.ts';
import { printsEach } from '../support/cases.ts';
import { passVertex } from '../support/shaders.ts';
import { scripted, workspace } from '../support/workspace.ts';
import { instance, object, png, room, sprite, yyp } from './projects.ts';

const current = { MetaData: { IDEVersion: '2026.0.0.16' } };
const single = (create, assets = {}, root = {}) =>
  yyp({ o: object(create), rm: room([instance('i', 'o')]), ...assets }, { ...current, ...root });
const opened = (files, options = {}) => openGame(workspace(files).path('game.yyp'), options);
const ids = (game) => game.notices.map(({ id }) => id);

function prefab(name, assets, more = {}) {
  const { 'game.yyp': root, ...files } = yyp(assets);
  return Object.fromEntries(
    Object.entries({ [`${name}.yyp`]: root, ...files, ...more }).map(([path, it]) => [`prefabs/${name}/${path}`, it]),
  );
}

describe('the language', () =>
  printsEach([
    ['say(0b_1111_0000); say(0x_ff); say(1_000)', '240 255 1000'],
    ['var s = {}; s.string_upper = 0; say(script_execute(string_upper, "a"))', 'A'],
    ['var s = { "achievement_show_bank": achievement_show_bank }; say(s.achievement_show_bank)', '4'],
    ['#export f, g\nsay(1)', '1'],
    [
      'tag = "outer"; var t = { tag: "inner", me: self, maker: other, own: self.tag }; say(t.me.tag); say(t.maker.tag); say(t.own)',
      'inner outer outer',
    ],
  ]));

it('gives an instance the functions of events that have not run', async () => {
  const eventList = [0, 2].map((eventType) => ({ eventType, eventNum: 0 }));
  const files = {
    'Create_0.gml': 'n = 2; show_debug_message(later());',
    'Alarm_0.gml': 'function later() { return n; }',
  };
  const project = single('', { o: object('', { eventList, files }) });
  expect((await opened(project)).output).toEqual(['2']);
  await expect(opened(project, { gmVersion: '2024.13' })).rejects.toThrow('later');
});

it('finds a frame under either of its names', async () => {
  const spr = sprite([['##']], { frames: [{ '%Name': 'aaa', name: 'bbb' }], files: { 'aaa.png': png('##') } });
  expect((await opened(single('show_debug_message(sprite_get_number(spr))', { spr }))).output).toEqual(['1']);
});

describe('prefabs', () => {
  const name = 'io.example.kit-1.0.0';
  const linked = {
    rm: room([instance('i', 'o'), instance('b', 'button', { objectId: { link: name, name: 'button' } })]),
  };

  it('bring their assets and functions', async () => {
    const lib = {
      resourceType: 'GMScript',
      files: { 'lib.gml': '#export twice\nfunction twice(n) { return 2 * n; }' },
    };
    const create = `show_debug_message(::kit::twice(instance_number(::${name}::button)))`;
    const game = await opened({ ...single(create, linked), ...prefab(name, { button: object(''), lib }) });
    expect([game.output, game.notices]).toEqual([['2'], []]);
  });

  it('are reported when missing, or when a name is taken', async () => {
    expect(ids(await opened(single('', linked)))).toEqual([`prefab:${name}`]);
    expect(ids(await opened({ ...single(''), ...prefab(name, { o: object('') }) }))).toEqual(['prefab-name:o']);
  });

  it('carry filters', async () => {
    const files = {
      '_filter_fill_shader.vsh': `varying vec2 uv; varying vec4 tint; ${passVertex}`,
      '_filter_fill_shader.fsh': 'uniform float g_Red; void main() { gl_FragColor = vec4(g_Red, 0.0, 0.0, 1.0); }',
    };
    const definition = {
      'datafiles/filterdef.json': {
        name: '_filter_fill',
        type: 'filter',
        parameters: [{ name: 'g_Red', type: 'float' }],
      },
    };
    const create =
      'var fx = fx_create("_filter_fill"); fx_set_parameter(fx, "g_Red", 0.2); layer_set_fx(layer_create(-1), fx)';
    const game = await opened({
      ...single(create),
      ...prefab(name, { _filter_fill_shader: { resourceType: 'GMShader', files } }, definition),
    });
    game.step();
    expect([[...game.capture().data.subarray(0, 4)], game.notices]).toEqual([[51, 0, 0, 255], []]);
  });
});

it.each([
  ['_filter_tintfilter', '"g_TintCol", [0.2, 1, 1, 1]', [51, 0, 0]],
  ['_filter_hue', '"g_HueSaturation", 0', [76, 76, 76]],
  ['_filter_hue', '"g_HueShift", 0.5', [0, 153, 152]],
])('stands in for %s with %s', async (type, parameter, colour) => {
  const create = `layer_background_blend(layer_background_create(layer_create(9), spr), c_white);
    var fx = fx_create("${type}"); fx_set_parameter(fx, ${parameter}); layer_set_fx(layer_create(-1), fx)`;
  const game = await opened(single(create, { spr: sprite([['#']]) }));
  game.step();
  expect([[...game.capture().data.subarray(0, 3)], ids(game)]).toEqual([colour, [`standard-filter:${type}`]]);
});

describe('targets and configurations', () => {
  const configs = { configs: { name: 'Default', children: [{ name: 'Steam', children: [] }] } };

  it('choose the included files', async () => {
    const IncludedFiles = [
      { name: 'a', CopyToMask: -1 },
      { name: 'b', CopyToMask: 2, ConfigValues: { Steam: { CopyToMask: '194' } } },
    ];
    const files = {
      ...single('show_debug_message([file_exists("a"), file_exists("B")])', {}, { ...configs, IncludedFiles }),
      'datafiles/a': '',
      'datafiles/b': '',
    };
    expect((await opened(files)).output).toEqual(['[ 1,0 ]']);
    expect((await opened(files, { config: 'Steam' })).output).toEqual(['[ 1,1 ]']);
  });

  it("choose an extension's files, whose functions do nothing elsewhere", async () => {
    const file = { filename: 'web.js', copyToTargets: 32, functions: [{ name: 'web_title', returnType: 1 }] };
    const ext = { resourceType: 'GMExtension' };
    const project = single('show_debug_message("<" + web_title() + ">")', { ext });
    project['assets/ext/ext.yy'].files = [file];
    expect((await opened(project)).output).toEqual(['<>']);
  });

  it.each([
    [{ configurables: { g: { Default: { value: 'set' }, Steam: { value: 'steam' } } } }],
    [
      {
        configurables: { g: { Default: { value: 'set' } } },
        ConfigValues: { Steam: { configurables: '{"g":{"Default":{"value":"steam"}}}' } },
      },
    ],
  ])("give an extension's options: %j", async (stored) => {
    const options = [
      { name: 'mode', guid: 'g', defaultValue: 'default' },
      { name: 'level', guid: 'h', defaultValue: 'low' },
    ];
    const create =
      'show_debug_message(extension_get_option_value("ext", "mode") + extension_get_option_value("ext", "level"))';
    const files = {
      ...single(create, { ext: { resourceType: 'GMExtension', options } }, configs),
      'options/extensions/ext.json': stored,
    };
    expect((await opened(files)).output).toEqual(['setlow']);
    expect((await opened(files, { config: 'Steam' })).output).toEqual(['steamlow']);
  });
});

describe('native code', () => {
  const create = `var id_of = external_define("a.dll", "id_of", dll_cdecl, ty_string, 1, ty_real);
    show_debug_message([external_call(id_of, 4), native_add(1, 2)])`;
  const space = () =>
    workspace({
      'data.win': scripted({ create }, ['native_add']),
      'stubs.gml':
        'function id_of(n) { return n * 2; }\nfunction native_add(a, b) { return a + b; }\nfunction abs() {}',
    });

  it.each([
    ['--stub id_of=abc --stub native_add=1', '[ "abc",1 ]'],
    ['--stub-native', '[ "",0 ]'],
    ['--stubs stubs.gml', '[ 8,3 ]'],
  ])('is got past with %s', async (flags, printed) => {
    expect(await space().gmrun(`run --frames 1 ${flags}`)).toMatchObject({ code: 0, stdout: `${printed}\n` });
  });

  it('names the flags in its error, and a stand-in that is not used', async () => {
    expect(await space().gmrun('run --frames 1')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('a.dll, which gmrun cannot run; --stub-native'),
    });
    expect((await space().json('run --frames 1 --stubs stubs.gml')).notices).toMatchObject([{ id: 'unused-stub:abs' }]);
  });

  it('leaves an absent builtin an error', async () => {
    const lacking = workspace({ 'data.win': scripted({ create: 'skeleton_animation_set("a")' }) });
    expect((await lacking.gmrun('run --frames 1 --stub-native')).code).toBe(3);
  });
});

describe('--strict', () => {
  const lib = {
    resourceType: 'GMScript',
    files: { 'lib.gml': 'function add(a, b, c = 0) { return a; }\nfunction any() { return argument_count; }' },
  };

  it.each([
    ['if (x < 0) x = abs(1, 2);', 'Create_0.gml:1: abs takes 1 argument, and is given 2'],
    ['var speed = 3;', 'speed is a builtin variable, so it cannot be declared with var'],
    ['if (x < 0) instance_count = 1;', 'Create_0.gml:1: instance_count is read-only'],
    ['switch (x) { case 1: case 2: break; case 1: }', 'the case 1 is repeated'],
    ['add(1)', 'add takes 2 to 3 arguments, and is given 1'],
    ['try { add(1, 2, 3, 4); } catch (e) {}', 'and is given 4'],
  ])('fails %s', async (create, message) => {
    const project = single(create, { lib });
    await opened(project);
    await expect(opened(project, { strict: true })).rejects.toThrow(message);
  });

  it('lets right calls by, and without it a wrong one gets a warning', async () => {
    expect(
      ids(
        await opened(
          single(
            'add(1, 2); any(1, 2); switch (x) { case 1: } switch (y) { case 1: } s = { fps: 1 }; array_foreach([1], function() {})',
            { lib },
          ),
          { strict: true },
        ),
      ),
    ).toEqual([]);
    expect(ids(await opened(single('if (x < 0) abs()')))).toEqual(['argument-count']);
  });
});

it('gives --stub to a function that nothing declares', async () => {
  const space = workspace(yyp({ o: object('show_debug_message(sdk_open(1))'), rm: room([instance('i', 'o')]) }));
  expect(await space.gmrun('run --frames 1 --stub sdk_*=4')).toMatchObject({ code: 0, stdout: '4\n' });
  expect((await space.gmrun('run --frames 1')).code).toBe(3);
});

describe('game options', () => {
  const withOptions = (create, options) => ({
    ...single(create),
    'options/main/options_main.yy': JSON.stringify(options),
  });

  it('tells of one that is not followed, if the code could tell', async () => {
    const notices = async (create, isOn) =>
      ids(await opened(withOptions(create, { option_remove_unused_assets: isOn })));
    expect(await notices('a = asset_get_index("o")', true)).toEqual(['game-option:remove_unused_assets']);
    expect([await notices('a = 1', true), await notices('a = asset_get_index("o")', false)]).toEqual([[], []]);
  });

  it('gives the macros of the build their values', async () => {
    const options = { option_windows_disable_sandbox: true, option_windows_version: '2.1.0.7' };
    const game = await opened(withOptions('show_debug_message([GM_is_sandboxed, GM_version])', options));
    expect(game.output).toEqual(['[ 0,"2.1.0.7" ]']);
  });

  it.each([
    [255, '0'],
    [0xff0000ff, '255'],
  ])('takes the colour %d outside the room', async (option_window_colour, said) => {
    const game = await opened(withOptions('show_debug_message(window_get_colour())', { option_window_colour }));
    expect(game.output).toEqual([said]);
  });
});

it('lets a file of stubs have macros', async () => {
  const space = workspace({
    'data.win': scripted({ create: 'show_debug_message(native())' }, ['native']),
    'stubs.gml': '#macro TEN 10\nfunction native() { return TEN; }',
  });
  expect((await space.gmrun('run --frames 1 --stubs stubs.gml')).stdout).toBe('10\n');
});
