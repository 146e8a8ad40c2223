import { InputError } from '../game/errors.ts';
import { builtinFunctions } from '../game/names/functions.ts';
import { builtinVariables } from '../game/names/variables.ts';
import { idOf, kindOf, type Notice, topics } from '../game/notices.ts';
import { listOf, wildcard } from './option-values.ts';
import type { RunOptions } from './public.ts';

/** The notices that the user has accepted, with `allow` and `allowUnknown`. */
export class Allowances {
  private readonly patterns: readonly RegExp[];
  private readonly allowsUnknown: boolean;

  constructor({ allow, allowUnknown = false }: Pick<RunOptions, 'allow' | 'allowUnknown'>) {
    for (const pattern of listOf(allow)) checkPattern(pattern);
    this.patterns = listOf(allow).map(wildcard);
    this.allowsUnknown = allowUnknown;
  }

  /** An unknown builtin also goes by its bare name. */
  covers(notice: Notice): boolean {
    const isUnknown = notice.topic === 'unknown';
    const names = isUnknown ? [idOf(notice), notice.subject ?? ''] : [idOf(notice)];
    return (isUnknown && this.allowsUnknown) || this.patterns.some((pattern) => names.some((it) => pattern.test(it)));
  }
}

function checkPattern(pattern: string): void {
  const topic = wildcard(pattern.split(':')[0]);
  if (/^[\w*@]+$/.test(pattern) || Object.keys(topics).some((name) => topic.test(name))) return;
  throw new InputError(`"${pattern}" is not the id of a notice, nor a function's name; a run prints the ids to allow`);
}

/** Whether pictures may be wrong from then on. A game that goes on without a function has taken another path. */
export function castsDoubt(notice: Notice): boolean {
  if (notice.topic !== 'unknown') return kindOf(notice) === 'unsupported';
  const { subject: name = '' } = notice;
  // The detail is the library that holds it.
  const isNative = notice.detail !== undefined;
  // Calling any other name fails on the official runner too.
  return isNative || builtinFunctions().has(name) || builtinVariables().has(name);
}
