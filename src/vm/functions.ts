import { type CodeEntry, Scope } from '../game/bytecode.ts';
import { GameFault } from '../game/errors.ts';
import type { GameData, ScriptAsset } from '../game/game-data.ts';
import { builtinFunctions } from '../game/names/functions.ts';
import { scriptsByCallName } from '../game/scripts.ts';
import { isNullish, numericValue, wrongType } from './convert.ts';
import { FatalFault } from './errors.ts';
import type { NativeFunction } from './host.ts';
import { firstScriptIndex } from './script-index.ts';
import { translate } from './translate/translate.ts';
import { GmlFunction, type Invoke, Method, Struct, type Value } from './values.ts';
import type { Vm } from './vm.ts';

/** The steps that it takes to call a builtin through a value. */
const indirectCost = 4;

/** Every function of a run, by code index, name and number, and the ways to call one. */
export class Functions {
  private readonly vm: Vm;
  private readonly byCode: (GmlFunction | undefined)[] = [];
  private readonly scriptOfCode = new Map<number, number>();
  private readonly scriptNames: Map<string, number>;
  private readonly adopted: GmlFunction[] = [];
  private readonly nativesByName = new Map<string, GmlFunction>();
  private nativeNames: readonly string[] | undefined;
  private readonly scriptBase: number;

  constructor(vm: Vm) {
    this.vm = vm;
    this.scriptBase = firstScriptIndex(vm.quirks);
    this.scriptNames = new Map(scriptsByCallName(vm.game));
    vm.game.scripts.forEach((script, index) => {
      if (script) this.scriptOfCode.set(script.code, index);
    });
  }

  /** The builtins and extension functions, by their numbers less one. */
  private get numbered(): readonly string[] {
    this.nativeNames ??= nativeNamesOf(this.vm.game);
    return this.nativeNames;
  }

  ofCode(code: number): GmlFunction {
    const known = this.byCode[code];
    if (known) return known;
    const entry: CodeEntry | undefined = this.vm.game.code[code];
    if (!entry) throw new FatalFault(`the game refers to code entry ${code}, which it does not hold`);
    const script = this.scriptOfCode.get(code);
    const index = script === undefined ? -1 : this.scriptBase + script;
    const isConstructor = script !== undefined && this.vm.game.scripts[script]?.isConstructor === true;
    const fn = new GmlFunction(entry.name, index, isConstructor, (owner) => {
      const invoke = translate(this.vm, entry, owner);
      return entry.name.startsWith('gml_Script_') ? this.watched(owner.shortName, invoke) : invoke;
    });
    this.byCode[code] = fn;
    return fn;
  }

  /** Takes in code from outside the game, with the functions that it declares, and returns its first entry. */
  adopt(code: readonly CodeEntry[], scripts: readonly ScriptAsset[]): GmlFunction {
    const made = (entry: CodeEntry, index: number, isConstructor: boolean): GmlFunction =>
      new GmlFunction(entry.name, index, isConstructor, (owner) => translate(this.vm, entry, owner));
    for (const script of scripts) {
      const position = this.vm.game.scripts.length + this.adopted.length;
      this.adopted.push(made(code[script.code], this.scriptBase + position, script.isConstructor));
      this.scriptNames.set(script.name, position);
    }
    return made(code[0], -1, false);
  }

  /** The game's own function of that name. */
  script(name: string): GmlFunction | undefined {
    const index = this.scriptNames.get(name);
    return index === undefined ? undefined : this.byIndex(this.scriptBase + index);
  }

  /** The game's function that code means by a name. The compiler writes a bare name where a builtin hides it. */
  callee(name: string): GmlFunction | undefined {
    const { quirks, host, game } = this.vm;
    const fn = this.script(name);
    const mayBeHidden = fn && quirks.builtinsHideFunctions && host.nativeFunction(name);
    return mayBeHidden && fn.name === `gml_Script_${name}` && !game.scripts.some((it) => it?.name === name)
      ? undefined
      : fn;
  }

  /** The game's function, else the builtin, else one that reports the name as unknown when called. */
  named(name: string): GmlFunction {
    let fn = this.callee(name) ?? this.nativesByName.get(name);
    if (!fn) {
      fn = new GmlFunction(name, this.numbered.indexOf(name) + 1, false, () =>
        this.watched(name, this.linkNative(name)),
      );
      this.nativesByName.set(name, fn);
    }
    return fn;
  }

  byIndex(index: number): GmlFunction | undefined {
    if (index < this.scriptBase) {
      const name: string | undefined = this.numbered[index - 1];
      return name === undefined ? undefined : this.named(name);
    }
    const script = this.vm.game.scripts[index - this.scriptBase];
    if (!script) return this.adopted[index - this.scriptBase - this.vm.game.scripts.length];
    return script.code >= 0 ? this.ofCode(script.code) : new GmlFunction(script.name, index, false, () => () => 0);
  }

  /** The function behind a method, a script handle or a number. */
  find(callable: Value): GmlFunction | undefined {
    if (callable instanceof Method) return callable.fn;
    const index = callable instanceof Struct ? undefined : numericValue(callable);
    return index === undefined ? undefined : this.byIndex(Math.trunc(index));
  }

  /** Like `find`, but not a builtin. */
  findScript(callable: Value): GmlFunction | undefined {
    const fn = this.find(callable);
    return fn && this.nativesByName.get(fn.name) !== fn ? fn : undefined;
  }

  resolve(callable: Value): GmlFunction {
    const fn = this.find(callable);
    if (!fn) throw wrongType('a function', callable);
    return fn;
  }

  call(callable: Value, self: Struct, other: Struct, args: readonly Value[]): Value {
    const bound = callable instanceof Method ? callable.self : undefined;
    const fn = this.resolve(callable);
    this.vm.descend();
    const result = fn.invoke(bound ?? self, bound ? self : other, ...args);
    this.vm.ascend();
    return result;
  }

  allocate(callable: Value): Struct {
    const fn = this.resolve(callable);
    if (!fn.isConstructor && this.vm.marksConstructors) {
      throw new GameFault(`new needs a constructor, and ${fn.shortName} is not one`);
    }
    const statics = fn.statics;
    return new Struct(new statics.Shape(), statics);
  }

  constructorOther(callable: Value, creator: Struct): Struct {
    return (callable instanceof Method && callable.self) || creator;
  }

  /** GML's `method`. Functions declared at the top of a script stay unbound. */
  bind(target: Value, callable: Value, self: Struct, other: Struct): Method {
    const fn = this.resolve(callable);
    const unbound = isNullish(target) || target === Scope.static || (target === Scope.self && self === this.vm.globals);
    const owner = unbound ? undefined : this.vm.variables.findOwner(target, self, other);
    if (!unbound && !owner && (this.vm.quirks.argumentsAreChecked || !((numericValue(target) ?? -1) >= 0)))
      throw wrongType('a struct or an instance', target);
    return new Method(fn, owner);
  }

  private watched(name: string, invoke: Invoke): Invoke {
    const hook = this.vm.instruments.call?.(name);
    if (!hook) return invoke;
    return (self, other, ...args) => {
      hook(args);
      return invoke(self, other, ...args);
    };
  }

  private linkNative(name: string): Invoke {
    const { host } = this.vm;
    const native = host.nativeFunction(name);
    if (!native) return (self, other, ...args) => host.callUnknown(name, { self, other, args });
    const cost = native.cost + indirectCost;
    return (self, other, ...args) => {
      this.vm.spend(cost);
      return callNative(native, host.context as never, self, other, args);
    };
  }
}

function nativeNamesOf({ extensions }: GameData): string[] {
  const declared = extensions.flatMap(({ files }) => files.flatMap((file) => file.functions));
  return [...builtinFunctions().keys(), ...declared.map(({ name }) => name)];
}

function callNative(native: NativeFunction, context: never, self: Struct, other: Struct, args: Value[]): Value {
  if (native.checks) for (const [at, value] of args.entries()) native.checks[at]?.check(value, context);
  let next = 0;
  const converted = native.parameters.map(({ source, convert }) => {
    if (source === 'rest') return args.slice(next).map((value) => convert(value, context));
    return convert(source === 'argument' ? args[next++] : source === 'self' ? self : other, context);
  });
  const result = native.body(context, ...(converted as never[])) as Value;
  return native.result === 'real' ? Number(result) : (result ?? native.result);
}
