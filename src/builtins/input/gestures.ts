import { defaults, Gestures } from '../../runner/systems/gestures.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { real } from '../kit/parameters.ts';

export const gestureBuiltins: readonly Builtin[] = (Object.keys(defaults) as (keyof typeof defaults)[]).flatMap(
  (name) => [
    builtin(`gesture_get_${name}`, [], (run) => run.service(Gestures).settings[name]),
    builtin(`gesture_${name}`, [real], (run, value) => {
      run.service(Gestures).settings[name] = value;
    }),
  ],
);
