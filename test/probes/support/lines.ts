// A short way to write a probe of functions that only return values.

import { functionsLackedBy } from '../../../src/game/names/functions.ts';
import { isInRange } from '../../../src/game/version.ts';
import type { TestGame } from '../../support/test-game.ts';
import type { Probe } from './probe.ts';

export interface LineProbe extends Omit<Probe, 'game'> {
  /**
   * Each is `statements => expression | expression`, where the statements may be left out. The expressions are printed
   * in order, each as `error` if it throws. A line that starts with `2023..` or `..2023` is only for those versions, and
   * one that calls a function is only for the runners that have it. A line may go on before a `|` or `=>`. Booleans are
   * printed as 1 and 0, since which of the two a function returns varies from runner to runner.
   */
  readonly lines: string;
  /** Runs before the lines. */
  readonly setup?: string;
  /** Other assets, and other events of `obj_probe`. */
  readonly game?: TestGame;
}

interface Line {
  /** The first function that its expressions call, and a count. */
  readonly label: string;
  readonly statements: string;
  readonly expressions: readonly string[];
}

const calledBy = (gml: string): string[] => [...gml.matchAll(/([a-z]\w+)\(/g)].map(([, name]) => name);

export function linesFor(text: string, version: readonly number[]): Line[] {
  const lacked = functionsLackedBy(version);
  const counts = new Map<string, number>();
  return text
    .replace(/\n\s+(?=\| |=> )/g, ' ')
    .split('\n')
    .flatMap((row) => {
      if (/^\s*(\/\/|$)/.test(row)) return [];
      const [, from, before, statements = '', values] = /^\s*(?:(\d[\d.]*)?\.\.(\d[\d.]*)? )?(?:(.*?) => )?(.*)$/.exec(
        row,
      );
      const name = calledBy(values).find((called) => called.length > 2) ?? 'value';
      counts.set(name, (counts.get(name) ?? 0) + 1);
      if (!isInRange(version, { from, before }) || calledBy(row).some((called) => lacked.has(called))) return [];
      return { label: `${name}.${counts.get(name)}`, statements, expressions: values.split(' | ') };
    });
}

export function gmlOf({ label, statements, expressions }: Line, version: readonly number[]): string {
  const guarded = (gml: string): string =>
    isInRange(version, { from: '2.3' }) ? `try { ${gml} } catch (_error) { global._line += " | error"; }` : gml;
  const shown = expressions.map((value) => guarded(`var _shown = show(${value}); global._line += " | " + _shown;`));
  const oneLine = Object.entries({ 'chr(13)': '<CR>', 'chr(10)': '<LF>', '"true"': '1', '"false"': '0' }).reduce(
    (text, [from, to]) => `string_replace_all(${text}, ${from}, "${to}")`,
    'string_delete(global._line, 1, 2)',
  );
  return `global._line = ""; ${guarded(`${statements} ${shown.join(' ')}`)} say("${label}:" + ${oneLine});`;
}

export function lineProbe({ lines, setup = '', game = {}, ...probe }: LineProbe): Probe {
  return {
    ...probe,
    onlyLabelled: true,
    game(version) {
      const create = [setup, ...linesFor(lines, version).map((line) => gmlOf(line, version))].join('\n');
      const { obj_probe: events, ...others } = game.objects ?? {};
      return { ...game, objects: { obj_probe: { ...events, create }, ...others } };
    },
  };
}
