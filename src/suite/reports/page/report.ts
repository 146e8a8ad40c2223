// Runs in the HTML report: the filter, and for each failure a slider and a pixel zoom.
export {};

const zoomPixels = 15;
const zoomScale = 10;

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function setUpFilter(): void {
  const [filter, status] = document.querySelectorAll<HTMLInputElement>('#filter, #status');
  document.querySelector('header')?.addEventListener('input', () => {
    for (const test of document.querySelectorAll<HTMLElement>('.test')) {
      const name = test.querySelector('.name')?.textContent.toLowerCase() ?? '';
      test.hidden = !name.includes(filter.value.toLowerCase()) || ![test.dataset.status, ''].includes(status.value);
    }
  });
}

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

function addZoom(failure: HTMLElement, pictures: readonly HTMLImageElement[]): void {
  const zoom = add(failure, 'div', { className: 'zoom' });
  const lenses = pictures.map((picture) => addLens(zoom, picture));
  const show = (x: number, y: number): void => {
    for (const lens of lenses) lens(Math.floor(x), Math.floor(y));
  };
  failure.addEventListener('pointermove', ({ target, offsetX, offsetY }) => {
    if (!(target instanceof HTMLImageElement)) return;
    const scale = target.naturalWidth / target.clientWidth;
    show(offsetX * scale, offsetY * scale);
  });
  const bounds = /within (\d+)x(\d+) at (\d+),(\d+)/.exec(failure.querySelector('pre')?.textContent ?? '');
  const [width, height, x, y] = bounds?.slice(1).map(Number) ?? [0, 0, 0, 0];
  Promise.all(pictures.map((picture) => picture.decode())).then(() => show(x + width / 2, y + height / 2));
}

setUpFilter();
for (const failure of document.querySelectorAll<HTMLElement>('.failure:has(img)')) {
  const pictures = [...failure.querySelectorAll('img')];
  const [expected, actual] = ['expected', 'actual'].map((role) => pictures.find(({ alt }) => alt === role));
  if (expected && actual) addSlider(failure.querySelector('.figures') ?? failure, expected, actual);
  addZoom(failure, pictures);
}
