import { GameFault } from '../../game/errors.ts';
import type { NativeDeclaration } from '../../game/scripts.ts';
import { AbsentFunctions } from '../../runner/absent-functions.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, int, otherScope, rest, selfScope, text } from '../kit/parameters.ts';

/** The value of `ty_string`. */
const stringType = 1;

/** The functions of DLLs that the game has named, by their numbers. None is loaded: a call needs a stub. */
class Externals {
  readonly all: (NativeDeclaration & { readonly name: string })[] = [];
}

export const externalBuiltins: readonly Builtin[] = [
  builtin('external_define', [text, text, anything, int], (run, file, name, _convention, result) => {
    return run.service(Externals).all.push({ file, name, returnsString: result === stringType }) - 1;
  }),
  builtin('external_call', [selfScope, otherScope, int, rest(anything)], (run, self, other, id, args) => {
    const external = run.service(Externals).all[id];
    if (!external) throw new GameFault(`external function ${id} does not exist`);
    return run.service(AbsentFunctions).call(external.name, { self, other, args }, external);
  }),
  builtin('external_free', [text], () => {}),
];
