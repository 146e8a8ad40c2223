import type { DataType } from '../../game/bytecode.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import type { Site } from '../resolve/names.ts';
import type { FunctionDefinition, Statement } from '../syntax.ts';
import type { Assembler, Label } from './assembler.ts';

/** A statement that `break`, `continue` or `return` has to leave in an orderly way. */
export type Enclosure =
  | { readonly kind: 'loop' | 'repeat' | 'with'; readonly exit: Label; readonly next: Label }
  | { readonly kind: 'switch'; readonly exit: Label; readonly next: Label; readonly type: DataType }
  | GuardedBlock
  | { readonly kind: 'finally' };

/** A `try` or `catch` block. A jump out of it sets a flag and goes to its end; the jump proper comes after. */
export interface GuardedBlock {
  readonly kind: 'try' | 'catch';
  readonly exit: Label;
  readonly flags: { readonly break: string; readonly continue: string };
  readonly finaliser: Statement | undefined;
}

export interface FunctionEntry {
  readonly name: string;
  readonly offset: number;
  readonly definition: FunctionDefinition;
}

/** Numbers that are unique throughout a game. */
export interface Counters {
  structs: number;
  tries: number;
  functions: number;
  readonly variableIds: Map<string, number>;
  /** Is given the names whose ids are used. */
  readonly owners?: Set<string>;
}

/** The state of code generation inside one function. */
export interface Context extends Site {
  readonly quirks: Quirks;
  readonly shortCircuit: boolean;
  readonly counters: Counters;
  readonly code: Assembler;
  /** A function is an expression that holds statements. This spares expressions from importing them. */
  readonly emitBody: (context: Context, body: readonly Statement[]) => void;
  /** The functions emitted into this block so far. */
  readonly entries: Map<FunctionDefinition, FunctionEntry>;
  readonly functionId: number;
  /** From the outermost to the innermost. */
  readonly enclosures: Enclosure[];
  /** Functions made while statics are initialised are bound to no instance. */
  inStatics: boolean;
  /** Set inside an assignment that has chosen the array owner. */
  ownerChosen: boolean;
}

export function within(context: Context, enclosure: Enclosure, emit: () => void): void {
  context.enclosures.push(enclosure);
  emit();
  context.enclosures.pop();
}
