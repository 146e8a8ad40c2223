import { resolve } from '../resolve/expressions.ts';
import type { Expression, StatementOf } from '../syntax.ts';
import { Label } from './assembler.ts';
import { type Context, within } from './context.ts';
import { emitOwner } from './places.ts';
import { emitStatement } from './statements.ts';
import { emitAs } from './values.ts';

type Loop = StatementOf<'while' | 'do' | 'repeat' | 'with'>;

function branchUnless(context: Context, test: Expression, label: Label): void {
  context.code.line = test.at.line;
  emitAs(context, resolve(context, test), 'b');
  context.code.branch('bf', label);
}

export function emitWhile(context: Context, { subject, body }: Loop): void {
  const { code } = context;
  const [next, exit] = [code.place(), new Label()];
  branchUnless(context, subject, exit);
  within(context, { kind: 'loop', next, exit }, () => emitStatement(context, body));
  code.branch('b', next);
  code.place(exit);
}

export function emitDo(context: Context, { subject, body }: Loop): void {
  const { code } = context;
  const [top, next, exit] = [code.place(), new Label(), new Label()];
  within(context, { kind: 'loop', next, exit }, () => emitStatement(context, body));
  code.place(next);
  branchUnless(context, subject, top);
  code.place(exit);
}

export function emitFor(context: Context, loop: StatementOf<'for'>): void {
  const { code } = context;
  if (loop.start) emitStatement(context, loop.start);
  const [top, next, exit] = [code.place(), new Label(), new Label()];
  branchUnless(context, loop.test ?? { kind: 'literal', at: loop.at, value: 1n }, exit);
  within(context, { kind: 'loop', next, exit }, () => {
    emitStatement(context, loop.body);
    code.place(next);
    if (loop.next) emitStatement(context, loop.next);
  });
  code.branch('b', top);
  code.place(exit);
}

/** The count stays on the stack while the loop runs. */
export function emitRepeat(context: Context, { subject, body }: Loop): void {
  const { code, quirks } = context;
  const [next, exit] = [new Label(), new Label()];
  emitAs(context, resolve(context, subject), 'i');
  code.duplicate('i');
  code.emit({ op: 'push', type: 'i', value: 0 });
  code.emit({ op: 'cmp', comparison: 'le', type1: 'i', type2: 'i' });
  code.branch('bt', exit);
  const top = code.place();
  within(context, { kind: 'repeat', next, exit }, () => emitStatement(context, body));
  code.place(next);
  if (quirks.shortRepeat) code.pushShort(1);
  else code.emit({ op: 'push', type: 'i', value: 1 });
  code.emit({ op: 'sub', type1: 'i', type2: 'i' });
  code.duplicate('i');
  if (!quirks.shortRepeat) code.convert('i', 'b');
  code.branch('bt', top);
  code.place(exit);
  code.discard('i');
}

export function emitWith(context: Context, { subject, body }: Loop): void {
  const { code } = context;
  const [next, exit, end] = [new Label(), new Label(), new Label()];
  emitOwner(context, resolve(context, subject));
  code.branch('pushenv', next);
  const top = code.place();
  within(context, { kind: 'with', next, exit }, () => emitStatement(context, body));
  code.place(next);
  code.branch('popenv', top);
  if (exit.used) {
    code.branch('b', end);
    code.place(exit);
    code.emit({ op: 'dropenv' });
  }
  code.place(end);
}
