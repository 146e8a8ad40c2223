// A golden of some values on every frame. It is JSON Lines: a header, each frame on which a value changes, and the end.

import { InputError } from '../game/errors.ts';
import { watcherOf } from '../inspect/watched.ts';
import { parseJson } from '../media/json.ts';
import { listOf, type Playback } from '../playback/index.ts';
import type { Failure, Job } from './job.ts';
import { linesOf, textOfLines } from './output-checks.ts';

/** Values as JSON, by frame and path. Undefined is no value. */
type Changes = Map<number, Map<string, string | undefined>>;

export function checkStateFields({ state, watch }: Pick<Job, 'state' | 'watch'>): void {
  if (state && listOf(watch).length === 0) throw new InputError('a state golden needs a list of values to watch');
  if (!state && watch !== undefined) throw new InputError('the values to watch need a state golden to compare with');
  for (const path of listOf(watch)) watcherOf(path);
}

export class StateLog {
  private readonly watchers: ReadonlyMap<string, ReturnType<typeof watcherOf>>;
  private readonly values = new Map<string, string | undefined>();
  private readonly changes: Changes = new Map();
  private frames = 0;

  constructor({ watch }: Pick<Job, 'watch'>) {
    this.watchers = new Map(listOf(watch).map((path) => [path, watcherOf(path)]));
  }

  /** Call after each frame. */
  see(playback: Playback): void {
    this.frames = playback.frame;
    for (const [path, read] of this.watchers) {
      const value = read(playback);
      if (value === this.values.get(path)) continue;
      this.values.set(path, value);
      this.changes.set(this.frames, (this.changes.get(this.frames) ?? new Map()).set(path, value));
    }
  }

  /** Such a one is probably misspelt, and would check nothing. */
  get neverSet(): string[] {
    return [...this.watchers.keys()].filter((path) => !this.values.has(path));
  }

  get text(): string {
    const lines = [...this.changes].map(([frame, changed]) => {
      const set = [...changed].flatMap(([path, value]) => (value ? `${JSON.stringify(path)}:${value}` : []));
      const unset = [...changed].flatMap(([path, value]) => (value ? [] : path));
      return `{"frame":${frame},"set":{${set}}${unset.length > 0 ? `,"unset":${JSON.stringify(unset)}` : ''}}`;
    });
    const header = JSON.stringify({ version: 1, watch: [...this.watchers.keys()] });
    return textOfLines([header, ...lines, JSON.stringify({ frames: this.frames })]);
  }

  /** The first difference from a golden's text. */
  async differenceFrom(text: string, file: string): Promise<Failure | undefined> {
    const [was, now] = [await readLog(text, file), await readLog(this.text, file)];
    const unknown = now.watch.find((path) => !was.watch.includes(path));
    if (unknown) return { message: `${file} does not hold ${unknown}` };
    const frames = [...new Set([...was.changes.keys(), ...now.changes.keys()])].sort((a, b) => a - b);
    const [expected, actual] = [new Map<string, string | undefined>(), new Map<string, string | undefined>()];
    const shown = (value = 'not set'): string => (value.length > 300 ? `${value.slice(0, 300)}...` : value);
    for (const frame of frames.filter((it) => it <= Math.min(was.frames, now.frames))) {
      for (const [path, value] of was.changes.get(frame) ?? []) expected.set(path, value);
      for (const [path, value] of now.changes.get(frame) ?? []) actual.set(path, value);
      const path = now.watch.find((it) => expected.get(it) !== actual.get(it));
      const values = path && `${shown(actual.get(path))}, was ${shown(expected.get(path))}`;
      if (path) return { frame, message: `${path} first differs on frame ${frame}: ${values} (${file})` };
    }
    return was.frames === now.frames ? undefined : { message: `${file} has ${was.frames} frames, not ${now.frames}` };
  }
}

async function readLog(text: string, file: string): Promise<{ watch: string[]; changes: Changes; frames: number }> {
  const { parseWith, stateSchemas } = await import('./schema.ts');
  const lines = linesOf(text).flatMap((line, at) => (line.trim() ? { line, name: `${file}:${at + 1}` } : []));
  const [first, last] = [lines.shift(), lines.pop()];
  if (!first || !last) throw new InputError(`${file} is not a whole state golden`);
  const changes: Changes = new Map();
  for (const { line, name } of lines) {
    const { frame, set, unset = [] } = parseWith(stateSchemas.change, parseJson(line, name), name);
    const values = Object.entries(set).map(([path, value]) => [path, JSON.stringify(value)] as const);
    changes.set(
      frame,
      new Map<string, string | undefined>([...values, ...unset.map((it) => [it, undefined] as const)]),
    );
  }
  const { watch } = parseWith(stateSchemas.header, parseJson(first.line, first.name), first.name);
  return { watch, changes, ...parseWith(stateSchemas.end, parseJson(last.line, last.name), last.name) };
}
