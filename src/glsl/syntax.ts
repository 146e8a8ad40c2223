export type Expression = { readonly line: number } & (
  | { readonly kind: 'literal'; readonly type: 'float' | 'int' | 'bool'; readonly value: number }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: 'field'; readonly of: Expression; readonly name: string }
  | { readonly kind: 'index'; readonly of: Expression; readonly index: Expression }
  | { readonly kind: 'unary'; readonly operator: string; readonly of: Expression }
  | { readonly kind: 'binary'; readonly operator: string; readonly left: Expression; readonly right: Expression }
  /** The operator is empty for a plain assignment. */
  | { readonly kind: 'assign'; readonly operator: string; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'step'; readonly operator: string; readonly of: Expression; readonly givesOld: boolean }
  | { readonly kind: 'choice'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
);

export interface TypeSyntax {
  readonly name: string;
  /** Present where it defines a struct. */
  readonly members?: readonly Declaration[];
  readonly length?: Expression;
}

export interface Declarator {
  readonly name: string;
  readonly length?: Expression;
  readonly initial?: Expression;
}

export interface Declaration {
  readonly kind: 'declaration';
  readonly line: number;
  /** `uniform`, `const`, `inout` and so on, or empty. */
  readonly qualifier: string;
  readonly type: TypeSyntax;
  readonly declarators: readonly Declarator[];
}

export interface Loop {
  readonly kind: 'loop';
  readonly line: number;
  readonly start?: Statement;
  readonly testDeclares?: Declaration;
  readonly test?: Expression;
  readonly step?: Expression;
  readonly body: Statement;
  readonly testsLast: boolean;
}

export type Statement =
  | Declaration
  | Loop
  | ({ readonly line: number } & (
      | { readonly kind: 'expression'; readonly value: Expression }
      | { readonly kind: 'block'; readonly body: readonly Statement[] }
      | { readonly kind: 'if'; readonly test: Expression; readonly yes: Statement; readonly no?: Statement }
      | { readonly kind: 'return'; readonly value?: Expression }
      | { readonly kind: 'break' | 'continue' | 'discard' }
    ));

export interface FunctionSyntax {
  readonly kind: 'function';
  readonly line: number;
  readonly name: string;
  readonly result: TypeSyntax;
  readonly parameters: readonly Declaration[];
  readonly body: readonly Statement[];
  /** The names that it may assign to. Every other local keeps its first value. */
  readonly written: ReadonlySet<string>;
  readonly returnCount: number;
}

export interface Unit {
  readonly items: readonly (Declaration | FunctionSyntax)[];
  /** The names that any function may assign to. */
  readonly written: ReadonlySet<string>;
}
