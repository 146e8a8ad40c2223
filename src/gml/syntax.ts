import type { Position } from './diagnostics.ts';

export type ConstantValue = number | bigint | string | boolean;

export type Accessor = '[' | '[@' | '[|' | '[?' | '[#' | '[$';

export interface Field<Content> {
  readonly name: string;
  readonly value: Content;
}

export interface NameExpression {
  readonly kind: 'name';
  readonly at: Position;
  readonly name: string;
  /** Whether a `var` further up has declared it. */
  readonly isLocal: boolean;
}

export interface MemberExpression {
  readonly kind: 'member';
  readonly at: Position;
  readonly owner: Expression;
  readonly name: string;
}

export interface IndexExpression {
  readonly kind: 'index';
  readonly at: Position;
  readonly base: Expression;
  readonly accessor: Accessor;
  readonly indices: readonly Expression[];
}

export interface CallExpression {
  readonly kind: 'call' | 'new';
  readonly at: Position;
  readonly callee: Expression;
  readonly args: readonly Expression[];
}

/** `++` or `--`. */
export interface StepExpression {
  readonly kind: 'step';
  readonly at: Position;
  readonly target: Expression;
  readonly operator: '+' | '-';
  readonly prefix: boolean;
}

/** Operands joined by operators of one precedence, applied from the left. */
export interface ChainExpression {
  readonly kind: 'chain';
  readonly at: Position;
  readonly operands: readonly Expression[];
  readonly operators: readonly string[];
}

export interface StructExpression {
  readonly kind: 'struct';
  readonly at: Position;
  readonly fields: readonly Field<Expression>[];
}

export type Expression =
  | NameExpression
  | MemberExpression
  | IndexExpression
  | CallExpression
  | StepExpression
  | ChainExpression
  | StructExpression
  | ({ readonly at: Position } & (
      | { readonly kind: 'literal'; readonly value: ConstantValue }
      | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
      | { readonly kind: 'conditional'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
      | { readonly kind: 'array'; readonly items: readonly Expression[] }
      | { readonly kind: 'template'; readonly format: string; readonly items: readonly Expression[] }
      | { readonly kind: 'function'; readonly definition: FunctionDefinition }
    ));

/** A function, or the top level of a script or event. */
export interface FunctionDefinition {
  readonly outer: FunctionDefinition | undefined;
  readonly name: string | undefined;
  /** The name of its code entry, without the `gml_Script_` of a function. */
  readonly path: string;
  readonly parameters: string[];
  readonly defaults: Map<string, Expression>;
  parentCall?: CallExpression;
  isConstructor: boolean;
  /** Whether the code before its declaration knows it. */
  hoisted: boolean;
  readonly locals: Set<string>;
  readonly statics: Map<string, Expression | undefined>;
  /** The named functions declared directly inside. */
  readonly functions: Map<string, FunctionDefinition>;
  readonly body: Statement[];
}

export interface SwitchCase {
  /** Undefined for `default`. */
  readonly test: Expression | undefined;
  readonly body: readonly Statement[];
}

export interface IfBranch {
  readonly test: Expression;
  readonly body: Statement;
}

export interface TryStatement {
  readonly kind: 'try';
  readonly at: Position;
  readonly body: Statement;
  readonly handler?: { readonly variable: string; readonly body: Statement };
  readonly finaliser?: Statement;
}

export interface Assignment {
  readonly kind: 'assign';
  readonly at: Position;
  readonly target: Expression;
  /** The operator before `=`, if any. */
  readonly operator: string;
  readonly value: Expression;
}

export type Statement =
  | TryStatement
  | Assignment
  | ({ readonly at: Position } & (
      | { readonly kind: 'block'; readonly body: readonly Statement[] }
      | { readonly kind: 'expression' | 'return' | 'throw'; readonly value: Expression }
      | { readonly kind: 'break' | 'continue' | 'exit' }
      | { readonly kind: 'if'; readonly branches: readonly IfBranch[]; readonly otherwise?: Statement }
      | { readonly kind: 'while' | 'do' | 'repeat' | 'with'; readonly subject: Expression; readonly body: Statement }
      | {
          readonly kind: 'for';
          readonly start?: Statement;
          readonly test?: Expression;
          readonly next?: Statement;
          readonly body: Statement;
        }
      | { readonly kind: 'switch'; readonly subject: Expression; readonly cases: readonly SwitchCase[] }
    ));

export type StatementOf<Kind extends Statement['kind']> = Statement & { readonly kind: Kind };

export interface EnumMember {
  readonly at: Position;
  /** The last value written at or before this member, and how many members further on this one is. */
  readonly base: Expression | undefined;
  readonly distance: number;
}

/** What any piece of code declares for the whole game. */
export interface Declarations {
  readonly enums: Map<string, ReadonlyMap<string, EnumMember>>;
  readonly globalVariables: Set<string>;
  /** Every name that is assigned or declared as a variable anywhere. */
  readonly variables: Set<string>;
  /** The code given to `gml_pragma("global", ...)`. */
  readonly startUpCode: { readonly at: Position; readonly text: string }[];
  /** The paths given to functions so far. */
  readonly paths: Set<string>;
}

export function newDeclarations(): Declarations {
  return { enums: new Map(), globalVariables: new Set(), variables: new Set(), startUpCode: [], paths: new Set() };
}

export function newDefinition(path: string, outer?: FunctionDefinition, name?: string): FunctionDefinition {
  return {
    outer,
    name,
    path,
    parameters: [],
    defaults: new Map(),
    isConstructor: false,
    hoisted: true,
    locals: new Set(),
    statics: new Map(),
    functions: new Map(),
    body: [],
  };
}

export function entryName(definition: FunctionDefinition): string {
  return definition.outer ? `gml_Script_${definition.path}` : definition.path;
}
