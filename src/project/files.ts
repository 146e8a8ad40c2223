import { createRequire } from 'node:module';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { Report } from '../game/notices.ts';
import { decodeText } from '../media/text.ts';
import { Fields } from './fields.ts';

const stringOrTrailingComma = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[}\]])/g;

export function joinPath(...parts: string[]): string {
  return parts
    .flatMap((part) => part.split(/[\\/]/))
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

export function folderOf(path: string): string {
  return joinPath(path).split('/').slice(0, -1).join('/');
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? '';
}

/** One folder of `source`, which paths cannot leave. */
export function subfolder(source: FileSource, folder: string): FileSource {
  const within = <Result>(path: string, use: (full: string) => Result, outside: Result): Result => {
    const parts: string[] = [];
    for (const part of joinPath(path).split('/')) {
      if (part !== '..') parts.push(part);
      else if (parts.pop() === undefined) return outside;
    }
    return use(joinPath(folder, ...parts));
  };
  return {
    read: (path) => within(path, (full) => source.read(full), undefined),
    kind: (path) => within(path, (full) => source.kind(full), undefined),
    list: (path) => within(path, (full) => source.list(full), []),
  };
}

/** The files of a project. Those that are missing are collected, so that one error can name them all. */
export class ProjectFiles {
  readonly folder: FileSource;
  /** The project file, as shown to users. */
  readonly projectName: string;
  readonly notice: Report;
  private readonly missing = new Set<string>();

  constructor(folder: FileSource, projectName: string, notice: Report) {
    this.notice = notice;
    this.folder = folder;
    this.projectName = projectName;
  }

  exists(path: string): boolean {
    return this.folder.kind(path) === 'file';
  }

  /** Whether a file that the project needs is there. */
  expect(path: string): boolean {
    if (this.exists(path)) return true;
    this.missing.add(joinPath(path));
    return false;
  }

  throwIfAnyMissing(): void {
    const paths = [...this.missing];
    if (paths.length === 1) throw new InputError(`${this.projectName} needs ${paths[0]}, which is missing`);
    if (paths.length > 1) {
      throw new InputError(
        `${this.projectName} needs ${paths.length} files that are missing:\n  ${paths.join('\n  ')}`,
      );
    }
  }

  fail(path: string, cause: string): never {
    throw new InputError(`${this.describe(path)} ${cause}`);
  }

  describe(path: string): string {
    return path === baseName(this.projectName) ? this.projectName : `${joinPath(path)} in ${this.projectName}`;
  }

  bytes(path: string): Uint8Array {
    const bytes = this.folder.read(path) ?? this.fail(path, 'is missing');
    const isPointer = bytes.length < 200 && decodeText(bytes).startsWith('version https://git-lfs');
    return isPointer ? this.fail(path, 'is a Git LFS pointer. Run "git lfs pull" to fetch the file') : bytes;
  }

  text(path: string): string {
    return decodeText(this.bytes(path));
  }

  json(path: string): Fields {
    return this.parseJson(this.text(path), path);
  }

  parseJson(text: string, path: string): Fields {
    try {
      return new Fields(JSON.parse(text.replace(stringOrTrailingComma, '$1')));
    } catch {
      return this.parseLenientJson(text, path);
    }
  }

  /** Slower, but it takes comments and raw tabs in strings, as GameMaker does, and says where an error is. */
  private parseLenientJson(text: string, path: string): Fields {
    const jsonc: typeof import('jsonc-parser') = createRequire(import.meta.url)('jsonc-parser');
    const errors: import('jsonc-parser').ParseError[] = [];
    let data: unknown;
    try {
      data = jsonc.parse(text, errors, { allowTrailingComma: true });
    } catch (error) {
      if (error instanceof RangeError) this.fail(path, 'is nested too deeply');
      throw error;
    }
    const first = errors.find(({ error }) => jsonc.printParseErrorCode(error) !== 'InvalidCharacter');
    if (!first) return new Fields(data);
    const cause = /^<{7} /m.test(text)
      ? 'it holds an unresolved merge conflict'
      : jsonc
          .printParseErrorCode(first.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
    return this.fail(path, `is not valid JSON at line ${text.slice(0, first.offset).split('\n').length}: ${cause}`);
  }
}
