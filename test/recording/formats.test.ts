import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJsonRecording } from '../../src/recording/json-format.ts';
import { RecordingError } from '../../src/recording/recording.ts';
import { Schedule } from '../../src/recording/schedule.ts';
import { parseTextRecording } from '../../src/recording/text-format.ts';
import { RecordingWriter } from '../../src/recording/writer.ts';

const key = (code, down) => ({ kind: 'key', key: code, down });

/** Events and capture names by frame. */
function timeline(recording, frames, holds = (_frame, _condition) => false) {
  const schedule = new Schedule(recording);
  const found = {};
  schedule.settleWaits(0, (condition) => holds(0, condition));
  for (let frame = 1; frame <= frames; frame++) {
    const input = schedule.inputFor(frame);
    const missed = schedule.settleWaits(frame, (condition) => holds(frame, condition));
    const all = [...input, ...schedule.capturesAt(frame), ...(missed ? ['missed'] : [])];
    if (all.length > 0) found[frame] = all;
    if (missed) break;
  }
  return found;
}

const played = (text, holds?) => timeline(parseTextRecording(text), 200, holds);

describe('the text format', () => {
  it('counts from the line before, and releases a tap on the next frame', () => {
    expect(played('30 tap enter # go\n\n60 press right\n+45 release right')).toEqual({
      30: [key(13, true)],
      31: [key(13, false)],
      60: [key(39, true)],
      105: [key(39, false)],
    });
  });

  it('releases one tap before it presses the next', () => {
    expect(played('2 tap a\n1 tap a')[2]).toEqual([key(65, false), key(65, true)]);
  });

  it('reads the mouse, the gamepad, text, seeds and answers', () => {
    const text =
      '1 click 3 4\n1 wheel up\n1 press gp_face2\n1 axis gp_axislv -1\n1 seed 7\n1 answer "a # \\"b\\""\n1 type "é!"';
    expect(played(text)[1]).toEqual([
      { kind: 'mouseMove', x: 3, y: 4 },
      { kind: 'mouseButton', button: 1, down: true },
      { kind: 'wheel', up: true },
      { kind: 'gamepadButton', button: 32770, down: true },
      { kind: 'gamepadAxis', axis: 32786, value: -1 },
      { kind: 'seed', seed: 7 },
      { kind: 'answer', text: 'a # "b"' },
      { ...key(0, true), text: 'é' },
      { ...key(49, true), text: '!' },
    ]);
  });

  it('takes tabs, CRLF, other letter case and unsorted frames', () => {
    expect(played('\t9\tTAP  Vk_Enter\r\n\r\n3 Press KEY221\r\n')).toEqual(played('3 press key221\n9 tap enter'));
  });

  it('counts from the frame on which a wait comes true', () => {
    const text = '5 press a\nwait room b\n+0 capture there\n+2 release a\n7 capture fixed';
    expect(played(text, (frame) => frame < 3 || frame >= 40)).toEqual({
      5: [key(65, true)],
      7: ['fixed'],
      40: ['there'],
      42: [key(65, false)],
    });
  });

  it('misses a wait once its frames are over', () => {
    expect(played('10 capture a\nwait instance b within 5')).toEqual({ 10: ['a'], 15: ['missed'] });
    expect(played('10 capture a\nwait instance b within 5', (frame) => frame === 15)).toEqual({ 10: ['a'] });
  });

  it.each([
    ['1 tap a\n2 tap entre', /line 2: expected a key .* "entre"/],
    ['1 jump', /expected a command/],
    ['tap a', /expected a frame number/],
    ['0 tap a', /first frame is 1/],
    ['1.5 tap a', /frame number/],
    ['1 tap a b', /end of the line/],
    ['1 tap key256', /expected a key/],
    ['1 type "open', /double quotes/],
    ['1 capture ../up', /expected a name/],
    ['1 capture a\n2 capture A', /already a capture/],
    ['wait room a\n+0 tap a', /needs \+1/],
    ['1 axis gp_axislh 2', /from -1 to 1/],
  ])('refuses %j', (text, message) => expect(() => parseTextRecording(text)).toThrow(message));

  it('reads or refuses any mixture of its words', () => {
    const word = fc.constantFrom(
      ...'1 +0 +3 -1 1e99 tap wait room output within capture type " "\\q" a # \n \n __proto__'.split(' '),
    );
    const check = (words) => {
      try {
        played(words.join(' '), () => true);
      } catch (error) {
        expect(error).toBeInstanceOf(RecordingError);
      }
    };
    fc.assert(fc.property(fc.array(word), check), { seed: 1, numRuns: 2000 });
  });

  it('reads back what the writer wrote', () => {
    const event = fc.oneof(
      fc.record({ kind: fc.constant('key'), key: fc.nat(255), down: fc.boolean() }),
      fc.record({
        kind: fc.constant('gamepadButton'),
        button: fc.integer({ min: 32769, max: 32784 }),
        down: fc.boolean(),
      }),
      fc.record({ kind: fc.constant('mouseMove'), x: fc.integer(), y: fc.integer() }),
      fc.record({ kind: fc.constant('answer'), text: fc.string({ unit: 'binary' }) }),
    );
    const check = (frames) => {
      const writer = new RecordingWriter();
      for (const [at, events] of frames.entries()) {
        for (const one of events) writer.input(at + 1, one);
        if (at === 2) writer.room(3, 'rm');
      }
      const expected = frames.flatMap((events, at) => (events.length > 0 ? [[at + 1, events]] : []));
      expect(played(writer.text, (frame) => frame >= 3)).toEqual(Object.fromEntries(expected));
    };
    fc.assert(fc.property(fc.array(fc.array(event, { maxLength: 2 })), check), { seed: 1 });
  });
});

describe("Butterscotch's format", () => {
  it('gives entry k to frame k + 1, presses first', () => {
    const recording = readJsonRecording({ 13: { keysReleased: [90], keysPressed: [90] }, 0: { keysPressed: [32] } });
    expect(timeline(recording, 20)).toEqual({ 1: [key(32, true)], 14: [key(90, true), key(90, false)] });
  });

  it.each([
    [[], /expected an object/],
    [{ first: {} }, /frame number/],
    [{ 1: null }, /entry "1": expected an object/],
    [{ 1: { keysPresed: [] } }, /unknown field "keysPresed"/],
    [{ 1: { keysPressed: ['z'] } }, /not a key code/],
  ])('refuses %j', (root, message) => expect(() => readJsonRecording(root)).toThrow(message));
});
