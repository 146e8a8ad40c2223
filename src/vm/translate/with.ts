import type { Frame } from './frame.ts';
import { popTarget } from './places.ts';
import { MalformedCode } from './stack.ts';

/** The JavaScript locals of the `with` at each depth: its list, its position, and the scope to go back to. */
export function withLocals(depth: number): string[] {
  return [`list${depth}`, `at${depth}`, `self${depth}`, `other${depth}`];
}

/** Starts a `with`, and returns the condition under which its body is skipped. */
export function enterWith(frame: Frame): string {
  const target = popTarget(frame);
  const [list, at, self, other] = withLocals(frame.withDepth++);
  frame.deepestWith = Math.max(frame.deepestWith, frame.withDepth);
  frame.emit(`${list} = variables.select(${'code' in target ? target.code : target.scope}, self, other);`);
  frame.emit(
    `if (${list}.length > 0) { ${at} = 0; ${self} = self; ${other} = other; other = self; self = ${list}[0]; }`,
  );
  return `${list}.length === 0`;
}

/** Moves to the next instance or leaves the `with`, and returns the condition under which its body runs again. */
export function continueWith(frame: Frame): string {
  const [list, at, self, other] = innermost(frame);
  frame.emit(`if (++${at} < ${list}.length) self = ${list}[${at}]; else { self = ${self}; other = ${other}; }`);
  return `${at} < ${list}.length`;
}

export function leaveWith(frame: Frame): void {
  const [, , self, other] = innermost(frame);
  frame.emit(`self = ${self}; other = ${other};`);
}

function innermost(frame: Frame): string[] {
  if (frame.withDepth === 0) throw new MalformedCode('it leaves a with that it never entered');
  return withLocals(--frame.withDepth);
}
