import { actions } from './actions/index.ts';
import { animation } from './animation/index.ts';
import { assets } from './assets/index.ts';
import { async } from './async/index.ts';
import { audio } from './audio/index.ts';
import { buffers } from './buffers/index.ts';
import { dataStructures } from './data-structures/index.ts';
import { display } from './display/index.ts';
import { drawing } from './drawing/index.ts';
import { files } from './files/index.ts';
import { gameControl } from './game-control/index.ts';
import { gpu } from './gpu/index.ts';
import { input } from './input/index.ts';
import { instances } from './instances/index.ts';
import { userInterface } from './interface/index.ts';
import type { Builtin, Subject, Variable } from './kit/declare.ts';
import { maths } from './maths/index.ts';
import { movement } from './movement/index.ts';
import { particles } from './particles/index.ts';
import { physics } from './physics/index.ts';
import { rooms } from './rooms/index.ts';
import { strings } from './strings/index.ts';
import { system } from './system/index.ts';
import { time } from './time/index.ts';
import { variables } from './variables/index.ts';

const subjects: readonly Subject[] = [
  actions,
  animation,
  assets,
  async,
  audio,
  buffers,
  dataStructures,
  display,
  drawing,
  files,
  gameControl,
  gpu,
  input,
  instances,
  maths,
  movement,
  particles,
  physics,
  rooms,
  strings,
  system,
  time,
  userInterface,
  variables,
];

export const allBuiltins: readonly Builtin[] = subjects.flatMap(({ functions }) => functions.flat());
export const allVariables: readonly Variable[] = subjects.flatMap(({ variables }) => variables.flat());
