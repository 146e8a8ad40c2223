import { type DataType, Scope } from '../../game/bytecode.ts';
import { call, type FunctionReference, isPlace, rootOf, type Value, type Variable } from '../resolve/values.ts';
import type { ConstantValue } from '../syntax.ts';
import { setOwnerForCall } from './array-owners.ts';
import { Label } from './assembler.ts';
import type { Context } from './context.ts';
import { emitFunction, emitStructConstructor } from './functions.ts';
import { emitChain, emitUnary } from './operators.ts';
import { emitRead, emitStep } from './places.ts';

/** Pushes a value, and returns the type that it has on the stack. */
export function emitValue(context: Context, value: Value): DataType {
  const { code } = context;
  switch (value.kind) {
    case 'constant':
      return emitConstant(context, value.value);
    case 'chain':
      return emitChain(context, value);
    case 'unary':
      return emitUnary(context, value.operator, value.operand);
    case 'reference':
      return emitReference(context, value);
    case 'asset':
      code.emit({ op: 'pushref', kind: value.asset.kind, index: value.asset.index });
      break;
    case 'variable':
    case 'element':
      emitRead(context, value);
      break;
    case 'step':
      emitStep(context, value, true);
      break;
    case 'call':
      setOwnerForCall(context, value);
      emitArguments(context, value.args);
      code.call(value.name, value.args.length);
      break;
    case 'callValue':
      emitValueCall(context, value.callee, value.args);
      break;
    case 'conditional':
      emitConditional(context, value.test, value.yes, value.no);
      break;
    case 'function':
      emitFunction(context, value.definition);
      break;
    case 'struct':
      emitStructConstructor(context, value);
      break;
  }
  return 'v';
}

export function emitAs(context: Context, value: Value, type: DataType): void {
  context.code.convert(emitValue(context, value), type);
}

function emitConstant({ code, quirks }: Context, value: ConstantValue): DataType {
  switch (typeof value) {
    case 'number':
      return code.pushNumber(value);
    case 'boolean':
      code.pushShort(Number(value));
      return quirks.booleanLiterals ? 'b' : 'i';
    case 'bigint':
      code.emit({ op: 'push', type: 'l', value });
      return 'l';
    default:
      code.emit({ op: 'push', type: 's', value });
      return 's';
  }
}

function emitReference({ code }: Context, { name, typed }: FunctionReference): DataType {
  code.emit(typed ? { op: 'pushref', kind: 'script', index: 0, functionName: name } : { op: 'pushfunction', name });
  return typed ? 'v' : 'i';
}

function emitConditional(context: Context, test: Value, yes: Value, no: Value): void {
  const { code } = context;
  const [otherwise, end] = [new Label(), new Label()];
  emitAs(context, test, 'b');
  code.branch('bf', otherwise);
  emitAs(context, yes, 'v');
  code.branch('b', end);
  code.place(otherwise);
  emitAs(context, no, 'v');
  code.place(end);
}

/** The last argument is worked out first. */
function emitArguments(context: Context, args: readonly Value[]): void {
  for (let index = args.length - 1; index >= 0; index--) emitAs(context, args[index], 'v');
}

/** The instance or struct that a method is called on. */
function receiver(owner: Variable['owner']): Value {
  if (typeof owner !== 'number') return owner;
  if (owner === Scope.other) return call('@@Other@@');
  if (owner === Scope.global) return call('@@Global@@');
  return owner >= 0 ? call('@@GetInstance@@', { kind: 'constant', value: owner }) : call('@@This@@');
}

/** `callv` takes the arguments, then the `self` for the call, then the function. */
function emitValueCall(context: Context, callee: Value, args: readonly Value[]): void {
  const { code } = context;
  if (callee.kind === 'variable' && callee.dotted) {
    emitMethod(context, callee, args);
  } else {
    emitArguments(context, args);
    const isOwnSelf = isPlace(callee) && rootOf(callee).dotted;
    if (!isOwnSelf) code.call(callee.kind === 'variable' && callee.owner === Scope.global ? '@@Global@@' : '@@This@@');
    if (callee.kind === 'variable' && callee.owner === Scope.self) {
      code.emit({ op: 'pushvar', variable: { name: callee.name, scope: Scope.builtin, access: 'plain' } });
    } else {
      emitAs(context, callee, 'v');
    }
    if (isOwnSelf) code.duplicate('v');
  }
  code.emit({ op: 'callv', argumentCount: args.length });
}

/** Whether a run of method calls starts from a plain call, as in `make().a().b()`. */
function startsFromCall(owner: Variable['owner']): boolean {
  if (typeof owner === 'number') return false;
  if (owner.kind !== 'callValue') return owner.kind === 'call' && !owner.name.startsWith('@@');
  const { callee } = owner;
  return callee.kind === 'variable' && callee.dotted ? startsFromCall(callee.owner) : true;
}

/** The swap that puts a method's arguments under its owner counts them in one byte. */
const mostSwappedArguments = 255;

function emitMethod(context: Context, { name, owner }: Variable, args: readonly Value[]): void {
  const { code, quirks } = context;
  const argumentsFirst = (startsFromCall(owner) && quirks.chainedArgumentsFirst) || args.length > mostSwappedArguments;
  if (argumentsFirst) emitArguments(context, args);
  const type = emitValue(context, receiver(owner));
  if (type !== 'v') {
    code.convert(type, 'v');
    code.call('@@GetInstance@@', 1);
  }
  if (!argumentsFirst) {
    emitArguments(context, args);
    code.emit({ op: 'dupswap', type: 'v', top: args.length, under: 1 });
  }
  code.duplicate('v');
  if (argumentsFirst) {
    code.pushShort(Scope.stackTop);
    code.emit({ op: 'pushvar', variable: { name, scope: 0, access: 'stackTop' } });
  } else {
    code.emit({ op: 'pushvar', variable: { name, scope: Scope.stackTop, access: 'plain' } });
  }
}
