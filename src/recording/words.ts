import { buttonEvent } from './controls.ts';
import type { InputEvent } from './input.ts';
import { lastPossibleFrame, type Place, RecordingError } from './recording.ts';

/** The words of one line, taken from the left. */
export class Words {
  readonly place: Place;
  private readonly content: string;
  private readonly words: RegExpExecArray[];

  constructor(text: string, place: Place) {
    this.words = [...text.matchAll(/"(?:[^"\\]|\\.)*"|#.*|[^\s#]+/g)].filter(([word]) => !word.startsWith('#'));
    this.content = text;
    this.place = place;
  }

  get next(): string | undefined {
    return this.words[0]?.[0];
  }

  fail(problem: string): never {
    throw new RecordingError(problem, this.place);
  }

  end(): void {
    if (this.next !== undefined) this.take('the end of the line', () => undefined);
  }

  /** Takes all the rest as it is written, since `#` means something else in GML. */
  gml(): string {
    const [first] = this.words.splice(0);
    return first ? this.content.slice(first.index).trimEnd() : this.fail('expected GML, but the line ends');
  }

  /** Takes a word, which `convert` turns down by returning undefined. */
  take<Value>(expected: string, convert: (word: string) => Value | undefined): Value {
    const word = this.words.shift()?.[0];
    if (word === undefined) this.fail(`expected ${expected}, but the line ends`);
    return convert(word) ?? this.fail(`expected ${expected}, but found "${word.slice(0, 60)}"`);
  }

  oneOf<Word extends string>(...choices: Word[]): Word {
    return this.take(choices.join(' or '), (word) => choices.find((choice) => choice === word.toLowerCase()));
  }

  number(expected: string, fits: (value: number) => boolean = Number.isFinite): number {
    return this.take(expected, (word) => (/^[-+]?[\d.]/.test(word) && fits(Number(word)) ? Number(word) : undefined));
  }

  frames(expected: string): number {
    return this.number(expected, (value) => Number.isInteger(value) && value >= 0 && value <= lastPossibleFrame);
  }

  text(): string {
    return this.take('text in double quotes', (word) => {
      if (!/^".*"$/.test(word)) return undefined;
      try {
        return JSON.parse(word.replaceAll('\t', '\\t')) as string;
      } catch {
        return undefined;
      }
    });
  }

  button(down: boolean): InputEvent {
    const expected = 'a key or button such as enter, a, key221, mouse_left or gp_face1';
    return this.take(expected, (word) => buttonEvent(word.toLowerCase(), down));
  }

  move(): InputEvent {
    return { kind: 'mouseMove', x: this.number('an x position'), y: this.number('a y position') };
  }
}
