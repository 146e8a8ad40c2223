import { Script } from 'node:vm';
import type { CodeEntry } from '../../game/bytecode.ts';
import { FatalFault } from '../errors.ts';
import type { GmlFunction, Invoke } from '../values.ts';
import type { Vm } from '../vm.ts';
import { BlockBuilder } from './blocks.ts';
import { adoptStatics } from './calls.ts';
import { Frame, type Line } from './frame.ts';
import { MalformedCode } from './stack.ts';
import { dispatch, structure } from './structure.ts';
import { doubtfulLocals } from './unset-locals.ts';
import { withLocals } from './with.ts';

/** Stack words that a call is taken to need besides its locals: V8's own frame, temporaries and outgoing arguments. */
const callWeight = 32;

/** Turns one code entry into a JavaScript function. It changes nothing that a game can see, whenever it is done. */
export function translate(vm: Vm, entry: CodeEntry, fn: GmlFunction): Invoke {
  try {
    const { frame, body } = translateBody(new Frame(vm, fn), entry);
    return compile(frame, entry, body);
  } catch (error) {
    if (error instanceof MalformedCode)
      throw new FatalFault(`the bytecode of ${entry.name} is damaged: ${error.message}`);
    throw error;
  }
}

function translateBody(frame: Frame, entry: CodeEntry): { frame: Frame; body: Line[] } {
  const { needsArgumentList } = frame;
  frame.doubtfulLocals = doubtfulLocals(entry.block);
  const builder = new BlockBuilder(frame, entry);
  const { blocks, first } = builder.build();
  // Arguments are named differently in a list, and only the whole code shows whether one is needed.
  if (frame.needsArgumentList !== needsArgumentList) {
    const again = new Frame(frame.vm, frame.fn);
    again.needsArgumentList = true;
    return translateBody(again, entry);
  }
  const structured = builder.hasHandlers || blocks[0].start !== first ? undefined : structure(blocks);
  return { frame, body: structured ?? dispatch(blocks, first, builder.hasHandlers) };
}

function numbered<T>(count: number, name: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => name(index));
}

function compile(frame: Frame, entry: CodeEntry, body: Line[]): Invoke {
  const { vm, constants } = frame;
  const { runtime } = vm;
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
    `'use strict'; (function ({ ${Object.keys(runtime).join(', ')} }, k) {`,
    constants.map((_, at) => `var k${at} = k[${at}];`).join(' '),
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
  const lines: Line[] = [...head.map((text) => ({ text })), ...body, { text: '}); })' }];
  const filename = vm.stacks.register(
    entry,
    lines.map((line) => line.origin),
  );
  const link = new Script(lines.map((line) => line.text).join('\n'), { filename }).runInThisContext();
  return link(runtime, constants);
}
