import { gamepadAxes, keyOfCharacter } from './controls.ts';
import { expandLines, type Includer } from './expand.ts';
import type { InputEvent } from './input.ts';
import type { Action, Cue, Recording } from './recording.ts';
import { Words } from './words.ts';

/** Frames that a `wait` may take unless it says otherwise: ten minutes at 60 a second. */
export const defaultPatience = 36_000;

function input(...events: InputEvent[]): Action {
  return { kind: 'input', events };
}

/** Whatever goes down comes up on the next frame. */
function briefly(events: InputEvent[]): Action {
  const releases = events.flatMap((event) => ('down' in event ? [{ ...event, down: false }] : []));
  return { kind: 'input', events, releases };
}

function readWait(words: Words): Action {
  const subject = words.oneOf('room', 'instance', 'output', 'gml');
  if (subject === 'gml') {
    const [, name, within] = /^(.*?)(?:\swithin\s+(\d{1,9}))?$/is.exec(words.gml()) ?? [];
    return { kind: 'wait', condition: { subject, name: name.trimEnd() }, within: Number(within ?? defaultPatience) };
  }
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
    // No statement starts with a quote, so that form is free for GML of several lines.
    do: (words) => ({ kind: 'do', gml: words.next?.startsWith('"') ? words.text() : words.gml() }),
    assert: (words) => ({ kind: 'assert', gml: words.gml() }),
  }),
);

function readAction(words: Words): Action {
  const read = words.take(`a command (${[...commands.keys()].join(', ')})`, (word) => commands.get(word.toLowerCase()));
  const action = read(words);
  words.end();
  return action;
}

function readCue(words: Words): Cue {
  const isUntimed = words.next?.toLowerCase() === 'wait';
  const isRelative = isUntimed || words.next?.startsWith('+') === true;
  const time = isUntimed ? 0 : words.frames('a frame number, +N or wait');
  return { ...words.place, time, isRelative, action: readAction(words) };
}

/** Reads gmrun's own format. */
export function parseTextRecording(text: string, file?: string, include?: Includer): Recording {
  const cues: Cue[] = [];
  const captures = new Set<string>();
  // What the present frame is, where its step has already been played.
  let past: 'start' | 'wait' | undefined = 'start';
  for (const { text: content, ...place } of expandLines(text, file, include)) {
    const words = new Words(content, place);
    const cue = readCue(words);
    const { action } = cue;
    if (cue.time > 0) past = undefined;
    else if (!cue.isRelative) past = 'start';
    const [event] = action.kind === 'input' ? action.events : [];
    if (past === 'start' && event?.kind === 'answer') {
      cues.push({ ...cue, action: { kind: 'earlyAnswer', text: event.text } });
      continue;
    }
    if (action.kind === 'wait') past = 'wait';
    else if (past === 'start') words.fail('the first frame is 1');
    else if (past && (action.kind === 'input' || action.kind === 'do')) {
      words.fail(`${action.kind} after a wait needs +1 or more: that frame is over`);
    }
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
  return readAction(new Words(text, { line: 1 }));
}
