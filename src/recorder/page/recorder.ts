// Runs in the player's browser. The game runs in gmrun: this page sets its pace, sends input and shows its frames.
import { Controls } from './controls.ts';
import { type Action, type Answer, mostFrames, otherPageStatus } from './protocol.ts';
import {
  element,
  fitScreen,
  frameField,
  replyField,
  say,
  screen,
  showFrame,
  showMarks,
  showQuestion,
  timeline,
} from './view.ts';

const page = crypto.randomUUID();
const nameField = element<HTMLInputElement>('name');
const cover = element('cover');
const controls = new Controls(screen);
let state: Answer | undefined;
let isPlaying = false;
/** When the next frame is due. */
let due = 0;
let turn = Promise.resolve();

function setPlaying(playing: boolean): void {
  isPlaying = playing && !state?.ended;
  due = performance.now();
  element('play').textContent = isPlaying ? 'Pause' : 'Play';
}

function setInCharge(isInCharge: boolean): void {
  element<HTMLFieldSetElement>('tools').disabled = !isInCharge;
  element('stage').hidden = !isInCharge;
  element('join').hidden = isInCharge;
  if (!isInCharge) showQuestion(null);
}

function show(bytes: Uint8ClampedArray<ArrayBuffer>, { action }: Action): void {
  const lineEnd = bytes.indexOf(10);
  const answer: Answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  const before = state;
  state = answer;
  showFrame(answer, bytes.subarray(lineEnd + 1));
  if (`${[before?.marks, before?.markFrames]}` !== `${[answer.marks, answer.markFrames]}`)
    showMarks(answer, rewind, remove);
  if (action !== 'play' || !before?.question) showQuestion(answer.question);
  if (action === 'play' && before && before.frame < before.lastFrame) say(`Playing on from frame ${before.frame}.`);
  const next = answer.hasFailed
    ? 'Rewind to before the error to make a test. Finish saves the recording, and adds no test.'
    : 'Press Finish to add the test, or rewind.';
  const news = [
    ...answer.messages.map((text) => `The game says: ${text}`),
    ...(answer.ended ? [answer.ended, next] : []),
  ];
  if (news.length === 0) return;
  setPlaying(false);
  say(news.join('\n'));
}

/** Requests go one at a time, so that a mark is of the frame that the page shows. */
function ask(request: Action | (() => Action), onSuccess?: () => void): Promise<void> {
  turn = turn.then(async () => {
    try {
      const action = typeof request === 'function' ? request() : request;
      const response = await fetch('game', { method: 'POST', body: JSON.stringify({ ...action, page }) });
      if (response.status === otherPageStatus) setInCharge(false);
      if (!response.ok) throw new Error(await response.text());
      show(new Uint8ClampedArray(await response.arrayBuffer()), action);
      onSuccess?.();
    } catch (error) {
      setPlaying(false);
      say(
        error instanceof TypeError ? 'gmrun has stopped. The terminal says what was saved.' : (error as Error).message,
      );
    }
  });
  return turn;
}

/** The input is taken when its turn comes, since a rewind before it makes the controls start afresh. */
function play(frames: number): Promise<void> {
  return ask(() => ({ action: 'play', frames, input: controls.take(state?.hasGamepad === true) }));
}

function join(): Promise<void> {
  return ask({ action: 'join' }, () => {
    controls.reset();
    setInCharge(true);
    if (!state?.question) screen.focus();
  });
}

function rewind(frame: number): void {
  setPlaying(false);
  say(`Going to frame ${frame}…`);
  ask({ action: 'rewind', frame }, () => {
    controls.reset();
    if (!state || state.ended) return;
    const later =
      state.lastFrame > frame ? ` Play, Step or Finish drops all that follows, up to ${state.lastFrame}.` : '';
    say(`This is frame ${frame}.${later}`);
  });
}

function remove(name: string): void {
  ask({ action: 'remove', name }, () => say(`The golden ${name} is removed.`));
}

function reply(text: string): void {
  showQuestion(null);
  ask({ action: 'answer', text }, () => state?.question || screen.focus());
}

async function keepPace(): Promise<void> {
  const period = 1000 / (state?.speed ?? 60);
  const now = performance.now();
  if (!cover.hidden || state?.question) due = now;
  else if (isPlaying && now >= due) {
    const frames = Math.floor((now - due) / period) + 1;
    due += frames * period;
    await play(Math.min(frames, mostFrames));
  }
  requestAnimationFrame(keepPace);
}

const actions = {
  play: (): void => setPlaying(!isPlaying),
  step(): void {
    setPlaying(false);
    play(1);
  },
  mark(): void {
    const before = state?.marks;
    ask({ action: 'mark', name: nameField.value.trim() }, () => {
      nameField.value = '';
      say(`Frame ${state?.frame} is the golden ${state?.marks.findLast((name) => !before?.includes(name))}.`);
    });
  },
  rewind: (): void => rewind(Math.floor(Number(frameField.value))),
  finish(): void {
    setPlaying(false);
    ask({ action: 'finish' }, () => {
      element<HTMLFieldSetElement>('tools').disabled = true;
      showQuestion(null);
      cover.remove();
      say(`${state?.outcome}\nYou can close this page.`);
    });
  },
  join(): void {
    say('This tab has the controls.');
    join();
  },
};

function onKey(key: string, action: () => void): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.key !== key) return;
    event.preventDefault();
    if (!event.repeat || key === 'F9') action();
  };
  window.addEventListener('keydown', listener, { capture: true });
}

for (const [id, action] of Object.entries(actions)) {
  const button = element(id);
  // The game keeps the keyboard, and with it the keys that are held.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => {
    action();
    if (!state?.question) screen.focus();
  });
  if (button.title) onKey(button.title, () => button.click());
}
onKey('F6', () => (document.activeElement === screen ? element('play') : screen).focus());

screen.addEventListener('focus', () => {
  cover.hidden = true;
});
screen.addEventListener('blur', () => {
  cover.hidden = false;
});
// Otherwise the click that brings the window back would find the game in focus, and be recorded.
window.addEventListener('blur', () => screen.blur());
cover.addEventListener('click', () => screen.focus());

timeline.addEventListener('input', () => {
  frameField.value = timeline.value;
});
timeline.addEventListener('change', () => rewind(Number(timeline.value)));
frameField.addEventListener('keydown', ({ key }) => key === 'Enter' && element('rewind').click());
element('dialog').addEventListener('submit', (event) => {
  event.preventDefault();
  reply(replyField.value);
});
element('refuse').addEventListener('click', () => reply('no'));
window.addEventListener('resize', fitScreen);
window.addEventListener('gamepadconnected', ({ gamepad }) => {
  if (!state?.hasGamepad) say('To play with the gamepad, start gmrun record with --gamepad.');
  else if (gamepad.mapping !== 'standard')
    say('The browser does not know this gamepad, so its buttons may be mixed up.');
});
join().then(keepPace);
