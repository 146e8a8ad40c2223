import { Scope } from '../game/bytecode.ts';
import { GameFault } from '../game/errors.ts';
import { numericValue, typeName } from './convert.ts';
import { FatalFault } from './errors.ts';
import type { NativeVariable } from './host.ts';
import { Handle, Method, Statics, Struct, type Value } from './values.ts';
import { inTableOrder, VariableIds } from './variable-ids.ts';
import { VariableNames } from './variable-names.ts';
import type { Vm } from './vm.ts';

export const firstInstanceId = 100000;
const mostOrders = 1024;
const mostKeysOfOrder = 256;

interface NamedKey {
  readonly key: string;
  readonly name: string;
}

/** Finds whose variable is meant, and reaches variables by name. */
export class VariableAccess {
  readonly names = new VariableNames();
  private readonly vm: Vm;
  /** The variables that have been found readable on an instance that does not exist. */
  private readonly lenientKeys = new Set<string>();
  private readonly orders = new Map<string, readonly NamedKey[]>();

  private knownIds: VariableIds | undefined = undefined;

  constructor(vm: Vm) {
    this.vm = vm;
  }

  get ids(): VariableIds {
    this.knownIds ??= new VariableIds(this.vm.game, this.names, this.vm.quirks.variableIdsAreScrambled);
    return this.knownIds;
  }

  /** The struct or instance that a value stands for: for an object, its first instance. */
  findOwner(target: Value, self: Struct, other: Struct): Struct | undefined {
    if (typeof target === 'number' && target >= 0) return this.vm.host.firstInstance(target);
    if (target instanceof Struct) return target;
    if (target instanceof Handle && target.kind === 'script') return this.vm.functions.resolve(target).statics;
    const id = typeof target === 'number' ? target : numericValue(target);
    if (id === undefined) return undefined;
    if (id >= 0 || id === Scope.all) return this.vm.host.firstInstance(id);
    if (id === Scope.self || id === Scope.builtin) return self;
    return id === Scope.other ? other : id === Scope.global ? this.vm.globals : undefined;
  }

  ownerForRead(target: Value, self: Struct, other: Struct, key: string): Struct {
    const owner = this.findOwner(target, self, other);
    if (owner) return owner;
    const { quirks, host } = this.vm;
    if (this.lenientKeys.has(key)) return host.blankInstance();
    if (quirks.missingInstancesHaveBuiltins && host.nativeVariable(this.names.nameOf(key))) {
      this.lenientKeys.add(key);
      return host.blankInstance();
    }
    throw new GameFault(`cannot read ${this.names.nameOf(key)}: ${this.whyNoOwner(target)}`);
  }

  /** The one owner that a write goes to; undefined when it goes to every instance of an object, or to none. */
  soleOwner(target: Value, self: Struct, other: Struct): Struct | undefined {
    return isGroup(target) ? undefined : this.findOwner(target, self, other);
  }

  ownersForWrite(target: Value, key: string): Struct[] {
    const id = numericValue(target);
    const owners = id === undefined ? [] : this.vm.host.activeInstances(id);
    const isAllowed = id !== undefined && !this.vm.quirks.writesNeedOwners;
    if (owners.length > 0 || id === Scope.all || (isAllowed && !this.vm.host.isStrict)) return owners;
    const problem = `cannot set ${this.names.nameOf(key)}: ${this.whyNoOwner(target)}`;
    throw isAllowed ? new FatalFault(`${problem} (--strict)`) : new GameFault(problem);
  }

  /** What `with` visits. */
  select(target: Value, self: Struct, other: Struct): Struct[] {
    if (target instanceof Struct) return [target];
    const id = numericValue(target) ?? Scope.noone;
    if (id >= 0 || id === Scope.all) return this.vm.host.selectInstances(id);
    const owner = this.findOwner(id, self, other);
    return owner ? [owner] : [];
  }

  /** Called when a read found undefined, which is either the value or a variable that was never set. */
  missing(owner: Struct, key: string): Value {
    if (key in owner.vars) return undefined;
    if (owner instanceof Method && key in owner.fn.statics.vars) return owner.fn.statics.vars[key];
    const name = this.names.nameOf(key);
    const native = owner === this.vm.globals ? undefined : this.vm.host.nativeVariable(name);
    if (native && !native.perInstance) return this.getNative(native, owner);
    throw new GameFault(`variable ${this.describe(owner)}.${name} was read before it was set`);
  }

  /** A bare name in a call also finds the functions that scripts declare, which are globals. */
  missingOrGlobal(owner: Struct, key: string): Value {
    const global = this.vm.globals.vars[key];
    if (key in owner.vars) return undefined;
    if (global instanceof Method) return global;
    // From 2.3, a project's call of a function that nothing declares is compiled as the call of a variable.
    const name = this.names.nameOf(key);
    return this.vm.host.hasStub(name) ? new Method(this.vm.functions.named(name), undefined) : this.missing(owner, key);
  }

  has(owner: Struct, name: string): boolean {
    const key = this.names.find(name);
    return (key !== undefined && key in owner.vars) || this.nativeOf(owner, name) !== undefined;
  }

  get(owner: Struct, name: string): Value {
    const native = this.nativeOf(owner, name);
    if (native) return this.getNative(native, owner);
    const key = this.names.find(name);
    return key === undefined ? undefined : owner.vars[key];
  }

  set(owner: Struct, name: string, value: Value): void {
    const native = this.nativeOf(owner, name);
    if (native) native.set(this.vm.host.context as never, owner as never, value, 0);
    else owner.vars[this.names.keyOf(name)] = value;
  }

  remove(owner: Struct, name: string): void {
    const key = this.names.find(name);
    if (key !== undefined) delete owner.vars[key];
  }

  /** Its own variables, oldest first, without builtin and static ones. */
  entries(owner: Struct): [string, Value][] {
    return Object.keys(owner.vars).map((key) => [this.names.nameOf(key), owner.vars[key]]);
  }

  /** Its own variables in the order that a game sees. */
  ordered(owner: Struct): [string, Value][] {
    const keys = Object.keys(owner.vars);
    const order = keys.length < 2 ? keys.map((key) => this.named(key)) : this.orderOf(keys);
    return order.map(({ name, key }) => [name, owner.vars[key]]);
  }

  private named(key: string): NamedKey {
    return { key, name: this.names.nameOf(key) };
  }

  /** A name keeps its id, so structs with the same variables have the same order. */
  private orderOf(keys: readonly string[]): readonly NamedKey[] {
    const shape = keys.join();
    let order = this.orders.get(shape);
    if (order) return order;
    const factor = this.vm.quirks.variableIdsAreScrambled ? 0x9e3779b1 : 1;
    order = inTableOrder(
      keys.map((key) => this.named(key)),
      ({ name }) => Math.imul(this.ids.idOf(name), factor) + 1,
    );
    if (this.orders.size >= mostOrders) this.orders.clear();
    if (keys.length <= mostKeysOfOrder) this.orders.set(shape, order);
    return order;
  }

  createStruct(fields: Iterable<readonly [string, Value]>): Struct {
    const struct = new Struct();
    for (const [name, value] of fields) struct.vars[this.names.keyOf(name)] = value;
    return struct;
  }

  private nativeOf(owner: Struct, name: string): NativeVariable | undefined {
    const native = owner.isInstance ? this.vm.host.nativeVariable(name) : undefined;
    return native?.perInstance ? native : undefined;
  }

  private getNative(native: NativeVariable, owner: Struct): Value {
    return native.get(this.vm.host.context as never, owner as never, 0);
  }

  private describe(owner: Struct): string {
    if (owner === this.vm.globals) return 'global';
    if (owner.isInstance) return this.vm.host.objectName(owner) ?? 'instance';
    return owner.statics instanceof Statics && !owner.statics.fn.name.includes('___struct___')
      ? owner.statics.fn.shortName
      : 'struct';
  }

  private whyNoOwner(target: Value): string {
    const id = numericValue(target);
    if (id === undefined) return `a value of type ${typeName(target)} has no variables`;
    if (id === Scope.noone) return 'the instance is noone';
    const object = id < firstInstanceId ? this.vm.host.objectName(id) : undefined;
    return object ? `there is no instance of ${object}` : `there is no instance with the id ${id}`;
  }
}

function isGroup(target: Value): boolean {
  if (target instanceof Handle) return target.kind !== 'script' && target.index >= 0 && target.index < firstInstanceId;
  const id = target instanceof Struct ? undefined : numericValue(target);
  return id !== undefined && (id === Scope.all || (id >= 0 && id < firstInstanceId));
}
