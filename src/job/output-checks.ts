import { InputError } from '../game/errors.ts';
import type { OneOrMany } from '../playback/index.ts';
import { listOf } from '../playback/index.ts';
import type { Case, Failure, Job } from './job.ts';

const mostBadLines = 20;

export function regularExpression(source: string): RegExp {
  try {
    return new RegExp(source);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

function compileAll(sources: OneOrMany | undefined): RegExp[] {
  if (listOf(sources).includes('')) throw new InputError('an empty regular expression matches every line');
  return listOf(sources).map(regularExpression);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function caseStatusOf(word = ''): Case['status'] {
  if (/^(pass(ed)?|ok|success)$/i.test(word)) return 'passed';
  return /^skip(ped)?$/i.test(word) ? 'skipped' : 'failed';
}

/** Watches a game's lines for `expect`, `failOn`, `until` and `output`. */
export class OutputWatch {
  /** True once a line has matched `until`. */
  isDone = false;
  /** Kept only for `output`. */
  readonly lines: string[] = [];
  readonly cases: Case[] = [];
  private readonly casePattern: RegExp | undefined;
  private isOpen = true;
  private readonly keepsLines: boolean;
  private awaited: RegExp[];
  private readonly forbidden: RegExp[];
  private readonly last: RegExp[];
  private readonly badLines: Failure[] = [];

  constructor({ expect, failOn, until, output, cases }: Pick<Job, 'expect' | 'failOn' | 'until' | 'output' | 'cases'>) {
    if (cases !== undefined && !(cases.includes('(?<status>') && cases.includes('(?<name>')))
      throw new InputError('the pattern of cases needs the groups (?<status>...) and (?<name>...)');
    [this.casePattern] = compileAll(cases);
    this.keepsLines = output !== undefined;
    this.awaited = compileAll(expect);
    this.forbidden = compileAll(failOn);
    this.last = compileAll(until);
  }

  see(line: string, frame: number): void {
    if (!this.isOpen) return;
    if (this.keepsLines) this.lines.push(line);
    const found = this.casePattern?.exec(line);
    if (found) this.cases.push({ name: found.groups?.name ?? line, status: caseStatusOf(found.groups?.status), line });
    const matches = (pattern: RegExp): boolean => pattern.test(line);
    const forbidden = this.forbidden.find(matches);
    if (forbidden && this.badLines.length < mostBadLines) {
      this.badLines.push({ frame, message: `a line of frame ${frame} matches ${forbidden}: ${line}` });
    }
    this.awaited = this.awaited.filter((pattern) => !matches(pattern));
    this.isDone ||= this.last.some(matches);
  }

  /** Later lines are not seen. */
  close(): void {
    this.isOpen = false;
  }

  failures(): Failure[] {
    const unmatched = [...this.awaited, ...(this.isDone || this.last.length === 0 ? [] : [this.last.join(' or ')])];
    if (this.casePattern && this.cases.every(({ status }) => status === 'skipped'))
      unmatched.push(`${this.casePattern} with a case that ran`);
    const failed = this.cases.filter(({ status }) => status === 'failed');
    const cases = failed
      .slice(0, mostBadLines)
      .map(({ line }) => ({ message: `a case of the game's own failed: ${line}` }));
    return [
      ...this.badLines,
      ...cases,
      ...unmatched.map((pattern) => ({ message: `no line of output matches ${pattern}` })),
    ];
  }
}

export function textOfLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** The first line that differs, in words. The file may end with or without a line break. */
export function describeOutputDifference(expectedText: string, actual: readonly string[]): string | undefined {
  const expected = linesOf(expectedText);
  if (expected.at(-1) === '') expected.pop();
  const shown = (line: string | undefined): string => (line === undefined ? 'no more lines' : JSON.stringify(line));
  for (let at = 0; at < Math.max(expected.length, actual.length); at++) {
    if (expected[at] !== actual[at]) return `line ${at + 1}: expected ${shown(expected[at])}, got ${shown(actual[at])}`;
  }
  return undefined;
}
