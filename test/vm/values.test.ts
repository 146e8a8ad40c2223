import { describe } from 'vitest';
import { failsEach, printsEach } from '../support/cases.ts';

describe('numbers', () => {
  printsEach([
    ['a = 1.000001; say(a == 1); say(a > 1); say(a <= 1); math_set_epsilon(0); say(a > 1)', '1 0 1 1'],
    ['a = infinity; say(a == a); say(a >= a); a = NaN; say(a == a); say(a != a)', '1 1 0 1'],
    ['a = 0.5; say(a ? "y" : "n"); a = 0.51; say(a ? "y" : "n"); a = -1; say(a ? "y" : "n")', 'n y n'],
    ['a = -7; b = 7.5; say(a mod 3); say(b mod 2); say(a div 2); say(b div 1.5)', '-1 1.50 -3 7'],
    ['say(0.125); say(2.675); say(-0.001); say(power(2, 40)); say(1 / 0)', '0.12 2.67 -0.00 1099511627776 inf'],
    [
      'a = int64("9007199254740993"); say(a + 2); say(typeof(a + 2)); say(typeof(a + 0.5))',
      '9007199254740995 int64 number',
    ],
    ['a = int64(7); b = int64(2); say(a / b); say(a * int64("2305843009213693952"))', '3 -2305843009213693952'],
    [
      'a = 1; say(a << 40); say((a << 40) >> 39); say(typeof(a | 2)); a = -1; say(a & 4294967295)',
      '1099511627776 2 int64 4294967295',
    ],
    ['a = "2"; say(a == 2); say(a < 10); say(a < "10"); say(3 * a)', '1 1 0 222'],
    ['a = true; say(typeof(a)); say(a + a)', 'bool 2'],
  ]);
  printsEach([['say(0.125); a = "2"; say(a == 2); say(is_real(a == 2))', '0.13 0 1']], { version: '1.4.1763' });
  failsEach([
    ['a = "a"; b = a + 1', 'cannot apply + to a value of type string'],
    ['a = undefined; b = "a" + a', 'type string and one of type undefined'],
    ['a = 0; b = 1 mod a', 'divide by zero'],
    ['a = undefined; b = a * 2', 'type undefined'],
  ]);
});

describe('arrays', () => {
  printsEach([
    ['a[2] = 5; say(a); b = a; b[0] = 1; say(a[0])', '[ 0,0,5 ] 1'],
    ['a[1][2] = "x"; a[1][0] += 2; say(a[1][0]++); say(a)', '2 [ 0,[ 3,0,"x" ] ]'],
    ['a = [0]; a[0] = a; say(a)', '[ "Warning: recursive array found" ]'],
    ['l = ds_list_create(); l[| 0] = 1; i = 0; l[| i++] += 4; say(l[| 0]++); say(++l[| 0]); say(i)', '5 7 1'],
    ['m = ds_map_create(); m[? "k"] = 2; m[? "k"] *= 3; say(m[? "k"]--); say(m[? "k"])', '6 5'],
    ['s = {}; s[$ "k"] = [1]; s[$ "k"][0] += 2; say(s.k[0])', '3'],
  ]);
  const scripts = { set: 'argument0[0] = 9;', poke: 'var a = argument0; a[@ 0] = 9;' };
  printsEach(
    [
      ['a[0] = 1; b = a; b[0] = 2; say(a[0]); c = a; a[0] = 3; say(c[0])', '1 3'],
      ['a[0] = 1; set(a); say(a[0]); poke(a); say(a[0])', '1 9'],
      ['a[2, 3] = 7; say(array_height_2d(a)); say(array_length_2d(a, 2)); say(a[2, 3]); say(a[2, 0])', '3 4 7 0'],
    ],
    { version: '1.4.1763', scripts },
  );
  printsEach([['function f(v) { v[0] = 9 } a = [1]; f(a); say(a[0]); b = a; b[@ 0] = 2; say(a[0])', '1 2']], {
    version: '2.3.7',
  });
  failsEach([
    ['a = [1]; b = a[1]', 'index 1 is out of range for a, whose length is 1'],
    ['a = [1]; i = -1; a[i] = 0', 'negative'],
    ['a = 5; b = a[0]', 'not an array'],
    ['a[100000000] = 1', 'past the limit'],
  ]);
});

describe('structs', () => {
  const shapes = `function A() constructor { static who = function() { return "a" }; static n = 0; n++; first = who() }
    function B() : A() constructor { static who = function() { return "b" } }`;
  printsEach([
    [`${shapes} repeat (2) { s = new B(); say(s.first + s.who()); say(s.n) }`, 'ab 1 ab 2'],
    [
      `${shapes} s = new B(); say(is_instanceof(s, A)); say(is_instanceof(new A(), B)); say(struct_get_names(s))`,
      '1 0 [ "first" ]',
    ],
    ['s = { x: 1, score: 2 }; s.x += 1; s.score += 1; say(s); say(x); say(score)', '{ x : 2, score : 3 } 0 0'],
    ['s = { v: 1, f: function() { return v } }; g = s.f; v = 2; say(g()); say(method(self, g)())', '1 2'],
    ['s = { toString: function() { return "me" } }; say(s)', 'me'],
    ['s = {}; s.__proto__ = 1; s[$ "toString()"] = 2; say(s.__proto__); say(struct_exists({}, "valueOf"))', '1 0'],
    ['s = { a: undefined }; say(s.a); say(s[$ "b"] ?? "none")', 'undefined none'],
    ['function f() { return argument_count * 10 + argument[argument_count - 1] } say(f(1, 2, 3))', '33'],
    ['f = abs; say(f(-2)); say(script_execute(max, 1, 4))', '2 4'],
  ]);
  failsEach([
    ['s = {}; a = s.b', 'variable struct.b was read before it was set'],
    ['a = nothing', 'variable obj_test.nothing was read before it was set'],
    ['a = noone; b = a.x', 'the instance is noone'],
    ['a = "f"; a()', 'expected a function'],
  ]);
  printsEach([['a = noone; say(a.x)', '0']], { version: '1.4.1344' });
});
