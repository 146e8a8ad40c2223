import { GameFault } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import type { Quirks } from '../game/quirks/index.ts';
import { Arrays } from './arrays.ts';
import { CallStacks } from './call-stack.ts';
import { display } from './display.ts';
import { FatalFault, Thrown } from './errors.ts';
import { Functions } from './functions.ts';
import type { Host } from './host.ts';
import { compareValues } from './operators.ts';
import { Handle, Struct, type Value } from './values.ts';
import { VariableAccess } from './variables.ts';

export interface VmLimits {
  /** Loop turns and calls in one frame. */
  readonly stepsPerFrame: number;
  readonly arrayLength: number;
}

export const defaultVmLimits: VmLimits = { stepsPerFrame: 100_000_000, arrayLength: 2 ** 25 };

/** In 8-byte words. It is met before the 984 KiB of V8's smallest stack, so every machine stops at the same call. */
export const stackLimit = 100_000;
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
  readonly functions: Functions;
  /** The first runners with structs did not mark constructors in the data file. */
  readonly marksConstructors: boolean;
  epsilon = 0.00001;
  /** What is left of this frame's steps. */
  fuel = 0;
  /** The weighed depth of calls. */
  depth = 0;
  /** Counts calls that own arrays through their locals. */
  frameSerial = 0;
  private readonly handles = new Map<string, Handle[]>();

  constructor(game: GameData, quirks: Quirks, host: Host, limits: VmLimits = defaultVmLimits) {
    this.game = game;
    this.quirks = quirks;
    this.host = host;
    this.limits = limits;
    this.functions = new Functions(this);
    this.marksConstructors = game.scripts.some((script) => script?.isConstructor);
  }

  /** Runs one frame's worth of code with fresh budgets, and with stack traces long enough to read GML's from. */
  withBudget(run: () => void): void {
    const traceLimit = Error.stackTraceLimit;
    Error.stackTraceLimit = 200;
    this.fuel = this.limits.stepsPerFrame;
    this.depth = 0;
    try {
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
    if (this.depth > stackLimit) this.exhausted();
  }

  ascend(): void {
    this.depth -= nestedWeight;
  }

  exhausted(): never {
    if (this.depth > stackLimit)
      throw new FatalFault('calls are nested too deeply; this is probably an endless recursion');
    const limit = this.limits.stepsPerFrame;
    throw new FatalFault(`one frame took more than ${limit} loop turns and calls; this is probably an endless loop`);
  }

  /** A resource's id as this version shows it to GML. */
  handle(kind: string, index: number): Value {
    return this.quirks.resourceHandles && index >= 0 ? this.typedHandle(kind, index) : index;
  }

  /** The same object each time, so that comparing two is quick and returning one allocates nothing. */
  typedHandle(kind: string, index: number): Handle {
    if (index < 0 || index > 0xffff) return new Handle(kind, index);
    let known = this.handles.get(kind);
    if (!known) {
      known = [];
      this.handles.set(kind, known);
    }
    known[index] ??= new Handle(kind, index);
    return known[index];
  }

  /** A value as `string` prints it. */
  display(value: Value): string {
    return typeof value === 'string' ? value : display(this, value);
  }

  /** GML's `==`. */
  equals(a: Value, b: Value): boolean {
    return compareValues(a, b, this.epsilon) === 0;
  }

  /** What a `catch` receives. Errors that GML may not catch are thrown on. */
  caught(error: unknown): Value {
    if (error instanceof Thrown) return error.value;
    if (!(error instanceof GameFault)) throw error;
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
