import { Instance } from '../runner/instance.ts';
import type { Runner } from '../runner/runner.ts';
import type { StackFrame } from '../vm/call-stack.ts';
import { Handle, Method, Statics, Struct, type Value } from '../vm/values.ts';
import { scalarOf, stableName } from './value-writer.ts';

const longestText = 200;
const mostItems = 8;

/** Such as `obj_hero#2`, for the second oldest instance of that object. A lone one has no number. */
export function instanceName(instance: Instance): string {
  const members = instance.object.own.members.filter((it) => !it.destroyed || it === instance);
  const { name } = instance.object.asset;
  return members.length > 1 && members.includes(instance) ? `${name}#${members.indexOf(instance) + 1}` : name;
}

function listed<Item>(items: readonly Item[], show: (item: Item) => string): string {
  return [...Array.from(items.slice(0, mostItems), show), ...(items.length > mostItems ? ['...'] : [])].join(', ');
}

/** A value in a few words. Unlike `string`, it keeps every digit and runs none of the game's code. */
export function summaryOf(run: Runner, value: Value, depth = 2): string {
  const inner = (item: Value): string => summaryOf(run, item, depth - 1);
  if (typeof value === 'string')
    return JSON.stringify(value.length > longestText ? `${value.slice(0, longestText)}...` : value);
  if (Array.isArray(value)) return `[${depth > 0 ? listed(value, inner) : '...'}]`;
  if (value instanceof Handle) return run.vm.host.assetName(value.kind, value.index) ?? `${value.kind} ${value.index}`;
  if (value instanceof Instance) return instanceName(value);
  if (value instanceof Method) return `function ${stableName(value.fn.name)}`;
  if (!(value instanceof Struct)) return String(scalarOf(value));
  if (value === run.vm.globals) return 'global';
  if (value instanceof Statics) return stableName(value.fn.name);
  const fields = run.vm.variables.entries(value);
  return `{${depth > 0 ? listed(fields, ([name, item]) => `${name}: ${inner(item)}`) : '...'}}`;
}

/** The file and line, or for a data file, the code entry. */
export function describeSite({ code, file, line }: Pick<StackFrame, 'code' | 'file' | 'line'>): string {
  return file && line !== undefined ? `${file}:${line}` : code;
}
