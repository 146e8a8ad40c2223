// What answers later, in an async event: dialogs, HTTP and sockets. The network is always down.

import type { Subject } from '../kit/declare.ts';
import { asyncBuiltins, asyncVariables } from './async.ts';
import { networkBuiltins } from './network.ts';

export const async: Subject = { functions: [asyncBuiltins, networkBuiltins], variables: [asyncVariables] };
