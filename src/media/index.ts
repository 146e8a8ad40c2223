export { decodePng, encodePng, isPng, pngSize } from './png.ts';
export { decodeQoi } from './qoi.ts';
export { isSevenZip, readSevenZip } from './seven-zip.ts';
export { soundDuration } from './sound.ts';
export { decodeText } from './text.ts';
