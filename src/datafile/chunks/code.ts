import { createHash } from 'node:crypto';
import type { CodeBlock, CodeEntry, Instruction } from '../../game/bytecode.ts';
import type { AssetList } from '../../game/game-data.ts';
import { text } from '../codec.ts';
import type { Container } from '../container.ts';
import { decodeBlock } from '../decode.ts';
import { writeInstruction } from '../encode.ts';
import type { Layout } from '../layout.ts';
import type { Writer } from '../writer.ts';
import type { SymbolTable } from './symbol-table.ts';
import { Symbols } from './symbols.ts';

/** CODE. Entries that share their bytes share a block, and nothing is decoded until it is asked for. */
/** Of all that decoding reads. */
function digestOfCode(file: Container, layout: Layout): string {
  const hash = createHash('sha256').update(JSON.stringify(layout));
  for (const id of ['CODE', 'VARI', 'FUNC', 'STRG']) {
    const { start, end } = file.chunks.get(id) ?? { start: 0, end: 0 };
    hash.update(`${start} ${end}`).update(file.slice(start, end - start));
  }
  return hash.digest('hex').slice(0, 32);
}

export function readCode(file: Container, layout: Layout): AssetList<CodeEntry> {
  const symbols = new Symbols(file, layout);
  const blocks = new Map<number, CodeBlock>();
  let digest: string | undefined;
  const digestOfAll = (): string => {
    digest ??= digestOfCode(file, layout);
    return digest;
  };
  const blockAt = (start: number, length: number, name: string): CodeBlock => {
    file.check(start, length);
    const shared = blocks.get(start);
    if (shared?.length === length) return shared;
    let decoded: readonly Instruction[] | undefined;
    const instructions = (): readonly Instruction[] => {
      decoded ??= decodeBlock({ file, layout, symbols, name, start, length });
      return decoded;
    };
    const block = { length, instructions, digest: () => `${digestOfAll()}_${start}_${length}` };
    if (length > 0) blocks.set(start, block);
    return block;
  };
  return file.entries('CODE').map((at) => {
    if (at === 0) return undefined;
    const name = file.string(file.u32(at));
    const length = file.u32(at + 4);
    if (layout.bytecode < 15) {
      return { name, block: blockAt(at + 8, length, name), offset: 0, argumentCount: 0, localCount: 0 };
    }
    const offset = file.u32(at + 16);
    if (offset > length) file.fail(`${name} starts past the end of its code`);
    const block = blockAt(at + 12 + file.i32(at + 12), length, name);
    return { name, block, offset, argumentCount: file.u16(at + 10) & 0x1fff, localCount: file.u16(at + 8) };
  });
}

/** The table of entries, then all bytecode, then the entries. */
export function writeCode(writer: Writer, code: AssetList<CodeEntry>, symbols: SymbolTable): void {
  const starts = new Map<CodeBlock, number>();
  writer.u32(code.length);
  const table = writer.reserve(code.length * 4);
  for (const entry of code) {
    if (!entry || starts.has(entry.block)) continue;
    starts.set(entry.block, writer.position);
    for (const instruction of entry.block.instructions()) writeInstruction(writer, symbols, instruction);
  }
  code.forEach((entry, index) => {
    if (!entry) return;
    writer.pointHere(table + index * 4);
    text.write(writer, entry.name);
    writer.u32(entry.block.length);
    writer.u32(entry.localCount | (entry.argumentCount << 16));
    writer.u32((starts.get(entry.block) ?? 0) - writer.position);
    writer.u32(entry.offset);
  });
}
