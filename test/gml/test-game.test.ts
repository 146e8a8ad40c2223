import { expect, test } from 'vitest';
import { testGame } from '../support/test-game.ts';

test('a test game links its events to their own code, past any functions', () => {
  const game = testGame({
    objects: { a: { create: 'function f() {}', alarm3: 'x = 1', collision: { b: 'x = 2' } }, b: { parent: 'a' } },
  });
  expect(game.objects[0]?.events.map(({ code }) => game.code[code]?.name)).toEqual([
    'gml_Object_a_Create_0',
    'gml_Object_a_Alarm_3',
    'gml_Object_a_Collision_1',
  ]);
  expect(game.objects[1]?.parent).toBe(0);
  expect(game.rooms[0]?.layers[0].content).toEqual({ kind: 'instances', instanceIds: [100001] });
});

test('a sprite stated as rows gets its pixels, box and mask', () => {
  const game = testGame({ sprites: { s: { rows: ['...', '.rb'], precise: true } } });
  expect(game.sprites[0]).toMatchObject({ width: 3, height: 2, bboxLeft: 1, bboxTop: 1, bboxRight: 2, bboxBottom: 1 });
  expect([...(game.sprites[0]?.masks[0].bits ?? [])]).toEqual([0, 0b01100000]);
  expect([...game.texturePages[0].decode().data.slice(16)]).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
});
