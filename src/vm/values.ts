/** A GML value. `number` is a real and `bigint` an int64; methods and instances are structs. */
export type Value = number | string | boolean | bigint | undefined | Int32 | Pointer | Handle | GmlArray | Struct;

export interface GmlArray extends Array<Value> {
  /** Who may write it in place, in games with copy-on-write. */
  owner?: unknown;
  /** Before 2.3, the owner is one variable: this is its key within `owner`. */
  ownerKey?: string;
  /** Before 2.3, the rows of a two-dimensional array. Row 0 is the array itself. */
  rows?: (Value[] | undefined)[];
}

export class Int32 {
  readonly value: number;
  constructor(value: number) {
    this.value = value | 0;
  }
}

/** `target` is what a pointer made by a builtin stands for, such as a texture or a buffer. */
export class Pointer {
  readonly address: bigint;
  readonly target: unknown;
  constructor(address: bigint, target?: unknown) {
    this.address = address;
    this.target = target;
  }
}

/** A typed reference, such as `ref sprite spr_hero` or `ref ds_list 0`. As a number it is its index. */
export class Handle {
  readonly kind: string;
  readonly index: number;
  constructor(kind: string, index: number) {
    this.kind = kind;
    this.index = index;
  }
}

/** Keyed by `VariableNames`, never by a game's own text. Static variables are inherited through the prototype. */
export type Variables = Record<string, Value>;

export class Struct {
  readonly vars: Variables;
  /** The next link of the static chain. */
  statics: Struct | undefined;
  /** A field, because translated code asks on every use of a name such as `x`. */
  readonly isInstance: boolean;

  constructor(vars: Variables = {}, statics: Struct | undefined = undefined, isInstance: boolean = false) {
    this.vars = vars;
    this.statics = statics;
    this.isInstance = isInstance;
  }

  /** What it counts as where a number is wanted: an instance's id. */
  asNumber(): number | undefined {
    return undefined;
  }

  setStatics(statics: Struct | undefined): void {
    this.statics = statics;
    Object.setPrototypeOf(this.vars, statics?.vars ?? Object.prototype);
  }

  inherits(statics: Struct): boolean {
    for (let link = this.statics; link; link = link.statics) if (link === statics) return true;
    return false;
  }
}

export type Invoke = (self: Struct, other: Struct, ...args: Value[]) => Value;

/** A script, event or builtin that can be called. */
export class GmlFunction {
  readonly name: string;
  /** Its script index, or a builtin's number; -1 for an event. */
  readonly index: number;
  readonly isConstructor: boolean;
  /** Replaces itself with the translated code on the first call. */
  invoke: Invoke;
  staticsReady = false;
  private ownStatics: Statics | undefined = undefined;

  constructor(name: string, index: number, isConstructor: boolean, link: (fn: GmlFunction) => Invoke) {
    this.name = name;
    this.index = index;
    this.isConstructor = isConstructor;
    this.invoke = (self, other, ...args) => {
      this.invoke = link(this);
      return this.invoke(self, other, ...args);
    };
  }

  get hasStatics(): boolean {
    return this.ownStatics !== undefined;
  }

  get statics(): Statics {
    this.ownStatics ??= new Statics(this);
    return this.ownStatics;
  }

  /** Does nothing if that would close a loop. */
  inheritFrom({ statics: parent }: GmlFunction): void {
    const { statics } = this;
    if (statics.statics !== parent && parent !== statics && !parent.inherits(statics)) statics.setStatics(parent);
  }

  /** The name as the game's author wrote it. */
  get shortName(): string {
    return this.name.replace(/^gml_Script_/, '');
  }
}

/** The static variables of one function. */
export class Statics extends Struct {
  readonly fn: GmlFunction;
  /** Makes the variables of a struct. With a constructor function each, V8 learns how much room they need. */
  readonly Shape: new () => Variables;

  constructor(fn: GmlFunction) {
    super();
    this.fn = fn;
    function Shape(): void {}
    Shape.prototype = this.vars;
    this.Shape = Shape as unknown as new () => Variables;
  }
}

export class Method extends Struct {
  readonly fn: GmlFunction;
  /** Undefined for a method that runs as its caller. */
  readonly self: Struct | undefined;

  constructor(fn: GmlFunction, self: Struct | undefined) {
    super();
    this.fn = fn;
    this.self = self;
  }
}
