import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Cache, CacheKey } from '../game/cache.ts';
import type { Report } from '../game/notices.ts';
import { cacheFolder } from './cache-folder.ts';
import { namesIn } from './disk-folder.ts';
import { statOf } from './read-files.ts';
import { repositoriesAround } from './repository.ts';
import { isWithin, realPath } from './write-files.ts';

/** A hash of gmrun's source, which the build fills in. */
declare const gmrunBuild: string | undefined;

const defaultLimit = 2 ** 31;
const ownFile = /^[0-9a-f]{64}(\.\w+\.tmp)?$/;

/** One file for each entry, named by the hash of its key. It ends with a checksum of that name and of its content. */
export class DiskCache implements Cache {
  private readonly folder: string;
  private readonly build: string;
  private readonly limit: number;
  /** The bytes that may be added before the folder is measured again. */
  private room = 0;

  constructor(folder: string, build: string, limit: number = defaultLimit) {
    this.folder = folder;
    this.build = build;
    this.limit = limit;
  }

  get(key: CacheKey): Uint8Array | undefined {
    const name = this.nameOf(key);
    const path = join(this.folder, name);
    const stats = statOf(path);
    if (!stats?.isFile() || stats.uid !== (process.getuid?.() ?? stats.uid)) return undefined;
    const file = quietly(() => readFileSync(path));
    const content = file?.subarray(0, -4);
    if (!content || !file?.subarray(-4).equals(checksumOf(name, content))) return undefined;
    quietly(() => utimesSync(path, new Date(), new Date()));
    return content;
  }

  set(key: CacheKey, bytes: Uint8Array): void {
    if (bytes.length > this.limit / 4) return;
    const name = this.nameOf(key);
    const draft = join(this.folder, `${name}.${Math.random().toString(36).slice(2)}.tmp`);
    quietly(() => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      if (this.room < bytes.length) this.evict(bytes.length);
      this.room -= bytes.length;
      writeFileSync(draft, bytes, { flag: 'wx', mode: 0o600 });
      appendFileSync(draft, checksumOf(name, bytes));
      renameSync(draft, join(this.folder, name));
    });
    quietly(() => rmSync(draft, { force: true }));
  }

  /** Drops what was used longest ago. */
  private evict(needed: number): void {
    const paths = namesIn(this.folder).flatMap((name) => (ownFile.test(name) ? join(this.folder, name) : []));
    const entries = paths.map((path) => ({ path, size: 0, mtimeMs: 0, ...statOf(path) }));
    this.room = this.limit - entries.reduce((sum, { size }) => sum + Math.max(size, 4096), 0);
    if (this.room >= needed) return;
    for (const { path, size } of entries.sort((a, b) => a.mtimeMs - b.mtimeMs)) {
      if (this.room >= this.limit / 4) break;
      rmSync(path, { force: true });
      this.room += Math.max(size, 4096);
    }
  }

  private nameOf(key: CacheKey): string {
    const hash = createHash('sha256').update(this.build);
    for (const part of key) {
      const content = typeof part === 'number' ? String(part) : part;
      hash.update(` ${typeof part} ${content.length} `).update(content);
    }
    return hash.digest('hex');
  }
}

function checksumOf(name: string, content: Uint8Array): Buffer {
  return Buffer.from(Uint32Array.of(crc32(content, crc32(name))).buffer);
}

/** A cache that cannot be read or written costs only time. */
function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The user's cache, unless it lies in the game's folder or repository, whose files could then pass for entries. */
export function openCache(gameFolder: string, notice: Report): Cache | undefined {
  if (typeof gmrunBuild === 'undefined') return undefined;
  const folder = join(cacheFolder(), 'entries');
  const [game, real] = [realPath(gameFolder), realPath(folder)];
  const around = [game, ...repositoriesAround(game)].find((it) => isWithin(it, real));
  if (around) return void notice('unused-cache', cacheFolder(), around);
  // V8 may crash on bytecode from another build of Node, even one of the same version.
  const node = [process.versions, process.arch, process.platform, statOf(process.execPath)?.size];
  return new DiskCache(folder, JSON.stringify([gmrunBuild, node]));
}
