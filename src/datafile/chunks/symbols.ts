import type { Container } from '../container.ts';
import type { Layout } from '../layout.ts';

export interface CodeSymbol {
  readonly name: string;
  readonly isFunction: boolean;
}

/** The low bits of an operand give the distance to the next use of the same name. */
export const chainMask = 0x07ffffff;

/** VARI, FUNC and STRG: what the operands of instructions stand for. */
export class Symbols {
  private readonly file: Container;
  private readonly layout: Layout;
  private readonly symbols: CodeSymbol[] = [];
  private readonly codeStart: number;
  /** For each word of CODE, one more than the index of the symbol that it names. */
  private uses: Uint32Array | undefined;

  constructor(file: Container, layout: Layout) {
    this.file = file;
    this.layout = layout;
    this.codeStart = file.chunks.get('CODE')?.start ?? 0;
  }

  /** The variable or function named by the operand at `at`. */
  at(at: number): CodeSymbol | undefined {
    this.uses ??= this.followChains();
    const number = this.uses[(at - this.codeStart) >> 2];
    return number ? this.symbols[number - 1] : undefined;
  }

  string(index: number): string {
    const file: Container = this.file;
    const table = file.chunks.get('STRG')?.start;
    if (table === undefined || index >= file.u32(table))
      file.fail(`its code uses string ${index}, which does not exist`);
    return file.string(file.u32(table + 4 + index * 4) + 4);
  }

  private followChains(): Uint32Array {
    const { file, layout } = this;
    const uses = new Uint32Array(((file.chunks.get('CODE')?.end ?? 0) - this.codeStart) >> 2);
    const modern = layout.bytecode >= 15;
    const variables = file.chunks.get('VARI') ?? { start: 0, end: 0 };
    const size = modern ? 20 : 12;
    for (let at = variables.start + (modern ? 12 : 0); at + size <= variables.end; at += size) {
      this.follow(uses, file.u32(at), file.u32(at + size - 8), file.u32(at + size - 4) + 4, false);
    }
    for (const at of functionEntries(file, layout)) {
      // From 2.3 a function's chain starts at the operand instead of the instruction.
      this.follow(uses, file.u32(at), file.u32(at + 4), file.u32(at + 8) + (layout.sequences ? 0 : 4), true);
    }
    return uses;
  }

  private follow(uses: Uint32Array, namePointer: number, count: number, first: number, isFunction: boolean): void {
    if (count === 0) return;
    const name = this.file.string(namePointer);
    const number = this.symbols.push({ name, isFunction });
    for (let at = first, left = count; left > 0; left--, at += this.file.u32(at) & chainMask) {
      const word = (at - this.codeStart) >> 2;
      if (uses[word] !== 0) this.file.fail(`the list of places that use ${name} is broken`);
      uses[word] = number;
    }
  }
}

function* functionEntries(file: Container, layout: Layout): Iterable<number> {
  const modern = layout.bytecode >= 15;
  const { start, end } = file.chunks.get('FUNC') ?? { start: 0, end: 0 };
  const listEnd = modern && end > start ? start + 4 + file.u32(start) * 12 : end;
  for (let at = start + (modern ? 4 : 0); at + 12 <= listEnd; at += 12) yield at;
}

export function functionNamesOf(file: Container, layout: Layout): string[] {
  return Array.from(functionEntries(file, layout), (at) => file.string(file.u32(at)));
}

export function variableNamesOf(file: Container, layout: Layout): string[] {
  const { start, end } = file.chunks.get('VARI') ?? { start: 0, end: 0 };
  const [header, size] = layout.bytecode >= 15 ? [12, 20] : [0, 12];
  const names: string[] = [];
  for (let at = start + header; at + size <= end; at += size) names.push(file.string(file.u32(at)));
  return names;
}
