import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../src/runner/settings.ts';
import { failsEach, printsEach } from '../support/cases.ts';
import { play, printed } from '../support/play.ts';

describe('exceptions', () => {
  printsEach([
    ['try { throw 5 } catch (e) { say(e) } finally { say("f") } say("on")', '5 f on'],
    ['try { a = missing } catch (e) { say(e.script); say(e.line) }', 'gml_Object_obj_test_Create_0 1'],
    ['try { try { throw { n: 1 } } finally { say("inner") } } catch (e) { say(e.n) }', 'inner 1'],
    ['v = 1; try { with ({ v: 2 }) throw 0 } catch (e) { say(v) }', '1'],
    ['for (var i = 0; i < 3; i++) { try { if (i == 1) continue; say(i) } catch (e) {} }', '0 2'],
    ['function f() { throw 1 } repeat (5000) try { f() } catch (e) {} say("depth is restored")', 'depth is restored'],
    ['try { no_such_function_at_all = 1; no_such_function_at_all() } catch (e) { say("caught") }', 'caught'],
  ]);

  test('an uncaught error carries the GML stack, innermost first', () => {
    const game = { scripts: { s: 'function inner() {\n\nreturn abs([]) }' }, objects: { o: { step: '\ninner()' } } };
    const { run, advance } = play(game, { frames: 0 });
    const failure = (() => {
      try {
        return advance();
      } catch (error) {
        return error;
      }
    })();
    expect(run.vm.stacks.of(failure as Error)).toEqual([
      { code: 'gml_Script_inner', file: expect.stringContaining('s.gml'), line: 3, calling: 'abs' },
      { code: 'gml_Object_o_Step_0', file: 'objects/o/Step_0.gml', line: 2 },
    ]);
  });
});

describe('budgets cannot be caught', () => {
  const limits = { ...defaultSettings.limits, stepsPerFrame: 1e6, instances: 100 };
  failsEach(
    [
      ['try { while (true) {} } catch (e) {}', 'endless loop'],
      ['function f() { f() } try { f() } catch (e) {}', 'endless recursion'],
      ['function f() { array_foreach([0], f) } f()', 'endless recursion'],
      ['event_perform(ev_create, 0)', 'endless recursion'],
      ['instance_create_depth(0, 0, 0, obj_test)', 'more than 100 instances'],
    ],
    {},
    { limits },
  );
});

describe('unknown functions', () => {
  const code = 'say(debug_input_save()); say(debug_input_save())';
  test('fail, and are reported', () => {
    expect(() => printed(code)).toThrow('debug_input_save is unknown to gmrun');
  });
  test('warn once when allowed', () => {
    const { output, notices } = play({ objects: { o: { create: code } } }, { allowUnknown: true });
    expect([output, notices]).toEqual([['undefined', 'undefined'], ['unknown: debug_input_save']]);
  });
  test('take a stub', () => {
    expect(printed(code, {}, { stubFor: () => ({ value: 3 }) })).toEqual(['3', '3']);
  });
});

test('a script wins over the builtin of its name', () => {
  const game = { version: '2.2.2', scripts: { instance_create: 'return 7' } };
  expect(printed('say(instance_create(0, 0, 0))', game)).toEqual(['7']);
});

test('a switch with hundreds of cases translates', () => {
  const cases = Array.from({ length: 600 }, (_, at) => `case ${at}: say(${at * 2}); break;`).join(' ');
  expect(printed(`n = 421; switch (n) { ${cases} }`)).toEqual(['842']);
});

/** The same random nest of statements in GML and in JavaScript. */
const programs = fc.letrec<{ statement: [string, string]; block: [string, string] }>((tie) => ({
  block: fc
    .array(tie('statement'), { minLength: 1, maxLength: 3 })
    .map((parts) => [0, 1].map((side) => `{ ${parts.map((part) => part[side]).join(' ')} }`) as [string, string]),
  statement: fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    fc
      .integer({ min: 1, max: 9 })
      .map((step): [string, string] => [`n = (n * 3 + ${step}) % 1009;`, `n = (n * 3 + ${step}) % 1009;`]),
    fc
      .constantFrom('break', 'continue')
      .map((jump): [string, string] => [`if (n % 3 == 0) ${jump};`, `if (n % 3 == 0) ${jump};`]),
    fc
      .tuple(tie('block'), tie('block'))
      .map(([a, b]) => [0, 1].map((side) => `if (n % 2 == 0) ${a[side]} else ${b[side]}`) as [string, string]),
    tie('block').map(([gml, js]): [string, string] => [`repeat (2) ${gml}`, `for (const _ of [0, 1]) ${js}`]),
    tie('block').map(([gml, js]): [string, string] => [`with (self) ${gml}`, `for (const _ of [0]) ${js}`]),
    tie('block').map(([gml, js]): [string, string] => [`do ${gml} until (true);`, `do ${js} while (false);`]),
    fc
      .tuple(tie('block'), tie('block'))
      .map(
        ([a, b]) =>
          [0, 1].map((side) => `switch (n % 3) { case 0: ${a[side]} case 1: ${b[side]} }`) as [string, string],
      ),
  ),
}));

test.each(['1.4.1763', '2024.14'])('random control flow agrees with JavaScript in %s', (version) => {
  fc.assert(
    fc.property(programs.block, ([gml, js]) => {
      const expected = new Function(`let n = 1; for (const _ of [0, 1, 2]) ${js} return String(n)`)();
      expect(printed(`n = 1; repeat (3) ${gml} say(n)`, { version })).toEqual([expected]);
    }),
    { seed: 2, numRuns: 60 },
  );
});
