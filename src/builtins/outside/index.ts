import type { Builtin, Variable } from '../declare.ts';
import { asyncBuiltins, asyncVariables } from './async.ts';
import { audioBuiltins } from './audio.ts';
import { audioSpaceBuiltins } from './audio-space.ts';
import { dateBuiltins, dateVariables } from './dates.ts';
import { fileBuiltins, fileVariables } from './files.ts';
import { iniBuiltins } from './ini.ts';
import { networkBuiltins } from './network.ts';
import { openFileBuiltins } from './open-files.ts';
import { systemBuiltins, systemVariables } from './system.ts';
import { timeSourceBuiltins } from './time-sources.ts';

export const outsideBuiltins: readonly Builtin[] = [
  asyncBuiltins,
  audioBuiltins,
  audioSpaceBuiltins,
  dateBuiltins,
  fileBuiltins,
  iniBuiltins,
  networkBuiltins,
  openFileBuiltins,
  systemBuiltins,
  timeSourceBuiltins,
].flat();

export const outsideVariables: readonly Variable[] = [
  asyncVariables,
  dateVariables,
  fileVariables,
  systemVariables,
].flat();
