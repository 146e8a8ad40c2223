// JSON as people and GameMaker write it: with comments, trailing commas and raw tabs in strings.
// JSON.parse takes what it can, and the far slower jsonc-parser the rest, which also says where a mistake is.
import { createRequire } from 'node:module';
import type { Node, ParseError } from 'jsonc-parser';
import { InputError } from '../game/errors.ts';

const trailingComma = /,(?=\s*[}\]])/g;
/** What is left of valid JSON without it is one colon for each key that is written. */
const allButSeparators = /"[^"\\]*(?:\\.[^"\\]*)*"|[^":]+/g;

/** Reads one of gmrun's own inputs. A repeated key is refused, as it would silently drop a test or a key press. */
export function parseJson(text: string, name: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (countKeys(value) === text.replace(allButSeparators, '').length) return value;
  } catch {
    // The lenient parser decides.
  }
  return parseLeniently(text, name, 'refuse');
}

/** Reads what another program wrote, such as GameMaker's IDE. Of a repeated key, the last counts. */
export function parseForeignJson(text: string, name: string): unknown {
  try {
    // A line break is blank between values, and an error in a string, which must keep its comma.
    return JSON.parse(text.replace(trailingComma, '\n'));
  } catch {
    return parseLeniently(text, name, 'allow');
  }
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (let at = 0; at < value.length; at++) count += countKeys(value[at]);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key]);
  return count;
}

function findRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = type === 'object' ? new Set<unknown>() : undefined;
  for (const child of children) {
    const key = child.children?.[0];
    if (seen?.has(key?.value)) return key;
    seen?.add(key?.value);
    const inner = findRepeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}

function parseLeniently(text: string, name: string, repeatedKeys: 'allow' | 'refuse'): unknown {
  const jsonc: typeof import('jsonc-parser') = createRequire(import.meta.url)('jsonc-parser');
  const fail = (offset: number, problem: string): never => {
    throw new InputError(`${name}, line ${text.slice(0, offset).split(/\r\n?|\n/).length}: ${problem}`);
  };
  try {
    const errors: ParseError[] = [];
    const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true });
    for (const { error, offset } of errors) {
      const code = jsonc.printParseErrorCode(error);
      if (code === 'InvalidCharacter') continue;
      const words = code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
      fail(offset, `not valid JSON: ${/^<{7} /m.test(text) ? 'it holds an unresolved merge conflict' : words}`);
    }
    const repeated = tree && repeatedKeys === 'refuse' ? findRepeatedKey(tree) : undefined;
    if (repeated) fail(repeated.offset, `the key ${JSON.stringify(repeated.value.slice(0, 60))} is repeated`);
    return tree && jsonc.getNodeValue(tree);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${name} is nested too deeply`) : error;
  }
}
