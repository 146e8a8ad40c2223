import { resolve } from '../resolve/expressions.ts';
import { isTrue } from '../resolve/fold.ts';
import { resolveAssignment } from '../resolve/places.ts';
import type { NullishAction, Store, Value } from '../resolve/values.ts';
import type { Assignment, Statement, StatementOf } from '../syntax.ts';
import { Label } from './assembler.ts';
import { type Context, within } from './context.ts';
import { emitTry } from './exceptions.ts';
import { emitJump, emitReturn, emitThrow } from './jumps.ts';
import { emitDo, emitFor, emitRepeat, emitWhile, emitWith } from './loops.ts';
import { emitNullishTest } from './operators.ts';
import { emitStep, emitStore } from './places.ts';
import { emitAs, emitValue } from './values.ts';

const loopEmitters = { while: emitWhile, do: emitDo, repeat: emitRepeat, with: emitWith } as const;

export function emitStatements(context: Context, statements: readonly Statement[]): void {
  for (const statement of statements) emitStatement(context, statement);
}

export function emitStatement(context: Context, statement: Statement): void {
  context.code.line = statement.at.line;
  switch (statement.kind) {
    case 'block':
      emitStatements(context, statement.body);
      break;
    case 'assign':
      if (!assignsToItself(statement)) emitAction(context, resolveAssignment(context, statement));
      break;
    case 'expression':
      emitAction(context, resolve(context, statement.value));
      break;
    case 'if':
      emitIf(context, statement);
      break;
    case 'switch':
      emitSwitch(context, statement);
      break;
    case 'for':
      emitFor(context, statement);
      break;
    case 'try':
      emitTry(context, statement);
      break;
    case 'break':
    case 'continue':
      emitJump(context, statement.kind, statement.at);
      break;
    case 'exit':
    case 'return':
      emitReturn(context, statement.kind === 'return' ? resolve(context, statement.value) : undefined, statement.at);
      break;
    case 'throw':
      emitThrow(context, resolve(context, statement.value));
      break;
    default:
      loopEmitters[statement.kind](context, statement);
  }
}

/** The official compiler drops `a = a`, so it is no error when `a` is not set. */
function assignsToItself({ target, operator, value }: Assignment): boolean {
  if (operator !== '' || target.kind !== 'name' || value.kind !== 'name') return false;
  return target.name === value.name && target.isLocal === value.isLocal;
}

/** Emits something for its effect, and leaves the stack as it was. */
function emitAction(context: Context, action: Value | Store | NullishAction): void {
  if (action.kind === 'store') emitStore(context, action);
  else if (action.kind === 'step') emitStep(context, action, false);
  else if (action.kind === 'ifNullish') emitIfNullish(context, action);
  else context.code.discard(emitValue(context, action));
}

function emitIfNullish(context: Context, { value, action }: NullishAction): void {
  const { code } = context;
  const [present, end] = [new Label(), new Label()];
  emitNullishTest(context, value, present);
  emitAction(context, action);
  code.branch('b', end);
  code.place(present);
  code.discard();
  code.place(end);
}

/** A branch whose test is constant is taken or dropped when compiling. */
function emitIf(context: Context, { branches, otherwise }: StatementOf<'if'>): void {
  const { code } = context;
  const end = new Label();
  let last = otherwise;
  for (const [index, { test: written, body }] of branches.entries()) {
    const test = resolve(context, written);
    if (test.kind === 'constant' && typeof test.value !== 'string') {
      if (!isTrue(test.value)) continue;
      last = body;
      break;
    }
    const skip = new Label();
    code.line = written.at.line;
    emitAs(context, test, 'b');
    code.branch('bf', skip);
    emitStatement(context, body);
    if (otherwise || index < branches.length - 1) code.branch('b', end);
    code.place(skip);
  }
  if (last) emitStatement(context, last);
  code.place(end);
}

/** The subject stays on the stack until the end. */
function emitSwitch(context: Context, { subject, cases, at }: StatementOf<'switch'>): void {
  const { code } = context;
  const [exit, next] = [new Label(), new Label()];
  const type = emitValue(context, resolve(context, subject));
  const labels = cases.map(() => new Label());
  for (const [index, { test }] of cases.entries()) {
    if (!test) continue;
    code.line = test.at.line;
    code.duplicate(type);
    code.emit({ op: 'cmp', comparison: 'eq', type1: emitValue(context, resolve(context, test)), type2: type });
    code.branch('bt', labels[index]);
  }
  const fallback = cases.findIndex(({ test }) => !test);
  if (fallback >= 0) code.branch('b', labels[fallback]);
  code.branch('b', exit);
  within(context, { kind: 'switch', exit, next, type }, () => {
    for (const [index, { body }] of cases.entries()) {
      code.place(labels[index]);
      emitStatements(context, body);
    }
  });
  if (next.used) {
    code.branch('b', exit);
    code.place(next);
    code.discard(type);
    emitJump(context, 'continue', at);
  }
  code.place(exit);
  code.discard(type);
}
