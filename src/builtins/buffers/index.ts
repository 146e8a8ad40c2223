// Buffers: blocks of bytes with a cursor, their encodings and their checksums.

import type { Subject } from '../kit/declare.ts';
import { bufferBuiltins } from './buffers.ts';

export const buffers: Subject = { functions: [bufferBuiltins], variables: [] };
