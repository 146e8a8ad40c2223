// Saved games, scores and the high score table: the manual's General Game Control.

import type { Subject } from '../kit/declare.ts';
import { highScoreBuiltins } from './high-scores.ts';
import { savedGameBuiltins } from './saved-games.ts';
import { scoreVariables } from './scores.ts';

export const gameControl: Subject = { functions: [highScoreBuiltins, savedGameBuiltins], variables: [scoreVariables] };
