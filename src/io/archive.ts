import type { FileSource } from '../game/files.ts';
import type { ArchiveEntry } from '../media/archive-entry.ts';
import { isSevenZip, readSevenZip } from '../media/seven-zip.ts';
import { readZip } from '../media/zip.ts';
import { folded, partsOf } from './disk-folder.ts';

interface Item {
  readonly name: string;
  /** Undefined for a folder. */
  bytes?: Uint8Array;
  /** By folded name. */
  readonly children: Map<string, Item>;
}

/** Far more than any game needs, and it keeps a path of thousands of folders from costing more than its entry counts for. */
const deepestPath = 128;

function treeOf(entries: readonly ArchiveEntry[]): Item {
  const root: Item = { name: '', children: new Map() };
  for (const [path, bytes] of entries) {
    const parts = partsOf(path);
    if (!parts?.length || parts.length > deepestPath) continue;
    let item = root;
    for (const name of parts) {
      const child = item.children.get(folded(name)) ?? { name: name.normalize('NFC'), children: new Map() };
      item.children.set(folded(name), child);
      item = child;
    }
    if (!/[\\/]$/.test(path)) item.bytes = bytes;
  }
  return root;
}

/** Unpacks a zip or 7z archive into memory. Nothing in it can lead out of it. */
export async function openArchive(bytes: Uint8Array, name: string, limit: number): Promise<FileSource> {
  const root = treeOf(await (isSevenZip(bytes) ? readSevenZip : readZip)(bytes, name, limit));
  const find = (path: string): Item | undefined =>
    partsOf(path)?.reduce<Item | undefined>((item, part) => item?.children.get(folded(part)), root);
  return {
    read: (path) => find(path)?.bytes,
    kind(path: string): 'file' | 'folder' | undefined {
      const item = find(path);
      return item && (item.bytes ? 'file' : 'folder');
    },
    list: (path) => Array.from(find(path)?.children.values() ?? [], (item) => item.name).sort(),
  };
}
