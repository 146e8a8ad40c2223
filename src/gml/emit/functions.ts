import { Scope } from '../../game/bytecode.ts';
import { resolve } from '../resolve/expressions.ts';
import { argumentPlace, freeVariable } from '../resolve/names.ts';
import { call, type Struct, type Value, variable } from '../resolve/values.ts';
import { type CallExpression, entryName, type FunctionDefinition, newDefinition } from '../syntax.ts';
import { Label } from './assembler.ts';
import type { Context } from './context.ts';
import { emitStore } from './places.ts';
import { emitAs, emitValue } from './values.ts';

/** Emits a function's code where it is declared, with a jump over it. A second use of it emits nothing. */
function emitEntry(outer: Context, definition: FunctionDefinition, emitBody: (context: Context) => void): void {
  const { code, entries, counters } = outer;
  if (entries.has(definition)) return;
  const { line } = code;
  const after = new Label();
  code.branch('b', after);
  entries.set(definition, { name: entryName(definition), offset: code.place().address, definition });
  const functionId = ++counters.functions;
  emitBody({ ...outer, scope: definition, functionId, enclosures: [], inStatics: false, ownerChosen: false });
  if (outer.quirks.trailingSetStatic) code.emit({ op: 'setstatic' });
  code.emit({ op: 'exit' });
  code.place(after);
  code.line = line;
}

function emitDefaults(context: Context): void {
  const { code, scope } = context;
  for (const [name, value] of scope.defaults) {
    const target = argumentPlace(scope.parameters.indexOf(name));
    const given = new Label();
    code.line = value.at.line;
    emitValue(context, { kind: 'chain', operands: [target, freeVariable(context, 'undefined')], operators: ['=='] });
    code.branch('bf', given);
    emitStore(context, { kind: 'store', target, operator: '', value: resolve(context, value) });
    code.place(given);
  }
}

/** The parent is looked up from the code around the constructor. Its result is left on the stack, as is official. */
function emitParentCall(context: Context, { callee, args, at }: CallExpression): void {
  const found = resolve({ ...context, scope: context.scope.outer ?? context.scope }, callee);
  const parent = found.kind === 'reference' ? { ...found, typed: false } : resolve(context, callee);
  const values = args.map((argument) => resolve(context, argument));
  context.code.line = at.line;
  emitValue(
    context,
    parent.kind === 'reference' ? call(parent.name, ...values) : { kind: 'callValue', callee: parent, args: values },
  );
  emitValue(context, call('@@CopyStatic@@', parent));
}

function emitStatics(context: Context): void {
  const { code, quirks, scope } = context;
  if (scope.statics.size === 0) return;
  const done = new Label();
  code.emit({ op: 'isstaticok' });
  code.branch('bt', done);
  if (quirks.earlyStatics) code.emit({ op: 'setstatic' });
  context.inStatics = true;
  for (const [name, written] of scope.statics) {
    code.line = written?.at.line ?? code.line;
    const value = written ? resolve(context, written) : freeVariable(context, 'undefined');
    emitStore(context, { kind: 'store', target: variable(name, Scope.static), operator: '', value });
  }
  context.inStatics = false;
  code.place(done);
  if (!quirks.earlyStatics) code.emit({ op: 'setstatic' });
}

function emitFunctionBody(context: Context): void {
  const { parentCall, isConstructor, body } = context.scope;
  emitDefaults(context);
  if (parentCall) emitParentCall(context, parentCall);
  if (isConstructor && context.quirks.earlyStatics) context.code.call('@@SetStatic@@');
  emitStatics(context);
  context.emitBody(context, body);
  emitUnreachedFunctions(context);
}

function emitMethodOf(context: Context, definition: FunctionDefinition): void {
  const boundTo: Value = definition.isConstructor
    ? call('@@NullObject@@')
    : { kind: 'constant', value: context.inStatics ? Scope.static : Scope.self };
  emitAs(context, { kind: 'reference', name: entryName(definition), typed: false }, 'v');
  emitAs(context, boundTo, 'v');
  context.code.call('method', 2);
}

/** Stores the method on the stack in a variable, and leaves it there. */
function storeMethod({ code, quirks }: Context, name: string, scope: number): void {
  const isCompact = quirks.compactFunctionDeclarations;
  code.duplicate('v');
  if (!isCompact) code.pushShort(scope);
  const variable = isCompact
    ? ({ name, scope, access: 'plain' } as const)
    : ({ name, scope: 0, access: 'stackTop' } as const);
  code.emit({ op: 'pop', variable, type1: 'v', type2: 'v' });
}

export function emitFunction(context: Context, definition: FunctionDefinition): void {
  emitEntry(context, definition, emitFunctionBody);
  emitMethodOf(context, definition);
  const { name } = definition;
  if (name === undefined) return;
  const isScriptName = context.scope.path === `gml_GlobalScript_${name}`;
  storeMethod(context, name, context.quirks.storesFunctionsByOwner || isScriptName ? Scope.self : Scope.builtin);
}

/** Stores in `self` the functions that other code declares. */
export function emitBindings(context: Context, declaring: FunctionDefinition): void {
  for (const [name, definition] of declaring.functions) {
    emitMethodOf(context, definition);
    storeMethod(context, name, Scope.self);
    context.code.emit({ op: 'popz', type: 'v' });
  }
}

/** Gives code to named functions whose declaration is never reached, since they can still be called. */
export function emitUnreachedFunctions(context: Context): void {
  for (const definition of context.scope.functions.values()) emitEntry(context, definition, emitFunctionBody);
}

export function emitStructConstructor(context: Context, { fields }: Struct): void {
  const { quirks, counters, scope } = context;
  const name = `___struct___${counters.structs++}`;
  const definition = newDefinition(`${name}${quirks.atSignInFunctionNames ? '@' : '_'}${scope.path}`, scope);
  definition.isConstructor = true;
  emitEntry(context, definition, (inner) => {
    if (quirks.earlyStatics) inner.code.call('@@SetStatic@@');
    for (const { name: field, value } of fields) {
      const target = { ...variable(field, Scope.self), dotted: true };
      emitStore(inner, { kind: 'store', target, operator: '', value });
    }
  });
  emitMethodOf(context, definition);
  storeMethod(context, name, quirks.storesFunctionsByOwner ? Scope.global : Scope.static);
}
