import type { Pixels } from '../planes.ts';
import { SurfaceFormat } from '../planes.ts';
import type { Texture } from '../textures.ts';
import { Transform } from '../transform.ts';
import { CommandKind, type DisplayList, Header, type Mesh } from './display-list.ts';
import { SurfaceVersion } from './surface-version.ts';

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function isSameBytes(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return Buffer.compare(bytesOf(a), bytesOf(b)) === 0;
}

/** The table that the first word of a command indexes, if it does. */
function tableOf(list: DisplayList, kind: number): readonly unknown[] | undefined {
  if (kind === CommandKind.mesh) return list.meshes.entries;
  if (kind === CommandKind.group) return list.groups.entries;
  return kind === CommandKind.geometry ? list.geometries.entries : undefined;
}

/**
 * Proves that surfaces of two runs hold the same picture, from the commands that made them. False means only that it
 * cannot tell. It remembers what it has proved, so each frame costs as much as that frame drew.
 */
export class PictureMatcher {
  /** For versions that have kept their commands: the twin, and how many words are known to agree. */
  private readonly versions = new WeakMap<SurfaceVersion, { readonly twin: SurfaceVersion; readonly length: number }>();
  /** For what never changes. */
  private readonly twins = new WeakMap<object, object>();
  private readonly strangers = new WeakMap<Pixels, Pixels>();

  isSame(first: SurfaceVersion, second: SurfaceVersion): boolean {
    const chain: [SurfaceVersion, SurfaceVersion][] = [];
    let [a, b]: (SurfaceVersion | undefined)[] = [first, second];
    for (; a && b; [a, b] = [a.base, b.base]) {
      if (a.width !== b.width || a.height !== b.height || !this.isSameData(a.kind, b.kind)) return false;
      if (a.historyLost || b.historyLost) {
        if (!this.hasSamePixels(a, b)) return false;
        break;
      }
      chain.push([a, b]);
      if (this.versions.get(a)?.twin === b) break;
    }
    return !a === !b && chain.reverse().every(([one, other]) => this.hasSameCommands(one, other));
  }

  /** Depth, stencil and wide formats lie outside the bytes of the colour. */
  private hasSamePixels(a: SurfaceVersion, b: SurfaceVersion): boolean {
    const isPlain = (it: SurfaceVersion): boolean => !it.usesDepth && it.kind.format === SurfaceFormat.rgba8;
    return isPlain(a) && isPlain(b) && this.isSameBitmap(a.pixels(), b.pixels());
  }

  private isSameBitmap(a: Pixels, b: Pixels): boolean {
    if (this.twins.get(a) === b) return true;
    const isSame = this.strangers.get(a) !== b && a.width === b.width && isSameBytes(a.data, b.data);
    (isSame ? this.twins : this.strangers).set(a, b);
    return isSame;
  }

  private hasSameCommands(a: SurfaceVersion, b: SurfaceVersion): boolean {
    // Comparing an earlier version may have painted this one, and dropped its commands.
    if (a.historyLost || b.historyLost) return this.hasSamePixels(a, b);
    const known = this.versions.get(a);
    const { length } = a.list;
    if (length !== b.list.length) return false;
    for (let at = known?.twin === b ? known.length : 0; at < length; at += a.list.ints[at + Header.length]) {
      if (!this.isSameCommand(a.list, b.list, at) || a.historyLost || b.historyLost) return false;
    }
    this.versions.set(a, { twin: b, length });
    return true;
  }

  private isSameCommand(a: DisplayList, b: DisplayList, command: number): boolean {
    const [words, others] = [a.ints, b.ints];
    const kind = words[command + Header.kind];
    const length = words[command + Header.length];
    if (kind !== others[command + Header.kind] || length !== others[command + Header.length]) return false;
    const [table, start] = [tableOf(a, kind), command + Header.size];
    for (let at = table ? start + 1 : start; at < command + length; at++) if (words[at] !== others[at]) return false;
    const [state, otherState] = [words[command + Header.state], others[command + Header.state]];
    return (
      this.isSameEntry(a.gpuStates.entries[state], b.gpuStates.entries[otherState]) &&
      this.isSameEntry(a.transforms.entries[state], b.transforms.entries[otherState]) &&
      this.isSameShading(a, b, state, otherState) &&
      (!table || this.isSameEntry(table[words[start]], tableOf(b, kind)?.[others[start]])) &&
      this.isSameData(
        a.textures.entries[words[command + Header.texture]],
        b.textures.entries[others[command + Header.texture]],
      )
    );
  }

  private isSameShading(a: DisplayList, b: DisplayList, state: number, otherState: number): boolean {
    const [one, other] = [a.shadings.entries[state], b.shadings.entries[otherState]];
    if (!one || !other) return one === other;
    return (
      one.output === other.output &&
      this.isSameEntry(one.source, other.source) &&
      isSameBytes(one.uniforms, other.uniforms) &&
      this.isSameData(one.textures, other.textures)
    );
  }

  private isSameEntry(a: unknown, b: unknown): boolean {
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
    if (this.twins.get(a) === b) return true;
    const isSame = this.hasSameContent(a, b);
    if (isSame) this.twins.set(a, b);
    return isSame;
  }

  private hasSameContent(a: object, b: object): boolean {
    if (a instanceof Transform) return b instanceof Transform && this.isSameData(a.toPlain(), b.toPlain());
    if ('quads' in a) return 'quads' in b && this.isSameData((a as Mesh).quads(), (b as Mesh).quads());
    return this.hasSameFields(a, b);
  }

  private isSameData(a: unknown, b: unknown): boolean {
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
    if (a instanceof SurfaceVersion) return b instanceof SurfaceVersion && this.isSame(a, b);
    if (ArrayBuffer.isView(a)) return ArrayBuffer.isView(b) && isSameBytes(a, b);
    if ('quads' in a) return this.isSameEntry(a, b);
    if (!('pixels' in a)) return this.hasSameFields(a, b);
    return (
      'pixels' in b &&
      !(b instanceof SurfaceVersion) &&
      this.isSameBitmap((a as Texture).pixels(), (b as Texture).pixels())
    );
  }

  private hasSameFields(a: object, b: object): boolean {
    if (a.constructor !== b.constructor || a instanceof Map || a instanceof Set) return false;
    if (Array.isArray(a))
      return a.length === (b as unknown[]).length && a.every((it, at) => this.isSameData(it, (b as unknown[])[at]));
    const [fields, others] = [a, b] as Record<string, unknown>[];
    for (const name in others) if (!(name in fields)) return false;
    for (const name in fields) if (!this.isSameData(fields[name], others[name])) return false;
    return true;
  }
}
