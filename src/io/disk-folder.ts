import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { FileSource } from '../game/files.ts';
import { readBytes, statOf } from './read-files.ts';
import { isWithin, realPath } from './write-files.ts';

/** A path as its parts; undefined if it is absolute or climbs out. */
export function partsOf(path: string): string[] | undefined {
  if (/^[\\/]|^[a-z]:|\0/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts;
}

/** macOS stores accents apart from their letters. */
export function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** A folder below another source's root, which paths cannot leave either. */
export function folderWithin(source: FileSource, folder: string): FileSource {
  const full = (path: string): string => {
    const parts = partsOf(path);
    return parts ? [folder || '.', ...parts].join('/') : '..';
  };
  return {
    read: (path) => source.read(full(path)),
    kind: (path) => source.kind(full(path)),
    list: (path) => source.list(full(path)),
  };
}

export interface DiskOptions {
  readonly fileBytes: number;
  /** Told of each file that is read. */
  onRead?(path: string): void;
}

/** A folder on disk. A link that leads out of it does not exist. */
export class DiskFolder implements FileSource {
  private readonly root: string;
  private readonly options: DiskOptions;
  /** Sorted names, and the first of them for each folded name. */
  private readonly listings = new Map<string, { names: string[]; byFolded: Map<string, string> }>();

  constructor(root: string, options: DiskOptions) {
    this.root = realPath(root);
    this.options = options;
  }

  read(path: string): Uint8Array | undefined {
    const found = this.locate(path);
    if (!found || !statOf(found)?.isFile()) return undefined;
    this.options.onRead?.(found);
    return readBytes(found, this.options.fileBytes);
  }

  kind(path: string): 'file' | 'folder' | undefined {
    const found = this.locate(path);
    const stats = found ? statOf(found) : undefined;
    return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : undefined;
  }

  list(path: string): readonly string[] {
    const found = this.locate(path);
    return found ? this.listing(found).names.filter((name) => this.enter(found, name)) : [];
  }

  private locate(path: string): string | undefined {
    return partsOf(path)?.reduce<string | undefined>((folder, part) => {
      if (!folder) return undefined;
      const { names, byFolded } = this.listing(folder);
      const name = names.includes(part) ? part : byFolded.get(folded(part));
      return name && this.enter(folder, name);
    }, this.root);
  }

  private enter(folder: string, name: string): string | undefined {
    const path = realPath(join(folder, name));
    // A link back to a folder above would make the tree endless.
    return isWithin(this.root, path) && !isWithin(path, folder) ? path : undefined;
  }

  private listing(folder: string): { names: string[]; byFolded: Map<string, string> } {
    let listing = this.listings.get(folder);
    if (!listing) {
      const names = namesIn(folder);
      listing = { names, byFolded: new Map(names.toReversed().map((name) => [folded(name), name])) };
      this.listings.set(folder, listing);
    }
    return listing;
  }
}

/** Sorted by code unit; empty for what is not a folder that can be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
