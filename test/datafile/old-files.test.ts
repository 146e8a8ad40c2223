import { expect, test } from 'vitest';
import { disassemble } from '../../src/datafile/index.ts';
import { read } from './games.ts';

const words = (...values) => Buffer.from(Int32Array.from(values).buffer);

function form(chunks) {
  const chunk = (id, body) => Buffer.concat([Buffer.from(id), words(body.length), body]);
  return chunk('FORM', Buffer.concat(Object.entries(chunks).map(([id, body]) => chunk(id, body))));
}

/** A 1.4 file with one code entry. Its names are the strings "hp" and "f", at 20 and 28. */
function oldFile(bytecode, ...instructions) {
  const general = Buffer.concat([words(bytecode << 8), Buffer.alloc(40), words(1, 0, 0, 1657)], 136);
  const strings = Buffer.concat([words(2), Buffer.from('hp\0\0'), words(1), Buffer.from('f\0\0\0')]);
  const head = { STRG: strings, GEN8: general, OPTN: Buffer.concat([words(0, 1)], 144) };
  const entry = form(head).length + 16;
  const code = words(1, entry, 28, instructions.length * 4, ...instructions);
  return form({ ...head, CODE: code, VARI: words(20, 1, entry + 8), FUNC: words(28, 1, entry + 28) });
}

const program = [0xc005ffff, 0xa0000000, 0xc00f0003, 0x15520000, 0xb9000004, 0xda020000, 0, 0x9f050000, 0x9e020000];

test('bytecode 14 decodes to the same instructions as later versions', async () => {
  const game = await read(oldFile(14, ...program));
  expect(game).toMatchObject({
    version: [1, 4, 1657],
    options: { interpolatePixels: true },
    general: { gameSpeed: 0 },
  });
  expect(disassemble(game.code[0]).map((line) => line.trim())).toEqual([
    '0  pushvar self.hp',
    '8  push.e 3',
    '12  cmp.i.v ge',
    '16  bf 32',
    '20  call f(0)',
    '28  popz.v',
    '32  exit',
  ]);
});

test('damaged code is reported when it is first used', async () => {
  const { code } = await read(oldFile(14, ...program.with(4, 0xb9000002)));
  expect(() => disassemble(code[0])).toThrow('data.win is damaged: f has a jump to no instruction at address 16');
});

test.each([
  ['is empty', Buffer.alloc(0)],
  ['is not a GameMaker data file', Buffer.from('hello')],
  ['is a Windows program or installer', Buffer.from('MZ\x90')],
  ['is a Git LFS pointer', Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['is cut off: it has 100 of its', oldFile(14, ...program).subarray(0, 100)],
  ['has bytecode version 12', oldFile(12, ...program)],
  ['is a YYC build', form({ GEN8: words(16 << 8), CODE: words() })],
  ['is an audio group', form({ AUDO: words(0) })],
])('a file that %s is refused', async (why, bytes) => {
  await expect(read(bytes)).rejects.toThrow(`data.win ${why}`);
});
