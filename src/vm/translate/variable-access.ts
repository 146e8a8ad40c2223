import { type DataType, Scope, type VariableReference } from '../../game/bytecode.ts';
import { legacyRowSize } from '../arrays.ts';
import type { NativeVariable } from '../host.ts';
import { asBoolean, asInt32 } from './expressions.ts';
import type { Frame } from './frame.ts';
import { emitAccess, type Storage, type Target, targetOf } from './places.ts';
import { gmlValue, type Slot } from './stack.ts';

function isOwnScope(target: Target): boolean {
  const scope = 'scope' in target ? target.scope : undefined;
  return scope === Scope.self || scope === Scope.builtin || scope === Scope.argument;
}

function load(into: string, { cell, whenUndefined }: Storage): string {
  return whenUndefined ? `if ((${into} = ${cell}) === undefined) ${into} = ${whenUndefined};` : `${into} = ${cell};`;
}

function nativeRead(frame: Frame, native: NativeVariable, owner: string, index: string): string {
  return native.field ? `${owner}.${native.field}` : `${frame.linked(native, '.get')}(context, ${owner}, ${index})`;
}

function element(array: string, index: string, name: string): string {
  return `isArray(${array}) && ${index} >>> 0 < ${array}.length ? ${array}[${index}] : arrays.read(${array}, ${index}, ${name})`;
}

function storeElement(frame: Frame, array: string, index: string, value: string): string {
  const { quirks, limits } = frame.vm;
  const end = Math.min(limits.arrayLength, quirks.legacyArrays ? legacyRowSize : Infinity);
  return `if (${index} >>> 0 <= ${array}.length && ${index} < ${end}) ${array}[${index}] = ${value}; else arrays.write(${array}, ${index}, ${value});`;
}

/** Leaves in `t` the variable's array, made or copied if it may not be written in place. */
function loadWritable(frame: Frame, { cell, holder, key }: Storage): string {
  const { legacyArrays, copyOnWriteArrays } = frame.vm.quirks;
  if (!legacyArrays) {
    const foreign = copyOnWriteArrays ? ' || t.owner !== arrays.owner' : '';
    return `if (!isArray(t = ${cell})${foreign}) ${cell} = t = arrays.writable(t);`;
  }
  frame.ownsArrays ||= holder === 'serial';
  const foreign = `t.owner !== ${holder} || t.ownerKey !== '${key}'`;
  return `if (!isArray(t = ${cell}) || ${foreign}) ${cell} = t = arrays.claim(t, ${holder}, '${key}');`;
}

/** `argument[i]`, as something to read or assign. */
function argumentCell(frame: Frame, index: Slot): string {
  if (index.constant !== undefined && index.constant >= 0 && index.constant < 1000)
    return frame.argument(index.constant | 0);
  frame.needsArgumentList = true;
  return `args[${asInt32(index)}]`;
}

export function readVariable(frame: Frame, variable: VariableReference): void {
  if (variable.access === 'array' || variable.access === 'arrayPush' || variable.access === 'arrayPop') {
    readElement(frame, variable);
    return;
  }
  const { stack } = frame;
  const { name } = variable;
  const target = targetOf(frame, variable);
  if (isOwnScope(target) && (name === 'argument_count' || name === 'argument')) {
    frame.needsArgumentList = true;
    stack.compute(name === 'argument' ? 'args' : 'argumentCount');
    return;
  }
  if (isOwnScope(target) && name === 'undefined') {
    stack.push({ code: 'undefined', kind: 'any', size: 16 });
    return;
  }
  const result = stack.next();
  emitAccess(frame, name, target, false, {
    stored: (storage) => load(result, storage),
    native: (native, owner) => `${result} = ${nativeRead(frame, native, owner, '0')};`,
  });
  stack.compute(result);
}

function readElement(frame: Frame, variable: VariableReference): void {
  const { stack } = frame;
  const index = stack.pop();
  const target = targetOf(frame, variable);
  const forWrite = variable.access === 'arrayPop';
  const result = stack.next();
  if (variable.name === 'argument' && isOwnScope(target)) {
    const cell = argumentCell(frame, index);
    frame.emit(forWrite ? `${result} = ${cell} = arrays.writable(${cell});` : `${result} = ${cell};`);
  } else {
    frame.emit(`u = ${asInt32(index)};`);
    emitAccess(frame, variable.name, target, false, {
      stored: (storage) =>
        forWrite
          ? `${loadWritable(frame, storage)} ${result} = arrays.innerForWrite(t, u);`
          : `${load('t', storage)} ${result} = ${element('t', 'u', frame.constant(variable.name))};`,
      native: (native, owner) => `${result} = ${nativeRead(frame, native, owner, 'u')};`,
    });
  }
  stack.push({ code: result, kind: 'any', size: 16, forWrite, variable: variable.name });
}

function tellWrite(frame: Frame, name: string | undefined, owner: string, value: string, index = 'undefined'): string {
  const hook = name && frame.vm.instruments.write?.(name);
  return hook ? ` ${frame.constant(hook)}(${owner}, ${value}, ${index});` : '';
}

/** With a `type1` of `i`, the value lies above its owner and index instead of below them. */
export function writeVariable(frame: Frame, variable: VariableReference, type1: DataType, type2: DataType): void {
  const { stack } = frame;
  const { name, access } = variable;
  const valueOnTop = type1 === 'i' ? stack.pop() : undefined;
  const index = access === 'array' || access === 'arrayPush' || access === 'arrayPop' ? stack.pop() : undefined;
  const target = targetOf(frame, variable);
  const slot = valueOnTop ?? stack.pop();
  const value = type2 === 'b' ? `(${asBoolean(slot)})` : gmlValue(slot);
  const told = (owner: string): string =>
    owner === 'serial' ? '' : tellWrite(frame, name, owner, value, index && 'u');
  if (index && name === 'argument' && isOwnScope(target)) frame.emit(`${argumentCell(frame, index)} = ${value};`);
  else if (index) {
    frame.emit(`u = ${asInt32(index)};`);
    emitAccess(frame, name, target, true, {
      stored: (storage) =>
        `${loadWritable(frame, storage)} ${storeElement(frame, 't', 'u', value)}${told(storage.holder)}`,
      native: (native, owner) => `${frame.linked(native, '.set')}(context, ${owner}, ${value}, u);${told(owner)}`,
    });
  } else {
    emitAccess(frame, name, target, true, {
      stored: ({ cell, holder }) => `${cell} = ${value};${told(holder)}`,
      native: (native, owner) => `${frame.linked(native, '.set')}(context, ${owner}, ${value}, 0);${told(owner)}`,
    });
  }
}

/** `pushaf`, and `pushac`, which on the way to a write also makes the inner array. */
export function readInnerElement(frame: Frame, isLast: boolean): void {
  const { stack } = frame;
  const index = stack.pop();
  const array = stack.pop();
  const result = stack.next();
  const forWrite = !isLast && array.forWrite;
  const read = forWrite ? 'arrays.innerForWrite(t, u)' : element('t', 'u', frame.constant('an inner array'));
  frame.emit(`t = ${array.code}; u = ${asInt32(index)}; ${result} = ${read};`);
  stack.push({ code: result, kind: 'any', size: 16, forWrite, variable: array.variable });
}

/** `popaf`. */
export function writeInnerElement(frame: Frame): void {
  const [index, array, value] = frame.stack.popMany(3);
  frame.emit(`t = ${array.code}; u = ${asInt32(index)};`);
  const told = tellWrite(frame, array.variable, 'undefined', gmlValue(value), 'u');
  frame.emit(`if (!isArray(t)) arrays.write(t); ${storeElement(frame, 't', 'u', gmlValue(value))}${told}`);
}
