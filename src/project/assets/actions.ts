import type { SourceText } from '../../gml/index.ts';
import type { Fields } from '../fields.ts';

const Kind = { normal: 0, begin: 1, end: 2, otherwise: 3, exit: 4, repeat: 5, variable: 6, code: 7 } as const;
const Executes = { nothing: 0, function: 1, code: 2 } as const;
const ArgumentKind = { text: 1, textOrExpression: 2 } as const;

/** 1.4 has no escapes, so a double quote is joined in from single quotes. */
function quote(text: string): string {
  return `"${text.replaceAll('"', `" + '"' + "`)}"`;
}

function valueElement(argument: Fields | undefined): Fields | undefined {
  return argument?.list('#children').find((child) => child.text('#tag') !== 'kind');
}

function rawArgument(action: Fields, index: number): string {
  return valueElement(action.list('arguments')[index])?.text('#text') ?? '';
}

function argumentsOf(action: Fields): string[] {
  return action.list('arguments').map((argument, index) => {
    const kind = argument.integer('kind');
    const value = rawArgument(action, index);
    if (kind === ArgumentKind.text || (kind === ArgumentKind.textOrExpression && !/^\s*["']/.test(value)))
      return quote(value);
    return value === '<undefined>' ? '-1' : value.trim().replace(/;+$/, '') || '0';
  });
}

/** Whom an action applies to, unless that is the instance itself. */
function targetOf(action: Fields): string | undefined {
  const who = action.text('whoName', 'self');
  if (!action.flag('useapplyto') || who === 'self' || who === '') return undefined;
  return who === '<undefined>' ? 'noone' : who;
}

function applied(action: Fields, code: string): string {
  const target = targetOf(action);
  return target === undefined ? code : `with (${target}) {${code}\n}`;
}

function callOf(action: Fields): string {
  const values = argumentsOf(action);
  // The official compiler calls the script directly.
  if (action.text('functionname') === 'action_execute_script')
    return values[0] === '-1' ? '' : `${values[0]}(${values.slice(1).join(', ')})`;
  if (action.integer('exetype') === Executes.function) return `${action.text('functionname')}(${values.join(', ')})`;
  return action
    .text('codestring')
    .replace(/\bargument(\d+)\b/g, (_, index) => `(${values[index] ?? 0})`)
    .replace(/\bargument_relative\b/g, String(action.flag('relative')));
}

/** Turns the drag-and-drop actions of a 1.4 event into GML. */
class ActionList {
  private readonly actions: readonly Fields[];
  private next = 0;
  /** The "relative" switch is set once for the event, and turned only around the actions that differ. */
  private readonly relative: boolean;
  private readonly usesRelative: boolean;

  constructor(actions: readonly Fields[]) {
    this.actions = actions.filter(
      (action) => action.integer('kind') !== Kind.normal || action.integer('exetype') !== Executes.nothing,
    );
    const switched = this.actions.filter((action) => action.flag('userelative'));
    this.relative = switched[0]?.flag('relative') ?? false;
    this.usesRelative = switched.some((action) => action.flag('relative'));
  }

  pieces(file: string): SourceText[] {
    const pieces: SourceText[] = [];
    while (this.next < this.actions.length) {
      const action = this.actions[this.next];
      const firstLine = (valueElement(action.list('arguments')[0]) ?? action).integer('#line', 1);
      const isPlainCode = action.integer('kind') === Kind.code && targetOf(action) === undefined;
      const text = this.statement();
      pieces.push({ file, firstLine, text: isPlainCode ? rawArgument(action, 0) : text });
    }
    if (!this.usesRelative) return pieces;
    return [{ file, text: this.setRelative(this.relative) }, ...pieces, { file, text: this.setRelative(false) }];
  }

  private setRelative(value: boolean): string {
    return this.usesRelative ? `action_set_relative(${Number(value)});` : '';
  }

  private nextIs(kind: number): boolean {
    return this.actions[this.next]?.integer('kind') === kind;
  }

  private statement(): string {
    const action = this.actions[this.next++];
    switch (action?.integer('kind')) {
      case Kind.normal:
        return action.flag('isquestion')
          ? this.question(action)
          : this.switched(action, applied(action, `${callOf(action)};`));
      case Kind.begin:
        return this.block();
      case Kind.exit:
        return `${this.setRelative(false)} exit;`;
      case Kind.repeat:
        return `repeat (${argumentsOf(action)[0]}) {${this.body()}}`;
      case Kind.variable:
        return applied(
          action,
          `${rawArgument(action, 0)} ${action.flag('relative') ? '+=' : '='} ${argumentsOf(action)[1]}\n;`,
        );
      case Kind.code:
        return applied(action, `${rawArgument(action, 0)}\n/**/`);
      default:
        return '';
    }
  }

  /** The statement that a question, an else or a repeat governs. */
  private body(): string {
    return this.nextIs(Kind.end) || this.nextIs(Kind.otherwise) ? '' : `${this.statement()}\n`;
  }

  private block(): string {
    const statements: string[] = [];
    while (this.next < this.actions.length && !this.nextIs(Kind.end)) statements.push(this.statement());
    this.next++;
    return `{${statements.join('\n')}\n}`;
  }

  private switched(action: Fields, code: string): string {
    const differs = action.flag('userelative') && action.flag('relative') !== this.relative;
    return differs ? `${this.setRelative(!this.relative)} ${code} ${this.setRelative(this.relative)}` : code;
  }

  /** A question put to several instances holds as soon as it does for one. */
  private question(action: Fields): string {
    const holds = action.flag('isnot') ? '!__b__' : '__b__';
    const call = callOf(action).replace(/^\s*return\b|;\s*$/g, '');
    const ask =
      targetOf(action) === undefined
        ? `__b__ = ${call};`
        : `__b__ = false; ${applied(action, `__b__ = ${call}; if (${holds}) break;`)}`;
    const code = `var __b__; ${this.switched(action, ask)} if (${holds}) {${this.body()}}`;
    if (!this.nextIs(Kind.otherwise)) return code;
    this.next++;
    return `${code} else {${this.body()}}`;
  }
}

/** The code of an `<event>` element in the file `file`. */
export function actionCode(event: Fields, file: string): SourceText[] {
  return new ActionList(event.list('#children').filter((child) => child.text('#tag') === 'action')).pieces(file);
}
