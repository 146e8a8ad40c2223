// The last pass of the compiler. The files beside this one each emit one kind of construct into an `Assembler`, and
// jump to labels whose addresses are filled in later.
import { type BranchOp, type DataType, encodedSize, type Instruction, type Operation } from '../../game/bytecode.ts';

/** An address that instructions may refer to before it is known. */
export class Label {
  address = -1;
  used = false;
  /** Called with the address once it is known. */
  readonly waiting: ((address: number) => void)[] = [];
}

/** Collects the instructions of one block. */
export class Assembler {
  readonly instructions: Instruction[] = [];
  address = 0;
  line = 1;
  /** The array owner that is sure to be set at this address. */
  arrayOwner: number | undefined;

  /** Takes `operation` over: it becomes the instruction. */
  emit(operation: Operation & { address?: number; line?: number }): void {
    operation.address = this.address;
    operation.line = this.line;
    this.instructions.push(operation as Instruction);
    this.address += encodedSize(operation);
  }

  branch(op: BranchOp, label: Label): void {
    const instruction = { op, target: label.address };
    label.used = true;
    if (label.address < 0) label.waiting.push((target) => Object.assign(instruction, { target }));
    this.emit(instruction);
  }

  /** Pushes a label's address, or -1 if the label is never placed. */
  pushAddress(label: Label): void {
    const instruction = { op: 'push' as const, type: 'i' as const, value: -1 };
    label.waiting.push((value) => Object.assign(instruction, { value }));
    this.emit(instruction);
  }

  place(label: Label = new Label()): Label {
    label.address = this.address;
    for (const patch of label.waiting) patch(this.address);
    this.arrayOwner = undefined;
    return label;
  }

  convert(from: DataType, to: DataType): DataType {
    if (from !== to) this.emit({ op: 'conv', from, to });
    return to;
  }

  pushShort(value: number): void {
    this.emit({ op: 'push', type: 'e', value, immediate: true });
  }

  /** Pushes a number in the smallest form that holds it. */
  pushNumber(value: number): DataType {
    if (!Number.isInteger(value) || Math.abs(value) >= 2 ** 63) {
      this.emit({ op: 'push', type: 'd', value });
      return 'd';
    }
    if ((value | 0) !== value) {
      this.emit({ op: 'push', type: 'l', value: BigInt(value) });
      return 'l';
    }
    if (value >= -0x8000 && value < 0x8000) this.pushShort(value | 0);
    else this.emit({ op: 'push', type: 'i', value });
    return 'i';
  }

  call(name: string, argumentCount = 0): void {
    this.emit({ op: 'call', name, argumentCount });
  }

  duplicate(type: DataType, count = 0): void {
    this.emit({ op: 'dup', type, count });
  }

  discard(type: DataType = 'v'): void {
    this.emit({ op: 'popz', type });
  }
}
