import { Scope } from '../../game/bytecode.ts';
import type { Accessor, Assignment, Expression, IndexExpression, StepExpression } from '../syntax.ts';
import { resolve, resolveAll, resolveMember } from './expressions.ts';
import { fixedValue, freeVariable, ownPlace, resolveName, type Site } from './names.ts';
import {
  type Call,
  call,
  constant,
  isPlace,
  type NullishAction,
  type Place,
  rootOf,
  type Store,
  type Value,
  variable,
} from './values.ts';

/** An accessor that is compiled to calls: the functions that read and write, and what they both take first. */
interface Slot {
  readonly kind: 'slot';
  readonly getter: string;
  readonly setter: string;
  readonly args: readonly Value[];
}

const accessorFunctions: Readonly<Record<Accessor, readonly [string, string]>> = {
  '[': ['array_get', 'array_set'],
  '[@': ['array_get', 'array_set'],
  '[|': ['ds_list_find_value', 'ds_list_set'],
  '[?': ['ds_map_find_value', 'ds_map_set'],
  '[#': ['ds_grid_get', 'ds_grid_set'],
  '[$': ['variable_struct_get', 'variable_struct_set'],
};

function isBuiltinArray({ symbols }: Site, value: Value): boolean {
  if (value.kind !== 'variable' || value.owner === Scope.local || value.owner === Scope.static) return false;
  const builtin = symbols.variables.get(value.name);
  return builtin?.array === true && (!value.dotted || (builtin.scope === 'instance' && value.owner !== Scope.global));
}

/** Without an index, a builtin array such as `view_xview` stands for its first element. */
export function withImplicitIndex(site: Site, value: Value): Value {
  if (value.kind !== 'variable' || value.dotted || value.name === 'argument' || !isBuiltinArray(site, value)) {
    return value;
  }
  return { kind: 'element', base: value, indices: [constant(0n)] };
}

function resolveBase(site: Site, base: Expression): Value {
  if (base.kind === 'name') return resolveName(site, base);
  return base.kind === 'member' ? resolveMember(site, base) : resolve(site, base);
}

function elementOf(base: Place, index: Value): Place {
  return { kind: 'element', base, indices: [index] };
}

function locate(site: Site, expression: IndexExpression, writing: boolean): Place | Slot {
  const { accessor } = expression;
  const isArray = accessor === '[' || accessor === '[@';
  const base = isArray ? resolveBase(site, expression.base) : resolve(site, expression.base);
  const indices = resolveAll(site, expression.indices);
  const { functionSyntax, emitsArrayOwners } = site.symbols.quirks;
  if (isArray && isPlace(base) && (functionSyntax || base.kind === 'variable')) {
    const avoidsCopy = accessor === '[@' && writing && emitsArrayOwners && !isBuiltinArray(site, base);
    if (!avoidsCopy) return functionSyntax ? indices.reduce(elementOf, base) : { kind: 'element', base, indices };
  }
  const [getter, setter] = accessorFunctions[accessor].map((name) =>
    isArray && indices.length === 2 ? `${name}_2D` : name,
  );
  return { kind: 'slot', getter, setter, args: [base, ...indices] };
}

export function resolveIndex(site: Site, expression: IndexExpression): Value {
  const found = locate(site, expression, false);
  return found.kind === 'slot' ? call(found.getter, ...found.args) : found;
}

function writtenValue(site: Site, target: Expression): Value | Slot {
  if (target.kind === 'index') return locate(site, target, true);
  if (target.kind !== 'name') return resolve(site, target);
  const { name } = target;
  return ownPlace(site, target) ?? fixedValue(site, target) ?? withImplicitIndex(site, freeVariable(site, name));
}

function resolveTarget(site: Site, target: Expression): Place | Slot {
  const found = writtenValue(site, target);
  if (found.kind === 'slot' || isPlace(found)) return found;
  const subject = target.kind === 'name' ? `${target.name} is a constant or an asset, and` : 'this';
  site.symbols.diagnostics.report(target.at, `${subject} cannot be assigned to`);
  return variable('', Scope.self);
}

/** What an index is worth before its `++` or `--` has taken effect. */
function withoutSteps(value: Value): Value {
  switch (value.kind) {
    case 'step': {
      const target = withoutSteps(value.target);
      return value.prefix ? { kind: 'chain', operands: [target, constant(1)], operators: [value.operator] } : target;
    }
    case 'chain':
      return { ...value, operands: value.operands.map(withoutSteps) };
    case 'element':
      return { ...value, indices: value.indices.map(withoutSteps) };
    case 'call':
      // The setter of a step on an accessor ends in the new value, which is worked out from the old one.
      if (/_(pre|post)$/.test(value.name) && /^(ds_|array_|variable_struct_)/.test(value.name)) {
        const updated = value.args[value.args.length - 1];
        return value.name.endsWith('_post') && updated.kind === 'chain' ? updated.operands[0] : updated;
      }
      return { ...value, args: value.args.map(withoutSteps) };
    default:
      return value;
  }
}

/** The read half of a slot's update. It runs before the write half, which alone carries out any `++` or `--`. */
function currentValue(slot: Slot): Value {
  return call(slot.getter, ...slot.args.map(withoutSteps));
}

function updateSlot(slot: Slot, operator: string, operand: Value, suffix = ''): Call {
  const updated: Value = { kind: 'chain', operands: [currentValue(slot), operand], operators: [operator] };
  return call(slot.setter + suffix, ...slot.args, updated);
}

export function resolveStep(site: Site, { target: written, operator, prefix }: StepExpression): Value {
  const target = resolveTarget(site, written);
  if (target.kind === 'slot') return updateSlot(target, operator, constant(1), prefix ? '_pre' : '_post');
  return { kind: 'step', target, operator, prefix };
}

export function resolveAssignment(site: Site, assignment: Assignment): Store | Call | NullishAction {
  const target = resolveTarget(site, assignment.target);
  const value = resolve(site, assignment.value);
  const { operator } = assignment;
  if (target.kind === 'slot') {
    if (operator !== '' && operator !== '??') return updateSlot(target, operator, value);
    const action = call(target.setter, ...target.args, value);
    return operator === '' ? action : { kind: 'ifNullish', value: currentValue(target), action };
  }
  const root = rootOf(target);
  if (root.builtinGlobal && /^(undefined|infinity|NaN|pointer_null|pointer_invalid)$/.test(root.name)) {
    site.symbols.diagnostics.report(assignment.at, `${root.name} is a constant, and cannot be assigned to`);
  }
  if (operator !== '??') return { kind: 'store', target, operator, value };
  return { kind: 'ifNullish', value: withoutSteps(target), action: { kind: 'store', target, operator: '', value } };
}
