import { Script } from 'node:vm';
import type { CodeEntry } from '../../game/bytecode.ts';
import { FatalFault } from '../errors.ts';
import type { GmlFunction, Invoke } from '../values.ts';
import type { Vm } from '../vm.ts';
import { BlockBuilder } from './blocks.ts';
import { adoptStatics } from './calls.ts';
import { Frame, type Line } from './frame.ts';
import { answer, describeAnswers } from './links.ts';
import { MalformedCode } from './stack.ts';
import { dispatch, structure } from './structure.ts';
import type { Translation } from './translations.ts';
import { doubtfulLocals } from './unset-locals.ts';
import { withLocals } from './with.ts';

/** Stack words that a call is taken to need besides its locals: V8's own frame, temporaries and outgoing arguments. */
const callWeight = 32;

/** Turns one code entry into a JavaScript function. It changes nothing that a game can see, whenever it is done. */
export function translate(vm: Vm, entry: CodeEntry, fn: GmlFunction): Invoke {
  const digest = entry.block.digest?.();
  // Hooks belong to one run.
  const shelf = digest && Object.values(vm.instruments).every((hook) => !hook) ? vm.shelf() : undefined;
  const file = vm.stacks.fileName(shelf && `${digest}_${entry.offset}_${entry.argumentCount}_${fn.isConstructor}`);
  const link = ({ script, constants, origins }: Translation, answers: readonly unknown[]): Invoke => {
    vm.stacks.register(file, entry, origins);
    return script.runInThisContext()(vm.runtime, constants, answers, fn);
  };
  const kept = shelf?.get(entry.name, file);
  const answers = kept?.questions.map(([kind, subject]) => answer(vm, kind, subject)) ?? [];
  if (kept && describeAnswers(kept.questions, answers) === kept.description) return link(kept, answers);
  const { frame, body } = translateChecked(vm, entry, fn);
  const lines = wrapped(vm, frame, entry, body);
  const source = lines.map((line) => line.text).join('\n');
  const origins = lines.map((line) => line.origin);
  const { questions } = frame.links;
  const fresh: Translation = {
    script: new Script(source, { filename: file }),
    constants: frame.constants,
    questions,
    description: shelf ? describeAnswers(questions, frame.links.answers) : '',
    origins: constantly(origins),
  };
  shelf?.set(entry.name, file, source, fresh);
  return link(fresh, frame.links.answers);
}

/** A closure of its own, which keeps nothing else alive. */
function constantly<Value>(value: Value): () => Value {
  return () => value;
}

function translateChecked(vm: Vm, entry: CodeEntry, fn: GmlFunction): { frame: Frame; body: Line[] } {
  try {
    return translateBody(vm, new Frame(vm, fn), entry);
  } catch (error) {
    if (error instanceof MalformedCode)
      throw new FatalFault(`the bytecode of ${entry.name} is damaged: ${error.message}`);
    throw error;
  }
}

function translateBody(vm: Vm, frame: Frame, entry: CodeEntry): { frame: Frame; body: Line[] } {
  const { needsArgumentList } = frame;
  frame.doubtfulLocals = doubtfulLocals(entry.block);
  const builder = new BlockBuilder(frame, entry);
  const { blocks, first } = builder.build();
  // Arguments are named differently in a list, and only the whole code shows whether one is needed.
  if (frame.needsArgumentList !== needsArgumentList) {
    const again = new Frame(vm, frame.fn);
    again.needsArgumentList = true;
    return translateBody(vm, again, entry);
  }
  const structured = builder.hasHandlers || blocks[0].start !== first ? undefined : structure(blocks);
  return { frame, body: structured ?? dispatch(blocks, first, builder.hasHandlers) };
}

function numbered<T>(count: number, name: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => name(index));
}

function wrapped(vm: Vm, frame: Frame, entry: CodeEntry, body: Line[]): Line[] {
  const adoption = frame.fn.isConstructor ? `${adoptStatics(frame)};` : '';
  const parameters = frame.needsArgumentList ? ['...args'] : numbered(frame.namedArguments, (at) => `a${at}`);
  const locals = [
    ...['t', 'u', 'o', ...frame.locals],
    ...numbered(frame.stack.deepest, (depth) => `s${depth}`),
    ...numbered(frame.deepestWith, withLocals).flat(),
  ];
  const weight = callWeight + locals.length + frame.stack.deepest + parameters.length;
  // `var`, because a closure must check a `const` for initialisation on each use.
  const head = [
    Array.from(frame.hoisted, ([expression, name]) => `var ${name} = ${expression};`).join(' '),
    `return (function (${['self', 'other', ...parameters].join(', ')}) { var ${locals.join(', ')};`,
    `const depth = vm.depth; if ((vm.depth = depth + ${weight}) > ${vm.stackLimit} || --vm.fuel < 0) vm.exhausted();`,
    frame.needsArgumentList
      ? `const argumentCount = Math.max(args.length, ${vm.quirks.structs ? entry.argumentCount : 0});`
      : '',
    frame.prologue.join(' '),
    adoption,
    vm.instruments.effect ? 'vm.instruments.effect(true);' : '',
    frame.ownsArrays ? 'const serial = ++vm.frameSerial;' : '',
  ];
  const lines = [...head.map((text) => ({ text })), ...body, { text: '}); })' }];
  // Each name costs time whenever the function is linked, and most functions use few.
  const words = new Set(lines.flatMap(({ text }) => text.match(/[A-Za-z]\w*/g) ?? []));
  const used = Object.keys(vm.runtime).filter((name) => words.has(name));
  return [{ text: `'use strict'; (function ({ ${used.join(', ')} }, constants, answers, fn) {` }, ...lines];
}
