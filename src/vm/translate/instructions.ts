import { type Instruction, Scope, stackSize } from '../../game/bytecode.ts';
import { leadingNumber } from '../convert.ts';
import { toWide } from '../operators.ts';
import { scriptIndexOf } from '../script-index.ts';
import { call, callValue } from './calls.ts';
import { asInt32, binary, compare, convert, negate, not } from './expressions.ts';
import type { Frame } from './frame.ts';
import { MalformedCode, numberSlot, type Slot } from './stack.ts';
import { readInnerElement, readVariable, writeInnerElement, writeVariable } from './variable-access.ts';
import { leaveWith } from './with.ts';

type Of<Op> = Extract<Instruction, { op: Op }>;

function literal(frame: Frame, push: Of<'push'>): Slot {
  const size = stackSize[push.type];
  if (push.type === 's') {
    return {
      code: frame.constant(push.value.split('\0', 1)[0]),
      kind: leadingNumber(push.value) === undefined ? 'string' : 'any',
      size,
    };
  }
  if (push.type === 'b') return { code: String(push.value !== 0), kind: 'boolean', size };
  if (push.type !== 'l') return numberSlot(push.value, push.type === 'd' ? 'number' : 'int32', size);
  const wide = toWide(push.value);
  return typeof wide === 'number'
    ? numberSlot(wide, 'wide', size)
    : { code: frame.hoist(`${wide}n`), kind: 'wide', size };
}

function reference(frame: Frame, { kind, index, functionName }: Of<'pushref'>): Slot {
  const { vm, links } = frame;
  const fn = functionName === undefined ? undefined : links.ask('named', functionName);
  if (fn && !links.ask('script', fn.name)) return numberSlot(fn.index, 'number', stackSize.v);
  const number = kind === 'script' ? scriptIndexOf(vm.quirks, index) : index;
  const subject = fn ? `script ${fn.index}` : `${kind === 'background' ? 'tileset' : kind} ${number}`;
  return { code: frame.linked(links.ask('handle', subject)), kind: 'any', size: stackSize.v, fn };
}

/** Every instruction that does not change where execution goes next. */
export function translateInstruction(frame: Frame, instruction: Instruction): void {
  const { stack } = frame;
  switch (instruction.op) {
    case 'push':
      stack.push(literal(frame, instruction));
      break;
    case 'pushfunction': {
      const fn = frame.links.ask('named', instruction.name);
      stack.push({ ...numberSlot(fn.index, 'int32', stackSize.i), fn });
      break;
    }
    case 'pushhash':
      stack.compute(`variables.ids.idOf(${frame.constant(instruction.name)})`, 'int32', stackSize.i);
      break;
    case 'pushref':
      stack.push(reference(frame, instruction));
      break;
    case 'pushvar':
    case 'pushloc':
    case 'pushglb':
      readVariable(frame, instruction.variable);
      break;
    case 'pushbltn': {
      const { variable } = instruction;
      readVariable(frame, variable.scope === Scope.self ? { ...variable, scope: Scope.builtin } : variable);
      break;
    }
    case 'pop':
      writeVariable(frame, instruction.variable, instruction.type1, instruction.type2);
      break;
    case 'conv':
      convert(frame, instruction.from, instruction.to);
      break;
    case 'cmp':
      compare(frame, instruction.comparison);
      break;
    case 'neg':
      negate(frame);
      break;
    case 'not':
      not(frame, instruction.type);
      break;
    case 'call':
      call(frame, instruction.name, instruction.argumentCount);
      break;
    case 'callv':
      callValue(frame, instruction.argumentCount);
      break;
    case 'popz':
      stack.pop();
      break;
    case 'dup':
      stack.duplicate((instruction.count + 1) * stackSize[instruction.type]);
      break;
    case 'dupswap': {
      // Typed `e`, the swap counts whole values.
      const unit = stackSize[instruction.type === 'e' ? 'v' : instruction.type];
      stack.sink(instruction.top * unit, instruction.under * unit);
      break;
    }
    case 'popswap':
      stack.sinkOne(instruction.size - 3);
      break;
    case 'dropenv':
      leaveWith(frame);
      break;
    default:
      if ('type2' in instruction) binary(frame, instruction.op, instruction.type1, instruction.type2);
      else translateExtended(frame, instruction.op);
  }
}

function translateExtended(frame: Frame, op: Instruction['op']): void {
  const { stack } = frame;
  switch (op) {
    case 'pushaf':
    case 'pushac':
      readInnerElement(frame, op === 'pushaf');
      break;
    case 'popaf':
      writeInnerElement(frame);
      break;
    case 'setowner':
      frame.emit(`arrays.owner = ${asInt32(stack.pop())};`);
      break;
    case 'isstaticok':
      stack.compute(`${frame.linked(frame.fn)}.staticsReady`, 'boolean', stackSize.b);
      break;
    case 'setstatic':
      frame.emit(`${frame.linked(frame.fn)}.staticsReady = true;`);
      break;
    case 'isnullish':
      stack.compute(`isNullish(${stack.peek().code})`, 'boolean', stackSize.b);
      break;
    // Every access checks its own index, and an array on the stack needs no keeping alive.
    case 'chkindex':
    case 'savearef':
    case 'restorearef':
      break;
    default:
      throw new MalformedCode(`${op} stands where it cannot run`);
  }
}
