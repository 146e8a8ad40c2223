// All that translated code learns of the run that it is for. A translation fits any run that gives the same answers.

import type { NativeFunction, NativeVariable } from '../host.ts';
import type { GmlFunction, Handle } from '../values.ts';
import type { Vm } from '../vm.ts';

export interface Answers {
  key: string;
  script: GmlFunction | undefined;
  named: GmlFunction;
  numbered: GmlFunction | undefined;
  native: NativeFunction | undefined;
  variable: NativeVariable | undefined;
  /** Its subject is a kind and an index, as in `sprite 3`. */
  handle: Handle;
}

export type Question = readonly [kind: keyof Answers, subject: string];

interface Lookup<Answer> {
  find(vm: Vm, subject: string): Answer;
  /** Whatever of an answer may shape the code. */
  describe(answer: NonNullable<Answer>): string;
}

const describeFunction = ({ name, index, isConstructor }: GmlFunction): string => `${index} ${isConstructor} ${name}`;

const lookups: { readonly [Kind in keyof Answers]: Lookup<Answers[Kind]> } = {
  key: { find: (vm, name) => vm.variables.names.keyOf(name), describe: (key) => key },
  script: { find: (vm, name) => vm.functions.callee(name), describe: describeFunction },
  named: { find: (vm, name) => vm.functions.named(name), describe: describeFunction },
  numbered: { find: (vm, index) => vm.functions.find(Number(index)), describe: describeFunction },
  // A builtin is the same for one build of gmrun and one version of GameMaker, which are in the shelf's key.
  native: { find: (vm, name) => vm.host.nativeFunction(name), describe: () => 'there' },
  variable: {
    find: (vm, name) => vm.host.nativeVariable(name),
    describe: ({ perInstance, field }) => `${perInstance} ${field}`,
  },
  handle: {
    find: (vm, subject) => vm.typedHandle(subject.split(' ')[0], Number(subject.split(' ')[1])),
    describe: () => 'there',
  },
};

export function answer<Kind extends keyof Answers>(vm: Vm, kind: Kind, subject: string): Answers[Kind] {
  return lookups[kind].find(vm, subject);
}

export function describeAnswers(questions: readonly Question[], answers: readonly unknown[]): string {
  return questions.map(([kind], at) => answers[at] && lookups[kind].describe(answers[at] as never)).join('\n');
}

/** The questions of one translation, without repeats. */
export class Links {
  readonly questions: Question[] = [];
  readonly answers: unknown[] = [];
  private readonly vm: Vm;
  private readonly asked: { [Kind in keyof Answers]?: Map<string, number> } = {};
  private readonly positions = new Map<unknown, number>();

  constructor(vm: Vm) {
    this.vm = vm;
  }

  ask<Kind extends keyof Answers>(kind: Kind, subject: string): Answers[Kind] {
    this.asked[kind] ??= new Map();
    let at = this.asked[kind].get(subject);
    if (at === undefined) {
      at = this.answers.push(answer(this.vm, kind, subject)) - 1;
      this.questions.push([kind, subject]);
      this.asked[kind].set(subject, at);
      this.positions.set(this.answers[at], at);
    }
    return this.answers[at] as Answers[Kind];
  }

  /** -1 for what no question gave. */
  positionOf(given: object): number {
    return this.positions.get(given) ?? -1;
  }
}
