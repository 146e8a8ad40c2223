import { Scope } from '../game/bytecode.ts';
import { GameFault } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import type { Quirks } from '../game/quirks/index.ts';
import { Arrays } from './arrays.ts';
import { CallStacks } from './call-stack.ts';
import { display } from './display.ts';
import { FatalFault, Thrown } from './errors.ts';
import { Functions } from './functions.ts';
import type { Host } from './host.ts';
import type { Instruments } from './instruments.ts';
import { formatNumber } from './number-text.ts';
import { compareLoosely, compareValues } from './operators.ts';
import { runtimeOf } from './translate/runtime.ts';
import type { Shelf } from './translate/translations.ts';
import { Handle, Struct, type Value } from './values.ts';
import { VariableAccess } from './variables.ts';

export interface VmLimits {
  /** Loop turns, calls and the weighed work of builtins in one frame. */
  readonly stepsPerFrame: number;
  /** In calls of a small function. The default is met before the 984 KiB of V8's smallest stack. */
  readonly callDepth: number;
  readonly arrayLength: number;
  readonly stringLength: number;
}

export const defaultVmLimits: VmLimits = {
  stepsPerFrame: 100_000_000,
  callDepth: 2500,
  arrayLength: 2 ** 25,
  stringLength: 2 ** 26,
};

/** What a small function is taken to use of the stack, in 8-byte words. */
const wordsPerCall = 40;
/** In steps: making an error and reading its stack is slow. */
const catchCost = 1000;
/** The host looks at the clock and the memory after this many steps, or this many charges. */
const stepsPerLook = 2 ** 17;
const chargesPerLook = 48;
/** Work on a string above this length is charged. */
const longString = 2 ** 16;
/** What a call through a builtin is taken to use of the stack. */
const nestedWeight = 80;

/** The GML side of one run: globals, functions, and the budgets that keep code from hanging. */
export class Vm {
  readonly game: GameData;
  readonly quirks: Quirks;
  readonly host: Host;
  readonly limits: VmLimits;
  readonly globals = new Struct();
  readonly variables = new VariableAccess(this);
  readonly arrays = new Arrays(this);
  readonly stacks = new CallStacks();
  readonly instruments: Instruments = {};
  readonly functions: Functions;
  /** What translated code may name. */
  readonly runtime: Record<string, unknown>;
  /** The first runners with structs did not mark constructors in the data file. */
  readonly marksConstructors: boolean;
  epsilon = 0.00001;
  /** The steps until `exhausted` is next called. */
  fuel = 0;
  /** The most that `depth` may be. */
  readonly stackLimit: number;
  /** The weighed depth of calls. */
  depth = 0;
  /** Counts calls that own arrays through their locals. */
  frameSerial = 0;
  /** What is left of this frame's steps, besides `fuel`. */
  private reserve = 0;
  private tankSize = stepsPerLook;
  private chargesLeft = chargesPerLook;
  private ownShelf: Shelf | undefined = undefined;
  private readonly handles = new Map<string, Handle[]>();

  constructor(game: GameData, quirks: Quirks, host: Host, limits: VmLimits = defaultVmLimits) {
    this.game = game;
    this.quirks = quirks;
    this.host = host;
    this.limits = limits;
    this.stackLimit = limits.callDepth * wordsPerCall;
    this.functions = new Functions(this);
    this.runtime = runtimeOf(this);
    this.marksConstructors = game.scripts.some((script) => script?.isConstructor);
  }

  /** Where this run's translations are kept, if anywhere. */
  shelf(): Shelf | undefined {
    this.ownShelf ??= this.host.translations?.shelfFor(JSON.stringify([this.game.version, this.quirks, this.limits]));
    return this.ownShelf;
  }

  /** Runs one frame's worth of code with fresh budgets, and with stack traces long enough to read GML's from. */
  withBudget(run: () => void): void {
    const traceLimit = Error.stackTraceLimit;
    Error.stackTraceLimit = 200;
    this.fuel = Math.min(this.limits.stepsPerFrame, this.tankSize);
    this.reserve = this.limits.stepsPerFrame - this.fuel;
    this.depth = 0;
    try {
      this.host.watch(0);
      run();
    } finally {
      Error.stackTraceLimit = traceLimit;
    }
  }

  /** Counts against the depth limit while a builtin calls back into GML, or recurses over a game's data. */
  nested<T>(run: () => T): T {
    this.descend();
    const result = run();
    this.ascend();
    return result;
  }

  descend(): void {
    this.depth += nestedWeight;
    if (this.depth > this.stackLimit || --this.fuel < 0) this.exhausted();
  }

  ascend(): void {
    this.depth -= nestedWeight;
  }

  /** Counts a builtin's work against the frame's budget. It is a whole number of steps. */
  spend(steps: number): void {
    if (steps > this.fuel || --this.chargesLeft < 0) this.refuel(steps);
    else this.fuel -= steps;
  }

  /** Called before a string of this length is made. */
  checkString(length: number): void {
    if (length <= longString) return;
    const limit = this.limits.stringLength;
    if (length > limit)
      throw new GameFault(`a string would be longer than ${limit} characters (the stringLength limit)`);
    // From now on any step may copy or compare it, at a cost that only a look can tell.
    this.tankSize = Math.min(this.tankSize, Math.ceil(2 ** 28 / length));
    this.refuel(0);
  }

  /** Called when the fuel has run out or calls are too deep. It returns only if the game may go on. */
  exhausted(): void {
    if (this.depth > this.stackLimit) {
      throw new FatalFault('calls are nested too deeply (the callDepth limit); this is probably an endless recursion');
    }
    this.refuel(0);
  }

  private refuel(steps: number): void {
    const left = this.reserve + this.fuel - steps;
    if (left < 0) {
      const spent = `one frame took more than ${this.limits.stepsPerFrame} steps (the stepsPerFrame limit)`;
      throw new FatalFault(`${spent}; this is probably an endless loop`);
    }
    this.fuel = Math.min(left, this.tankSize) | 0;
    this.reserve = left - this.fuel;
    this.chargesLeft = chargesPerLook;
    this.host.watch(Math.max(1, this.limits.stepsPerFrame - left));
  }

  /** A resource's id as this version shows it to GML. */
  handle(kind: string, index: number): Value {
    const isTyped = index >= 0 ? this.quirks.resourceHandles : this.quirks.missingResourcesAreHandles;
    return isTyped ? this.typedHandle(kind, index) : index;
  }

  /** The same object each time, so that comparing two is quick and returning one allocates nothing. */
  typedHandle(kind: string, index: number): Handle {
    if (index < Scope.noone || index > 0xffff) return new Handle(kind, index);
    let known = this.handles.get(kind);
    if (!known) {
      known = [];
      this.handles.set(kind, known);
    }
    const at = index - Scope.noone;
    known[at] ??= new Handle(kind, index);
    return known[at];
  }

  /** A value as `string` prints it. */
  display(value: Value): string {
    if (typeof value === 'number') return formatNumber(value, this.quirks.decimalTiesToEven);
    return typeof value === 'string' ? value : display(this, value);
  }

  /** GML's `==`. */
  equals(a: Value, b: Value): boolean {
    return (this.quirks.stringsEqualNumbers ? compareLoosely : compareValues)(a, b, this.epsilon) === 0;
  }

  /** What a `catch` receives. Errors that GML may not catch are thrown on. */
  caught(error: unknown): Value {
    if (!(error instanceof GameFault)) throw error;
    this.spend(catchCost);
    if (error instanceof Thrown) return error.value;
    const frames = this.stacks.of(error);
    const trace = frames.map(({ code, line }) => (line === undefined ? code : `${code} (line ${line})`));
    return this.variables.createStruct([
      ['message', error.message],
      ['longMessage', `ERROR: ${error.message}\n at ${trace[0] ?? 'an unknown place'}\n`],
      ['script', frames[0]?.code ?? ''],
      ['line', frames[0]?.line ?? -1],
      ['stacktrace', trace],
    ]);
  }
}
