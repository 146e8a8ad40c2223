import type { Cache } from '../game/cache.ts';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { Report } from '../game/notices.ts';
import { parseForeignJson } from '../media/json.ts';
import { refuseLfsPointer } from '../media/lfs.ts';
import { decodeText } from '../media/text.ts';
import { Fields } from './fields.ts';

const mayBeUntidy = /\\|(?:^|\/)\.?(?:\/|$)/;

export function joinPath(...parts: string[]): string {
  const path = parts.join('/');
  return mayBeUntidy.test(path) ? `/${path}/`.replace(/[\\/](?:\.?[\\/])+|\\/g, '/').slice(1, -1) : path;
}

export function folderOf(path: string): string {
  const tidy = joinPath(path);
  return tidy.slice(0, Math.max(tidy.lastIndexOf('/'), 0));
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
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

export function without(source: FileSource, paths: readonly string[] = []): FileSource {
  const hidden = new Set(paths.map((path) => path.toLowerCase()));
  const isShown = (...parts: string[]): boolean => !hidden.has(joinPath(...parts).toLowerCase());
  return {
    read: (path) => (isShown(path) ? source.read(path) : undefined),
    kind: (path) => (isShown(path) ? source.kind(path) : undefined),
    list: (path) => source.list(path).filter((name) => isShown(path, name)),
  };
}

/** The files of a project. Those that are missing are collected, so that one error can name them all. */
export class ProjectFiles {
  readonly folder: FileSource;
  /** The project file, as shown to users. */
  readonly projectName: string;
  readonly notice: Report;
  readonly cache: Cache | undefined;
  private readonly missing = new Set<string>();

  constructor(folder: FileSource, projectName: string, notice: Report, cache?: Cache) {
    this.cache = cache;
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
    return refuseLfsPointer(this.folder.read(path) ?? this.fail(path, 'is missing'), this.describe(path));
  }

  text(path: string): string {
    return decodeText(this.bytes(path));
  }

  json(path: string): Fields {
    return this.parseJson(this.text(path), path);
  }

  parseJson(text: string, path: string): Fields {
    return new Fields(parseForeignJson(text, this.describe(path)));
  }
}
