// Sounds, emitters, buses and streams. Nothing is heard, but a sound plays for its true length and sends its events.

import type { Subject } from '../kit/declare.ts';
import { audioBuiltins } from './audio.ts';
import { audioBusBuiltins, audioBusVariables } from './audio-buses.ts';
import { audioSpaceBuiltins } from './audio-space.ts';
import { audioStreamBuiltins } from './audio-streams.ts';

export const audio: Subject = {
  functions: [audioBusBuiltins, audioSpaceBuiltins, audioStreamBuiltins, audioBuiltins],
  variables: [audioBusVariables],
};
