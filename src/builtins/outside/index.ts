import type { Builtin, Variable } from '../declare.ts';
import { archiveBuiltins } from './archives.ts';
import { asyncBuiltins, asyncVariables } from './async.ts';
import { audioBuiltins } from './audio.ts';
import { audioBusBuiltins, audioBusVariables } from './audio-buses.ts';
import { audioSpaceBuiltins } from './audio-space.ts';
import { audioStreamBuiltins } from './audio-streams.ts';
import { dateBuiltins, dateVariables } from './dates.ts';
import { fileBuiltins, fileVariables } from './files.ts';
import { iniBuiltins } from './ini.ts';
import { networkBuiltins } from './network.ts';
import { openFileBuiltins } from './open-files.ts';
import { systemBuiltins, systemVariables } from './system.ts';
import { timeSourceBuiltins } from './time-sources.ts';

export const outsideBuiltins: readonly Builtin[] = [
  archiveBuiltins,
  audioBusBuiltins,
  audioStreamBuiltins,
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
  audioBusVariables,
  dateVariables,
  fileVariables,
  systemVariables,
].flat();
