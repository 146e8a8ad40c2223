export { disassemble } from './disassemble.ts';
export { type DataFileOptions, readDataFile } from './read.ts';
export { writeDataFile } from './write.ts';
