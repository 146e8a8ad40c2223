import { describe, expect, test } from 'vitest';
import { printed } from '../support/play.ts';

/** `seen(v)` notes `v` in `global.log` and returns it. */
const scripts = { seen: 'global.log += string(argument0); return argument0' };
const modernScripts = { seen: 'function seen(v) { global.log += string(v); return v }' };

function said(text: string, version: string, copyOnWrite = false): string {
  const game = { version, options: { copyOnWrite }, scripts: /^(1|2\.[0-2])/.test(version) ? scripts : modernScripts };
  return printed(`global.log = "";\n${text}`, game).join(' ');
}

describe.each(['1.4.9999', '2.2.5', '2.3', '2022.9', '2024.14'])('in %s', (version) => {
  test.each([
    ['var s = 0; for (var i = 0; i < 9; i++) { if (i == 2) continue; if (i == 5) break; s += i } say(s)', '8'],
    ['var i = 0; do { i++; if (i < 3) continue; say(i) } until (i >= 4)', '3 4'],
    ['var i = 0; repeat (5) { i++; switch (i) { case 1: continue; case 2: break; default: exit } say(i) }', '2'],
    ['switch ("b") { default: say(0); case "a": say(1); break; case "b": say(2); case "c": say(3) }', '2 3'],
    ['repeat (0) say(1); repeat (-1) say(2); repeat (2) say(3)', '3 3'],
    ['n = 0; with (object_index) { other.n += 1; break } with (noone) n = 9; say(n)', '1'],
    ['a = 5; say(a++); say(++a); var me = id; say(me.a--); say(--me.a)', '5 7 7 5'],
    ['a[1] = 5; a[1] *= 2; say(a[1]++); var me = id; say(++me.a[1]); me.a[1] -= 2; say(a[1])', '10 12 10'],
    ['a[1, 2] = 5; a[1, 2] += 1; say(a[1, 2]++); say(a[1, 2])', '6 7'],
    ['max(seen(1), seen(2)); a = seen(3) + seen(4); b[seen(5)] = seen(6); say(global.log)', '213465'],
    ['a = seen(0) && seen(1) || seen(2) || seen(3); say(global.log)', '02'],
    ['globalvar shared; shared = 3; say(global.shared)', '3'],
    ['say(E.c); enum E { a, b = F.z * 2, c } enum F { y = 2, z }', '7'],
    ['a = 6; a &= 3; a |= 8; a ^= 1; a %= 7; a /= 2; say(a)', '2'],
  ])('%s', (text, expected) => {
    expect(said(text, version)).toBe(expected);
  });
});

describe.each(['2.3', '2022.9', '2024.14'])('with functions, in %s', (version) => {
  test.each([
    ['function f(a, b = a + 1) { return a * b } say(f(2)); say(f(2, 5))', '6 10'],
    ['function f() { return argument_count + argument[1] } say(f(1, 5, 1))', '8'],
    ['function f() { static n = 0; return ++n } f(); say(f())', '2'],
    ['function f() { repeat (2) switch (1) { case 1: with (self) return 4 } } say(f())', '4'],
    ['var v = 2; s = { v, w: v + 1, inner: { list: [v, 7] }, "q": -1 }; say(s.v + s.w + s.inner.list[1] + s.q)', '11'],
    ['n = 1; s = { n: 2, get: function () { return n }, outer: self.n }; say(s.get()); say(s.outer)', '2 1'],
    ['s = { a: seen(1), b: seen(2) }; say(global.log)', '21'],
    ['a = [[1, [2]]]; a[0][1][0] += 3; say(a[0][1][0]++); say(--a[0][1][0])', '5 5'],
    [
      `function A(v) constructor { n = v; static add = function (k) { n += k; return self } }
       function B(v) : A(v * 2) constructor { m = 1 }
       b = new B(2); say(b.add(1).add(2).n + b.m); say(new A(1).add(1).n)`,
      '8 2',
    ],
    ['a = undefined; say(a ?? undefined ?? 2); a ??= 3; a ??= 4; say(a); delete a; say(a)', '2 3 undefined'],
    ['a = 0; say(a ? 1 : a == 0 ? 2 : 3)', '2'],
    ['try { throw "x"; say(1) } catch (e) { say(e) } finally { say(2) } say(3)', 'x 2 3'],
    ['try { try { throw 1 } finally { say("f") } } catch (e) { say(e) }', 'f 1'],
    ['function f() { try { try { return 1 } finally { say(2) } } finally { say(3) } } say(f())', '2 3 1'],
    [
      'for (var i = 0; i < 5; i++) { try { if (i == 0) continue; if (i == 2) throw 0; say(i) } catch (e) { break } finally { say("f") } }',
      'f 1 f f',
    ],
    ['function f() { try { return 1 } catch (e) { say("stale") } } try { f(); throw 2 } catch (e) { say(e) }', '2'],
  ])('%s', (text, expected) => {
    expect(said(text, version)).toBe(expected);
  });
});

test('template strings nest, and take escapes', () => {
  expect(said('a = 2; say($"<{a + 1}\\t{$"{ { k: a }.k }"}>")', '2024.14')).toBe('<3\t2>');
});

test.each([
  ['2.3', false, '1'],
  ['2.3.7', false, '1'],
  ['2024.14', true, '1'],
  ['2024.14', false, '2'],
])('in %s with copy-on-write set to %s, a write through a second name leaves the first at %s', (version, on, first) => {
  expect(said('a = [1]; b = a; b[0] = 2; say(a[0])', version, on)).toBe(first);
});

test.each([
  ['2024.14', 'tools', '2'],
  ['2024.14', 'abs', 'own'],
  ['2022.9', 'tools', 'own'],
])('in %s, a function with the name of a builtin in the script %s gives %s', (version, script, result) => {
  const game = { version, scripts: { [script]: 'function abs(v) { return "own" }' } };
  expect(printed('say(abs(-2))', game)).toEqual([result]);
});

test('a line of a macro may end in several backslashes', () => {
  expect(printed('#macro BOTH say(1); \\\\\n say(2)\nBOTH')).toEqual(['1', '2']);
});

test.each([
  ['2.2.5', '1 2 1'],
  ['2024.14', '1 2 0'],
])('in %s, a name above its var', (version, expected) => {
  expect(said('a = 1; say(a); var a = a + 1; say(a); say(variable_instance_exists(id, "a"))', version)).toBe(expected);
});

test('drops what follows the backslash that continues a macro', () => {
  expect(said('#macro BOTH say(1);\\n\n  say(2);\nBOTH BOTH', '2024.14')).toBe('1 2 1 2');
});
