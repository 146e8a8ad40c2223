// The pictures of one failure: marks on what differs, a slider, and a zoom.

import { add } from './dom.ts';
import { type Region, regionsOf } from './regions.ts';

const zoomPixels = 15;
const zoomScale = 10;
const arrows: Record<string, readonly number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function addSlider(parent: Element, expected: HTMLImageElement, actual: HTMLImageElement): void {
  const figure = add(parent, 'figure', { className: 'slider' });
  add(figure, 'figcaption', { textContent: 'expected | actual' });
  const stack = add(figure, 'div');
  add(stack, 'img', { src: expected.src, alt: 'expected' });
  const top = add(stack, 'img', { src: actual.src, alt: 'actual' });
  const range = add(figure, 'input', { type: 'range', ariaLabel: 'Where the actual picture starts' });
  const slide = (): void => top.style.setProperty('clip-path', `inset(0 0 0 ${range.value}%)`);
  range.addEventListener('input', slide);
  slide();
}

/** Returns a function that shows the pixels around a point of the picture. */
function addLens(parent: Element, picture: HTMLImageElement): (x: number, y: number) => void {
  const figure = add(parent, 'figure');
  const caption = add(figure, 'figcaption');
  const side = zoomPixels * zoomScale;
  const context = add(figure, 'canvas', { width: side, height: side }).getContext('2d', { willReadFrequently: true });
  const reach = (zoomPixels - 1) / 2;
  return (x, y) => {
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.clearRect(0, 0, side, side);
    context.drawImage(picture, x - reach, y - reach, zoomPixels, zoomPixels, 0, 0, side, side);
    const colour = context.getImageData(side / 2, side / 2, 1, 1).data;
    caption.textContent = `${picture.alt} ${x},${y}: ${colour.join(' ')}`;
    context.strokeStyle = 'magenta';
    context.strokeRect(reach * zoomScale - 0.5, reach * zoomScale - 0.5, zoomScale + 1, zoomScale + 1);
  };
}

function addMarks(picture: HTMLImageElement, regions: readonly Region[]): HTMLElement[] {
  const across = (x: number): string => `${(100 * x) / picture.naturalWidth}%`;
  const down = (y: number): string => `${(100 * y) / picture.naturalHeight}%`;
  return regions.map(({ left, top, right, bottom }) => {
    const mark = add(picture.parentElement ?? picture, 'span', { className: 'mark' });
    Object.assign(mark.style, {
      left: across(left),
      top: down(top),
      width: across(right - left),
      height: down(bottom - top),
    });
    return mark;
  });
}

function addToggle(parent: Element, textContent: string, changed: (isOn: boolean) => void): (isOn: boolean) => void {
  const button = add(parent, 'button', { type: 'button', textContent, ariaPressed: 'false' });
  const set = (isOn: boolean): void => {
    button.ariaPressed = String(isOn);
    changed(isOn);
  };
  button.addEventListener('click', () => set(button.ariaPressed !== 'true'));
  return set;
}

export async function addViewer(failure: HTMLElement): Promise<void> {
  const pictures = [...failure.querySelectorAll('img')];
  await Promise.all(pictures.map((picture) => picture.decode()));
  const [expected, actual, diff] = ['expected', 'actual', 'diff'].map((role) =>
    pictures.find(({ alt }) => alt === role),
  );
  const figures = failure.querySelector('.figures') ?? failure;
  if (expected && actual) addSlider(figures, expected, actual);
  const regions = diff ? regionsOf(diff) : [];
  const marks = pictures.map((picture) => addMarks(picture, regions));
  const controls = add(failure, 'div', { className: 'controls' });
  const zoom = add(failure, 'div', {
    className: 'zoom',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Zoom; the arrow keys move it',
  });
  figures.before(controls, zoom);
  const lenses = pictures.map((picture) => addLens(zoom, picture));
  let [x, y, current, isPinned] = [0, 0, 0, false];
  const show = (across: number, down: number): void => {
    [x, y] = [Math.floor(across), Math.floor(down)];
    for (const lens of lenses) lens(x, y);
  };
  const place = add(controls, 'span', { role: 'status' });
  const step = (by: number): void => {
    current = (current + by + regions.length) % regions.length;
    place.textContent = `Region ${current + 1} of ${regions.length}`;
    for (const [at, mark] of marks.flatMap((own) => [...own.entries()]))
      mark.classList.toggle('current', at === current);
    show(regions[current].x, regions[current].y);
  };
  for (const [textContent, by] of regions.length > 0
    ? ([
        ['Previous region', -1],
        ['Next region', 1],
      ] as const)
    : [])
    add(controls, 'button', { type: 'button', textContent }).addEventListener('click', () => step(by));
  const pin = addToggle(controls, 'Pin the zoom', (isOn) => (isPinned = isOn));
  addToggle(controls, 'Full size', (isOn) => {
    failure.classList.toggle('full', isOn);
    if (isOn) marks.at(-1)?.[current]?.scrollIntoView({ block: 'center', inline: 'center' });
  });
  const point = ({ target, offsetX, offsetY, type }: MouseEvent): void => {
    if (!(target instanceof HTMLImageElement) || (isPinned && type !== 'click')) return;
    const scale = target.naturalWidth / target.clientWidth;
    show(offsetX * scale, offsetY * scale);
    if (type === 'click') pin(true);
  };
  failure.addEventListener('pointermove', point);
  failure.addEventListener('click', point);
  zoom.addEventListener('keydown', (event) => {
    const move = arrows[event.key];
    if (!move) return;
    event.preventDefault();
    show(x + move[0], y + move[1]);
  });
  if (regions.length > 0) step(0);
  else show(0, 0);
}
