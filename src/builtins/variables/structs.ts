import { GameFault } from '../../game/errors.ts';
import { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { WeakReference } from '../../runner/systems/collector.ts';
import { leadingNumber, numericValue, wrongType } from '../../vm/convert.ts';
import { type GmlArray, Method, Pointer, Statics, Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import {
  anything,
  array,
  demand,
  int,
  optional,
  otherScope,
  parameter,
  real,
  rest,
  selfScope,
  text,
} from '../kit/parameters.ts';
import { indicesOf } from './ranges.ts';

const scopes = [selfScope, otherScope] as const;

const hashedName = parameter((value, run) => run.vm.variables.ids.nameOf(int.convert(value, run)));

function findOwner(run: Runner, target: Value, self: Struct, other: Struct): Struct | undefined {
  if (typeof target === 'string' && leadingNumber(target) !== undefined) return undefined;
  const isOwner = target instanceof Struct || (numericValue(target) !== undefined && !(target instanceof Pointer));
  if (!isOwner && run.quirks.variableOwnersAreChecked) throw wrongType('a struct or an instance', target);
  // Unlike the dot, these functions still reach an instance that was destroyed in this step.
  return run.vm.variables.findOwner(target, self, other) ?? run.instances.withId(numericValue(target) ?? -1);
}

/** A function of a struct or an instance, which is undefined if there is none. */
function ofOwner<const Params extends readonly (typeof text | typeof anything)[]>(
  names: string,
  parameters: Params,
  body: (run: Runner, owner: Struct | undefined, name: string, value: Value) => Value,
): Builtin {
  return builtin(names, [...scopes, anything, ...parameters], (run, self, other, target, ...values) =>
    body(run, findOwner(run, target, self, other), values[0] as string, values[1] as Value),
  );
}

/** One that is running its Destroy or Clean Up event still is. */
const isPresent = (owner: Struct): boolean => !(owner instanceof Instance) || owner.active;

const inheritsToString = (run: Runner, owner: Struct, name: string): boolean =>
  name === 'toString' && run.quirks.resourceHandles && !owner.isInstance && owner !== run.vm.globals;

function accessors(name: typeof text, exists: string, get: string, set: string, remove: string): Builtin[] {
  return [
    ofOwner(
      exists,
      [name],
      (run, owner, key) =>
        owner !== undefined &&
        isPresent(owner) &&
        (run.vm.variables.has(owner, key) || inheritsToString(run, owner, key)),
    ),
    ofOwner(get, [name], (run, owner, key) => owner && run.vm.variables.get(owner, key)),
    ofOwner(set, [name, anything], (run, owner, key, value) => {
      if (key === '' && run.quirks.namesMayNotBeEmpty) throw new GameFault('a variable needs a name');
      if (owner) run.vm.variables.set(owner, key, value);
      return undefined;
    }),
    ofOwner(remove, [name], (run, owner, key) => void (owner && run.vm.variables.remove(owner, key))),
  ];
}

export const deepestClone = 128;

export function clone(run: Runner, value: Value, depth: number, copies: Map<unknown, Value>): Value {
  if (typeof value !== 'object') return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Method)
    return depth < 0 ? value : new Method(value.fn, (copies.get(value.self) as Struct | undefined) ?? value.self);
  if (depth < 0 || !(Array.isArray(value) || (value instanceof Struct && !value.isInstance))) return value;
  const inner = (item: Value): Value => run.vm.nested(() => clone(run, item, depth - 1, copies));
  if (Array.isArray(value)) {
    const items: GmlArray = run.vm.arrays.own([]);
    copies.set(value, items);
    for (const item of value) items.push(inner(item));
    return items;
  }
  const struct = new Struct(Object.create(Object.getPrototypeOf(value.vars)), value.statics);
  copies.set(value, struct);
  for (const key of Object.keys(value.vars)) struct.vars[key] = inner(value.vars[key]);
  return struct;
}

function constructorName(value: Value): Value {
  if (!(value instanceof Struct)) return undefined;
  if (value instanceof Method) return 'function';
  if (value instanceof WeakReference) return 'weakref';
  const name = value.statics instanceof Statics ? value.statics.fn.shortName : undefined;
  if (value.isInstance) return 'instance';
  return name === undefined || name.startsWith('___struct___')
    ? 'struct'
    : name.replace(/@.*|_gml_(GlobalScript|Object)_.*/, '');
}

/** The end of every static chain. */
class RootStatics {
  readonly struct = new Struct();
}

function staticsOf(run: Runner, value: Value): Value {
  const root = run.service(RootStatics).struct;
  if (value instanceof Struct && !(value instanceof Method))
    return value === root ? undefined : (value.statics ?? root);
  if (!(value instanceof Method) && numericValue(value) === undefined) throw wrongType('a struct or a function', value);
  return run.vm.functions.findScript(value)?.statics;
}

/** `script_execute` runs a method as its caller, whatever it is bound to. */
const unbound = parameter((fn) => (fn instanceof Method ? new Method(fn.fn, undefined) : fn));

function callWithPart(
  run: Runner,
  self: Struct,
  other: Struct,
  fn: Value,
  values: Value[] | undefined,
  offset?: number,
  length?: number,
): Value {
  const part = values ? indicesOf(values.length, offset, length).map((at) => values[at]) : [];
  const keepsOther = fn instanceof Method && fn.self && !run.vm.quirks.boundCallsSeeOwner;
  return run.vm.functions.call(fn, keepsOther ? other : self, other, part);
}

const variables: Builtin[] = [
  ...accessors(
    text,
    'variable_instance_exists variable_struct_exists struct_exists',
    'variable_instance_get variable_struct_get struct_get',
    'variable_instance_set variable_struct_set struct_set',
    'variable_struct_remove struct_remove',
  ),
  ...accessors(
    hashedName,
    'struct_exists_from_hash',
    'struct_get_from_hash',
    'struct_set_from_hash',
    'struct_remove_from_hash',
  ),
  ...(['pre', 'post'] as const).map((moment) =>
    ofOwner(`variable_struct_set_${moment}`, [text, anything], (run, owner, name, value) => {
      const old = owner && run.vm.variables.get(owner, name);
      if (owner) run.vm.variables.set(owner, name, value);
      return moment === 'pre' ? value : old;
    }),
  ),
  builtin('variable_get_hash', [text], (run, name) => run.vm.variables.ids.idOf(name)),
  ofOwner('variable_instance_get_names variable_struct_get_names struct_get_names', [], (run, owner) =>
    run.vm.arrays.own(owner ? run.vm.variables.ordered(owner).map(([name]) => name) : []),
  ),
  ofOwner('variable_instance_names_count variable_struct_names_count struct_names_count', [], (_, owner) =>
    owner ? Object.keys(owner.vars).length : -1,
  ),
  builtin('variable_global_exists', [text], ({ vm }, name) => vm.variables.has(vm.globals, name)),
  builtin('variable_global_get', [text], ({ vm }, name) => vm.variables.get(vm.globals, name)),
  builtin('variable_global_set', [text, anything], ({ vm }, name, value) => vm.variables.set(vm.globals, name, value)),
  builtin('variable_clone', [anything, optional(int, deepestClone)], (run, value, depth) =>
    clone(run, value, Math.max(0, depth), new Map()),
  ),
  builtin('struct_foreach', [...scopes, anything, anything], ({ vm }, self, other, target, fn) => {
    const owner = vm.variables.findOwner(target, self, other);
    if (!owner) throw wrongType('a struct', target);
    for (const entry of vm.variables.ordered(owner)) vm.functions.call(fn, self, other, entry);
  }),
];

export const structBuiltins: readonly Builtin[] = [
  ...variables,
  builtin('instanceof', [anything], (run, value) =>
    value === run.started(RootStatics)?.struct ? undefined : constructorName(value),
  ),
  builtin.free(
    'is_instanceof',
    [anything, anything],
    (run, value, fn) => value instanceof Struct && value.inherits(run.vm.functions.resolve(fn).statics),
  ),
  builtin('static_get', [anything], staticsOf),
  builtin('static_set', [anything, anything], (_, struct, statics) => {
    if (!(struct instanceof Struct && statics instanceof Struct))
      throw wrongType('two structs', struct instanceof Struct ? statics : struct);
    if (statics !== struct && !statics.inherits(struct)) struct.setStatics(statics);
  }),
  builtin('method', [...scopes, anything, anything], (run, self, other, target, fn) =>
    run.vm.functions.bind(target, fn, self, other),
  ),
  builtin('method_get_self', [anything], (_, method) => {
    const self = method instanceof Method ? method.self : undefined;
    return self instanceof Instance ? self.handle : self;
  }),
  builtin('method_get_index', [anything], (run, method) =>
    method instanceof Method ? run.vm.handle('script', method.fn.index) : undefined,
  ),
  builtin('method_call', [...scopes, anything, optional(array), optional(real), optional(real)], callWithPart),
  builtin(
    'script_execute_ext',
    [...scopes, unbound, optional(array), optional(real, 0), optional(real)],
    (run, self, other, fn, values, offset, length) => {
      if (offset < 0 || offset > (values?.length ?? 0)) throw new GameFault(`the array has no position ${offset}`);
      return callWithPart(run, self, other, fn, values, offset, length);
    },
  ),
  builtin('script_execute', [...scopes, unbound, rest(anything)], (run, self, other, fn, values) =>
    run.vm.functions.call(fn, self, other, values),
  ),
  builtin('script_exists', [anything], (run, script) => {
    demand(run, typeof script !== 'string' || leadingNumber(script) !== undefined, 'a script is needed');
    return !(script instanceof Method) && run.vm.functions.findScript(script) !== undefined;
  }),
  builtin('script_get_name', [anything], (run, script) => {
    const fn = run.vm.functions.find(script);
    if (script instanceof Method) return script.fn.name;
    return fn ? fn.shortName.replace(/^gml_GlobalScript_/, '') : '<undefined>';
  }),
];
