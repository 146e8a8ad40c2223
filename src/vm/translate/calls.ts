import { Scope } from '../../game/bytecode.ts';
import type { NativeFunction, Parameter } from '../host.ts';
import type { Frame } from './frame.ts';
import { gmlValue, holdsNumber, type Slot } from './stack.ts';

const list = (slots: Slot[]): string => slots.map((slot) => `, ${gmlValue(slot)}`).join('');

/** The functions that the compiler itself calls, as JavaScript expressions of their arguments. */
const intrinsics: ReadonlyMap<string, (frame: Frame, args: Slot[]) => string> = new Map<
  string,
  (frame: Frame, args: Slot[]) => string
>([
  ['@@This@@', () => 'self'],
  ['@@Other@@', () => 'other'],
  ['@@Global@@', () => 'globals'],
  ['@@GetInstance@@', (_, [id]) => `variables.findOwner(${argument(id)}, self, other) ?? ${argument(id)}`],
  ['@@NewGMLArray@@', (_, items) => `arrays.own([${items.map(gmlValue).join(', ')}])`],
  ['@@NewGMLObject@@', construct],
  ['@@SetStatic@@', adoptStatics],
  ['@@CopyStatic@@', (frame, [parent]) => inherit(frame, parent)],
  [
    '@@array_get@@',
    (frame, [array, index]) =>
      `arrays.read(${argument(array)}, toInt32(${argument(index)}), ${frame.constant('the array')})`,
  ],
  ['@@throw@@', (_, [value]) => `raise(${argument(value)})`],
  ['@@try_unhook@@', () => 'void handlers.pop()'],
  ['@@finish_catch@@', () => 'undefined'],
  ['@@finish_finally@@', () => 'pending && rethrow(pending, pending = undefined)'],
]);

const quickCost = 2;
const nullObject = '@@NullObject@@';
export const tryHook = '@@try_hook@@';
/** The functions that need the locals of code with handlers. */
export const tryEndings: readonly string[] = ['@@try_unhook@@', '@@finish_finally@@'];

/** True for the functions that translated code handles without the library. */
export function isIntrinsic(name: string): boolean {
  return name === tryHook || name === nullObject || intrinsics.has(name);
}

function argument(slot: Slot | undefined): string {
  return slot ? gmlValue(slot) : 'undefined';
}

/** While a constructor runs, its struct sees that constructor's statics, not yet those of a child. */
export function adoptStatics(frame: Frame): string {
  const statics = frame.linked(frame.fn, '.statics');
  return `self.statics === ${statics} ? undefined : self.setStatics(${statics})`;
}

/** A constant parent is linked on entry, so that its statics can be reached while it first runs. */
function inherit(frame: Frame, parent: Slot | undefined): string {
  const known = parent?.constant === undefined ? undefined : frame.links.ask('numbered', String(parent.constant));
  if (known) frame.prologue.push(`${frame.linked(frame.fn)}.inheritFrom(${frame.linked(known)});`);
  return `(${frame.linked(frame.fn)}.inheritFrom(functions.resolve(${argument(parent)})), ${adoptStatics(frame)})`;
}

function construct(frame: Frame, [callee, ...args]: Slot[]): string {
  if (!callee) return 'new Struct()';
  const { fn, code } = callee;
  if (!fn?.isConstructor) {
    const call = `functions.resolve(${code}).invoke(t, functions.constructorOther(${code}, self)${list(args)})`;
    return `(t = functions.allocate(${code}), ${call}, t)`;
  }
  const struct = `new Struct(new ${frame.linked(fn, '.statics.Shape')}(), ${frame.linked(fn, '.statics')})`;
  return `(t = ${struct}, ${frame.linked(fn)}.invoke(t, self${list(args)}), t)`;
}

/** `method`. A struct literal is an unbound constructor that is made, and then used at once. */
function bind(frame: Frame, [target, callee]: Slot[]): void {
  const { stack } = frame;
  const fn = target?.code === 'undefined' ? callee?.fn : undefined;
  if (!fn) stack.compute(`functions.bind(${argument(target)}, ${argument(callee)}, self, other)`);
  else {
    stack.compute(`new Method(${frame.linked(fn)}, undefined)`);
    stack.push({ ...stack.pop(), fn });
  }
}

export function call(frame: Frame, name: string, count: number): void {
  const { stack, vm, links } = frame;
  const args = stack.popMany(count);
  const script = links.ask('script', name);
  const intrinsic = script ? undefined : intrinsics.get(name);
  const native = script || intrinsic ? undefined : links.ask('native', name);
  const check = script && vm.instruments.namedCall?.(name, count);
  if (check) frame.emit(`${frame.constant(check)}();`);
  if (name === nullObject) stack.push({ code: 'undefined', kind: 'any', size: 16 });
  else if (name === 'method' && !script) bind(frame, args);
  else if (intrinsic) stack.compute(intrinsic(frame, args));
  else if (native) {
    const hook = vm.instruments.call?.(name);
    if (hook) frame.emit(`${frame.constant(hook)}([${args.map(gmlValue)}]);`);
    const before = charge(native.cost) + checks(frame, native, args);
    frame.emit(`${before}${stack.next()} = ${nativeCall(frame, native, args)};`, name);
    stack.compute(stack.next());
  } else if (script?.isConstructor && vm.quirks.constructorsNeedNew && !frame.fn.isConstructor) {
    stack.compute(`calledWithoutNew(${frame.linked(script)})`);
  } else stack.compute(`${frame.linked(script ?? links.ask('named', name))}.invoke(self, other${list(args)})`);
}

function checks(frame: Frame, native: NativeFunction, args: Slot[]): string {
  const statements = args.map((slot, at) => {
    const check = native.checks?.[at];
    if (!check || (check.passesNumbers && holdsNumber(slot))) return '';
    const guard = check.passesNumbers ? `if (typeof ${slot.code} !== 'number') ` : '';
    return `${guard}${frame.linked(native, `.checks[${at}].check`)}(${gmlValue(slot)}, context); `;
  });
  return statements.join('');
}

function nativeCall(frame: Frame, native: NativeFunction, args: Slot[]): string {
  let next = 0;
  const values = native.parameters.map((parameter, at) => {
    const { source } = parameter;
    const convert = (): string => frame.linked(native, `.parameters[${at}].convert`);
    if (source === 'rest') return `[${args.slice(next).map((slot) => converted(convert, parameter, slot))}]`;
    const code = source === 'argument' ? 'undefined' : source;
    return converted(convert, parameter, (source === 'argument' && args[next++]) || { code, kind: 'any', size: 16 });
  });
  const call = `${frame.linked(native, '.body')}(${['context', ...values].join(', ')})`;
  if (native.result === undefined) return call;
  return native.result === 'real' ? `${call} ? 1 : 0` : `${call} ?? ${native.result}`;
}

function converted(convert: () => string, { passes, rounds }: Parameter, slot: Slot): string {
  const { code, kind } = slot;
  const value = gmlValue(slot);
  if (passes === 'all' || passes === kind) return value;
  const conversion = `${convert()}(${value}, context)`;
  if (rounds || passes === 'number') {
    const ofReal = rounds === 'int32' ? `${code} | 0` : rounds === 'float' ? `fround(${code})` : code;
    if (holdsNumber(slot)) return ofReal;
    return kind === 'any' || kind === 'wide' ? `typeof ${code} === 'number' ? ${ofReal} : ${conversion}` : conversion;
  }
  return passes && kind === 'any' ? `typeof ${value} === '${passes}' ? ${value} : ${conversion}` : conversion;
}

/** A builtin that is always quick needs no look at the clock. */
function charge(cost: number): string {
  if (cost > quickCost) return `vm.spend(${cost}); `;
  return cost > 0 ? `if ((vm.fuel -= ${cost}) < 0) vm.exhausted(); ` : '';
}

/** `callv`: the function is on top, and under it the struct or instance that it was read from. */
export function callValue(frame: Frame, count: number): void {
  const { stack } = frame;
  const [callable, owner, ...args] = stack.popMany(count + 2);
  const { code } = callable;
  const ownSelf = owner.constant === Scope.self ? 'self' : owner.code;
  frame.emit(
    `if (${code} instanceof Method) { t = (${code}).fn; o = (${code}).self; } else { t = functions.resolve(${code}); o = undefined; }`,
  );
  const { constructorsNeedNew, boundCallsSeeOwner } = frame.vm.quirks;
  if (constructorsNeedNew && !frame.fn.isConstructor) frame.emit('if (t.isConstructor) calledWithoutNew(t);');
  const holder = `${ownSelf} instanceof Struct ? ${ownSelf} : variables.findOwner(${ownSelf}, self, other) ?? self`;
  const unboundOther = `${code} instanceof Method ? self : other`;
  if (boundCallsSeeOwner) frame.emit(`u = ${holder}; if (o === undefined) { o = u; u = ${unboundOther}; }`);
  else frame.emit(`o ??= ${holder}; u = other;`);
  stack.compute(`t.invoke(o, u${list(args)})`);
}
