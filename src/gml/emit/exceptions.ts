import { Scope } from '../../game/bytecode.ts';
import { declaredPlace } from '../resolve/names.ts';
import { constant, variable } from '../resolve/values.ts';
import type { Statement, TryStatement } from '../syntax.ts';
import { Label } from './assembler.ts';
import { type Context, type GuardedBlock, within } from './context.ts';
import { canJump, emitFinaliser, emitJump, setLocal } from './jumps.ts';
import { emitRead, emitWrite } from './places.ts';
import { emitStatement } from './statements.ts';

/** Whether a `break` or `continue` in `statement` leaves it. */
function escapes(statement: Statement | undefined, jump: 'break' | 'continue'): boolean {
  const any = (inner: readonly (Statement | undefined)[]): boolean => inner.some((each) => escapes(each, jump));
  switch (statement?.kind) {
    case 'block':
      return any(statement.body);
    case 'if':
      return any([...statement.branches.map(({ body }) => body), statement.otherwise]);
    case 'switch':
      return jump === 'continue' && statement.cases.some(({ body }) => any(body));
    case 'try':
      return any([statement.body, statement.handler?.body]);
    default:
      return statement?.kind === jump;
  }
}

function callAndDiscard({ code }: Context, name: string, argumentCount = 0): void {
  code.call(name, argumentCount);
  code.discard();
}

function emitGuarded(context: Context, block: Omit<GuardedBlock, 'exit'>, body: Statement): void {
  const exit = new Label();
  within(context, { ...block, exit }, () => emitStatement(context, body));
  context.code.place(exit);
}

function emitBlocks(context: Context, { body, handler, finaliser }: TryStatement, flags: GuardedBlock['flags']): void {
  const { code } = context;
  const [onThrow, unhook, unhooked] = [new Label(), new Label(), new Label()];
  for (const label of [unhook, onThrow]) {
    code.pushAddress(label);
    code.convert('i', 'v');
  }
  callAndDiscard(context, '@@try_hook@@', 2);
  emitGuarded(context, { kind: 'try', flags, finaliser }, body);
  if (handler) {
    code.branch('b', unhook);
    code.place(onThrow);
    emitWrite(context, declaredPlace(context, handler.variable), 'v');
    callAndDiscard(context, '@@try_unhook@@');
    emitGuarded(context, { kind: 'catch', flags, finaliser }, handler.body);
    callAndDiscard(context, '@@finish_catch@@');
    code.branch('b', unhooked);
  }
  code.place(unhook);
  callAndDiscard(context, '@@try_unhook@@');
  code.place(unhooked);
  if (!finaliser) return;
  const end = new Label();
  emitFinaliser(context, finaliser);
  callAndDiscard(context, '@@finish_finally@@');
  code.branch('b', end);
  code.place(end);
}

export function emitTry(context: Context, statement: TryStatement): void {
  const { code, counters } = context;
  const number = counters.tries++;
  const flags = { break: `__yy_breakEx${number}`, continue: `__yy_continueEx${number}` };
  const jumps = (['continue', 'break'] as const).filter((jump) => escapes(statement, jump) && canJump(context, jump));
  for (const jump of jumps) setLocal(context, flags[jump], constant(0));
  emitBlocks(context, statement, flags);
  for (const jump of jumps) {
    const stay = new Label();
    emitRead(context, variable(flags[jump], Scope.local));
    code.convert('v', 'b');
    code.branch('bf', stay);
    emitJump(context, jump, statement.at);
    code.place(stay);
  }
}
