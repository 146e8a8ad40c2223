import type { CodeEntry } from '../game/bytecode.ts';

export interface StackFrame {
  /** The code entry's name. */
  readonly code: string;
  /** Known for games compiled from source. */
  readonly file?: string;
  readonly line?: number;
  /** The builtin that this frame was calling, if any. */
  readonly calling?: string;
}

/** What one line of translated JavaScript stands for. */
export interface Origin {
  readonly line?: number;
  readonly calling?: string;
}

/** Reads GML call stacks out of V8's, so that translated code pays nothing to keep one. */
export class CallStacks {
  private readonly translated = new Map<string, { entry: CodeEntry; origins(): readonly (Origin | undefined)[] }>();

  /** The name under which to compile JavaScript. Code that outlives the run gives an `id` of letters and digits. */
  fileName(id: string | undefined): string {
    return `gml-code-${id ?? this.translated.size}`;
  }

  register(file: string, entry: CodeEntry, origins: () => readonly (Origin | undefined)[]): void {
    this.translated.set(file, { entry, origins });
  }

  /** The code that was compiled under a file name. */
  entryIn(file: string): CodeEntry | undefined {
    return this.translated.get(/gml-code-\w+$/.exec(file)?.[0] ?? '')?.entry;
  }

  /** Innermost first. */
  of(error: Error): StackFrame[] {
    const frames = (error.stack ?? '').slice(error.message.length).matchAll(/^ +at .*(gml-code-\w+):(\d+):\d+\)?$/gm);
    return [...frames].flatMap(([, file, line]) => {
      const known = this.translated.get(file);
      if (!known) return [];
      return [{ code: known.entry.name, file: known.entry.block.sourceFile, ...known.origins()[Number(line) - 1] }];
    });
  }

  /** The first two frames or more, at less cost than all of them. */
  innermost(): StackFrame[] {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = 30;
    const frames = this.current();
    Error.stackTraceLimit = limit;
    return frames;
  }

  current(): StackFrame[] {
    return this.of(new Error());
  }
}
