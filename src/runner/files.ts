import { GameFault } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';

/** The folders of the virtual platform. All of them lead into the same sandbox. */
export const Folder = {
  working: 'C:\\Game\\',
  save: 'C:\\Saves\\',
  temporary: 'C:\\Game\\.temp\\',
  cache: 'C:\\Game\\.cache\\',
} as const;

/** Windows itself allows 260 characters. */
const longestPath = 1024;

interface Entry {
  /** In the letter case it was written with. */
  readonly path: string;
  /** Undefined for a folder. */
  readonly bytes: Uint8Array | undefined;
}

/** A path as the parts below the sandbox's root; undefined if it leads anywhere else. */
function partsOf(path: string): string[] | undefined {
  const relative = path.replace(/^c:[\\/]+(game|saves)([\\/]+|$)/i, '');
  if (relative.length > longestPath || /^[\\/]|[:\0]/.test(relative)) return undefined;
  const parts: string[] = [];
  for (const part of relative.split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts;
}

/** A game's files: what it wrote, in memory, over its save folder, over its own folder. */
export class Files implements FileSource {
  /** Replaced by `game_change`. */
  gameFolder: FileSource;
  private readonly saveFolder: FileSource | undefined;
  private readonly byteLimit: number;
  private readonly written = new Map<string, Entry>();
  /** Saved files and folders that the game has deleted. */
  private readonly deleted = new Set<string>();
  private bytesHeld = 0;

  constructor(gameFolder: FileSource, saveFolder: FileSource | undefined, byteLimit: number) {
    this.gameFolder = gameFolder;
    this.saveFolder = saveFolder;
    this.byteLimit = byteLimit;
  }

  /** The caller must not change the bytes. */
  read(path: string): Uint8Array | undefined {
    const key = keyOf(path);
    if (!key) return undefined;
    return this.written.get(key)?.bytes ?? this.savesAt(key)?.read(key) ?? this.gameFolder.read(key);
  }

  kind(path: string): 'file' | 'folder' | undefined {
    const key = keyOf(path);
    if (!key) return key === '' ? 'folder' : undefined;
    const entry = this.written.get(key);
    if (entry) return entry.bytes ? 'file' : 'folder';
    return this.savesAt(key)?.kind(key) ?? this.gameFolder.kind(key);
  }

  list(path: string): readonly string[] {
    const key = keyOf(path);
    if (key === undefined) return [];
    const prefix = key && `${key}/`;
    const saved = this.saveFolder?.list(key).filter((name) => this.savesAt(prefix + name.toLowerCase())) ?? [];
    const own = [...this.written].filter(([other]) => other.startsWith(prefix) && !other.includes('/', prefix.length));
    const names = [...this.gameFolder.list(key), ...saved, ...own.map(([, entry]) => entry.path.slice(prefix.length))];
    const unique = new Map(names.map((name) => [name.toLowerCase(), name]));
    return [...unique.keys()].sort().map((name) => unique.get(name) ?? name);
  }

  mayWrite(path: string): boolean {
    return Boolean(keyOf(path)) && this.kind(path) !== 'folder';
  }

  /** Takes over the bytes. Without them, makes a folder. False if the path is not one the game may write. */
  write(path: string, bytes: Uint8Array | undefined): boolean {
    const parts = partsOf(path);
    if (!parts?.length || this.kind(path) === (bytes ? 'folder' : 'file')) return false;
    if (parts.length > 1 && !this.write(parts.slice(0, -1).join('/'), undefined)) return false;
    const key = parts.join('/').toLowerCase();
    const held = this.bytesHeld + (bytes?.length ?? 0) - (this.written.get(key)?.bytes?.length ?? 0);
    if (held > this.byteLimit)
      throw new GameFault(`the game's saved files would take more than ${this.byteLimit} bytes`);
    this.bytesHeld = held;
    this.written.set(key, { path: parts.join('/'), bytes });
    return true;
  }

  /** Deletes a saved file or folder. The game's own files stay, as on a real machine. */
  remove(path: string): boolean {
    const key = keyOf(path);
    if (!key) return false;
    const existed = this.written.has(key) || this.savesAt(key)?.kind(key) !== undefined;
    for (const [other, { bytes }] of this.written) {
      if (other !== key && !other.startsWith(`${key}/`)) continue;
      this.bytesHeld -= bytes?.length ?? 0;
      this.written.delete(other);
    }
    if (existed) this.deleted.add(key);
    return existed;
  }

  /** Every saved file as it now stands, by its path with forward slashes. */
  saved(): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    const walk = (folder: string): void => {
      for (const name of this.list(folder)) {
        const path = folder ? `${folder}/${name}` : name;
        const key = path.toLowerCase();
        if (!this.written.has(key) && !this.savesAt(key)?.kind(key)) continue;
        const bytes = this.kind(path) === 'file' ? this.read(path) : undefined;
        if (bytes) files.set(path, bytes);
        else walk(path);
      }
    };
    walk('');
    return files;
  }

  /** The save folder, unless the game has deleted this path or a folder above it. */
  private savesAt(key: string): FileSource | undefined {
    for (const gone of this.deleted) if (key === gone || key.startsWith(`${gone}/`)) return undefined;
    return this.saveFolder;
  }
}

function keyOf(path: string): string | undefined {
  return partsOf(path)?.join('/').toLowerCase();
}
