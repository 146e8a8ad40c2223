import { buttonEvent, gamepadAxes, keyOfCharacter } from './controls.ts';
import type { InputEvent } from './input.ts';
import { type Action, type Cue, lastPossibleFrame, type Recording, RecordingError } from './recording.ts';

/** Frames that a `wait` may take unless it says otherwise: ten minutes at 60 a second. */
export const defaultPatience = 36_000;

/** The words of one line, taken from the left. */
class Words {
  readonly line: number;
  private readonly words: string[];

  constructor(text: string, line: number) {
    const words: string[] = text.match(/"(?:[^"\\]|\\.)*"|#.*|[^\s#]+/g) ?? [];
    this.words = words.filter((word) => !word.startsWith('#'));
    this.line = line;
  }

  get next(): string | undefined {
    return this.words[0];
  }

  fail(problem: string): never {
    throw new RecordingError(`line ${this.line}: ${problem}`);
  }

  /** Takes a word, which `convert` turns down by returning undefined. */
  take<Value>(expected: string, convert: (word: string) => Value | undefined): Value {
    const word = this.words.shift();
    if (word === undefined) this.fail(`expected ${expected}, but the line ends`);
    return convert(word) ?? this.fail(`expected ${expected}, but found "${word.slice(0, 60)}"`);
  }

  oneOf<Word extends string>(...choices: Word[]): Word {
    return this.take(choices.join(' or '), (word) => choices.find((choice) => choice === word.toLowerCase()));
  }

  number(expected: string, fits: (value: number) => boolean = Number.isFinite): number {
    return this.take(expected, (word) => (/^[-+]?[\d.]/.test(word) && fits(Number(word)) ? Number(word) : undefined));
  }

  frames(expected: string): number {
    return this.number(expected, (value) => Number.isInteger(value) && value >= 0 && value <= lastPossibleFrame);
  }

  text(): string {
    return this.take('text in double quotes', (word) => {
      if (!/^".*"$/.test(word)) return undefined;
      try {
        return JSON.parse(word.replaceAll('\t', '\\t')) as string;
      } catch {
        return undefined;
      }
    });
  }

  button(down: boolean): InputEvent {
    const expected = 'a key or button such as enter, a, key221, mouse_left or gp_face1';
    return this.take(expected, (word) => buttonEvent(word.toLowerCase(), down));
  }

  move(): InputEvent {
    return { kind: 'mouseMove', x: this.number('an x position'), y: this.number('a y position') };
  }
}

function input(...events: InputEvent[]): Action {
  return { kind: 'input', events };
}

/** Whatever goes down comes up on the next frame. */
function briefly(events: InputEvent[]): Action {
  const releases = events.flatMap((event) => ('down' in event ? [{ ...event, down: false }] : []));
  return { kind: 'input', events, releases };
}

function readWait(words: Words): Action {
  const subject = words.oneOf('room', 'instance', 'output');
  const name = subject === 'output' ? words.text() : words.take('a name', (word) => word);
  if (name === '') words.fail('every message holds an empty text, so this would wait for nothing');
  const within = words.next && words.oneOf('within') ? words.frames('a number of frames') : defaultPatience;
  return { kind: 'wait', condition: { subject, name }, within };
}

/** A capture's name becomes part of a file's. */
export function isCaptureName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u.test(name);
}

const commands: ReadonlyMap<string, (words: Words) => Action> = new Map(
  Object.entries<(words: Words) => Action>({
    press: (words) => input(words.button(true)),
    release: (words) => input(words.button(false)),
    tap: (words) => briefly([words.button(true)]),
    move: (words) => input(words.move()),
    click: (words) => briefly([words.move(), { kind: 'mouseButton', button: 1, down: true }]),
    wheel: (words) => input({ kind: 'wheel', up: words.oneOf('up', 'down') === 'up' }),
    axis: (words) =>
      input({
        kind: 'gamepadAxis',
        axis: words.take('an axis such as gp_axislh', (word) => gamepadAxes.get(word.toLowerCase())),
        value: words.number('a number from -1 to 1', (value) => Math.abs(value) <= 1),
      }),
    type: (words) =>
      briefly([...words.text()].map((text) => ({ kind: 'key', key: keyOfCharacter(text), down: true, text }))),
    answer: (words) => input({ kind: 'answer', text: words.text() }),
    seed: (words) => input({ kind: 'seed', seed: words.number('a whole number', Number.isSafeInteger) }),
    capture: (words) => ({
      kind: 'capture',
      name: words.take('a name of letters, digits, "-", "_" and "."', (word) =>
        isCaptureName(word) ? word : undefined,
      ),
    }),
    wait: readWait,
  }),
);

function readAction(words: Words): Action {
  const read = words.take(`a command (${[...commands.keys()].join(', ')})`, (word) => commands.get(word.toLowerCase()));
  const action = read(words);
  if (words.next !== undefined) words.take('the end of the line', () => undefined);
  return action;
}

function readCue(words: Words): Cue {
  const isUntimed = words.next?.toLowerCase() === 'wait';
  const isRelative = isUntimed || words.next?.startsWith('+') === true;
  const time = isUntimed ? 0 : words.frames('a frame number, +N or wait');
  return { line: words.line, time, isRelative, action: readAction(words) };
}

/** Reads gmrun's own format. */
export function parseTextRecording(text: string): Recording {
  const cues: Cue[] = [];
  const captures = new Set<string>();
  // What the present frame is, where its step has already been played.
  let past: 'start' | 'wait' | undefined = 'start';
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const words = new Words(content, index + 1);
    if (words.next === undefined) continue;
    const cue = readCue(words);
    const { action } = cue;
    if (cue.time > 0) past = undefined;
    else if (!cue.isRelative) past = 'start';
    if (action.kind === 'wait') past = 'wait';
    else if (past === 'start') words.fail('the first frame is 1');
    else if (past && action.kind === 'input') words.fail('input after a wait needs +1 or more: that frame is over');
    if (action.kind === 'capture') {
      if (captures.has(action.name.toLowerCase())) words.fail(`there is already a capture named ${action.name}`);
      captures.add(action.name.toLowerCase());
    }
    cues.push(cue);
  }
  return cues;
}

/** One line without its time, such as `tap enter`. */
export function parseAction(text: string): Action {
  return readAction(new Words(text, 1));
}
