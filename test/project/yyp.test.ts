import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeDataFile } from '../../src/datafile/index.ts';
import { InputError } from '../../src/game/errors.ts';
import { everythingFiles } from '../datafile/games.ts';
import { play } from '../support/play.ts';
import { instance, load, object, room, sprite, yyp } from './projects.ts';

const hello = () => yyp({ obj: object('show_debug_message("hello");'), rm: room([instance('inst', 'obj')]) });

async function output(files, options) {
  return play((await load(files, options)).game).output;
}

describe('a project from 2.3 on', () => {
  test('loads as Windows saves it', async () => {
    const files = hello();
    const text = JSON.stringify(files['game.yyp'], null, 1).replaceAll('assets/obj/', 'Assets\\\\OBJ\\\\');
    files['game.yyp'] = `\ufeff${text.replace(/\n *[}\]]/g, ',$&').replaceAll('\n', '\r\n')}`;
    files['assets/obj/Create_0.gml'] = Buffer.from('\ufeffshow_debug_message("a,]");\r\n', 'utf16le');
    expect(await output(files)).toEqual(['a,]']);
  });

  test('numbers instances by layer, and creates them in the stated order', async () => {
    const placed = [instance('a', 'obj'), instance('skipped', 'obj', { ignore: true }), instance('b', 'obj')];
    const rm = room(placed, { instanceCreationOrder: [{ name: 'b' }, { name: 'a' }] });
    const files = yyp({ obj: object('show_debug_message(string(real(id)) + " " + string(id == b));'), rm });
    expect(await output(files)).toEqual(['100002 1', '100000 0']);
  });

  test.each([
    [[2, 2], 8],
    [[2022, 3], 7],
  ])('in %j places an instance at 7.6 on pixel %i', async (version, x) => {
    const { game } = await load(yyp({ obj: object(''), rm: room([instance('a', 'obj', { x: 7.6 })]) }), { version });
    expect(game.rooms[0].instances[0].x).toBe(x);
  });

  test('sets variable definitions, then the overrides of children and instances', async () => {
    const properties = [
      { name: 'hp', varType: 0, value: '5' },
      { name: 'label', varType: 2, value: 'say "hi"' },
      { name: 'angry', varType: 3, value: 'True' },
      { name: 'tags', varType: 6, value: '1, 2', multiselect: true },
    ];
    const override = (name, value) => [{ propertyId: { name }, objectId: { name: 'parent' }, value }];
    const files = yyp({
      parent: object('show_debug_message(string("{0} {1} {2} {3}", hp, label, angry, tags[1]));', { properties }),
      child: {
        resourceType: 'GMObject',
        parentObjectId: { name: 'parent' },
        overriddenProperties: override('hp', '9'),
      },
      rm: room([instance('a', 'parent'), instance('b', 'child', { properties: override('label', 'boss') })]),
    });
    expect(await output(files)).toEqual(['5 say "hi" 1 2', '9 boss 1 2']);
  });

  test('fills a room in from its parent', async () => {
    const tiles = (cells) => ({
      resourceType: 'GMRTileLayer',
      name: 'Tiles',
      tiles: { SerialiseWidth: 3, SerialiseHeight: 1, TileCompressedData: cells },
    });
    const parent = room([instance('a', 'obj', { x: 7 }), instance('gone', 'obj'), instance('later', 'obj', { x: 9 })]);
    parent.layers.push(tiles([-3, 4]));
    const inherited = (name, more) =>
      instance(name, 'obj', { inheritedItemId: { name }, inheritItemSettings: true, ...more });
    const child = room([inherited('a', { x: 1 }), inherited('gone', { ignore: true })], {
      parentRoom: { name: 'parent' },
      roomSettings: { inheritRoomSettings: true, Width: 99 },
    });
    child.layers[0].inheritLayerSettings = true;
    child.layers.push(tiles([3, -(2 ** 31), 5, 0]));
    const { width, instances, layers } = (await load(yyp({ obj: object(''), parent, child }))).game.rooms[1];
    expect([width, instances.map(({ x }) => x), [...layers[1].content.cells]]).toEqual([16, [7, 9], [4, 5, 0]]);
  });

  test('takes macros and options from the chosen configuration and its parents', async () => {
    const code = '#macro LEVEL 1\n#macro Debug:LEVEL 2\nshow_debug_message(LEVEL);';
    const configs = { name: 'Default', children: [{ name: 'Debug', children: [{ name: 'Trace' }] }] };
    const files = yyp({ obj: object(code), rm: room([instance('a', 'obj')]) }, { configs });
    files['options/main/options_main.yy'] = {
      option_game_speed: 60,
      ConfigValues: { Debug: { option_game_speed: '15' } },
    };
    const { game } = await load(files, { config: 'Trace' });
    expect([await output(files), play(game).output, game.general.gameSpeed]).toEqual([['1'], ['2'], 15]);
    await expect(load(files, { config: 'Nope' })).rejects.toThrow(
      'has no configuration named "Nope"; it has Default, Debug, Trace',
    );
  });

  test("runs an extension's GML and knows its constants", async () => {
    const file = {
      filename: 'code.gml',
      functions: [{ name: 'twice', externalName: 'ext_twice' }],
      constants: [{ name: 'SEED', value: '21' }],
    };
    const files = yyp({
      ext: { resourceType: 'GMExtension' },
      obj: object('show_debug_message(twice(SEED));'),
      rm: room([instance('a', 'obj')]),
    });
    files['assets/ext/ext.yy'].files = [file];
    files['assets/ext/code.gml'] = '#define ext_twice\nreturn argument0 * 2;';
    expect(await output(files)).toEqual(['42']);
  });

  test.each([
    ['2.3.0.529', [2, 3], 'saved by version 2.3.0.529'],
    ['2022.0.3.85', [2022, 9], 'long-term'],
    ['2024.1100.0.634', [2024, 11], 'a beta'],
    ['9.9.1.814', [2023, 8], 'a guess'],
  ])('saved by %s is run as %j', async (IDEVersion, version, evidence) => {
    const { game } = await load(yyp({}, { MetaData: { IDEVersion } }));
    expect(game).toMatchObject({ version, versionEvidence: [expect.stringContaining(evidence)] });
  });
});

test('a 2.0 project is numbered by its resource tree', async () => {
  const records = {
    second: { modelName: 'GMObject', name: 'obj_second', eventList: [{ eventtype: 0, enumb: 0 }] },
    first: { modelName: 'GMObject', name: 'obj_first' },
    rm: {
      modelName: 'GMRoom',
      name: 'rm',
      layers: [{ modelName: 'GMRInstanceLayer', instances: [{ objId: 'second', colour: { Value: 0xff0000ff } }] }],
    },
    tree: { modelName: 'GMFolder', isDefaultView: true, children: ['first', 'second', 'rm'] },
  };
  const resources = Object.entries(records).map(([Key, { modelName }]) => ({
    Key,
    Value: { resourcePath: `${Key}\\${Key}.yy`, resourceType: modelName },
  }));
  const { game } = await load({
    'old.yyp': { modelName: 'GMProject', resources },
    ...Object.fromEntries(Object.entries(records).map(([id, record]) => [`${id}/${id}.yy`, record])),
    'second/Create_0.gml':
      '/// @DnDAction : YoYo Games.Common.Execute_Code\nshow_debug_message(object_index + image_blend);',
    'options/main/inherited/options_main.inherited.yy': '1.0.0←a←b|{"option_game_speed": 45}←c|{"targets": 1}',
  });
  expect([play(game).output, game.general.gameSpeed]).toEqual([['256'], 45]);
});

describe('bad input', () => {
  test('every missing asset file is named', async () => {
    const files = yyp({
      rm: room([]),
      spr: { resourceType: 'GMSprite', width: 1, height: 1, frames: [{ name: 'f' }] },
    });
    delete files['assets/rm/rm.yy'];
    await expect(load(files)).rejects.toThrow(
      'game.yyp needs 2 files that are missing:\n  assets/rm/rm.yy\n  assets/spr/f.png',
    );
  });

  test('names the sprites that an official build would store otherwise', async () => {
    const soft = sprite([['#']], { edgeFiltering: true });
    const { warnings } = await load(
      yyp({ plain: sprite([['#']]), soft, too: soft, wide: sprite([['#'.repeat(5000)]]) }),
    );
    expect(warnings).toEqual([
      'approximate: sprite wide, halved to fit a texture page',
      'approximate: sprite soft and 1 more, whose edge filtering is not applied',
    ]);
  });

  test('missing included files and sounds are warnings', async () => {
    const IncludedFiles = ['here.txt', 'gone.txt'].map((name) => ({ name, filePath: 'datafiles' }));
    const files = yyp({ snd: { resourceType: 'GMSound', soundFile: 'snd.ogg', duration: 2.5 } }, { IncludedFiles });
    const { game, warnings, includedFiles } = await load({ ...files, 'datafiles/here.txt': 'text' });
    expect(warnings).toEqual([expect.stringContaining('datafiles/gone.txt'), expect.stringContaining('snd.ogg')]);
    expect(game.sounds[0].duration).toBe(2.5);
    expect(['HERE.txt', '../game.yyp'].map((path) => includedFiles.kind(path))).toEqual(['file', undefined]);
  });

  test.each([
    ['{\n"name": "rm"\n"x": 1}', 'assets/rm/rm.yy in game.yyp, line 3: not valid JSON: comma expected'],
    ['{\n<<<<<<< HEAD\n}', 'merge conflict'],
    ['version https://git-lfs.github.com/spec/v1\n', 'Git LFS pointer'],
    [{ name: 'rm' }, 'assets/rm/rm.yy in game.yyp has no valid resource type'],
    [{ resourceType: 'GMRoom', parentRoom: { name: 'rm' } }, 'inherits from itself'],
  ])('a broken file is named with its cause', async (content, message) => {
    await expect(load({ ...hello(), 'assets/rm/rm.yy': content })).rejects.toThrow(message);
  });

  test('a type of resource that gmrun does not know is reported', async () => {
    const { game } = await load(yyp({ a: { resourceType: 'GMHologram' }, b: { resourceType: 'GMNotes' } }));
    expect(game.unsupported).toEqual([{ topic: 'resource-type', subject: 'GMHologram' }]);
  });

  test('an object cannot be its own ancestor', async () => {
    const childOf = (name) => object('', { parentObjectId: { name } });
    await expect(load(yyp({ a: childOf('b'), b: childOf('a') }))).rejects.toThrow('the object a is its own ancestor');
  });

  test('a record with a wrong value anywhere loads or gives an InputError', async () => {
    const original = everythingFiles('2024.13');
    const leaves = (value) =>
      Object.entries(value).flatMap(([key, child]) => [
        [value, key],
        ...(child && typeof child === 'object' ? leaves(child) : []),
      ]);
    const places = Object.keys(original)
      .filter((path) => /\.yyp?$/.test(path))
      .flatMap((path) => leaves(original[path]));
    const failsCleanly = async ([holder, key], value) => {
      const before = holder[key];
      holder[key] = value;
      try {
        writeDataFile((await load(original)).game);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      } finally {
        holder[key] = before;
      }
    };
    const values = fc.constantFrom(null, -1, 0, 0.5, 2 ** 31 - 1, 'text', '__proto__', [], [null], {});
    await fc.assert(fc.asyncProperty(fc.constantFrom(...places), values, failsCleanly), { seed: 1, numRuns: 150 });
  });

  test('a syntax error names its file and line', async () => {
    await expect(load(yyp({ obj: object('\nx = (;') }))).rejects.toThrow('assets/obj/Create_0.gml:2');
  });
});
