import { describe, expect, test } from 'vitest';
import { compiled, listing } from './compiled.ts';

const assets = new Map([
  ['obj', { kind: 'object', index: 3 }],
  ['door', { kind: 'instance', index: 100007 }],
] as const);

describe('instructions have the official shape of their version', () => {
  test.each([
    ['1.4.9999', 'a = b / 2', 'pushvar self.b; pushi.e 2; conv.i.d; div.d.v; pop.v.v self.a'],
    ['2024.14', 'a = room', 'pushbltn builtin.room; pop.v.v builtin.a'],
    ['2.3.1', 'a = room', 'pushbltn self.room; pop.v.v self.a'],
    ['2.2.5', 'a = self', 'pushvar self.id; pop.v.v self.a'],
    ['2.3', 'a = self', 'call @@This@@(0); pop.v.v self.a'],
    ['2.3', 'a = true', 'pushi.e 1; pop.v.i self.a'],
    ['2022.3', 'a = true', 'pushi.e 1; pop.v.b self.a'],
    ['2.0', 'enum E { a = 3, b } c = E.b', 'pushi.e 4; pop.v.i self.c'],
    ['2.3', 'enum E { a = 3, b } c = E.b', 'push.l 4; pop.v.l self.c'],
    ['2022.3', 'obj.x = door.y', 'pushvar (100007).y; pop.v.v object(3).x'],
    ['2023.8', 'obj.x = 1', 'pushi.e 1; pushref object 3; pushi.e -9; pop.v.i [stackTop]x'],
    ['1.4.9999', 'a = view_xview', 'pushi.e -1; push.l 0; conv.l.i; pushvar [array]view_xview; pop.v.v self.a'],
    [
      '1.4.9999',
      'a[1, 2] = 3',
      'pushi.e 3; pushi.e -1; pushi.e 1; chkindex; push.i 32000; mul.i.i; pushi.e 2; chkindex; add.i.i; pop.v.i [array]a',
    ],
    ['2022.3', 'a[1, 2] = b', 'pushvar self.b; pushi.e -1; pushi.e 1; pushvar [arrayPop]a; pushi.e 2; popaf'],
    ['2.3.1', 'a = []', 'pushi.e 0; setowner; call @@NewGMLArray@@(0); pop.v.v self.a'],
    ['2.2.5', 'a[@ i] = b', 'pushvar self.b; pushvar self.i; pushvar self.a; call array_set(3); popz.v'],
    [
      '2.2.5',
      'a = b.c++',
      'pushvar self.b; conv.v.i; dup.i 0; pushvar [stackTop]c; dup.v 0; popswap 5; push.e 1; add.i.v; pop.i.v [stackTop]c; pop.v.v self.a',
    ],
    ['2022.3', 'a.f(b)', 'pushvar self.a; pushvar self.b; dupswap.v 1 1; dup.v 0; pushvar stackTop.f; callv 1; popz.v'],
    ['2.2.5', 'with (obj) break', 'pushi.e 3; pushenv 12; b 20; popenv 8; b 24; dropenv'],
  ])('%s: %s', (version, text, expected) => {
    expect(listing(text, version, { assets })).toBe(expected);
  });

  test('without short-circuit evaluation both operands are worked out', () => {
    expect(listing('a = b && c', '1.4.9999', { options: { shortCircuit: false } })).toBe(
      'pushvar self.b; conv.v.b; pushvar self.c; conv.v.b; and.b.b; pop.v.b self.a',
    );
  });
});

describe('constants are folded', () => {
  test.each([
    ['1 + 2 * 3', 'pushi.e 7'],
    ['7 div 2 + 7 mod 4', 'pushi.e 6'],
    ['1 | 2 & 2', 'pushi.e 2'],
    ['1 << 31', 'push.l 2147483648'],
    ['$FF + 0x10 + 0b11 + 1_000', 'pushi.e 1274'],
    ['#FF8000', 'push.i 33023'],
    ['9007199254740993', 'push.l 9007199254740993'],
    ['ord("é") + c_red', 'pushi.e 488'],
    ['"a" + chr(98) + @\'\\n\' + "\\x41\\u00e9\\t"', 'push.s "ab\\\\nAé\\t"'],
    ['nameof(obj)', 'push.s "obj"'],
    ['AudioEffectType.Gain', 'push.l 2'],
  ])('%s', (text, expected) => {
    expect(listing(`a = ${text}`).split('; ').slice(0, -1)).toEqual([expected]);
  });

  test('a constant has the value of its version', () => {
    expect(listing('a = asset_script', '1.4.9999')).toContain('pushi.e 6');
    expect(listing('a = asset_script')).toContain('pushi.e 5');
  });
});

describe('the old tolerant syntax means the same as the strict', () => {
  test.each([
    ['if a = 1 then begin b := 2 end else c = 3', 'if (a == 1) { b = 2; } else { c = 3; }'],
    ['if a <> 1 and not b or c xor d e = 1', 'if (a != 1 && !b || c ^^ d) e = 1;'],
    ['a = \'x"\' + "\\"', "a = 'x\"\\'"],
    ['while a do a -= 1 /* never closed', 'while (a) a -= 1;'],
    ['for (i = 0 i < 3; i += 1;) {};;', 'for (i = 0; i < 3; i += 1) {}'],
    ['if (a) ++b\nc = d\n++e', 'if (a) { b++; } c = d; e++;'],
    ['\ufeffa = 1\r\nb = 2\rc = 3', 'a = 1; b = 2; c = 3;'],
  ])('%s', (loose, strict) => {
    expect(listing(loose, '1.4.9999')).toBe(listing(strict, '1.4.9999'));
  });
});

describe('macros', () => {
  test('the nearest configuration wins', () => {
    const text = 'a = M\n#macro Child:N 4\n#macro M 1 + \\\n N\n#macro Parent:N 3\n#macro N 2\n#macro Other:N 5';
    const valueIn = (configurations: string[]) => listing(text, '2024.14', { configurations }).split(';')[0];
    expect([[], ['Parent'], ['Child', 'Parent']].map(valueIn)).toEqual(['pushi.e 3', 'pushi.e 4', 'pushi.e 5']);
  });

  test('a macro is text, not a value', () => {
    expect(listing('a = M * 3', '1.4.9999', { macros: [{ name: 'M', value: '1 + 2' }] })).toContain('pushi.e 7');
  });

  test('an alias reaches a builtin that a macro has replaced', () => {
    expect(listing('#macro abs sign\n#macro real_abs abs\nabs(a); real_abs(a)')).toMatch(/call sign.*call abs/);
  });
});

describe('names', () => {
  test("a builtin of another version does not hide the game's own variable", () => {
    expect(listing('tf_point = 1; a = tf_point', '1.4.9999')).toContain('pushvar self.tf_point');
    expect(listing('string_split = a; string_split()', '2.3')).toContain('callv 0');
    expect(listing('string_split = a; string_split()')).toContain('call string_split(0)');
  });

  test("a game's script hides a builtin", () => {
    const script = {
      name: 'gml_GlobalScript_s',
      kind: 'script',
      pieces: [{ file: 's', text: 'function abs() {}' }],
    } as const;
    const game = compiled('abs(1)', '2024.8', { units: [script] });
    expect(game.code[0].block.instructions()).toContainEqual(expect.objectContaining({ name: 'gml_Script_abs' }));
    expect(game.scripts.map(({ name, code }) => [name, code])).toEqual([
      ['s', 1],
      ['gml_Script_abs', 2],
    ]);
    expect(game.globalInit).toEqual([1]);
  });

  test('names of JavaScript are ordinary', () => {
    expect(listing('__proto__ = constructor + toString', '2.3')).toBe(
      'pushvar self.constructor; pushvar self.toString; add.v.v; pop.v.v self.__proto__',
    );
  });
});

test('instructions know their line, and blocks their file', () => {
  const { block } = compiled('/*\n*/ a = 1\r\n\r\nif (b)\n  exit').code[0];
  expect(block.instructions().map(({ line }) => line)).toEqual([2, 2, 4, 4, 4, 5]);
  expect(block.sourceFile).toBe('a.gml');
});
