import type { Answer, Dialog, Status } from './protocol.ts';

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const screen = element<HTMLCanvasElement>('screen');
export const frameField = element<HTMLInputElement>('frame');
export const timeline = element<HTMLInputElement>('timeline');
export const replyField = element<HTMLInputElement>('reply');
const margin = 12;
/** CSS pixels that the tools above the game take. */
const toolsHeight = 180;

export function say(message: string): void {
  element('message').textContent = message;
}

/** Gives each of the game's pixels a whole number of the screen's, unless there is no room for even one. */
export function fitScreen(): void {
  const { width, height } = screen;
  const room = Math.min((innerWidth - 2 * margin) / width, Math.max(innerHeight - toolsHeight, 100) / height);
  const most = room * devicePixelRatio;
  const scale = most < 1 ? most : Math.min(Math.floor(most), Math.max(1, Math.round(devicePixelRatio)));
  screen.style.width = `${(width * scale) / devicePixelRatio}px`;
  screen.style.height = `${(height * scale) / devicePixelRatio}px`;
}

export function showFrame(answer: Answer, pixels: Uint8ClampedArray<ArrayBuffer>): void {
  const { width, height, frame, lastFrame, room } = answer;
  if (screen.width !== width || screen.height !== height) Object.assign(screen, { width, height });
  fitScreen();
  screen.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
  element('status').textContent = `frame ${frame}${frame < lastFrame ? ` of ${lastFrame}` : ''}, ${room}`;
  for (const field of [timeline, frameField]) Object.assign(field, { max: lastFrame, value: frame });
}

function button(text: string, label: string, action: () => void): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { textContent: text, ariaLabel: label, onclick: action });
}

export function showMarks(status: Status, rewind: (frame: number) => void, remove: (name: string) => void): void {
  const items = status.marks.map((name, at) => {
    const frame = status.markFrames[at];
    const item = document.createElement('li');
    item.append(
      button(`${name} (${frame})`, `Go to ${name}`, () => rewind(frame)),
      button('×', `Remove ${name}`, () => remove(name)),
    );
    return item;
  });
  element('marks').replaceChildren(...items);
}

export function showQuestion(question: Dialog | null): void {
  element('dialog').hidden = !question;
  if (!question) return;
  const isText = question.kind === 'text';
  element('prompt').textContent = question.prompt;
  Object.assign(replyField, { hidden: !isText, value: question.fallback });
  element('accept').textContent = isText ? 'OK' : 'Yes';
  element('refuse').hidden = isText;
  // Not a button or the field: a key that is still down from play would answer.
  element('prompt').tabIndex = -1;
  element('prompt').focus();
}
