// Which GML ran, as lcov. A line counts each time its first instruction runs; in a data file, a code entry is a line.

import { dirname, join } from 'node:path';
import type { CodeBlock, CodeEntry } from '../game/bytecode.ts';
import type { GameData } from '../game/game-data.ts';
import type { Playback } from '../playback/index.ts';
import type { Counter } from '../vm/instruments.ts';

/** By file: how often each line ran, and each function with its line. */
export type Lcov = Map<string, { lines: Map<number, number>; functions: Map<string, { line: number; count: number }> }>;

function recordOf(lcov: Lcov, file: string): NonNullable<ReturnType<Lcov['get']>> {
  const record = lcov.get(file) ?? { lines: new Map(), functions: new Map() };
  lcov.set(file, record);
  return record;
}

/** The line that starts at each address. */
function lineStarts(block: CodeBlock): Map<number, number> {
  const starts = new Map<number, number>();
  if (!/\.(gml|gmx)$/i.test(block.sourceFile ?? '')) return starts;
  for (const { address, line, op } of block.instructions())
    if (line !== undefined && op !== 'setstatic' && !starts.has(line)) starts.set(line, address);
  return new Map([...starts].map(([line, address]) => [address, line]));
}

export class Coverage {
  private readonly games: { name: string; data: GameData; counters: Map<CodeBlock, Map<number, Counter>> }[] = [];

  /** Call before the game runs any code. */
  readonly attach = ({ run, game: { name } }: Playback): void => {
    const counters = new Map<CodeBlock, Map<number, Counter>>();
    const starts = new Map<CodeBlock, Map<number, number>>();
    this.games.push({ name, data: run.game, counters });
    run.vm.instruments.reach = ({ block, offset }, address) => {
      if (!starts.has(block)) starts.set(block, lineStarts(block));
      if (address !== offset && !starts.get(block)?.has(address)) return undefined;
      const inBlock = counters.get(block) ?? new Map();
      const counter = inBlock.get(address) ?? { count: 0 };
      counters.set(block, inBlock.set(address, counter));
      return counter;
    };
  };

  /** `pathOf` spells a file's path. */
  result(pathOf: (path: string) => string): Lcov {
    const lcov: Lcov = new Map();
    for (const { name: game, data, counters } of this.games) {
      const countAt = (block: CodeBlock, address: number): number => counters.get(block)?.get(address)?.count ?? 0;
      const entries = data.code.filter((entry): entry is CodeEntry => Boolean(entry));
      for (const [index, { name, block, offset }] of entries.entries()) {
        const starts = data.source && offset === 0 ? lineStarts(block) : new Map([[offset, index + 1]]);
        const first = data.source ? block.instructions().find(({ address }) => address >= offset)?.line : index + 1;
        if (first === undefined || (data.source && !/\.(gml|gmx)$/i.test(block.sourceFile ?? ''))) continue;
        const { lines, functions } = recordOf(
          lcov,
          pathOf(data.source ? join(dirname(game), `${block.sourceFile}`) : game),
        );
        functions.set(name, { line: first, count: (functions.get(name)?.count ?? 0) + countAt(block, offset) });
        if (data.source && offset > 0) continue;
        for (const [address, line] of starts) lines.set(line, (lines.get(line) ?? 0) + countAt(block, address));
      }
    }
    return lcov;
  }
}

export function formatLcov(lcov: Lcov): string {
  const oneLine = (text: string): string => text.replace(/[\r\n]/g, ' ');
  const records = [...lcov].sort(([a], [b]) => (a < b ? -1 : 1));
  return records
    .flatMap(([file, { lines, functions }]) => [
      `SF:${oneLine(file)}`,
      ...[...functions].map(([name, { line }]) => `FN:${line},${oneLine(name)}`),
      ...[...functions].map(([name, { count }]) => `FNDA:${count},${oneLine(name)}`),
      `FNF:${functions.size}`,
      `FNH:${[...functions.values()].filter(({ count }) => count > 0).length}`,
      ...[...lines].sort(([a], [b]) => a - b).map(([line, count]) => `DA:${line},${count}`),
      `LF:${lines.size}`,
      `LH:${[...lines.values()].filter((count) => count > 0).length}`,
      'end_of_record',
    ])
    .map((line) => `${line}\n`)
    .join('');
}

/** Adds the counts in a text that `formatLcov` wrote. */
export function addLcov(total: Lcov, text: string): Lcov {
  let file = '';
  for (const [, kind, rest] of text.matchAll(/^(SF|FN|FNDA|DA):(.*)$/gm)) {
    if (kind === 'SF') file = rest;
    const { lines, functions } = recordOf(total, file);
    const [number, tail] = [Number.parseInt(rest, 10), rest.slice(rest.indexOf(',') + 1)];
    const known = functions.get(tail);
    if (kind === 'DA') lines.set(number, (lines.get(number) ?? 0) + Number(tail));
    else if (kind === 'FN' && !known) functions.set(tail, { line: number, count: 0 });
    else if (kind === 'FNDA' && known) known.count += number;
  }
  return total;
}
