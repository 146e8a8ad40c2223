// Strings, which GML indexes by character from 1, where JavaScript indexes by UTF-16 unit from 0.

import type { Subject } from '../kit/declare.ts';
import { stringBuiltins } from './strings.ts';

export const strings: Subject = { functions: [stringBuiltins], variables: [] };
