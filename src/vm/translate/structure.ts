import type { Block, Jump } from './blocks.ts';
import type { Line } from './frame.ts';

/** A labelled statement around the blocks from `start` up to, but not including, `end`. */
interface Span {
  start: number;
  end: number;
  readonly isLoop: boolean;
  readonly label: string;
}

/** V8's parser recurses on nested statements, and a long `switch` nests a label for each case. */
const deepestNesting = 150;

function jumpLine({ condition, line }: Jump, isBackward: boolean, go: string): Line {
  const body = isBackward ? `if (--vm.fuel < 0) vm.exhausted(); ${go}` : go;
  return { text: condition === undefined ? body : `if (${condition}) { ${body} }`, origin: { line } };
}

/** Lays blocks out as loops and labelled blocks; undefined when their jumps do not nest. */
export function structure(blocks: Block[]): Line[] | undefined {
  const spans = nest(findSpans(blocks));
  if (!spans) return undefined;
  const lines: Line[] = [];
  const open: Span[] = [];
  let next = 0;
  for (const [at, block] of blocks.entries()) {
    for (; spans[next]?.start === at; next++) {
      lines.push({ text: `${spans[next].label}: ${spans[next].isLoop ? 'for (;;) ' : ''}{` });
      if (open.push(spans[next]) > deepestNesting) return undefined;
    }
    for (const line of block.lines) lines.push(line);
    if (block.jump) {
      const { to } = block.jump;
      const isBackward = to <= block.start;
      lines.push(jumpLine(block.jump, isBackward, isBackward ? `continue loop${to};` : `break to${to};`));
    }
    while (open.at(-1)?.end === at + 1) lines.push({ text: open.pop()?.isLoop ? 'break; }' : '}' });
  }
  return lines;
}

function findSpans(blocks: Block[]): Span[] {
  const order = new Map(blocks.map((block, at) => [block.start, at]));
  const spans = new Map<string, Span>();
  blocks.forEach(({ jump }, from) => {
    if (!jump) return;
    const to = order.get(jump.to) ?? 0;
    const isLoop = to <= from;
    const label = `${isLoop ? 'loop' : 'to'}${jump.to}`;
    if (isLoop) spans.set(label, { start: to, end: from + 1, isLoop, label });
    else if (!spans.has(label)) spans.set(label, { start: from, end: to, isLoop, label });
  });
  return [...spans.values()];
}

/**
 * Makes the spans nest and returns them outermost first. A labelled block may start earlier than it must, but a loop
 * may not, so a jump into the middle of one cannot be expressed.
 */
function nest(spans: Span[]): Span[] | undefined {
  const outermost: Span[] = [];
  for (const span of spans.sort((a, b) => a.end - b.end || b.start - a.start)) {
    for (let last = outermost.at(-1); last && last.end > span.start; last = outermost.at(-1)) {
      if (last.start < span.start && span.isLoop) return undefined;
      span.start = Math.min(span.start, last.start);
      outermost.pop();
    }
    outermost.push(span);
  }
  return spans.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The general form: a `switch` on the next block, inside a `try` if the code has handlers. */
export function dispatch(blocks: Block[], first: number, hasHandlers: boolean): Line[] {
  const cases = blocks.flatMap(({ start, lines, jump }) => [
    { text: `case ${start}:` },
    ...lines,
    ...(jump ? [jumpLine(jump, jump.to <= start, `next = ${jump.to}; continue;`)] : []),
  ]);
  const before = [`let next = ${first}, thrown, pending; const handlers = [], inside = vm.depth;`, 'for (;;) {'];
  const recover = [
    '} catch (error) {',
    'const handler = handlers.at(-1); if (handler === undefined) throw error;',
    'thrown = vm.caught(error); vm.depth = inside; self = handler.self; other = handler.other;',
    'if (handler.catchAt < 0) pending = error;',
    'next = handler.catchAt < 0 ? handler.finallyAt : handler.catchAt;',
    'if (--vm.fuel < 0) vm.exhausted(); }',
  ];
  const text = (parts: string[]): Line[] => parts.map((part) => ({ text: part }));
  return [
    ...text([...before, `${hasHandlers ? 'try { ' : ''}switch (next) {`]),
    ...cases,
    ...text(['}', ...(hasHandlers ? recover : []), '}']),
  ];
}
