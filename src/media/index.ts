export { decodePng, encodePng, isPng, pngSize } from './png.ts';
export { decodeQoi } from './qoi.ts';
export { soundDuration } from './sound.ts';
export { decodeText } from './text.ts';
