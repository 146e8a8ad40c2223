import { Scope, type VariableReference } from '../../game/bytecode.ts';
import type { NativeVariable } from '../host.ts';
import { firstInstanceId } from '../variables.ts';
import type { Frame } from './frame.ts';
import { gmlValue, holdsNumber, type Slot } from './stack.ts';

/** Whose variable an instruction means: a scope known now, or JavaScript that gives the owner at run time. */
export type Target = { readonly scope: number } | { readonly code: string; readonly isId?: boolean };

/** A variable that the game's own code keeps. `cell` can be read and assigned. */
export interface Storage {
  readonly cell: string;
  /** Gives the value, or fails, when `cell` is undefined. */
  readonly whenUndefined?: string;
  /** Who holds the variable, and its key there: together they own an array before 2.3. */
  readonly holder: string;
  readonly key: string;
}

/** One kind of access, for the two kinds of variable. Each gives JavaScript statements. */
export interface AccessCode {
  stored(storage: Storage): string;
  native(variable: NativeVariable, owner: string): string;
}

/** Takes the owner from the stack. From 2.3, a -9 says that the owner is the value below it. */
export function popTarget({ stack }: Frame): Target {
  const slot: Slot = stack.pop();
  if (slot.constant === Scope.stackTop) return { code: gmlValue(stack.pop()) };
  return slot.constant !== undefined && slot.constant < 0
    ? { scope: slot.constant }
    : { code: slot.code, isId: holdsNumber(slot) };
}

export function targetOf(frame: Frame, { access, scope }: VariableReference): Target {
  if (access === 'instance') return { code: String(scope + firstInstanceId), isId: true };
  if (access !== 'plain') return popTarget(frame);
  return scope === Scope.stackTop ? { code: gmlValue(frame.stack.pop()) } : { scope };
}

const knownOwners: ReadonlyMap<number, string> = new Map([
  [Scope.self, 'self'],
  [Scope.builtin, 'self'],
  [Scope.argument, 'self'],
  [Scope.other, 'other'],
]);

/** Emits an access to a variable, on each of its owners if it is a write to an object. */
export function emitAccess(frame: Frame, name: string, target: Target, isWrite: boolean, code: AccessCode): void {
  const scope = 'scope' in target ? target.scope : undefined;
  const key = frame.links.ask('key', name);
  const direct = scope === undefined ? undefined : directStorage(frame, name, scope, key);
  const on = (owner: string): string => onOwner(frame, name, owner, scope, code);
  const owner = scope === undefined ? undefined : knownOwners.get(scope);
  if (direct && scope === Scope.local && frame.doubtfulLocals.has(name)) {
    const isSet = frame.local(`${name} is set`);
    const whenUndefined = `${isSet} ? undefined : unsetLocal(${frame.constant(name)})`;
    frame.emit(`${code.stored({ ...direct, whenUndefined })}${isWrite ? ` ${isSet} = true;` : ''}`);
  } else if (direct) frame.emit(code.stored(direct));
  else if (owner) frame.emit(on(owner));
  else {
    const value = 'code' in target ? target.code : String(scope);
    const isStruct = 'code' in target && !target.isId ? 'o instanceof Struct' : 'false';
    if (!isWrite) {
      frame.emit(`o = ${value}; if (!(${isStruct})) o = variables.ownerForRead(o, self, other, '${key}'); ${on('o')}`);
      return;
    }
    frame.emit(`o = ${value}; if (${isStruct} || (o = variables.soleOwner(o, self, other))) { ${on('o')} }`);
    frame.emit(`else for (o of variables.ownersForWrite(${value}, '${key}')) { ${on('o')} }`);
  }
}

function directStorage(frame: Frame, name: string, scope: number, key: string): Storage | undefined {
  if (scope === Scope.local) return { cell: frame.local(name), holder: 'serial', key };
  if (scope === Scope.global) return field('globals', key);
  if (scope === Scope.static) return { ...field(frame.linked(frame.fn, '.statics'), key), whenUndefined: undefined };
  const argument = knownOwners.has(scope) ? /^argument(\d{1,3})$/.exec(name) : null;
  if (!argument) return undefined;
  const cell = frame.argument(Number(argument[1]));
  return { cell, holder: 'serial', key };
}

function field(owner: string, key: string, lookUp: string = 'missing'): Storage {
  return { cell: `${owner}.vars.${key}`, whenUndefined: `variables.${lookUp}(${owner}, '${key}')`, holder: owner, key };
}

function onOwner(frame: Frame, name: string, owner: string, scope: number | undefined, code: AccessCode): string {
  const { vm, links } = frame;
  const key = links.ask('key', name);
  const native = links.ask('variable', name);
  const stored = (): string => code.stored(field(owner, key, scope === Scope.builtin ? 'missingOrGlobal' : 'missing'));
  if (!native) return stored();
  const builtin = code.native(native, owner);
  const alwaysBuiltin = !native.perInstance && (scope === Scope.builtin || !vm.quirks.structs);
  if (alwaysBuiltin) return builtin;
  // Code in global scope has the builtin globals too, though `global.lives` is the game's own.
  const orGlobal = !native.perInstance && scope === Scope.self ? ` || ${owner} === vm.globals` : '';
  return `if (${owner}.isInstance${orGlobal}) { ${builtin} } else { ${stored()} }`;
}
