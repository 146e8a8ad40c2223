// Bytes to values, with no disk: pictures, text, JSON, archives and the length of sounds.
// Each reader is given the name by which its errors call the file, and refuses what is damaged instead of guessing.
export { decodePng, encodePng, isPng, pngSize } from './png.ts';
export { decodeQoi } from './qoi.ts';
export { soundDuration } from './sound.ts';
export { decodeText } from './text.ts';
