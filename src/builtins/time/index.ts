// Dates and time sources, on the run's virtual clock.

import type { Subject } from '../kit/declare.ts';
import { dateBuiltins, dateVariables } from './dates.ts';
import { timeSourceBuiltins } from './time-sources.ts';

export const time: Subject = { functions: [dateBuiltins, timeSourceBuiltins], variables: [dateVariables] };
