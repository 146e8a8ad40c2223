// Runs in the player's browser. The game runs in gmrun: this page sets its pace, sends input and shows its frames.
import { Controls } from './controls.ts';
import { type Answer, mostFrames, type Request } from './protocol.ts';

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const screen = element<HTMLCanvasElement>('screen');
const nameField = element<HTMLInputElement>('name');
const controls = new Controls(screen);
let state: Answer | undefined;
let isPlaying = false;
/** When the next frame is due. */
let due = 0;
let turn = Promise.resolve();

function say(message: string): void {
  element('message').textContent = message;
}

function setPlaying(playing: boolean): void {
  isPlaying = playing && !state?.ended;
  due = performance.now();
  element('play').textContent = isPlaying ? 'Pause' : 'Play';
}

function show(bytes: Uint8ClampedArray<ArrayBuffer>): void {
  const lineEnd = bytes.indexOf(10);
  const answer: Answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
  const { width, height, frame, room, marks, ended } = answer;
  state = answer;
  if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
  screen.getContext('2d')?.putImageData(new ImageData(bytes.subarray(lineEnd + 1), width, height), 0, 0);
  element('status').textContent = `frame ${frame}, ${room}`;
  element('marks').textContent = marks.length > 0 ? `Goldens: ${marks.join(', ')}` : '';
  if (!ended) return;
  setPlaying(false);
  say(`${ended}\nPress Finish to add the test.`);
}

/** Requests go one at a time, so that a mark is of the frame that the page shows. */
function ask(request: Request, onSuccess?: () => void): Promise<void> {
  turn = turn.then(async () => {
    try {
      const response = await fetch('game', { method: 'POST', body: JSON.stringify(request) });
      if (!response.ok) throw new Error(await response.text());
      show(new Uint8ClampedArray(await response.arrayBuffer()));
      onSuccess?.();
    } catch (error) {
      setPlaying(false);
      say(error instanceof TypeError ? 'gmrun has stopped. The recording so far is saved.' : (error as Error).message);
    }
  });
  return turn;
}

function play(frames: number): Promise<void> {
  return ask({ action: 'play', frames, input: controls.take(state?.hasGamepad === true) });
}

async function keepPace(): Promise<void> {
  const period = 1000 / (state?.speed ?? 60);
  const now = performance.now();
  if (isPlaying && now >= due) {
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
    ask({ action: 'mark', name: nameField.value.trim() }, () => {
      nameField.value = '';
      say(`Frame ${state?.frame} is the golden ${state?.marks.at(-1)}.`);
    });
  },
  finish(): void {
    setPlaying(false);
    ask({ action: 'finish' }, () => {
      for (const button of document.querySelectorAll('button')) button.disabled = true;
      say('The recording is saved. You can close this page.');
    });
  },
};

for (const [id, action] of Object.entries(actions)) {
  const button = element(id);
  button.addEventListener('click', () => {
    action();
    screen.focus();
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== button.title) return;
    event.preventDefault();
    button.click();
  };
  window.addEventListener('keydown', onKey, { capture: true });
}
window.addEventListener('gamepadconnected', () => {
  if (!state?.hasGamepad) say('To play with the gamepad, start gmrun record with --gamepad.');
});
screen.focus();
play(0).then(keepPace);
