import { type Access, type DataType, Scope, stackSize, type VariableReference } from '../../game/bytecode.ts';
import { scopeValue } from '../resolve/names.ts';
import {
  constant,
  type Element,
  type Place,
  type Step,
  type Store,
  type Value,
  type Variable,
} from '../resolve/values.ts';
import { withOwner } from './array-owners.ts';
import type { Context } from './context.ts';
import { binaryOps, emitUpdate } from './operators.ts';
import { emitAs, emitValue } from './values.ts';

const firstInstanceId = 100000;
/** Before arrays could be nested, the two indices were packed into one. */
const rowLength = 32000;
/** The stack is measured here in 32-bit words. */
const valueWords = stackSize.v / stackSize.i;

/** A place whose owner and indices are on the stack, where they take up `words`. */
interface Address {
  /** Undefined for an element of a nested array, for which the inner array itself is on the stack. */
  readonly variable: VariableReference | undefined;
  readonly words: number;
}

/** Pushes the owner for `with` or a dot, and returns the words that it takes. */
export function emitOwner(context: Context, owner: Value): number {
  const type = emitValue(context, owner);
  if (type === 'v' && context.quirks.functionSyntax) {
    context.code.pushShort(Scope.stackTop);
    return valueWords + 1;
  }
  context.code.convert(type, 'i');
  return 1;
}

function writtenScope({ quirks }: Context, { dotted }: Variable, owner: number): number {
  return owner === Scope.self && !dotted && quirks.implicitSelfIsBuiltin ? Scope.builtin : owner;
}

function emitVariableAddress(context: Context, variable: Variable): Address {
  const { name, owner } = variable;
  if (typeof owner !== 'number') {
    return { variable: { name, scope: 0, access: 'stackTop' }, words: emitOwner(context, owner) };
  }
  if (owner >= firstInstanceId)
    return { variable: { name, scope: owner - firstInstanceId, access: 'instance' }, words: 0 };
  return { variable: { name, scope: writtenScope(context, variable, owner), access: 'plain' }, words: 0 };
}

function emitIndices(context: Context, [first, second]: readonly Value[]): void {
  const { code } = context;
  emitAs(context, first, 'i');
  if (!second) return;
  code.emit({ op: 'chkindex' });
  code.emit({ op: 'push', type: 'i', value: rowLength });
  code.emit({ op: 'mul', type1: 'i', type2: 'i' });
  emitAs(context, second, 'i');
  code.emit({ op: 'chkindex' });
  code.emit({ op: 'add', type1: 'i', type2: 'i' });
}

/** The owner of an array always goes on the stack. */
function arrayOwner(context: Context, base: Variable): Value {
  const { owner, dotted } = base;
  if (typeof owner !== 'number') return owner;
  return dotted && context.quirks.functionSyntax
    ? scopeValue(context, owner)
    : constant(writtenScope(context, base, owner));
}

function emitElementAddress(context: Context, { base, indices }: Element, access: Access, writing: boolean): Address {
  if (base.kind === 'element') {
    const { variable } = emitElementAddress(context, base, writing ? 'arrayPop' : 'arrayPush', writing);
    context.code.emit(variable ? { op: 'pushvar', variable } : { op: 'pushac' });
    emitIndices(context, indices);
    return { variable: undefined, words: valueWords + 1 };
  }
  const words = emitOwner(context, arrayOwner(context, base));
  emitIndices(context, indices);
  return { variable: { name: base.name, scope: 0, access }, words: words + 1 };
}

function emitAddress(context: Context, place: Place, writing: boolean): Address {
  if (place.kind === 'variable') return emitVariableAddress(context, place);
  return emitElementAddress(context, place, 'array', writing);
}

function readOp(place: Place): 'pushvar' | 'pushloc' | 'pushglb' | 'pushbltn' {
  if (place.kind === 'element') return 'pushvar';
  if (place.owner === Scope.local) return 'pushloc';
  if (place.owner === Scope.global) return 'pushglb';
  return place.builtinGlobal && place.owner !== Scope.argument ? 'pushbltn' : 'pushvar';
}

export function emitRead(context: Context, place: Place): void {
  const { variable } = emitAddress(context, place, false);
  context.code.emit(variable ? { op: readOp(place), variable } : { op: 'pushaf' });
}

/** Writes the value of `type` that is on the stack. */
export function emitWrite(context: Context, place: Place, type: DataType): void {
  const { code, quirks } = context;
  const type2 = place.kind === 'element' && quirks.functionSyntax ? code.convert(type, 'v') : type;
  const { variable } = emitAddress(context, place, true);
  code.emit(variable ? { op: 'pop', variable, type1: 'v', type2 } : { op: 'popaf' });
}

/** Reads a place, lets `change` work on the value, and writes it back. The address is worked out once. */
function emitReadAndWrite(context: Context, place: Place, keepsArray: boolean, change: (words: number) => void): void {
  const { code } = context;
  const { variable, words } = emitAddress(context, place, true);
  if (words > 0) code.duplicate('i', words - 1);
  if (variable) {
    code.emit({ op: 'pushvar', variable });
    change(words);
    code.emit({ op: 'pop', variable, type1: words > 0 ? 'i' : 'v', type2: 'v' });
    return;
  }
  if (keepsArray) code.emit({ op: 'savearef' });
  code.emit({ op: 'pushaf' });
  change(words);
  if (keepsArray) code.emit({ op: 'restorearef' });
  code.emit({ op: 'dupswap', type: 'i', top: valueWords, under: words });
  code.emit({ op: 'popaf' });
}

export function emitStore(context: Context, { target, operator, value }: Store): void {
  withOwner(context, target, value, () => {
    if (operator === '') emitWrite(context, target, emitValue(context, value));
    else emitReadAndWrite(context, target, true, () => emitUpdate(context, operator, value));
  });
}

/** Copies the value on top of the stack to below an address of `words`. */
function keepResult({ code, quirks }: Context, words: number): void {
  code.duplicate('v');
  if (words === 0) return;
  const under = valueWords + words;
  code.emit(
    quirks.functionSyntax ? { op: 'dupswap', type: 'i', top: valueWords, under } : { op: 'popswap', size: under },
  );
}

export function emitStep(context: Context, { target, operator, prefix }: Step, wanted: boolean): void {
  const change = (words: number): void => {
    if (wanted && !prefix) keepResult(context, words);
    context.code.emit({ op: 'push', type: 'e', value: 1 });
    context.code.emit({ op: binaryOps[operator], type1: 'i', type2: 'v' });
    if (wanted && prefix) keepResult(context, words);
  };
  withOwner(context, target, undefined, () => emitReadAndWrite(context, target, false, change));
}
