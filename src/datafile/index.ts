export { disassemble } from './disassemble.ts';
export { type DataFileOptions, readDataFile } from './read.ts';
export { writeAudioGroups, writeDataFile } from './write.ts';
