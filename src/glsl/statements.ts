import type { Lanes } from '../simd/builder.ts';
import type { Call, Context, Overload } from './context.ts';
import { declare } from './declarations.ts';
import { evaluate, test } from './expressions.ts';
import { mostTurns } from './loop-bounds.ts';
import { blank, load, type Place, placeOf, variableOf } from './places.ts';
import type { Loop, Statement } from './syntax.ts';
import { isSampler, type Value, voidType } from './types.ts';
import { unrolling } from './unrolling.ts';

/** Builds a function's body in the place of a call. GLSL has no recursion, so this ends. */
export function inline(context: Context, overload: Overload, args: readonly Place[]): Value {
  const { b, calls, running } = context;
  const { syntax, parameters, resultType } = overload;
  if (calls.some((call) => call.overload === overload)) context.fail(`${syntax.name} calls itself`);
  const leavesEarly = syntax.returnCount > Number(syntax.body.at(-1)?.kind === 'return');
  const result = leavesEarly ? variableOf(b, blank(b, resultType)) : placeOf(blank(b, resultType));
  const call: Call = { overload, leavesEarly, result, returned: b.maskVariable(false), continued: undefined };
  const locals = parameters.map(({ name, type }, at) => {
    const value = load(args[at]);
    return syntax.written.has(name) && !isSampler(type) ? variableOf(b, value) : placeOf(value);
  });
  const entered = b.read(running);
  calls.push(call);
  context.scoped(() => {
    for (const [at, { name }] of parameters.entries()) context.scope.places.set(name, locals[at]);
    block(context, call, syntax.body);
  }, context.globals);
  calls.pop();
  b.set(running, entered);
  for (const [at, { qualifier }] of parameters.entries()) {
    if (qualifier.endsWith('out')) context.assign(args[at], load(locals[at]));
  }
  return load(call.result);
}

function perform(context: Context, call: Call, statement: Statement): void {
  const { b, running } = context;
  context.at(statement.line, () => {
    switch (statement.kind) {
      case 'declaration':
        return declare(context, statement, call.overload.syntax.written);
      case 'expression':
        return void evaluate(context, statement.value);
      case 'block':
        return block(context, call, statement.body);
      case 'if':
        return branch(context, call, test(context, statement.test), statement.yes, statement.no);
      case 'loop':
        return context.scoped(() => loop(context, call, statement));
      case 'return':
        return leave(context, call, statement.value ? evaluate(context, statement.value) : blank(b, voidType));
      case 'discard':
        // The lanes run on, as their neighbours' derivatives need them.
        context.discards = true;
        return addRunning(context, context.discarded);
      default: {
        const continued = call.continued ?? context.fail(`this ${statement.kind} is in no loop`);
        if (statement.kind === 'continue') addRunning(context, continued);
        return b.set(running, b.mask(false));
      }
    }
  });
}

function block(context: Context, call: Call, body: readonly Statement[]): void {
  context.scoped(() => {
    for (const statement of body) perform(context, call, statement);
  });
}

function addRunning({ b, running }: Context, variable: Lanes): void {
  b.set(variable, b.apply('or', b.read(variable), b.read(running)));
}

function leave(context: Context, call: Call, value: Value): void {
  const { b, running } = context;
  if (!call.leavesEarly) {
    call.result = placeOf(context.expectType(call.result.type, value));
    return;
  }
  context.assign(call.result, value);
  addRunning(context, call.returned);
  b.set(running, b.mask(false));
}

function branch(context: Context, call: Call, mask: Lanes, yes: Statement, no: Statement | undefined): void {
  const { b, running } = context;
  const before = b.read(running);
  const take = (lanes: Lanes, statement: Statement | undefined): Lanes => {
    b.set(running, lanes);
    if (statement) b.when(lanes, () => block(context, call, [statement]));
    return b.read(running);
  };
  b.set(running, b.apply('or', take(b.apply('and', before, mask), yes), take(b.apply('andNot', before, mask), no)));
}

function loop(context: Context, call: Call, syntax: Loop): void {
  const { start, test: condition, step, body, testsLast } = syntax;
  const { b, running, discarded } = context;
  if (start) perform(context, call, start);
  const counted = unrolling(context, syntax);
  if (counted) {
    b.turns += counted.values.length + 1;
    for (const value of counted.values) {
      context.scope.places.set(counted.name, placeOf({ type: counted.type, parts: [b.unfolded(value)] }));
      block(context, call, [body]);
    }
    return;
  }
  const entered = b.read(running);
  const outer = call.continued;
  const check = (): void => {
    if (syntax.testDeclares) perform(context, call, syntax.testDeclares);
    const mask = condition ? test(context, condition) : b.mask(true);
    const going = b.apply('andNot', b.apply('and', b.read(running), mask), b.read(discarded));
    b.set(running, going);
    b.leaveUnless(going);
  };
  b.loop(() => {
    if (!testsLast) check();
    const continued = b.maskVariable(false);
    call.continued = continued;
    block(context, call, [body]);
    b.set(running, b.apply('or', b.read(running), b.read(continued)));
    if (step) evaluate(context, step);
    if (testsLast) check();
    return mostTurns(context, syntax);
  });
  call.continued = outer;
  b.set(running, b.apply('andNot', entered, b.read(call.returned)));
}
