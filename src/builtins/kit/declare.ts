import type { GameData } from '../../game/game-data.ts';
import type { Notice, NoticeTopic } from '../../game/notices.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { NativeFunction, Parameter } from '../../vm/host.ts';
import type { Value } from '../../vm/values.ts';

/**
 * `approximate` differs from the official runner in a way that a notice names. `inert` does nothing, where no game could
 * tell without a window, speakers or network. Any other builtin that gmrun cannot do is left undeclared.
 */
export type Status = 'implemented' | 'approximate' | 'inert';

export type Param<T> = Parameter<T, Runner>;
type Converted<Params> = { -readonly [At in keyof Params]: Params[At] extends Param<infer T> ? T : never };

// biome-ignore lint/suspicious/noConfusingVoidType: most builtins return nothing
export type Result = Value | void;

interface Declaration {
  /** Separated by spaces. A name with `colour` in it also stands for its `color` spelling. */
  readonly names: string;
  readonly status: Status;
}

export interface Builtin extends Declaration, NativeFunction<Runner> {
  /** The notice that says how an approximate one differs. */
  readonly topic?: NoticeTopic;
  /** The notice that a call leads to when its first argument is this text. The audit asks it of string literals. */
  readonly noticeOfLiteral?: (game: GameData, text: string) => Notice | undefined;
}

/**
 * The steps that a call counts for, so that an endless loop ends about as soon whatever it calls. A step is about
 * 20 ns. A builtin whose work grows with its data charges that too, through `vm.spend`.
 */
const costs = { free: 0, cheap: 2, moderate: 30, costly: 100, slow: 200, verySlow: 2000 } as const;
const usualCost = 8;

/** Gives a declarer a variant for each cost: `builtin.cheap(...)`. */
function withCosts<Declare extends object>(
  declarer: (cost: number) => Declare,
): Declare & Readonly<Record<keyof typeof costs, Declare>> {
  const variants = Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, declarer(cost)]));
  return Object.assign(declarer(usualCost), variants as Record<keyof typeof costs, Declare>);
}

type Body<Params extends readonly unknown[], Returns = Result> = (run: Runner, ...args: Converted<Params>) => Returns;

/** Declares a function: `builtin('sqr', [real], (_, x) => x * x)`. The parameter types are in parameters.ts. */
export const builtin = withCosts(
  (cost) =>
    <const Params extends readonly Param<unknown>[]>(
      names: string,
      parameters: Params,
      body: Body<Params>,
    ): Builtin => ({
      names,
      status: 'implemented',
      cost,
      parameters,
      body: body as unknown as Builtin['body'],
    }),
);

/**
 * Declares a function that gives an approximation. A call raises `topic` if `isSeen` holds after it. Without `isSeen`,
 * the system that shows the difference raises it then, as drawing does for a particle's shape.
 */
export const approximate = withCosts(
  (cost) =>
    <const Params extends readonly Param<unknown>[]>(
      topic: NoticeTopic,
      names: string,
      parameters: Params,
      body: Body<Params>,
      isSeen?: Body<Params, boolean>,
    ): Builtin => {
      const telling: Body<Params> = (run, ...args) => {
        const result = body(run, ...args);
        if (isSeen?.(run, ...args)) run.notice(topic);
        return result;
      };
      return { ...builtin(names, parameters, isSeen ? telling : body), status: 'approximate', topic, cost };
    },
);

/** The `isSeen` of a function whose every call shows the difference. */
export const always = (): boolean => true;

/** The body of a function that is accepted, and says so when that can be seen. */
export const nothing = (): void => {};

/** Makes approximate every function of a subject that rests on one approximation. */
export function allApproximate(topic: NoticeTopic, declared: readonly Builtin[]): Builtin[] {
  return declared.map((one) => ({ ...one, status: 'approximate', topic }));
}

/** Declares functions that have no effect in a headless run, and what they return. */
export const inert = withCosts(
  (cost) =>
    (names: string, result: Value = undefined): Builtin => ({
      names,
      status: 'inert',
      cost,
      parameters: [],
      body: () => result,
    }),
);

type ValueField = { [Field in keyof Instance]: Instance[Field] extends Value ? Field : never }[keyof Instance];

/** Without `set` it is read-only. `index` is 0 unless it is used as an array. */
export interface Variable extends Declaration {
  readonly perInstance: boolean;
  /** The field that `get` reads, if that is all it does. */
  readonly field?: ValueField;
  readonly get: (run: Runner, owner: Instance, index: number) => Value;
  readonly set?: (run: Runner, owner: Instance, value: Value, index: number) => void;
}

export function instanceVariable(names: string, get: Variable['get'], set?: Variable['set']): Variable {
  return { names, status: 'implemented', perInstance: true, get, set };
}

/** One that reads as a field of the instance, which translated code then does in place. */
export function instanceField(names: string, field: ValueField, set?: Variable['set']): Variable {
  return { ...instanceVariable(names, (_, it) => it[field], set), field };
}

export function globalVariable(
  names: string,
  get: (run: Runner, index: number) => Value,
  set?: (run: Runner, value: Value, index: number) => void,
): Variable {
  return {
    names,
    status: 'implemented',
    perInstance: false,
    get: (run, _owner, index) => get(run, index),
    set: set && ((run, _owner, value, index) => set(run, value, index)),
  };
}

export function namesOf({ names }: Declaration): string[] {
  const listed = names.trim().split(/\s+/);
  if (!names.includes('colour')) return listed;
  return [...new Set(listed.flatMap((name) => [name, name.replaceAll('colour', 'color')]))];
}

/** The declarations of one folder, as a list for each file. */
export interface Subject {
  readonly functions: readonly (readonly Builtin[])[];
  readonly variables: readonly (readonly Variable[])[];
}
