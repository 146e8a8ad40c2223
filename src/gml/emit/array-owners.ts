import { type Call, newArray, type Place, rootOf, type Value } from '../resolve/values.ts';
import type { Context } from './context.ts';

/*
 * With copy-on-write, an array remembers the owner that was set when it was made, and a write under any other owner
 * copies it first. An owner stands for one variable name in one function.
 */

function isEnabled({ quirks, ownerChosen }: Context): boolean {
  return quirks.functionSyntax && quirks.emitsArrayOwners && !ownerChosen;
}

function makesArray(value: Value): boolean {
  if (value.kind === 'chain') return value.operands.some(makesArray);
  if (value.kind === 'conditional') return makesArray(value.yes) || makesArray(value.no);
  return value.kind === 'call' && value.name === newArray;
}

function setOwner(context: Context, name: string): void {
  const { code, counters } = context;
  const id = counters.variableIds.get(name) ?? counters.variableIds.size;
  counters.variableIds.set(name, id);
  counters.owners?.add(name);
  const functionPart = context.quirks.arrayOwnersByFunction ? context.functionId * 0x10000 : 0;
  const owner = (functionPart + id) % 0x7fffffff;
  if (code.arrayOwner === owner) return;
  code.pushNumber(owner);
  code.emit({ op: 'setowner' });
  code.arrayOwner = owner;
}

/** Emits a write to `target`, under its owner if an array is made or changed. */
export function withOwner(context: Context, target: Place, value: Value | undefined, emit: () => void): void {
  const chooses = isEnabled(context) && (target.kind === 'element' || (value !== undefined && makesArray(value)));
  if (chooses) {
    setOwner(context, rootOf(target).name);
    context.ownerChosen = true;
  }
  emit();
  if (chooses) context.ownerChosen = false;
}

export function setOwnerForCall(context: Context, { name }: Call): void {
  if (isEnabled(context) && (name === newArray || /^array_(create$|set)/.test(name))) setOwner(context, '');
}
