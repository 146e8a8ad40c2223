import { type Dirent, readdirSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import type { FileSource } from '../game/files.ts';
import { readRegularFile, statOf } from './read-files.ts';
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
  /** Told of each file that is read, and whether its path is known to hold no link. */
  onRead?(path: string, isReal?: boolean): void;
}

interface Found {
  readonly path: string;
  readonly kind: 'file' | 'folder' | undefined;
}

interface Listing {
  /** Sorted by name. */
  readonly entries: ReadonlyMap<string, Dirent>;
  /** The first for each folded name. */
  byFolded?: ReadonlyMap<string, Dirent>;
}

const kindOf = (entry: Dirent | Stats | undefined): Found['kind'] =>
  entry?.isFile() ? 'file' : entry?.isDirectory() ? 'folder' : undefined;

/** A folder on disk. A link that leads out of it does not exist. */
export class DiskFolder implements FileSource {
  private readonly root: Found;
  private readonly options: DiskOptions;
  private last: { readonly path: string; readonly found: Found | undefined } | undefined;
  private readonly listings = new Map<string, Listing>();

  constructor(root: string, options: DiskOptions) {
    this.root = { path: realPath(root), kind: kindOf(statOf(root)) };
    this.options = options;
  }

  read(path: string): Uint8Array | undefined {
    const found = this.locate(path);
    if (found?.kind !== 'file') return undefined;
    this.options.onRead?.(found.path, true);
    return readRegularFile(found.path, this.options.fileBytes);
  }

  kind(path: string): 'file' | 'folder' | undefined {
    return this.locate(path)?.kind;
  }

  list(path: string): readonly string[] {
    const found = this.locate(path);
    const entries = found ? [...this.listing(found.path).entries.values()] : [];
    return entries.filter((entry) => found && this.enter(found.path, entry)).map(({ name }) => name);
  }

  private locate(path: string): Found | undefined {
    // A file is mostly read just after it was looked for.
    if (path !== this.last?.path) this.last = { path, found: this.walk(path) };
    return this.last.found;
  }

  private walk(path: string): Found | undefined {
    return partsOf(path)?.reduce<Found | undefined>((folder, part) => {
      if (folder?.kind !== 'folder') return undefined;
      const listing = this.listing(folder.path);
      const exact = listing.entries.get(part);
      if (!exact) listing.byFolded ??= new Map([...listing.entries].reverse().map(([name, it]) => [folded(name), it]));
      const entry = exact ?? listing.byFolded?.get(folded(part));
      return entry && this.enter(folder.path, entry);
    }, this.root);
  }

  private enter(folder: string, entry: Dirent): Found | undefined {
    const spelled = folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name;
    if (!entry.isSymbolicLink()) return { path: spelled, kind: kindOf(entry) };
    const path = realPath(spelled);
    // A link back to a folder above would make the tree endless.
    return isWithin(this.root.path, path) && !isWithin(path, folder) ? { path, kind: kindOf(statOf(path)) } : undefined;
  }

  private listing(folder: string): Listing {
    let listing = this.listings.get(folder);
    if (!listing) {
      listing = { entries: new Map(entriesIn(folder).map((entry) => [entry.name, entry])) };
      this.listings.set(folder, listing);
    }
    return listing;
  }
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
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
