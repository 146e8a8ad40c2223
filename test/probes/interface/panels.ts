// The parts of UI layers, for probes.

export const points = (value) => ({ unit: 1, value });
export const percent = (value) => ({ unit: 2, value });

const look = { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, colour: 0xffffff, alpha: 1 };
const fitOf = (fit) => ({
  anchor: 0,
  stretchesWidth: false,
  stretchesHeight: false,
  tilesAcross: false,
  tilesDown: false,
  keepsAspect: false,
  ...fit,
});
export const stretched = { stretchesWidth: true, stretchesHeight: true };

export const panel = (name, style, ...children) => ({ kind: 'panel', name, visible: true, style, children });
export const box = (name, width, height, ...children) =>
  panel(name, { width: points(width), height: points(height) }, ...children);
export const layer = (name, space, style, ...children) => ({ space, root: panel(name, style, ...children) });

export const instance = (id, object, fit = {}, more = {}) => ({
  kind: 'instance',
  fit: fitOf(fit),
  placed: { ...look, id, object, creationCode: -1, preCreateCode: -1, imageSpeed: 1, imageIndex: 0, ...more },
});
export const sprite = (asset, fit = {}, more = {}, kind = 'sprite') => ({
  kind,
  fit: fitOf(fit),
  placed: { ...look, name: kind, asset, speed: 1, speedType: 'framesPerGameFrame', frame: 0, ...more },
});

const spacing = { characterSpacing: 0, lineSpacing: 0, paragraphSpacing: 0 };
const frame = {
  originX: 0,
  originY: 0,
  origin: 0,
  alignment: 0,
  frameWidth: 30,
  frameHeight: 20,
  wrap: false,
  wrapMode: 0,
};
export const placedText = (text, more = {}) => ({
  ...look,
  ...spacing,
  ...frame,
  name: 'text',
  asset: 0,
  text,
  ...more,
});
export const text = (words, fit = {}, more = {}) => ({
  kind: 'text',
  fit: fitOf(fit),
  placed: placedText(words, more),
});
