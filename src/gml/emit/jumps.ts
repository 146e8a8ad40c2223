import { Scope } from '../../game/bytecode.ts';
import type { Position } from '../diagnostics.ts';
import { call, constant, type Value, variable } from '../resolve/values.ts';
import type { Statement } from '../syntax.ts';
import type { Context, Enclosure, GuardedBlock } from './context.ts';
import { emitWrite } from './places.ts';
import { emitStatement } from './statements.ts';
import { emitAs, emitValue } from './values.ts';

const returnValue = '$$$$temp$$$$';
const savedReturnValue = '__yy_copyVar';

function isGuarded(enclosure: Enclosure): enclosure is GuardedBlock {
  return enclosure.kind === 'try' || enclosure.kind === 'catch';
}

export function setLocal(context: Context, name: string, value: Value): void {
  context.scope.locals.add(name);
  emitWrite(context, variable(name, Scope.local), emitValue(context, value));
}

/** Whether `break` or `continue` has anywhere to go. */
export function canJump({ enclosures }: Context, kind: 'break' | 'continue'): boolean {
  const targets = enclosures.filter((each) => !isGuarded(each) && (kind === 'break' || each.kind !== 'switch'));
  return targets.length > 0 && targets[targets.length - 1].kind !== 'finally';
}

export function emitJump(context: Context, kind: 'break' | 'continue', at: Position): void {
  const inner = context.enclosures.at(-1);
  if (!inner && !context.quirks.functionSyntax) {
    // Outside any loop, these end the script or event.
    emitReturn(context, undefined, at);
  } else if (!inner || inner.kind === 'finally' || !canJump(context, kind)) {
    context.symbols.diagnostics.report(at, `there is no loop for this ${kind} to leave`);
  } else if (isGuarded(inner)) {
    setLocal(context, inner.flags[kind], constant(1));
    context.code.branch('b', inner.exit);
  } else {
    context.code.branch('b', kind === 'break' ? inner.exit : inner.next);
  }
}

export function emitFinaliser(context: Context, finaliser: Statement): void {
  emitStatement({ ...context, enclosures: [{ kind: 'finally' }] }, finaliser);
}

/** Undoes what an enclosure has put on the stacks, and runs its `finally` block. */
function leave(context: Context, enclosure: Enclosure): void {
  const { code } = context;
  if (enclosure.kind === 'with') code.emit({ op: 'dropenv' });
  else if (enclosure.kind === 'switch') code.discard(enclosure.type);
  else if (enclosure.kind === 'repeat' && context.quirks.functionSyntax) code.discard('i');
  else if (isGuarded(enclosure)) {
    code.call(enclosure.kind === 'try' ? '@@try_unhook@@' : '@@finish_catch@@');
    code.discard();
    if (enclosure.finaliser) emitFinaliser(context, enclosure.finaliser);
  }
}

export function emitReturn(context: Context, value: Value | undefined, at: Position): void {
  const { code } = context;
  const enclosures = context.enclosures.filter(({ kind }) => kind !== 'loop').reverse();
  if (enclosures.some(({ kind }) => kind === 'finally')) {
    context.symbols.diagnostics.report(at, 'a finally block cannot be left with return or exit');
  }
  const name = enclosures.some((each) => isGuarded(each) && each.finaliser) ? savedReturnValue : returnValue;
  const isParked = value !== undefined && enclosures.length > 0;
  if (value) emitAs(context, value, 'v');
  if (isParked) {
    context.scope.locals.add(name);
    emitWrite(context, variable(name, Scope.local), 'v');
  }
  for (const enclosure of enclosures) leave(context, enclosure);
  if (isParked) code.emit({ op: 'pushvar', variable: { name, scope: Scope.local, access: 'plain' } });
  code.emit(value ? { op: 'ret', type: 'v' } : { op: 'exit' });
}

export function emitThrow(context: Context, value: Value): void {
  const guard = context.enclosures.filter(isGuarded).at(-1);
  if (guard?.kind === 'catch' && guard.finaliser && context.quirks.finallyBeforeThrow) {
    emitFinaliser(context, guard.finaliser);
  }
  emitValue(context, call('@@throw@@', value));
}
